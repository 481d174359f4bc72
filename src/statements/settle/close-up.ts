// Looks for the reading under which opening + rows = closing. It may turn a section or leave one out, and take in
// or leave out an undated line; it never changes a figure.
import { plural, sum } from '../counting.ts';
import { groupOf, keptTotal, type Posting, standsForRows } from './postings.ts';
import { excerpt } from './questions.ts';

/** An opening and a closing balance that the document may mean, from the holder's side. */
export interface Bounds {
  opening: number;
  closing: number;
  cost: number;
}

interface Move {
  action: 'turn' | 'toggle';
  postings: Posting[];
  delta: number;
  cost: number;
}

/** Every further reading tried is a further chance of a false fit, so the search is kept short. */
const BUDGET = 4;
const MOST_READINGS = 1500;
const MOST_SINGLE_LINES = 16;
/** What each move takes from the budget. The less that the document states against it, the cheaper it is. */
const COST = {
  turnGuessedSigns: 0.8,
  toggleUndatedLines: 1.2,
  toggleOneLine: 1.3,
  toggleUnbooked: 1.4,
  takeInSection: 1.5,
  turnSignedSection: 2,
  leaveOutSection: 2,
};

function movesFor(all: readonly Posting[], signsTold: boolean): Move[] {
  const postings = all.filter((posting) => !standsForRows(posting.entry));
  const value = (list: readonly Posting[]) => sum(list, (posting) => posting.value);
  const turn = (list: Posting[], cost: number): Move => ({
    action: 'turn',
    postings: list,
    delta: -2 * value(list),
    cost,
  });
  const toggle = (list: Posting[], cost: number): Move => ({
    action: 'toggle',
    postings: list,
    delta: value(list) * (list[0]?.kept ? -1 : 1),
    cost,
  });
  const free = (list: readonly Posting[]) => !list.some((posting) => posting.vouched);
  const kept = postings.filter((posting) => posting.kept);
  const groups = [...Map.groupBy(kept, groupOf).values()].filter(
    (list) => free(list) && list.every(({ basis }) => basis !== 'stated'),
  );
  const sections = [...Map.groupBy(postings, ({ entry }) => entry.section).values()];
  const undated = postings.filter((posting) => posting.entry.undated && !posting.vouched && posting.value);

  return [
    // Turning every row is no move: the bounds are tried from both sides.
    ...(signsTold
      ? []
      : groups
          .filter((list) => list.length < kept.length)
          .map((list) =>
            turn(list, list[0]!.basis === 'guessed' ? COST.turnGuessedSigns : COST.turnSignedSection),
          )),
    ...sections.flatMap((list) => {
      const rows = list.filter((posting) => posting.kept);
      const dated = list.filter(
        ({ kept, entry }) => !kept && entry.undated !== 'unlikely' && !entry.unbooked,
      );
      const lines = undated.filter((posting) => posting.entry.section === list[0]!.entry.section);
      return [
        ...(free(rows) && rows.length < kept.length ? [toggle(rows, COST.leaveOutSection)] : []),
        toggle(dated, COST.takeInSection),
        ...[true, false].map((state) =>
          toggle(
            lines.filter((posting) => posting.kept === state),
            COST.toggleUndatedLines,
          ),
        ),
      ];
    }),
    ...undated.slice(-MOST_SINGLE_LINES).map((posting) => toggle([posting], COST.toggleOneLine)),
    ...[true, false].map((state) =>
      toggle(
        postings.filter(({ kept, entry }) => entry.unbooked && kept === state),
        COST.toggleUnbooked,
      ),
    ),
  ]
    .filter((move) => move.delta !== 0)
    .sort((a, b) => a.cost - b.cost);
}

const clash = (a: Move, b: Move) =>
  a.postings.some((posting) => posting === b.postings[0]) || b.postings.includes(a.postings[0]!);

function inWords({ action, postings: [first, ...rest] }: Move): string {
  const done = action === 'turn' ? 'turning' : first!.kept ? 'leaving out' : 'taking in';
  return `${done} ${plural(rest.length + 1, 'line')} from "${excerpt(first!.description)}" on`;
}

/** The cheapest reading of the postings that goes from an opening to a closing balance, if there is one. */
export function closeUp<B extends Bounds>(
  postings: readonly Posting[],
  bounds: readonly B[],
  signsTold: boolean,
) {
  const targets = new Map(
    bounds
      .toSorted((a, b) => a.cost - b.cost)
      .reverse()
      .map((each) => [each.closing - each.opening, each]),
  );
  const start = keptTotal(postings);
  const moves = targets.get(start)?.cost === 0 || !bounds.length ? [] : movesFor(postings, signsTold);

  let found: { bounds: B; taken: Move[]; cost: number } | undefined;
  const readings = [{ total: start, taken: [] as Move[], cost: 0, from: 0 }];
  for (const { total, taken, cost, from } of readings) {
    const hit = targets.get(total);
    if (hit && cost + hit.cost <= BUDGET && cost + hit.cost < (found?.cost ?? Infinity))
      found = { bounds: hit, taken, cost: cost + hit.cost };
    for (let next = from; next < moves.length && readings.length < MOST_READINGS; next++) {
      const move = moves[next]!;
      if (cost + move.cost <= BUDGET && !taken.some((other) => clash(move, other)))
        readings.push({
          total: total + move.delta,
          taken: [...taken, move],
          cost: cost + move.cost,
          from: next + 1,
        });
    }
  }
  if (!found) return undefined;

  const actions = new Map(
    found.taken.flatMap((move) => move.postings.map((posting) => [posting, move.action] as const)),
  );
  const result = postings.map((posting) => {
    const action = actions.get(posting);
    return action === 'turn'
      ? { ...posting, value: -posting.value }
      : action
        ? { ...posting, kept: !posting.kept }
        : posting;
  });
  const emptied = postings.some((posting) => posting.kept) && !result.some((posting) => posting.kept);
  return emptied
    ? undefined
    : { postings: result, bounds: found.bounds, cost: found.cost, moves: found.taken.map(inWords) };
}
