// From a draft to statements: columns, direction, dates, accounts, balances, and the doubts that remain.
import { count, plural, sum } from '../counting.ts';
import type { Draft } from '../draft.ts';
import { refuseRows } from '../limits.ts';
import type { AccountKind, DateOrder, Question, ReadOptions, Statement } from '../statement.ts';
import { isoOf } from '../values/printed-date.ts';
import { reconcileAccounts } from './accounts.ts';
import { type Anchor, anchorsIn } from './anchors.ts';
import type { Calendar } from './calendar.ts';
import { settleDates } from './date-order.ts';
import { settleDirection, toldSigns } from './direction.ts';
import { doubtsAbout, isLeftOut, strayDate, tooFine } from './doubts.ts';
import { accountsIn, currencyOfAccount, kindOf, plainKindOf } from './identity.ts';
import { joinedWhere } from './join.ts';
import { withLostPoints } from './lost-points.ts';
import { type Part, within } from './parts.ts';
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

/** Several readings, such as those of a workbook's sheets, as one. */
export function together(all: readonly Settled[], options: ReadOptions): Settled {
  return {
    statements: joinedWhere(
      all.flatMap((each) => each.statements),
      () => false,
    ),
    questions: stillOpen(
      all.flatMap((each) => each.questions),
      options,
    ),
    notes: [...new Set(all.flatMap((each) => each.notes))],
  };
}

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

/** Some of a document's accounts, which are all of one kind. */
interface Share {
  kind: AccountKind;
  holds: (posting: Posting) => boolean;
}

/** Only the share's own rows say which way its amounts go. */
function directionOf(all: Posting[], kind: AccountKind | null, options: ReadOptions, share?: Share) {
  if (!share) return settleDirection(all, kind, options);
  const direction = settleDirection(all.filter(share.holds), kind, options);
  const turned = direction.postings.values();
  return { ...direction, postings: all.map((one) => (share.holds(one) ? turned.next().value! : one)) };
}

/** A card's figures run the other way from a bank account's, so a document with both is settled once for each. */
export function settle(draft: Draft, options: ReadOptions): Settled {
  refuseRows(sum(draft.tables, (table) => table.entries.length));
  const { kinds, ...whole } = settleShare(draft, options);
  const cards = kinds.filter(({ kind }) => kind === 'card');
  if (cards.length === 0 || !kinds.some(({ kind }) => kind === 'bank')) return whole;
  const onCard = ({ entry }: Posting) => cards.some(({ part }) => within([entry], part).length > 0);
  const shares = [
    settleShare(draft, options, { kind: 'bank', holds: (posting) => !onCard(posting) }),
    settleShare(draft, options, { kind: 'card', holds: onCard }),
  ];
  return together(shares, options);
}

function settleShare(draft: Draft, options: ReadOptions, share?: Share) {
  const statedKind = share?.kind ?? kindOf(draft);
  const tables = draft.tables.map((table) =>
    postingsOf(draft.scanned ? withLostPoints(table) : table, statedKind, options),
  );
  const anchors = [...anchorsIn(draft.prose), ...tables.flatMap((table) => table.anchors)].sort(
    (a, b) => a.at - b.at,
  );
  const { postings, kind, sure } = directionOf(
    tables.flatMap((table) => table.postings),
    statedKind,
    options,
    share,
  );
  const currency = options.currency ?? currencyOfAccount(draft, postings, anchors);
  const calendar = putOnCalendar(postings, draft, anchors, currency, options);
  const mentions = accountsIn(draft.prose, kind);
  const known = { kind, sure, signsTold: toldSigns(options) !== undefined };
  const all = reconcileAccounts(postings, { anchors, mentions, dayOf: calendar.dayOf }, known);
  const several = all.length > 1;
  // An account with no rows goes with the bank accounts.
  const accounts = all.filter(
    ({ part }) => !share || (part.postings[0] ? share.holds(part.postings[0]) : share.kind === 'bank'),
  );
  const kinds: { part: Part; kind: AccountKind | null }[] = [];

  const statements = accounts.map(({ part, found }) => {
    const top = part.postings.find(({ kept }) => kept)?.entry.at ?? Infinity;
    const mention = several ? within(mentions, part).findLast(({ at }) => at < top) : mentions[0];
    const section = { ...draft, prose: within(draft.prose, part) };
    if (several) kinds.push({ part, kind: plainKindOf(section, mention?.name) });
    const own = several ? currencyOfAccount(section, part.postings, within(anchors, part)) : null;
    return toStatement(found, {
      account: draft.account ?? mention?.name ?? null,
      kind,
      currency: options.currency ?? own ?? currency,
      periodStart: calendar.start === null ? null : isoOf(calendar.start),
      periodEnd: calendar.end === null ? null : isoOf(calendar.end),
    });
  });
  if (!statements.length) return { kinds, statements, questions: [], notes: [] };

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
    kinds,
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
