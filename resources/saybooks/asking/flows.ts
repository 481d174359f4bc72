// Money over a period: what was spent or received, the profit, and rows.
import { clientOf } from '../client/client.ts';
import { accountById } from '../ledger/accounts.ts';
import { longDate } from '../ledger/dates.ts';
import { counted, money } from '../registry/wording.ts';
import { currencyAmong } from '../reports/scope.ts';
import { idOf } from '../store/ids.ts';
import { type Answered, comparedWords, opening } from './answered.ts';
import { booksSpan, flowNotes, uncounted } from './caveats.ts';
import {
  categoriesIn,
  changesOf,
  changeTable,
  coveredSpan,
  groupsOf,
  groupTable,
  rowTable,
  stepsOf,
  whose,
} from './flow-tables.ts';
import { areApart, type Event, eventsOf, type Line, linesOf, totalOf } from './lines.ts';
import { type Grouping, groupingOf, type Question, type Setting } from './question.ts';
import { cells, listed, type PageLink, type Table } from './reply.ts';
import { periodPhrase } from './spans.ts';
import { namesOf, titleOf } from './subject.ts';

const RUNNERS_UP = 5;
const FEW_ROWS = 8;

export const ORDERS = {
  largest: (a: Event, b: Event) => Math.abs(b.amount) - Math.abs(a.amount) || b.date.localeCompare(a.date),
  smallest: (a: Event, b: Event) => Math.abs(a.amount) - Math.abs(b.amount) || b.date.localeCompare(a.date),
  latest: (a: Event, b: Event) => b.date.localeCompare(a.date) || (b.txn_id ?? 0) - (a.txn_id ?? 0),
};

export function sizeWords({ min, max }: Pick<Question, 'min' | 'max'>, currency: string): string | undefined {
  const [least, most] = [min, max].map((size) => size && money(size, currency));
  if (least && most) return least === most ? least : `${least} to ${most}`;
  return least ? `${least} or more` : most ? `${most} or less` : undefined;
}

/** " on Meals with Starbucks through Visa in August 2026" */
function scopeWords(setting: Setting, question: Question): string {
  const { figure, records, period } = question;
  const phrase = (word: string, ...kinds: string[]) => {
    const names = records
      .filter(({ kind, narrows }) => kinds.includes(narrows ? 'account' : kind))
      .map(titleOf);
    return names.length > 0 ? ` ${word} ${listed(names)}` : '';
  };
  const [what, who] =
    figure === 'spent' ? ['on', 'with'] : figure === 'received' ? ['as', 'from'] : ['in', 'for'];
  const size = sizeWords(question, setting.home);
  return [
    phrase(what, 'category'),
    areApart(setting.books, question) ? ' and' : '',
    phrase(who, 'payee', 'check', 'row', 'words'),
    phrase('through', 'account'),
    size ? ` (rows of ${size})` : '',
    ` ${periodPhrase(period.from || period.to ? period : booksSpan(setting.books))}`,
  ].join('');
}

function totalWords(setting: Setting, question: Question, events: Event[], currency: string): string {
  const [amount, scope] = [totalOf(events), scopeWords(setting, question)];
  const size = (some: number) => money(Math.abs(some), currency);
  if (question.figure === 'profit') {
    const basis = `on the ${clientOf(setting.books).basis} basis`;
    return question.records.length > 0
      ? `The profit and loss has ${size(amount)} of net ${amount < 0 ? 'expenses' : 'income'}${scope}, ${basis}.`
      : `You made a ${amount < 0 ? 'loss' : 'profit'} of ${size(amount)}${scope}, ${basis}.`;
  }
  if (question.figure !== 'rows')
    return events.length === 0
      ? `Nothing was ${question.figure}${scope}.`
      : `You ${question.figure} ${money(amount, currency)}${scope}, in ${counted(events.length, 'row')}.`;
  if (events.length === 0) return `There are no rows${scope}.`;
  const ways = Object.entries(Object.groupBy(events, (one) => (one.amount < 0 ? 'out' : 'in')));
  return `There ${events.length === 1 ? 'is' : 'are'} ${counted(events.length, 'row')}${scope}: ${listed(ways.map(([way, own]) => `${size(totalOf(own))} ${way}`))}.`;
}

