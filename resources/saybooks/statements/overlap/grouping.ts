// Which sightings are one row. It reads all of an account's files each time, so their order of import cannot matter.
import {
  anyWords,
  areAlike,
  balancesHold,
  type Judge,
  likeFirst,
  overlapping,
  sameWordsAndDate,
  sharedWith,
} from './facts.ts';
import { type Pair, pairUp, type Pass, unpaired, withoutRivals } from './pairing.ts';
import {
  covers,
  type File,
  isEntered,
  join,
  joinStored,
  nameOf,
  NEAR_DAYS,
  onStatement,
  provenDays,
  type Sighting,
} from './sightings.ts';

const joinAll = (pairs: Pair[]) => pairs.forEach(([seen, other]) => join(other, seen));

/** The pairs at the head of a statement that come to this sum: none, where its balance follows on. */
function firstOf(pairs: Pair[], { sightings }: File, total: number): Pair[] {
  const paired = new Map(pairs.map((pair) => [pair[0], pair]));
  const head: Pair[] = [];
  for (const seen of sightings) {
    if (total === 0) break;
    if (!paired.has(seen)) continue;
    head.push(paired.get(seen)!);
    total -= seen.amount;
  }
  return head;
}

/** Two reconciled statements share the first set of rows under which the balances of both hold. */
function joinStatements(first: File, next: File, judge: Judge): void {
  const [left, right] = [sharedWith(next, first, false), sharedWith(first, next, false)];
  const near = (allows: Pass['allows']) => [...likeFirst(NEAR_DAYS, allows), ...anyWords(NEAR_DAYS, allows)];
  const inBoth = (a: Sighting, b: Sighting) =>
    covers(first, a.day) && covers(next, b.day) && judge.mayJoin(a, b);
  const onFacts = pairUp(left, right, judge.facts);
  const readings = [
    () => pairUp(left, right, [...judge.facts, ...near(inBoth)]),
    () => onFacts,
    () => pairUp(left, right, [...judge.byNumber, ...near(judge.mayJoin)]),
    () => firstOf(onFacts, next, first.closing! - next.opening!),
  ];
  const held = sharedWith(next, first);
  const holding = readings
    .values()
    .map((read) => read())
    .find((pairs) => balancesHold(first, next, [...held, ...pairs.map(([seen]) => seen)]));
  joinAll(holding ?? onFacts);
}

const namesOf = ([seen, other]: Pair) => `${nameOf(seen).whole} ${nameOf(other).whole}`;

/**
 * A reconciled statement has every row of its days, so an export's row of such a day is one of the statement's.
 * The other reading is that it posted later, on a statement that the books lack. That is ruled out where the days
 * that follow are proven too, or where the export would otherwise have left the statement's row out.
 * Returns the sightings that are certainly on a statement, but not certainly the row that they were given.
 */
function joinExports(files: File[], judge: Judge): Sighting[] {
  const printed = files.flatMap(({ reconciled, sightings }) =>
    reconciled ? sightings.filter((seen) => seen.group.find(({ file }) => file.reconciled) === seen) : [],
  );
  const proven = provenDays(files);
  const runOf = ({ day }: Sighting) => proven.find((run) => covers(run, day));
  const enclosed = (seen: Sighting) => runOf(seen)!.end >= seen.day + NEAR_DAYS;
  const inLikeWords = (a: Sighting, b: Sighting) =>
    (sameWordsAndDate(a, b) || (runOf(a) !== undefined && (covers(a.file, b.day) || enclosed(a)))) &&
    judge.mayJoin(a, b);
  // In other words, a row that its own statement lacks may as well be a hold that fell away.
  const inOtherWords = (a: Sighting, b: Sighting) =>
    (covers(b.file, a.day) || (covers(a.file, b.day) && enclosed(a))) && inLikeWords(a, b);

  // No statement need have a check that was only written.
  let waiting = files
    .filter((file) => !file.reconciled && !isEntered(file))
    .map((file): [Sighting[], Sighting[]] => [
      file.sightings.filter((seen) => !onStatement(seen)),
      printed.filter(({ group }) => !group.some((seen) => seen.file === file)),
    ]);
  const joinBy = (passes: Pass[]) => {
    waiting = waiting.map(([left, right]) => {
      const pairs = pairUp(left, right, passes);
      joinAll(pairs);
      return unpaired(left, right, pairs);
    });
  };
  joinBy([...judge.byNumber, ...likeFirst(NEAR_DAYS, inLikeWords)]);
  waiting = waiting.map(([left, right]) => [left.filter(runOf), right]);

  // A row that only one of its statement's can be shows how the two files name that payee.
  const sure = waiting.flatMap(([left, right]) => withoutRivals(left, right));
  const known = new Set(sure.filter(([a, b]) => covers(b.file, a.day) && inOtherWords(a, b)).map(namesOf));
  const isKnown = (a: Sighting, b: Sighting) => known.has(namesOf([a, b]));
  joinBy([
    {
      key: () => '',
      days: NEAR_DAYS,
      allows: (a, b) => known.size > 0 && isKnown(a, b) && inLikeWords(a, b),
    },
  ]);

  const rest = waiting.flatMap(([left]) => left);
  joinBy(anyWords(NEAR_DAYS, inOtherWords));
  return rest.filter(
    (seen) =>
      onStatement(seen) && !seen.group.some((other) => other.file.reconciled && areAlike(seen, other)),
  );
}

/** Joins the sightings of each row. Returns those whose coding would be a guess on the row that they joined. */
export function groupSightings(files: File[], judge: Judge): Set<Sighting> {
  joinStored(files.flatMap(({ sightings }) => sightings.filter(({ fixed }) => fixed)));
  for (const [first, next] of overlapping(files)) joinStatements(first, next, judge);

  const unsure = joinExports(files, judge);

  for (const file of files.filter(({ reconciled }) => !reconciled)) {
    let left = file.sightings;
    for (const other of files) {
      left = left.filter((seen) => !onStatement(seen));
      if (other !== file && left.length > 0) joinAll(pairUp(left, other.sightings, judge.facts));
    }
  }
  return new Set(unsure);
}
