// From a draft to statements: columns, direction, dates, accounts, balances, and the doubts that remain.
import { count, plural, rowCount, sum } from '../counting.ts';
import type { Draft } from '../draft.ts';
import { refuseRows } from '../limits.ts';
import type { AccountKind, DateOrder, Question, ReadOptions, Statement } from '../statement.ts';
import { isoOf } from '../values/printed-date.ts';
import { isDebt } from '../vocabulary/wording.ts';
import { reconcileAccounts } from './accounts.ts';
import { type Anchor, anchorsIn } from './anchors.ts';
import type { Calendar } from './calendar.ts';
import type { Choice } from './choose-plan.ts';
import { settleDates } from './date-order.ts';
import { type Facts, settleDirection, toldSigns } from './direction.ts';
import { doubtsAbout, isLeftOut, strayDate, tooFine } from './doubts.ts';
import { accountsIn, currencyOfAccount } from './identity.ts';
import { joinedWhere } from './join.ts';
import { kindOf, plainKindOf } from './kind.ts';
import { withLostPoints } from './lost-points.ts';
import { type Part, within } from './parts.ts';
import { mentionsIn } from './period.ts';
import { type Posting, postingsOf, withFees } from './postings.ts';
import { stillOpen, unreadCaution } from './questions.ts';
import { balanceReasons, kindReason } from './reasons.ts';
import { toStatement } from './to-statement.ts';

export interface Settled {
  statements: Statement[];
  questions: Question[];
  notes: string[];
  dateOrder?: DateOrder;
  /** Why this reading won, if `explain` was asked for. */
  reasons?: string[];
}

export const isConfirmed = ({ statements }: Pick<Settled, 'statements'>) =>
  statements.length > 0 && statements.every(({ check }) => check === 'reconciled');

/** The reading with one more reason at the head of those that it has. */
export const because = <S extends Settled>(settled: S, reason: string, { explain }: ReadOptions): S =>
  explain ? { ...settled, reasons: [reason, ...(settled.reasons ?? [])] } : settled;

/** What a row counts for, by whether balances confirm it, and what an open question takes off. */
const MERIT = { confirmedRow: 3, row: 1, question: -2 };

/** For choosing between readings of one document: rows that balances confirm, less what is left open. */
export const meritOf = ({ statements, questions }: Settled) =>
  sum(
    statements,
    ({ rows, check }) => (rows.length + 1) * (check === 'reconciled' ? MERIT.confirmedRow : MERIT.row),
  ) +
  questions.length * MERIT.question;