/** What tells most about these lines: their categories, or within one category their payees. */
export function usualGrouping({ figure }: Question, lines: Line[]): Grouping {
  const several = (key: 'category_id' | 'payee') => lines.some((line) => line[key] !== lines[0]![key]);
  if (figure === 'received' && several('payee')) return 'payee';
  return several('category_id') ? 'category' : 'payee';
}

function profitTable(setting: Setting, question: Question, lines: Line[], currency: string): Table {
  const sides = Object.groupBy(lines, ({ category_id }) => accountById(setting.books, category_id).type);
  const side = (title: string, own: Line[], sign: number) => {
    const ids = new Set(own.map(({ category_id }) => category_id));
    const categories = setting.all.accounts.filter(
      (one) => one.kind === 'category' && ids.has(one.account.id),
    );
    const asked = {
      ...question,
      records: [...question.records.filter(({ kind }) => kind !== 'category'), ...categories],
    };
    const amount = sign * totalOf(own) || 0;
    return {
      cells: cells(
        title,
        own.length > 0 && ids.size <= 20
          ? opening(setting, asked, amount, currency, own)
          : money(amount, currency),
      ),
      bar: amount,
    };
  };
  return {
    columns: [{ title: '' }, { title: 'Amount', figures: true }],
    rows: [side('Income', sides.income ?? [], 1), side('Expenses', sides.expense ?? [], -1)],
  };
}

type Telling = Pick<Answered, 'says' | 'table' | 'figure' | 'first' | 'against'>;

function compared(setting: Setting, question: Question, lines: Line[], currency: string): Telling {
  const other = { ...question, period: question.versus! };
  const before = linesOf(setting.books, other).filter((line) => line.currency === currency);
  const asked = groupingOf(question);
  const by =
    asked && asked !== 'month' && asked !== 'quarter'
      ? asked
      : usualGrouping(question, [...lines, ...before]);
  const changes = changesOf(groupsOf(setting, question, lines, by), groupsOf(setting, other, before, by));
  const against = totalOf(before);
  const movers = changes.filter(({ change }) => change !== 0).slice(0, 3);
  const why = movers.map(
    ({ title, change }) => `${title} (${comparedWords(change, currency).replace(' than', '')})`,
  );
  return {
    against,
    says: [
      totalWords(setting, question, eventsOf(lines), currency),
      `That is ${comparedWords(totalOf(lines) - against, currency)} the ${money(against, currency)} ${periodPhrase(other.period)}.`,
      ...(changes.length > 1 && why.length > 0
        ? [`What changed ${question.figure === 'profit' ? 'the profit' : 'it'} most: ${listed(why)}.`]
        : []),
    ].join(' '),
    table: changeTable(setting, question, changes, by, currency),
  };
}

