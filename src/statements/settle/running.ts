// Follows the running balance: it shows the order of the rows, the signs that are not printed, and which lines count.
import { count, runsOf, sum } from '../counting.ts';
import type { AccountKind } from '../statement.ts';
import { type Figure, signed } from '../values/figure.ts';
import { isDebt } from '../vocabulary/wording.ts';
import { sideByWording } from './direction.ts';
import { type Posting, keptTotal } from './postings.ts';

/** 1 where a balance printed plain is the holder's, -1 where it is a debt, as on a card. */
export type Polarity = 1 | -1;

export interface Chain {
  /** Oldest first. */
  postings: Posting[];
  polarity: Polarity;
  /** Steps from one printed balance to the next that hold, and that do not. */
  held: number;
  broken: number;
  /** Signs turned and lines taken in or left out to make them hold. */
  changes: number;
  /** A row whose sign the balances allow either way. */
  undecided?: Posting;
}

/** More open choices than this between two balances would fit any figure by chance. */
const MOST_CHOICES = 12;
const SAMPLE = 300;

/** What each change to a stretch costs. Words for a sign add 1 to turning it, and words against it take 1 off. */
const COST = { turnGuessed: 0, turnPrinted: 2, toggleLine: 2 };

export const usualPolarity = (kind: AccountKind | null): Polarity => (isDebt(kind) ? -1 : 1);

export const balanceOf = (figure: Figure, polarity: Polarity) =>
  (figure.mark === 'cr' || figure.mark === 'dr' ? signed(figure) : signed(figure) * polarity) || 0;

/** The least doubtful changes that make a stretch of postings come to `target`. */
function mend(stretch: readonly Posting[], target: number, kind: AccountKind | null) {
  const choices = stretch.flatMap((posting, index) => {
    const { value, kept, basis, figure, entry } = posting;
    if (!value || entry.section.aside) return [];
    const turns = kept && (basis === 'guessed' || (basis !== 'stated' && figure.unsure));
    const against = turns ? sideByWording(posting, kind) * Math.sign(value) : 0;
    return [
      ...(turns
        ? [
            {
              index,
              delta: -2 * value,
              cost: (basis === 'guessed' ? COST.turnGuessed : COST.turnPrinted) + against,
              change: { value: -value },
            },
          ]
        : []),
      ...(entry.unbooked || (entry.undated && !(posting.balance && kept))
        ? [{ index, delta: kept ? -value : value, cost: COST.toggleLine, change: { kept: !kept } }]
        : []),
    ];
  });
  const gap = target - keptTotal(stretch);
  const fitting: (typeof choices)[] = [];
  if (choices.length > MOST_CHOICES)
    fitting.push(...(gap ? choices.filter(({ delta }) => delta === gap).map((one) => [one]) : [[]]));
  else {
    const walk = (from: number, left: number, taken: typeof choices): void => {
      if (!left) fitting.push(taken);
      for (let next = from; next < choices.length; next++)
        if (choices[next]!.index !== taken.at(-1)?.index)
          walk(next + 1, left - choices[next]!.delta, [...taken, choices[next]!]);
    };
    walk(0, gap, []);
  }
  const cost = (taken: typeof choices) => sum(taken, (choice) => choice.cost);
  const [first, second] = fitting.sort((a, b) => cost(a) - cost(b));
  if (!first) return undefined;
  const postings = stretch.map((posting, index) => ({
    ...posting,
    ...first.find((choice) => choice.index === index)?.change,
    vouched: true,
  }));
  const tied = second && cost(second) === cost(first) ? [...first, ...second][0] : undefined;
  return { postings, changes: first.length, undecided: tied && stretch[tied.index] };
}

function follow(
  ordered: readonly Posting[],
  polarity: Polarity,
  openings: readonly Figure[],
  kind: AccountKind | null,
): Chain {
  const chain: Chain = { postings: [], polarity, held: 0, broken: 0, changes: 0 };
  let starts = openings.map((figure) => balanceOf(figure, polarity));
  let stretch: Posting[] = [];
  for (const [index, posting] of ordered.entries()) {
    stretch.push(posting);
    // Some banks repeat a day's last balance on each of its rows.
    const next = ordered[index + 1];
    if (
      posting.balance &&
      next?.value &&
      !next.entry.unbooked &&
      next.day === posting.day &&
      next.balance?.size === posting.balance.size &&
      next.balance.mark === posting.balance.mark
    ) {
      stretch[stretch.length - 1] = { ...posting, balance: undefined };
      continue;
    }
    const { undated, unbooked, section } = posting.entry;
    if (!posting.balance || (!posting.kept && !undated && !unbooked) || section.aside) continue;

    const end = balanceOf(posting.balance, polarity);
    // A balance that stands still beside a line that is no row shows nothing.
    if (unbooked && starts.includes(end) && !stretch.some(({ kept }) => kept)) continue;
    const plain =
      starts.includes(end - keptTotal(stretch)) &&
      (stretch.length === 1 || stretch.every(({ basis }) => basis !== 'guessed'));
    const mended = plain
      ? { postings: stretch.map((each) => ({ ...each, vouched: true })), changes: 0, undecided: undefined }
      : starts.map((start) => mend(stretch, end - start, kind)).find(Boolean);
    if (!mended && !posting.kept) continue;
    if (mended) chain.held++;
    else if (starts.length) chain.broken++;
    chain.changes += mended?.changes ?? 0;
    chain.undecided ??= mended?.undecided;
    for (const each of mended?.postings ?? stretch) chain.postings.push(each);
    // After a break, either the balance or an amount was at fault: the next step may start from either.
    starts = mended || !starts.length ? [end] : [end, starts[0]! + keptTotal(stretch)];
    stretch = [];
  }
  for (const each of stretch) chain.postings.push(each);
  return chain;
}

