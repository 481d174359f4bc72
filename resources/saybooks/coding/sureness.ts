// Whether a proposal is safe to accept unread. Either the payee's own record is clear, or everything that is known
// points one way. Where a client's payees keep to one category, one row may be a clear record.
import { type Coded, once, type Seen, totalOf, type Votes } from './history.ts';
import type { Backing } from './others.ts';
import { countOf, type Own } from './own-rows.ts';
import type { Trade } from './trades.ts';

/** What speaks for an answer must outweigh what speaks against it this many times. */
const SAFE = 8;
/** What speaks against any answer, in rows, for a client of whom nothing is known. */
const DOUBT = 0.65;
/** With these odds that a payee is steady, a single row may be trusted. */
const STEADY = 4;
/** All votes for an answer must outweigh the rest this many times, with the payee's own dissent counted threefold. */
const [AGREED, OWN_DISSENT] = [3, 3];
/** The votes that any other answer has before it is ever seen, so that a few agreeing ones are not enough. */
const UNSEEN = 0.1;
/** What speaks for an answer counts half once its latest row is this many days away. */
const STALE = 600;

/** The odds that a payee of this client's always has the same category. */
export function steadiness(payees: Coded[][]): number {
  const repeated = payees.filter((rows) => rows.length > 1);
  const steady = repeated.filter((rows) => rows.every(({ answer }) => answer === rows[0]!.answer)).length;
  return (steady + 1) / (repeated.length - steady + 1);
}

interface Case {
  own: Own;
  row: Seen;
  answer: string;
  steady: number;
  trade: Trade | undefined;
  ownVotes: Votes;
  rest: Backing;
}

/** A general store sells what belongs in many categories. */
const breadth = (trade: Trade | undefined) => (trade === 'general' ? 3 : 1);

const timeOf = once(Date.parse);

export function isSure(one: Case): boolean {
  const { date } = one.own.rows.find(({ answer }) => answer === one.answer)!;
  const freshness = 1 / (1 + Math.abs(timeOf(one.row.date) - timeOf(date)) / 86_400_000 / STALE);
  return hasClearRecord(one, freshness) || isAgreed(one, freshness);
}

function isAgreed({ own, row, answer, trade, ownVotes, rest }: Case, freshness: number): boolean {
  if (own.isAnonymous || !own.isOfTheirSize(row.amount)) return false;
  const ownFor = ownVotes.get(answer) ?? 0;
  const restFor = rest.votes.get(answer) ?? 0;
  // One row is no record, so the rest of the books must say the same.
  if (restFor <= rest.total / 2 && countOf(own.rows, answer) < 2) return false;
  const against = OWN_DISSENT * (totalOf(ownVotes) - ownFor) + rest.total - restFor + UNSEEN;
  return freshness * (ownFor + restFor) >= AGREED * breadth(trade) * against;
}

function hasClearRecord({ own, row, answer, steady, trade, rest }: Case, freshness: number): boolean {
  const ofAmount = own.sameAmount(row.amount);
  const same = countOf(ofAmount, answer, 8);
  const sameAgainst = Math.min(ofAmount.length, 8) - same;
  // Two checks for a round sum may well be to two people.
  if (own.isAnonymous) return same > 2 && sameAgainst === 0;

  const worded = own.worded(row.wording);
  const agreeing = countOf(worded, answer);
  const against = worded.length - agreeing;
  if (agreeing < (steady < STEADY ? 2 : 1) || !own.isUsual(row)) return false;
  const tradeFor = rest.trade.get(answer) ?? 0;
  let tradeAgainst = 0;
  for (const one of rest.trade.keys()) if (one !== answer) tradeAgainst += rest.trade.get(one)!;
  const doubt = (DOUBT * breadth(trade)) / steady;
  // A client who is steady has shown that their own choice beats the trade's.
  const disagreement = against + 2 * sameAgainst + tradeAgainst / Math.max(1, steady / STEADY);
  return freshness * (agreeing + 2 * (same + tradeFor)) >= SAFE * (disagreement + doubt);
}
