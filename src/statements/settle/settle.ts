// From a draft to statements: columns, direction, dates, accounts, balances, and the doubts that remain.
import { checked } from '../check.ts';
import { count, plural, sum } from '../counting.ts';
import type { Draft } from '../draft.ts';
import { refuseRows } from '../limits.ts';
import { decimalsOf } from '../money.ts';
import type { Question, ReadOptions, Row, Statement } from '../statement.ts';
import { SCALE } from '../values/figure.ts';
import { isoOf } from '../values/printed-date.ts';
import { accountsIn, currencyOfAccount, kindOf } from './account.ts';
import { anchorsIn } from './anchors.ts';
import { settleDates } from './date-order.ts';
import { settleDirection, toldSigns } from './direction.ts';
import { doubtsAbout, droppedIn, droppedLookLikeRows } from './doubts.ts';
import { endsOf } from './ends.ts';
import { joinedWhere } from './join.ts';
import { type Part, partsOf, within, withoutRepeats } from './parts.ts';
import { mentionsIn } from './period.ts';
import { postingsOf } from './postings.ts';
import { caution, stillOpen, unreadCaution } from './questions.ts';
import { reconcile, type Reconciled } from './reconcile.ts';
import { balanceOf } from './running.ts';

export interface Settled {
  statements: Statement[];
  questions: Question[];
  notes: string[];
}

export const isConfirmed = ({ statements }: Pick<Settled, 'statements'>) =>
  statements.length > 0 && statements.every(({ check }) => check === 'reconciled');

/** For choosing between readings of one document: rows that balances confirm, less what is left open. */
export const meritOf = ({ statements, questions }: Pick<Settled, 'statements' | 'questions'>) =>
  sum(statements, ({ rows, check }) => (rows.length + 1) * (check === 'reconciled' ? 3 : 1)) -
  questions.length * 2;

type Head = Pick<Statement, 'account' | 'kind' | 'currency' | 'periodStart' | 'periodEnd'>;

const unitOf = (currency: string | null) => SCALE / 10 ** decimalsOf(currency);

function statementOf(
  { postings, opening, closing, polarity, closes, chain }: Reconciled,
  head: Head,
): Statement {
  const unit = unitOf(head.currency);
  const minor = (value: number) => Math.sign(value) * Math.round(Math.abs(value) / unit) || 0;
  const dates = new Map<number, string>();
  // Where the ends hold and most steps do, a balance that is out of step is a misprint.
  const sifts = closes && (chain.held > chain.broken || !chain.held);
  let running = opening ?? 0;
  const rows = postings.flatMap(({ kept, day, value, description, balance, entry }): Row[] => {
    if (!kept) return [];
    if (!dates.has(day)) dates.set(day, isoOf(day));
    const row: Row = { date: dates.get(day)!, amount: minor(value), description, ...entry.extras };
    running += value;
    if (balance && (!sifts || balanceOf(balance, polarity) === running))
      row.balance = minor(balanceOf(balance, polarity));
    return [row];
  });
  const end = (value: number | null) => (value === null ? null : minor(value));
  const kind = head.kind ?? (closes || chain.held ? (polarity === 1 ? 'bank' : 'card') : null);
  return checked({ ...head, kind, opening: end(opening), closing: end(closing), check: 'unchecked', rows });
}

/** A statement goes on from the one before if its rows come later and its account or its balance is the same. */
function continues(before: Statement, after: Statement): boolean {
  const later = (before.rows.at(-1)?.date ?? '') <= (after.rows[0]?.date ?? '~');
  const named = before.account !== null && after.account !== null;
  return (
    later &&
    before.currency === after.currency &&
    (named ? before.account === after.account : before.closing === after.opening)
  );
}

