// What a payee's own coded rows say of a new one.
import { add, type Coded, type Seen, type Votes } from './history.ts';

/** Rows older than this many count only if their amount is the same. */
const LATEST = 30;
/** Each row counts for this much of the one after it. */
const FADING = 0.95;
const SAME_AMOUNT = 4;
const OTHER_WORDING = 0.3;
const NONE: Coded[] = [];

/** From 1 for equal sizes down to 0. A size is an amount's logarithm. */
export const nearness = (size: number, other: number, width: number) =>
  1 / (1 + ((size - other) / width) ** 2);
export const sizeOf = ({ amount }: Seen) => Math.log(Math.abs(amount) || 1);

/** How many of the first `most` rows have that answer. */
export function countOf(rows: Coded[], answer: string, most = rows.length): number {
  let count = 0;
  for (let at = 0; at < most && at < rows.length; at++) if (rows[at]!.answer === answer) count++;
  return count;
}

export interface Own {
  /** The latest first, as are the other lists. */
  rows: Coded[];
  /** They are checks or the like, which went to anybody: an amount that repeats is then somebody's own. */
  isAnonymous: boolean;
  /** They are several and all agree, so that a new row's amount cannot change the answer. */
  isSettled: boolean;
  votesFor(row: Seen): Votes;
  sameAmount(amount: number): Coded[];
  /** The latest rows that are worded so, or all the latest if none is. */
  worded(wording: string): Coded[];
  isOfTheirSize(amount: number): boolean;
  /** Whether a row is worded as some were, and its amount is of their size. */
  isUsual(row: Seen): boolean;
}

const madeFor = new WeakMap<Coded, Own>();

/** From one reading of the queue to the next, most payees have the very same rows. */
export function ownRows(rows: Coded[], isAnonymous: boolean): Own {
  const earlier = madeFor.get(rows[0]!);
  const holds =
    earlier?.isAnonymous === isAnonymous &&
    earlier.rows.length === rows.length &&
    earlier.rows.every((row, at) => row === rows[at]);
  if (holds) return earlier;
  const own = arranged(rows, isAnonymous);
  madeFor.set(rows[0]!, own);
  return own;
}

function arranged(rows: Coded[], isAnonymous: boolean): Own {
  const latest = rows.slice(0, LATEST);
  const sizes = latest.map(sizeOf);
  const [least, most] = [Math.exp(Math.min(...sizes) - 1), Math.exp(Math.max(...sizes) + 1)];
  const isOfTheirSize = (amount: number) => least < Math.abs(amount) && Math.abs(amount) < most;
  let byAmount: Map<number, Coded[]> | undefined;
  const amounts = latest.map(({ amount }) => amount);
  // A short list is searched sooner than it is indexed, and most amounts are new.
  const sameAmount = (amount: number) =>
    rows.length > LATEST || amounts.includes(amount)
      ? ((byAmount ??= Map.groupBy(rows, (row) => row.amount)).get(amount) ?? NONE)
      : NONE;
  const [{ wording: usual }] = latest as [Coded];
  const byWording = latest.every(({ wording }) => wording === usual)
    ? undefined
    : Map.groupBy(latest, ({ wording }) => wording);
  const alike = (wording: string) =>
    (byWording ? byWording.get(wording) : wording === usual && latest) || NONE;
  const answers = [...new Set(latest.map(({ answer }) => answer))];
  return {
    rows,
    isAnonymous,
    isSettled: !isAnonymous && rows.length > 3 && rows.every(({ answer }) => answer === answers[0]),
    sameAmount,
    worded: (wording) => (alike(wording).length > 0 ? alike(wording) : latest),
    isOfTheirSize,
    isUsual: ({ wording, amount }) => isOfTheirSize(amount) && alike(wording).length > 0,
    votesFor(row) {
      const size = sizeOf(row);
      const weights = answers.map(() => 0);
      let weight = 1;
      for (let age = 0; age < latest.length; age++) {
        const { amount, answer, wording } = latest[age]!;
        const isAnothers = isAnonymous && Math.abs(size - sizes[age]!) > 0.1 && sameAmount(amount).length > 1;
        const likeness =
          (0.15 + nearness(size, sizes[age]!, 0.4)) * (wording === row.wording ? 1 : OTHER_WORDING);
        if (!isAnothers) weights[answers.indexOf(answer)]! += weight * likeness;
        weight *= FADING;
      }
      const votes: Votes = new Map();
      weights.forEach((sum, at) => sum > 0 && votes.set(answers[at]!, sum));
      sameAmount(row.amount)
        .slice(0, 4)
        .forEach(({ answer }, age) => add(votes, answer, SAME_AMOUNT / (age + 1)));
      return votes;
    },
  };
}
