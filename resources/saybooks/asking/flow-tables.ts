// The tables of money over a period: row by row, in groups, or beside another period.
import { accountById, allAccounts, takesStatements } from '../ledger/accounts.ts';
import { earliest, latest, monthEnd, monthStart } from '../ledger/dates.ts';
import { money } from '../registry/wording.ts';
import { opening, signed } from './answered.ts';
import { booksSpan } from './caveats.ts';
import { type Event, type Line, totalOf } from './lines.ts';
import type { Grouping, Question, Setting } from './question.ts';
import type { Named } from './records.ts';
import { capital, cells, MOST_ROWS, type Table } from './reply.ts';
import { periodTitle, type Span, stepsIn } from './spans.ts';

export interface Group {
  title: string;
  lines: Line[];
  /** The question that these lines alone answer, if there is one. */
  own: Question | undefined;
}

export const shortDate = (day: string) =>
  new Date(day).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' });

/** The part of the period that the books have months for. */
export function coveredSpan({ books }: Setting, { period }: Question, lines: Line[] = []): Span {
  const span = booksSpan(books);
  return {
    from: latest(monthStart(earliest(span.from, lines[0]?.date ?? span.from)), period.from),
    to: earliest(monthEnd(latest(span.to, lines.at(-1)?.date)), period.to ?? '9999'),
  };
}

export const stepsOf = (setting: Setting, span: Span, by: 'month' | 'quarter') =>
  stepsIn(span, by === 'month' ? 1 : 3, setting.calendar.startMonth);

export function groupsOf(setting: Setting, question: Question, lines: Line[], by: Grouping): Group[] {
  if (by === 'month' || by === 'quarter') {
    const months = Map.groupBy(lines, ({ date }) => date.slice(0, 7));
    return stepsOf(setting, coveredSpan(setting, question, lines), by).map((period) => ({
      title: periodTitle(period),
      lines: stepsOf(setting, period, 'month').flatMap(({ from }) => months.get(from.slice(0, 7)) ?? []),
      own: { ...question, period },
    }));
  }
  const chart = new Map(allAccounts(setting.books).map((account) => [account.id, account]));
  const recordOf = ({ payee, category_id, through_id }: Line): Named | undefined => {
    if (by === 'payee') return payee ? { kind: by, name: payee, customer: false, used: true } : undefined;
    const account = chart.get((by === 'category' ? category_id : through_id) ?? 0);
    return account && { kind: by, name: account.name, account, used: true };
  };
  const groups = [...Map.groupBy(lines, (line) => recordOf(line)?.name).values()].map((own): Group => {
    const record = recordOf(own[0]!);
    // A name that none of these lines has would widen the question again.
    const kept = question.records.filter((one) =>
      one.kind === 'category'
        ? own.some(({ category_id }) => category_id === one.account.id)
        : one.kind !== 'payee' || own.some(({ payee }) => payee === one.name),
    );
    const records = record && [...kept.filter(({ kind }) => kind !== by), record];
    // A transfer's category is asked for through the accounts at its other end.
    const ends =
      record?.kind === 'category' &&
      takesStatements(record.account) &&
      !records!.some(({ kind }) => kind === 'account')
        ? setting.all.accounts.filter(
            (one) => one.kind === 'account' && own.some(({ through_id }) => through_id === one.account.id),
          )
        : [];
    return {
      title: record?.name ?? (by === 'payee' ? 'No payee' : 'Invoices and entries'),
      lines: own,
      own: records && { ...question, records: [...records, ...ends] },
    };
  });
  const sizes = new Map(groups.map((group) => [group, Math.abs(totalOf(group.lines))]));
  return groups.sort((a, b) => sizes.get(b)! - sizes.get(a)!);
}

const heading = (by: string) => ({ title: capital(by) });

const figureOf = (setting: Setting, group: Group | undefined, currency: string) =>
  group?.own && group.lines.length > 0
    ? opening(setting, group.own, totalOf(group.lines), currency, group.lines)
    : { text: money(totalOf(group?.lines ?? []), currency) };

export function groupTable(setting: Setting, groups: Group[], by: string, currency: string): Table {
  // Of many months, the latest matter most.
  const shown = by === 'month' || by === 'quarter' ? groups.slice(-MOST_ROWS) : groups.slice(0, MOST_ROWS);
  return {
    columns: [heading(by), { title: 'Amount', figures: true }],
    rows: shown.map((group) => ({
      cells: cells(group.title, figureOf(setting, group, currency)),
      bar: totalOf(group.lines),
    })),
    more: groups.length - shown.length,
  };
}

/** Each name's figure in both periods, the largest change first. */
export function changesOf(now: Group[], before: Group[]) {
  const [later, earlier] = [now, before].map(
    (groups) => new Map(groups.map((group) => [group.title, group])),
  );
  return [...new Set([...later!.keys(), ...earlier!.keys()])]
    .map((title) => {
      const both = [later!.get(title), earlier!.get(title)] as const;
      return { title, both, change: totalOf(both[0]?.lines ?? []) - totalOf(both[1]?.lines ?? []) };
    })
    .sort((a, b) => Math.abs(b.change) - Math.abs(a.change));
}

export function changeTable(
  setting: Setting,
  question: Question,
  changes: ReturnType<typeof changesOf>,
  by: string,
  currency: string,
): Table {
  const titles = [periodTitle(question.period), periodTitle(question.versus ?? {}), 'Change'];
  return {
    columns: [heading(by), ...titles.map((title) => ({ title, figures: true as const }))],
    rows: changes.slice(0, MOST_ROWS).map(({ title, both, change }) => ({
      cells: cells(
        title,
        ...both.map((group) => figureOf(setting, group, currency)),
        signed(change, currency),
      ),
    })),
    more: Math.max(changes.length - MOST_ROWS, 0),
  };
}

export const whose = ({ books }: Setting, { payee, entry_id }: Line) =>
  payee ||
  (books.get<{ memo: string }>('SELECT memo FROM entry WHERE id = ?', entry_id)?.memo ?? 'Opening balance');

export const categoriesIn = ({ books }: Setting, { lines }: Event) =>
  [...new Set(lines.map(({ category_id }) => accountById(books, category_id).name))].join(', ');

export const rowTable = (setting: Setting, question: Question, events: Event[], most = MOST_ROWS): Table => ({
  columns: [{ title: 'Date' }, { title: 'Payee' }, { title: 'Category' }, { title: 'Amount', figures: true }],
  rows: events.slice(0, most).map((event) => {
    const text = money(event.amount, event.currency);
    const of = {
      text,
      question: { ...question, period: { from: event.date, to: event.date } },
      lines: event.lines,
    };
    return {
      cells: cells(shortDate(event.date), whose(setting, event), categoriesIn(setting, event), { text, of }),
    };
  }),
  more: most === MOST_ROWS ? Math.max(events.length - most, 0) : 0,
});
