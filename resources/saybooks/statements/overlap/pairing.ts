// Pairs sightings of equal amounts one to one, in time that grows with their number and not with its square.
import { NEAR_DAYS, type Sighting } from './sightings.ts';

export type Pair = [Sighting, Sighting];

export interface Pass {
  /** Only sightings with the same key are compared, and none whose key is null. */
  key: (seen: Sighting) => string | null;
  /** How far apart their days may be. */
  days: number;
  allows: (left: Sighting, right: Sighting) => boolean;
}

/** Of one day's candidates. A pair that is missed for this stays two rows. */
const MOST_TRIES = 16;

/** Returns a function that takes, for a sighting, a candidate that is so many days from it. */
function candidatesOf(right: Sighting[], { allows }: Pass) {
  const byDay = Map.groupBy(right.toReversed(), ({ day }) => day);
  return (seen: Sighting, offset: number): Sighting | undefined => {
    const waiting = byDay.get(seen.day + offset);
    if (!waiting) return undefined;
    for (let at = waiting.length - 1; at >= 0 && at >= waiting.length - MOST_TRIES; at--)
      if (allows(seen, waiting[at]!)) return waiting.splice(at, 1)[0];
    return undefined;
  };
}

function nearestFirst(left: Sighting[], right: Sighting[], pass: Pass): Pair[] {
  const take = candidatesOf(right, pass);
  const pairs: Pair[] = [];
  let waiting = left;
  for (let gap = 0; gap <= pass.days && waiting.length > 0 && pairs.length < right.length; gap++) {
    waiting = waiting.filter((seen) => {
      const other = take(seen, gap) ?? (gap > 0 ? take(seen, -gap) : undefined);
      if (other) pairs.push([seen, other]);
      return !other;
    });
  }
  return pairs;
}

/** Pairs the most, where nearest first strands the ends of a run such as a daily fare that posts late. */
function inOrder(left: Sighting[], right: Sighting[], pass: Pass): Pair[] {
  const take = candidatesOf(right, pass);
  return left
    .toSorted((a, b) => a.day - b.day)
    .flatMap((seen): Pair[] => {
      for (let offset = -pass.days; offset <= pass.days; offset++) {
        const other = take(seen, offset);
        if (other) return [[seen, other]];
      }
      return [];
    });
}

function pairClass(left: Sighting[], right: Sighting[], pass: Pass): Pair[] {
  const nearest = nearestFirst(left, right, pass);
  if (pass.days === 0 || [0, left.length, right.length].includes(nearest.length)) return nearest;
  const ordered = inOrder(left, right, pass);
  return ordered.length > nearest.length ? ordered : nearest;
}

/** Each pass pairs what the ones before it left. */
export function pairUp(left: Sighting[], right: Sighting[], passes: Pass[]): Pair[] {
  const pairs: Pair[] = [];
  const ours = Map.groupBy(left, ({ amount }) => amount);
  const theirs = Map.groupBy(
    right.filter(({ amount }) => ours.has(amount)),
    ({ amount }) => amount,
  );
  for (const [amount, candidates] of theirs) {
    let [mine, others] = [ours.get(amount)!, candidates];
    for (const pass of passes) {
      // Most amounts are on one row of each file, and then the days alone settle most passes.
      if (mine.length === 1 && others.every(({ day }) => Math.abs(day - mine[0]!.day) > pass.days)) continue;
      const classes = Map.groupBy(others, (seen) => pass.key(seen));
      const found = [...Map.groupBy(mine, (seen) => pass.key(seen))].flatMap(([key, own]) =>
        key !== null && classes.has(key) ? pairClass(own, classes.get(key)!, pass) : [],
      );
      for (const pair of found) pairs.push(pair);
      if (found.length === mine.length || found.length === others.length) break;
      if (found.length > 0) [mine, others] = unpaired(mine, others, found);
    }
  }
  return pairs;
}

export function unpaired(left: Sighting[], right: Sighting[], pairs: Pair[]): [Sighting[], Sighting[]] {
  const taken = new Set(pairs.flat());
  return [left.filter((seen) => !taken.has(seen)), right.filter((seen) => !taken.has(seen))];
}

/** The pairs in which each is the only one of its amount near the other. */
export function withoutRivals(left: Sighting[], right: Sighting[]): Pair[] {
  const onlyNear = (sightings: Sighting[]) => {
    const byDay = Map.groupBy(sightings, ({ amount, day }) => `${amount} ${day}`);
    return ({ amount, day }: Sighting) => {
      let only: Sighting | undefined;
      for (let near = day - NEAR_DAYS; near <= day + NEAR_DAYS; near++) {
        const found = byDay.get(`${amount} ${near}`) ?? [];
        if (found.length > (only ? 0 : 1)) return undefined;
        only ??= found[0];
      }
      return only;
    };
  };
  const [ours, theirs] = [onlyNear(left), onlyNear(right)];
  return left.flatMap((seen): Pair[] => {
    const other = theirs(seen);
    return other && ours(other) ? [[seen, other]] : [];
  });
}
