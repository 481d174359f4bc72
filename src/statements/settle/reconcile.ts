// Settles one account's postings against its running, opening and closing balances.
import { best } from '../counting.ts';
import type { AccountKind } from '../statement.ts';
import type { Figure } from '../values/figure.ts';
import { type Bounds, closeUp } from './close-up.ts';
import { byWording, flipped, isLoose } from './direction.ts';
import type { Ends } from './ends.ts';
import { type Posting, keptTotal } from './postings.ts';
import { balanceOf, type Chain, followBalances, type Polarity, usualPolarity } from './running.ts';

export interface Reconciled {
  /** Oldest first, with those that are not kept. */
  postings: Posting[];
  opening: number | null;
  closing: number | null;
  polarity: Polarity;
  /** Opening + rows = closing. */
  closes: boolean;
  /** It closes between two stated balances. Ends taken from the running balance cannot show a lost first or last row. */
  sealed?: boolean;
  /** What was changed to make it close, in words. */
  moves?: string[];
  chain: Chain;
}

export interface Known {
  kind: AccountKind | null;
  /** The person has said which way the amounts go. */
  signsTold: boolean;
  /** The words leave no doubt about that way. */
  sure: boolean;
}

/** What each departure from the plainest reading costs, in the units of `closeUp`. */
const COST = {
  /** A balance with no sign is taken as overdrawn. */
  unsignedOverdraft: 2.1,
  /** A balance that is not called opening or closing stands for one. */
  unnamedBalance: 0.5,
  /** The balances are printed from the other side than is usual for the kind of account. */
  otherSide: 0.4,
  /** The signs are taken from elsewhere than headings, or than the first guess. */
  otherSigns: 1,
};

/** The ends that the running balance itself gives. */
function runningEnds({ postings, polarity, held, broken }: Chain): { opening?: number; closing?: number } {
  const rows = postings.filter((posting) => posting.kept);
  const first = rows.findIndex((row) => row.balance);
  const last = rows.findLastIndex((row) => row.balance);
  if (first < 0) return {};
  return {
    opening:
      held + broken
        ? balanceOf(rows[first]!.balance!, polarity) - keptTotal(rows.slice(0, first + 1))
        : undefined,
    closing: rows.slice(last + 1).some((row) => row.value)
      ? undefined
      : balanceOf(rows[last]!.balance!, polarity),
  };
}

function boundsOf(
  ends: Ends,
  chain: Chain,
  usual: Polarity,
): (Bounds & { polarity: Polarity; sealed: boolean })[] {
  const running = chain.held ? runningEnds(chain) : {};
  const polarities: Polarity[] = chain.held ? [chain.polarity] : [usual, -usual as Polarity];
  return polarities.flatMap((polarity, rank) => {
    const values = (named: Figure[], possible: Figure[], derived: number | undefined) => [
      ...named.flatMap((figure) => [
        { figure, value: balanceOf(figure, polarity), cost: 0, named: true },
        // An overdraft may be shown by a column or a word, with no sign on the figure.
        ...(figure.mark || usual === -1
          ? []
          : [{ figure, value: 0 - balanceOf(figure, polarity), cost: COST.unsignedOverdraft, named: true }]),
      ]),
      ...(derived === undefined || named.length
        ? []
        : [{ figure: undefined, value: derived, cost: 0, named: true }]),
      ...possible.map((figure) => ({
        figure,
        value: balanceOf(figure, polarity),
        cost: COST.unnamedBalance,
        named: false,
      })),
    ];
    return values(ends.openings, ends.possibleOpenings, running.opening).flatMap((opening) =>
      values(ends.closings, ends.possibleClosings, running.closing)
        // Two balances that could each be either end would fit back to front under the other polarity.
        .filter(
          (closing) =>
            (!opening.figure || opening.figure !== closing.figure) &&
            (!rank || opening.named || closing.named || opening.figure === ends.likelyOpening),
        )
        .map((closing) => ({
          opening: opening.value,
          closing: closing.value,
          cost: opening.cost + closing.cost + rank * COST.otherSide,
          polarity,
          sealed: Boolean(opening.figure && closing.figure),
        })),
    );
  });
}