function told(setting: Setting, question: Question, lines: Line[], currency: string): Telling {
  const { show, figure } = question;
  const events = eventsOf(lines);
  const says = totalWords(setting, question, events, currency);
  if (question.versus) return compared(setting, question, lines, currency);
  if (events.length === 0) return { says };

  if (show === 'largest' || show === 'smallest' || show === 'latest') {
    // A refund is not the largest thing bought.
    const own = events.filter(({ amount }) => figure === 'rows' || figure === 'profit' || amount > 0);
    const sorted = (own.length > 0 ? own : events).sort(ORDERS[show]);
    const first = sorted[0]!;
    const what = figure === 'spent' || figure === 'received' ? `amount ${figure}` : 'row';
    return {
      first: { id: first.txn_id ? idOf('txn', first.txn_id) : undefined, amount: first.amount },
      figure: { text: money(first.amount, currency) },
      says: `The ${show} ${what}${scopeWords(setting, question)} was ${money(first.amount, currency)}: ${whose(setting, first)}, on ${longDate(first.date)} (${categoriesIn(setting, first)}).`,
      table: rowTable(setting, question, sorted, RUNNERS_UP),
    };
  }
  if (show === 'average') {
    const months = stepsOf(setting, coveredSpan(setting, question, lines), 'month').length;
    const each = (count: number) => money(Math.round(totalOf(lines) / count), currency);
    return {
      figure: { text: `${each(months)} a month` },
      says: `${says} On average that is ${each(months)} a month over ${counted(months, 'month')}${figure === 'profit' ? '' : `, and ${each(events.length)} a row`}.`,
      table: groupTable(setting, groupsOf(setting, question, lines, 'month'), 'month', currency),
    };
  }
  const count = {
    ...opening(setting, question, totalOf(lines), currency),
    text: counted(events.length, 'row'),
  };
  const head = { says, ...((show === 'count' || figure === 'rows') && { figure: count }) };
  const asked = groupingOf(question);
  if (!asked && !show && figure === 'profit')
    return { says, table: profitTable(setting, question, lines, currency) };
  if (!asked && (show || figure === 'rows' || events.length <= FEW_ROWS))
    return { ...head, table: rowTable(setting, question, events) };
  const usual = usualGrouping(question, lines);
  const by =
    asked ?? (usual === 'payee' && lines.every(({ payee }) => payee === lines[0]!.payee) ? 'month' : usual);
  const groups = groupsOf(setting, question, lines, by);
  const top = groups.reduce((best, one) => (totalOf(one.lines) > totalOf(best.lines) ? one : best));
  const most =
    asked && groups.length > 1 && figure !== 'rows'
      ? ` The highest is ${top.title}, at ${money(totalOf(top.lines), currency)}.`
      : '';
  return { ...head, says: says + most, table: groupTable(setting, groups, by, currency) };
}

/** The page that has the same rows, where its filters can say which. */
function pagesOf({ figure, records, period, min, max }: Question): PageLink[] {
  if (figure === 'profit' && records.length === 0)
    return [{ title: 'Open Reports', page: 'reports', filter: { ...period } }];
  const kinds = records.map(({ kind }) => kind);
  if (min || max || new Set(kinds).size < kinds.length || kinds.includes('row')) return [];
  const [[category], [vendor], [account], [check], [words]] = [
    namesOf(records, 'category'),
    namesOf(records, 'payee'),
    namesOf(records, 'account'),
    namesOf(records, 'check'),
    namesOf(records, 'words'),
  ];
  return [
    {
      title: 'Open in Transactions',
      page: 'transactions',
      filter: { ...period, category, vendor, account, q: check ?? words },
    },
  ];
}

export function answerFlow(setting: Setting, question: Question): Answered {
  const { books } = setting;
  const all = linesOf(books, question);
  const namesRows = question.records.some(({ kind }) => kind === 'payee' || kind === 'words');
  // What was paid to somebody is the answer, even where none of it is an expense yet.
  if (
    all.length === 0 &&
    question.figure !== 'rows' &&
    !question.versus &&
    namesRows &&
    question.records.every(({ kind }) => kind !== 'category') &&
    uncounted(books, question, all).length > 0
  )
    return answerFlow(setting, { ...question, figure: 'rows' });
  const { currency } = currencyAmong(books, all, undefined);
  const lines = all.filter((line) => line.currency === currency);
  const amount = totalOf(lines);
  const isListed = lines.length === 0 || question.show === 'list';
  return {
    question,
    amount,
    currency,
    lines,
    count: eventsOf(lines).length,
    figure: isListed ? { text: money(amount, currency) } : opening(setting, question, amount, currency),
    ...told(setting, question, lines, currency),
    notes: flowNotes(books, question, all, currency),
    pages: pagesOf(question),
  };
}