/** Several readings, such as those of a workbook's sheets, as one. */
export function together(all: readonly Settled[], options: ReadOptions): Settled {
  const orders = new Set(all.flatMap((each) => each.dateOrder ?? []));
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
    ...(orders.size === 1 && { dateOrder: [...orders][0] }),
    ...(options.explain && { reasons: [...new Set(all.flatMap((each) => each.reasons ?? []))] }),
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
function directionOf(all: Posting[], facts: Facts, options: ReadOptions, share?: Share) {
  if (!share) return settleDirection(all, facts, options);
  const direction = settleDirection(all.filter(share.holds), facts, options);
  const turned = direction.postings.values();
  return { ...direction, postings: all.map((one) => (share.holds(one) ? turned.next().value! : one)) };
}

/** A debt's figures run the other way from a bank account's, so a document with both is settled once for each kind. */
function settleKinds(draft: Draft, options: ReadOptions): Settled & Pick<Choice, 'otherwise'> {
  const { kinds, ...whole } = settleShare(draft, options);
  const debts = kinds.filter(({ kind }) => isDebt(kind));
  if (debts.length === 0 || !kinds.some(({ kind }) => kind === 'bank')) return whole;
  const kindAt = ({ entry }: Posting) =>
    debts.find(({ part }) => within([entry], part).length)?.kind ?? 'bank';
  const shares = [...new Set<AccountKind>(['bank', ...debts.map(({ kind }) => kind!)])].map((kind) =>
    settleShare(draft, options, { kind, holds: (posting) => kindAt(posting) === kind }),
  );
  return { ...together(shares, options), otherwise: [] };
}

export function settle(draft: Draft, options: ReadOptions): Settled {
  refuseRows(sum(draft.tables, (table) => table.entries.length));
  const { otherwise, ...likeliest } = settleKinds(draft, options);
  if (!likeliest.statements.some(({ check }) => check === 'mismatch')) return likeliest;
  for (const answers of otherwise) {
    const { otherwise: _tried, ...other } = settleKinds(draft, {
      ...options,
      answers: { ...options.answers, ...answers },
    });
    if (isConfirmed(other) && rowCount(other.statements) >= rowCount(likeliest.statements))
      return because(
        other,
        'The likeliest columns did not add up. The balances gave the answer below.',
        options,
      );
  }
  return likeliest;
}

function settleShare(draft: Draft, options: ReadOptions, share?: Share) {
  const statedKind = share?.kind ?? kindOf(draft);
  const tables = draft.tables.map((table) =>
    postingsOf(draft.scanned ? withLostPoints(table) : table, statedKind, options),
  );
  const anchors = [...anchorsIn(draft.prose), ...tables.flatMap((table) => table.anchors)].sort(
    (a, b) => a.at - b.at,
  );
  const choices = tables.flatMap((table) => table.choice ?? []);
  const facts: Facts = {
    kind: statedKind,
    byColumn:
      statedKind === 'card' && draft.card && kindOf({ ...draft, card: undefined }) !== 'card'
        ? draft.card
        : undefined,
    seller: choices.some(({ seller }) => seller),
    netted: choices.some(({ plan }) => plan.netted),
  };
  const direction = directionOf(
    tables.flatMap((table) => table.postings),
    facts,
    options,
    share,
  );
  const { kind, doubt } = direction;
  const postings = withFees(direction.postings, tables);
  const currency = options.currency ?? currencyOfAccount(draft, postings, anchors);
  const calendar = putOnCalendar(postings, draft, anchors, currency, options);
  const mentions = accountsIn(draft.prose, kind);
  const known = { kind, sure: doubt !== 'open', signsTold: toldSigns(options) !== undefined };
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
      account:
        draft.account ??
        mention?.name ??
        (kind === 'card' && draft.cardDigits ? `Card ${draft.cardDigits}` : null),
      kind,
      currency: options.currency ?? own ?? currency,
      periodStart: calendar.start === null ? null : isoOf(calendar.start),
      periodEnd: calendar.end === null ? null : isoOf(calendar.end),
    });
  });
  const otherwise = choices.length === 1 ? choices[0]!.otherwise : [];
  if (!statements.length) return { kinds, otherwise, statements, questions: [], notes: [] };

  const scanned = draft.scanned ?? false;
  const unread = [...draft.unread, ...tables.flatMap((table) => table.unread)];
  const questions = [
    ...calendar.questions,
    ...draft.questions,
    ...(scanned ? strayDate(postings, calendar, kind) : []),
    ...tooFine(postings, currency),
    ...(isConfirmed({ statements }) ? [] : choices.flatMap((choice) => choice.doubts)),
    ...(accounts.every(({ found }) => found.sealed)
      ? []
      : [...choices.flatMap(({ fees }) => fees.doubt ?? []), ...unreadCaution(unread)]),
    ...accounts.flatMap(({ part, found }) =>
      doubtsAbout(found, { kind, doubt, anchors: within(anchors, part), scanned }),
    ),
  ];
  const leftOut = sum(accounts, ({ found }) => count(found.postings, isLeftOut));
  const unbooked = sum(accounts, ({ found }) =>
    count(found.postings, ({ kept, entry }) => entry.unbooked && !kept),
  );
  const notBooked = unbooked + (draft.unbooked ?? 0);
  const newestFirst =
    several &&
    statements
      .slice(1)
      .every((older, at) => older.closing === statements[at]!.opening && continues(older, statements[at]!));
  return {
    kinds,
    otherwise,
    statements: joinedWhere(newestFirst ? statements.toReversed() : statements, continues),
    questions: stillOpen(questions, options),
    notes: [
      ...(notBooked
        ? [`Left out ${plural(notBooked, 'row')} marked as pending, declined or cancelled.`]
        : []),
      ...draft.notes,
      ...(leftOut
        ? [`Left out ${plural(leftOut, 'dated line')} that repeat rows or are not yet booked.`]
        : []),
    ],
    ...(calendar.proven && { dateOrder: calendar.proven }),
    ...(options.explain && {
      reasons: [
        ...new Set(choices.flatMap((choice) => choice.reasons)),
        kindReason(facts, kind),
        direction.why ?? 'Columns, marks or headings state every sign.',
        ...(calendar.why ? [calendar.why] : []),
        ...accounts.flatMap(({ found }) => balanceReasons(found)),
      ],
    }),
  };
}