/** The same sums seen from the other side. */
function mirrored(found: Reconciled): Reconciled {
  const turn = (value: number | null) => (value === null ? null : 0 - value);
  const postings = flipped(found.postings, () => true);
  return {
    ...found,
    postings,
    opening: turn(found.opening),
    closing: turn(found.closing),
    polarity: -found.polarity as Polarity,
  };
}

/** Where nothing states the direction, the balances do: a bank prints what is held, a card is rarely in credit, and a loan never. */
function facingTheHolder(found: Reconciled, { kind, signsTold, sure }: Known): Reconciled {
  const rows = found.postings.filter((posting) => posting.kept);
  if (signsTold || !rows.every(isLoose)) return found;
  const guessed = rows.every(({ basis }) => basis === 'guessed');
  const inCredit = (found.opening ?? 0) + (found.closing ?? 0) > 0;
  if (kind === 'loan') return inCredit ? mirrored(found) : found;
  const wrong =
    kind === 'card'
      ? inCredit && found.polarity === 1 && (guessed || !sure)
      : found.polarity === -1 && (kind === 'bank' || guessed);
  return wrong ? mirrored(found) : found;
}

export function reconcile(postings: readonly Posting[], ends: Ends, known: Known): Reconciled {
  const openings = [...ends.openings, ...ends.possibleOpenings];
  const chain = followBalances(postings, openings, known.kind);
  const usual = usualPolarity(known.kind);
  const bounds = boundsOf(ends, chain, usual);

  const free = (posting: Posting) => !posting.vouched && !known.signsTold;
  const starts = [
    () => chain.postings,
    // A heading may have been no heading, and unsigned amounts may go by their wording.
    ...(chain.postings.some((posting) => free(posting) && posting.basis === 'heading')
      ? [
          () =>
            flipped(
              chain.postings,
              (each) =>
                free(each) &&
                each.basis === 'heading' &&
                (each.figure.mark === '-') !== each.value * usual < 0,
            ),
        ]
      : []),
    ...(!chain.held && chain.postings.some((posting) => free(posting) && posting.basis === 'guessed')
      ? [
          () => byWording(chain.postings, known.kind),
          () =>
            chain.postings.map((each) =>
              each.basis === 'guessed' ? { ...each, value: -each.figure.size } : each,
            ),
        ]
      : []),
  ];
  const fits = starts.flatMap((start, rank) => {
    const fit = closeUp(start(), bounds, known.signsTold);
    return fit ? [{ ...fit, cost: fit.cost + (rank ? COST.otherSigns : 0) }] : [];
  });
  const fit = best(fits, ({ cost }) => -cost);
  if (fit) {
    const { opening, closing, polarity, sealed } = fit.bounds;
    return facingTheHolder(
      { postings: fit.postings, opening, closing, polarity, closes: true, sealed, moves: fit.moves, chain },
      known,
    );
  }

  const running = runningEnds(chain);
  const under = (polarity: Polarity): Reconciled => {
    const value = (figure: Figure | undefined) => figure && balanceOf(figure, polarity);
    const opening = value(ends.openings[0]) ?? running.opening ?? value(ends.likelyOpening) ?? null;
    const closing =
      value(ends.closings[0]) ?? running.closing ?? (chain.held ? null : value(ends.likelyClosing)) ?? null;
    return { postings: chain.postings, opening, closing, polarity, closes: false, chain };
  };
  if (chain.held) return facingTheHolder(under(chain.polarity), known);
  // Some cards print a debt with a minus.
  const debtsSigned =
    [...ends.closings, ...ends.openings, ends.likelyClosing].find((figure) => figure?.size)?.mark === '-';
  return under(debtsSigned || running.closing !== undefined ? (debtsSigned ? 1 : chain.polarity) : usual);
}