export function settle(draft: Draft, options: ReadOptions): Settled {
  refuseRows(sum(draft.tables, (table) => table.entries.length));
  const stated = kindOf(draft);
  const posted = draft.tables.map((table) => postingsOf(table, stated, options));
  const anchors = [...anchorsIn(draft.prose), ...posted.flatMap((table) => table.anchors)].sort(
    (a, b) => a.at - b.at,
  );
  const { postings, kind, sure } = settleDirection(
    posted.flatMap((table) => table.postings),
    stated,
    options,
  );
  const accounts = accountsIn(draft.prose, kind);

  const currencyIn = (part: Part) =>
    options.currency?.toUpperCase() ??
    currencyOfAccount(
      draft,
      within(draft.prose, part),
      part.postings.filter(({ kept }) => kept).map(({ figure }) => figure),
      within(anchors, part)
        .filter((anchor) => anchor.kind !== 'total' && anchor.kind !== 'balance')
        .map(({ figure }) => figure),
    );
  const whole: Part = { from: -Infinity, to: Infinity, postings };
  const currency = currencyIn(whole);

  const dated = postings.filter(({ kept, entry }) => kept && entry.date);
  const custom =
    currency === null
      ? dated.some(({ figure }) => figure.currency === null)
        ? 'mdy'
        : undefined
      : currency === 'USD'
        ? 'mdy'
        : 'dmy';
  const calendar = settleDates(
    dated.map(({ entry }) => entry.date!),
    mentionsIn(draft.prose, anchors),
    custom,
    options,
  );
  const lastDay = calendar.end ?? calendar.days.reduce((a, b) => Math.max(a, b), 0);
  for (const posting of postings)
    if (!posting.kept || !posting.entry.date)
      posting.day = posting.entry.date ? calendar.dayOf(posting.entry.date) : lastDay;
  for (const [index, posting] of dated.entries()) posting.day = calendar.days[index]!;

  const known = { kind, signsTold: toldSigns(options) !== undefined };
  const solve = (part: Part) => {
    const own = withoutRepeats(part.postings);
    return {
      part,
      found: reconcile(own, endsOf(own, within(anchors, part), anchors, calendar.dayOf), known, sure),
    };
  };
  let solved = partsOf(postings, anchors, accounts).map(solve);
  if (solved.length > 1 && !solved.every(({ found }) => found.closes)) {
    const one = solve(whole);
    const unchecked = solved.every(({ found }) => found.opening === null || found.closing === null);
    if ((one.found.closes && !droppedLookLikeRows(one.found)) || unchecked) solved = [one];
  }
  // With no rows, only two balances that are called opening and closing make a statement.
  const bounded = ['opening', 'closing'].every((end) => anchors.some((anchor) => anchor.kind === end));
  solved = solved.filter(({ found }) => found.postings.some(({ kept }) => kept) || bounded);

  const day = (value: number | null) => (value === null ? null : isoOf(value));
  const statements = solved.map(({ part, found }) => {
    const mentions = within(accounts, part);
    const top = part.postings.find(({ kept }) => kept)?.entry.at ?? Infinity;
    const mention = solved.length > 1 ? mentions.findLast(({ at }) => at < top) : mentions[0];
    return statementOf(found, {
      account: draft.account ?? mention?.name ?? null,
      kind,
      currency: (solved.length > 1 ? currencyIn(part) : null) ?? currency,
      periodStart: day(calendar.start),
      periodEnd: day(calendar.end),
    });
  });

  const confirmed = isConfirmed({ statements });
  const unread = [...draft.unread, ...posted.flatMap((table) => table.unread)];
  const scanned = draft.scanned ?? false;
  const fine = count(postings, ({ kept, value }) => kept && value % unitOf(currency));
  const stray =
    scanned &&
    calendar.start !== null &&
    dated.find(
      (row) => row.day < calendar.start! - (kind === 'card' ? 10 : 3) || row.day > calendar.end! + 3,
    );
  const questions = [
    ...calendar.questions,
    ...draft.questions,
    ...(stray
      ? [
          caution(
            'period',
            `The date ${stray.entry.date!.text} lies outside the statement's period. Was it read right?`,
          ),
        ]
      : []),
    ...(fine
      ? [
          caution(
            'decimals',
            `${plural(fine, 'amount')} had more decimals than ${currency ?? 'most currencies'} can hold. Round, or give the right currency?`,
            'Round them',
          ),
        ]
      : []),
    ...(confirmed
      ? []
      : [...posted.flatMap((table) => table.doubts), ...(unread.length ? [unreadCaution(unread)] : [])]),
    ...solved.flatMap(({ part, found }) =>
      doubtsAbout(found, { kind, sure, anchors: within(anchors, part), scanned }),
    ),
  ];
  const aside = sum(
    solved,
    ({ found }) =>
      droppedIn(found).length +
      count(
        found.postings,
        ({ kept, entry, repeated }) =>
          !kept &&
          !entry.undated &&
          (repeated || (entry.section.aside && /pending|vorgemerkt/i.test(entry.section.heading))),
      ),
  );
  const notes = [
    ...draft.notes,
    ...(aside ? [`Left out ${plural(aside, 'dated line')} of pending, repeated or other figures.`] : []),
  ];
  return {
    statements: joinedWhere(statements, continues),
    questions: statements.length ? stillOpen(questions, options) : [],
    notes,
  };
}
