// Which of the bank's rows the old books have already. Both list every row of the account for their days, so where those
// days are shared, a row of one is a row of the other. Where they are not, only arithmetic joins two.
import { sum } from '../registry/wording.ts';
import { anyWords, type Judge, likeFirst } from '../statements/overlap/facts.ts';
import { type Pair, pairUp, type Pass } from '../statements/overlap/pairing.ts';
import {
  covers,
  type File,
  isEntered,
  join,
  NEAR_DAYS,
  provenDays,
  type Sighting,
} from '../statements/overlap/sightings.ts';

/** How long a check with no number may take to be known by its amount. */
const CLEARING_DAYS = 60;
const MOST_TRIED = 10;
const MOST_STILL_OUT = 3;

const isAlone = ({ group }: Sighting) => group.length === 1;

function* choices<T>(items: T[], most: number): Generator<T[]> {
  yield [];
  if (most > 0)
    for (const [at, item] of items.entries())
      for (const rest of choices(items.slice(at + 1), most - 1)) yield [item, ...rest];
}

function onlyChoice(all: Iterable<Sighting[]>, total: number): Sighting[] | undefined {
  const [only, another] = Iterator.from(all).filter((some) => sum(some, ({ amount }) => amount) === total);
  return another ? undefined : only;
}

/** Each reconciled statement that no other comes just before, with what the history has before it beyond its opening. */
export function unexplainedStarts(files: File[]): { file: File; amount: number }[] {
  const entered = files.find(isEntered);
  if (!entered?.history) return [];
  const { before, start, end } = entered.history;
  const moved = entered.sightings.filter((seen) => seen.moved);
  return provenDays(files).flatMap((run) => {
    const file = files.find((one) => one.reconciled && one.start === run.start)!;
    const bankedOn = (seen: Sighting) => seen.group.find((other) => other.file !== entered)?.day ?? seen.day;
    const amount =
      before +
      sum(moved, (seen) =>
        bankedOn(seen) < run.start && !seen.group.some((other) => other.file === file) ? seen.amount : 0,
      ) -
      file.opening!;
    return amount !== 0 && run.start > start && run.start <= end + CLEARING_DAYS ? { file, amount } : [];
  });
}

/** Joins what it can. Returns the moved-in rows that a file lists, or shows to be outstanding. */
export function joinHistory(files: File[], { mayJoin }: Judge): number[] {
  const entered = files.find(isEntered);
  const history = entered?.history;
  if (!history) return [];
  const moved = entered.sightings.filter((seen) => seen.moved);
  const listed = files.filter((file) => file !== entered);
  const proven = provenDays(files);
  const isProven = ({ day }: Sighting) => proven.some((run) => covers(run, day));
  const free = () =>
    listed.flatMap(({ sightings }) =>
      sightings.filter((seen) => seen.group[0] === seen && !seen.group.some(({ file }) => file === entered)),
    );
  const pairs = (own: Sighting[], days: number, allows: Pass['allows']) => {
    const may: Pass['allows'] = (a, b) => b.day >= a.day - NEAR_DAYS && allows(a, b) && mayJoin(a, b);
    return pairUp(own.filter(isAlone), free(), [...likeFirst(days, may), ...anyWords(days, may)]);
  };
  const joinAll = (some: Pair[]) => some.forEach(([own, banked]) => join(banked, own));

  const isCovered = ({ day }: Sighting) => listed.some((file) => covers(file, day));
  const shared = moved.filter(isCovered);
  joinAll(pairs(shared, NEAR_DAYS, (own, banked) => covers(history, banked.day) || isProven(own)));
  joinAll(pairs(moved, NEAR_DAYS, (_own, banked) => covers(history, banked.day)));
  joinAll(pairs(shared, CLEARING_DAYS, (_own, banked) => covers(history, banked.day)));

  const outstanding = new Set<Sighting>();
  for (const { file, amount } of unexplainedStarts(files)) {
    const earlier = moved.filter(
      (seen) => isAlone(seen) && seen.day < file.start && seen.day >= file.start - CLEARING_DAYS,
    );
    const cleared = pairs(earlier, CLEARING_DAYS, (_own, banked) => banked.day >= file.start).sort(
      ([a], [b]) => b.day - a.day,
    );
    const tried = cleared.map(([own]) => own);
    const latest = tried.map((_own, at) => tried.slice(0, at + 1));
    const checks = earlier.filter((seen) => seen.check && !tried.includes(seen)).slice(-MOST_TRIED);
    const recent = tried.filter(({ day }) => day >= file.start - NEAR_DAYS);
    const found =
      onlyChoice(latest, amount) ??
      onlyChoice(choices(tried.slice(0, MOST_TRIED), MOST_TRIED), amount) ??
      onlyChoice(
        choices(checks, MOST_STILL_OUT).flatMap((some) =>
          recent.length > 0 ? [some, [...recent, ...some]] : [some],
        ),
        amount,
      ) ??
      [];
    joinAll(cleared.filter(([own]) => found.includes(own)));
    for (const seen of found) outstanding.add(seen);
  }
  for (const seen of moved)
    seen.moved = !isAlone(seen) || isProven(seen) || outstanding.has(seen) ? 'tracked' : 'presumed';
  return moved.filter((seen) => seen.moved === 'tracked').map(({ txnId }) => txnId!);
}