/** The orders in which a file may list its rows: either end first, by days and within a day. */
function* ordersOf(postings: readonly Posting[]): Generator<readonly Posting[]> {
  const kept = postings.filter((posting) => posting.kept);
  const forward = sum(kept.keys(), (index) =>
    index ? Math.sign(kept[index]!.day - kept[index - 1]!.day) : 0,
  );
  const backward = forward < 0 && kept[0]!.day > kept.at(-1)!.day;
  const likelier = backward ? postings.toReversed() : postings;
  yield likelier;
  if (!postings.some((posting) => posting.balance)) return;
  yield likelier.toReversed();
  yield runsOf(likelier, (a, b) => a.day !== b.day).flatMap((day) => day.toReversed());
  yield likelier.toSorted((a, b) => a.day - b.day);
}

function bestChain(
  postings: readonly Posting[],
  openings: readonly Figure[],
  kind: AccountKind | null,
): Chain {
  const usual = usualPolarity(kind);
  let found: Chain | undefined;
  for (const ordered of ordersOf(postings)) {
    for (const polarity of [usual, -usual] as Polarity[]) {
      const chain = follow(ordered, polarity, openings, kind);
      if (!found || chain.held > found.held) found = chain;
      const guessed = count(ordered, ({ basis }) => basis === 'guessed') > 0;
      if (chain.held === found.held && chain.changes < found.changes && !guessed) found = chain;
      if (!found.broken && (guessed || !found.changes)) return found;
    }
  }
  return found!;
}

/** Leaves out the rows beside which the balance stands still. */
function withoutIdle({ postings }: Chain): Posting[] {
  let last: Figure | undefined;
  return postings.map((posting) => {
    const { balance, kept, value } = posting;
    const idle = kept && value && balance && last && signed(balance) === signed(last);
    if (kept) last = balance;
    return idle ? { ...posting, kept: false } : posting;
  });
}

/** No balance shows the sign of the first row. If it has none printed, it goes the way of the rows worded like it. */
function withFirstSign(chain: Chain, kind: AccountKind | null): Chain {
  const [first] = chain.postings;
  const side = first?.basis === 'guessed' && !first.vouched && sideByWording(first, kind);
  if (!side) return chain;
  const alike = chain.postings
    .slice(0, SAMPLE)
    .filter((row) => row.vouched && sideByWording(row, kind) === side);
  const against =
    alike.length > 1 && alike.every((row) => row.column === first.column && row.value * first.value < 0);
  return against
    ? { ...chain, postings: chain.postings.with(0, { ...first, value: -first.value, vouched: true }) }
    : chain;
}

/** No balance comes before the first line. It counts if the balance counts later lines of its status. */
function withFirstLine(chain: Chain): Chain {
  const [first] = chain.postings;
  const status = first?.balance && !first.kept && first.entry.unbooked;
  const next = chain.postings.find(({ kept }) => kept);
  const counts =
    status &&
    chain.postings.some(({ kept, entry }) => kept && entry.unbooked === status) &&
    next?.balance &&
    balanceOf(next.balance, chain.polarity) - next.value === balanceOf(first.balance!, chain.polarity);
  return counts ? { ...chain, postings: chain.postings.with(0, { ...first, kept: true }) } : chain;
}

/** The order and polarity under which most steps hold. */
export function followBalances(
  postings: readonly Posting[],
  openings: readonly Figure[],
  kind: AccountKind | null,
): Chain {
  const chain = bestChain(postings, openings, kind);
  if (!chain.held) return chain;
  if (!chain.broken) return openings.length ? chain : withFirstSign(withFirstLine(chain), kind);
  const moving = withoutIdle(chain);
  if (moving.every((posting, index) => posting === chain.postings[index])) return chain;
  const without = follow(moving, chain.polarity, openings, kind);
  return without.broken || !without.held ? chain : without;
}
