// From a draft to statements: columns, direction, dates, accounts, balances, and the doubts that remain.
import { count, plural, sum } from '../counting.ts';
import type { Draft } from '../draft.ts';
import { refuseRows } from '../limits.ts';
import type { DateOrder, Question, ReadOptions, Statement } from '../statement.ts';
import { isoOf } from '../values/printed-date.ts';
import { reconcileAccounts } from './accounts.ts';
import { type Anchor, anchorsIn } from './anchors.ts';
import type { Calendar } from './calendar.ts';
import { settleDates } from './date-order.ts';
import { settleDirection, toldSigns } from './direction.ts';
import { doubtsAbout, isLeftOut, strayDate, tooFine } from './doubts.ts';
import { accountsIn, currencyOfAccount, kindOf } from './identity.ts';
import { joinedWhere } from './join.ts';
import { withLostPoints } from './lost-points.ts';
import { within } from './parts.ts';
import { mentionsIn } from './period.ts';
import { type Posting, postingsOf } from './postings.ts';
import { stillOpen, unreadCaution } from './questions.ts';
import { toStatement } from './to-statement.ts';

export interface Settled {
  statements: Statement[];
  questions: Question[];
  notes: string[];
}

export const isConfirmed = ({ statements }: Pick<Settled, 'statements'>) =>
  statements.length > 0 && statements.every(({ check }) => check === 'reconciled');

/** For choosing between readings of one document: rows that balances confirm, less what is left open. */
export const meritOf = ({ statements, questions }: Settled) =>
  sum(statements, ({ rows, check }) => (rows.length + 1) * (check === 'reconciled' ? 3 : 1)) -
  questions.length * 2;

/** The order of day and month where the currency is at home. A bare dollar sign is most often American. */
function customOf(currency: string | null, postings: readonly Posting[]): DateOrder | undefined {
  if (currency) return currency === 'USD' ? 'mdy' : 'dmy';
  return postings.some(({ figure }) => figure.currency === null) ? 'mdy' : undefined;
}

/** Sets each posting's day. The likely rows settle the calendar, and the other lines follow it. */
function putOnCalendar(
  postings: Posting[],
  draft: Draft,
  anchors: Anchor[],
  currency: string | null,
  options: ReadOptions,
): Calendar {
  const dated = postings.filter(({ entry }) => entry.date);
  const likely = dated.filter(({ kept }) => kept);
  const guides = likely.length * 2 < dated.length ? dated : likely;
  const dates = guides.map(({ entry }) => entry.date!);
  const calendar = settleDates(dates, mentionsIn(draft.prose, anchors), customOf(currency, guides), options);
  const lastDay = calendar.end ?? calendar.days.reduce((a, b) => Math.max(a, b), 0);
  for (const posting of postings.filter(({ kept, entry }) => !kept || !entry.date))
    posting.day = posting.entry.date ? calendar.dayOf(posting.entry.date) : lastDay;
  for (const [index, posting] of guides.entries()) posting.day = calendar.days[index]!;
  return calendar;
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
  const statedKind = kindOf(draft);
  const tables = draft.tables.map((table) =>
    postingsOf(draft.scanned ? withLostPoints(table) : table, statedKind, options),
  );
  const anchors = [...anchorsIn(draft.prose), ...tables.flatMap((table) => table.anchors)].sort(
    (a, b) => a.at - b.at,
  );
  const { postings, kind, sure } = settleDirection(
    tables.flatMap((table) => table.postings),
    statedKind,
    options,
  );
  const currency = options.currency ?? currencyOfAccount(draft, postings, anchors);
  const calendar = putOnCalendar(postings, draft, anchors, currency, options);
  const mentions = accountsIn(draft.prose, kind);
  const known = { kind, sure, signsTold: toldSigns(options) !== undefined };
  const accounts = reconcileAccounts(postings, { anchors, mentions, dayOf: calendar.dayOf }, known);

  const statements = accounts.map(({ part, found }) => {
    const several = accounts.length > 1;
    const top = part.postings.find(({ kept }) => kept)?.entry.at ?? Infinity;
    const mention = several ? within(mentions, part).findLast(({ at }) => at < top) : mentions[0];
    const own = several
      ? currencyOfAccount(
          { ...draft, prose: within(draft.prose, part) },
          part.postings,
          within(anchors, part),
        )
      : null;
    return toStatement(found, {
      account: draft.account ?? mention?.name ?? null,
      kind,
      currency: options.currency ?? own ?? currency,
      periodStart: calendar.start === null ? null : isoOf(calendar.start),
      periodEnd: calendar.end === null ? null : isoOf(calendar.end),
    });
  });
  if (!statements.length) return { statements, questions: [], notes: [] };

  const scanned = draft.scanned ?? false;
  const unread = [...draft.unread, ...tables.flatMap((table) => table.unread)];
  const questions = [
    ...calendar.questions,
    ...draft.questions,
    ...(scanned ? strayDate(postings, calendar, kind) : []),
    ...tooFine(postings, currency),
    ...(isConfirmed({ statements }) ? [] : tables.flatMap((table) => table.doubts)),
    ...(accounts.every(({ found }) => found.sealed) ? [] : unreadCaution(unread)),
    ...accounts.flatMap(({ part, found }) =>
      doubtsAbout(found, { kind, sure, anchors: within(anchors, part), scanned }),
    ),
  ];
  const leftOut = sum(accounts, ({ found }) => count(found.postings, isLeftOut));
  return {
    statements: joinedWhere(statements, continues),
    questions: stillOpen(questions, options),
    notes: [
      ...draft.notes,
      ...(leftOut
        ? [`Left out ${plural(leftOut, 'dated line')} that repeat rows or are not yet booked.`]
        : []),
    ],
  };
}
