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
import { type Pair, pairUp, type Pass, unpaired } from './pairing.ts';
import {
  covers,
  type File,
  isEntered,
  join,
  joinStored,
  NEAR_DAYS,
  onStatement,
  provenDays,
  type Sighting,
} from './sightings.ts';

const joinAll = (pairs: Pair[]) => pairs.forEach(([seen, other]) => join(other, seen));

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
    () => [],
  ];
  const held = sharedWith(next, first);
  const holding = readings
    .values()
    .map((read) => read())
    .find((pairs) => balancesHold(first, next, [...held, ...pairs.map(([seen]) => seen)]));
  joinAll(holding ?? onFacts);
}

/**
 * A reconciled statement has every row of its days, so an export's row of such a day is one of the statement's.
 * The other reading is that it posted later, on a statement that the books lack. That is ruled out where the days
 * that follow are proven too, or where the export would otherwise have left the statement's row out.
 * Returns the sightings that are certainly on a statement, but not certainly the row that they were given.
 */
function joinExport(file: File, printed: Sighting[], proven: ReturnType<typeof provenDays>, judge: Judge) {
  const runOf = (day: number) => proven.find((run) => covers(run, day));
  const enclosed = ({ day }: Sighting) => runOf(day)!.end >= day + NEAR_DAYS;
  const expected = ({ day }: Sighting) => covers(file, day);
  const inLikeWords = (a: Sighting, b: Sighting) =>
    (sameWordsAndDate(a, b) || (runOf(a.day) !== undefined && (expected(b) || enclosed(a)))) &&
    judge.mayJoin(a, b);
  // In other words, a row that its own statement lacks may as well be a hold that fell away.
  const inOtherWords = (a: Sighting, b: Sighting) =>
    (covers(b.file, a.day) ? expected(b) || enclosed(a) : expected(b) && enclosed(a)) && judge.mayJoin(a, b);

  const left = file.sightings.filter((seen) => !onStatement(seen));
  const right = printed.filter(({ group }) => !group.some((seen) => seen.file === file));
  const like = pairUp(left, right, [...judge.byNumber, ...likeFirst(NEAR_DAYS, inLikeWords)]);
  const [rest, free] = unpaired(left, right, like);
  const others = pairUp(
    rest.filter(({ day }) => runOf(day)),
    free,
    anyWords(NEAR_DAYS, inOtherWords),
  );
  joinAll([...like, ...others]);

  const rivals = Map.groupBy(others.length > 0 ? free : [], ({ amount }) => amount);
  const isOnly = ([seen, other]: Pair) =>
    covers(other.file, seen.day) &&
    !rivals.get(seen.amount)!.some((rival) => rival !== other && Math.abs(rival.day - seen.day) <= NEAR_DAYS);
  return others.filter((pair) => !areAlike(...pair) && !isOnly(pair)).map(([seen]) => seen);
}

/** Joins the sightings of each row. Returns those whose coding would be a guess on the row that they joined. */
export function groupSightings(files: File[], judge: Judge): Set<Sighting> {
  joinStored(files.flatMap(({ sightings }) => sightings.filter(({ fixed }) => fixed)));
  for (const [first, next] of overlapping(files)) joinStatements(first, next, judge);

  const printed = files.flatMap(({ reconciled, sightings }) =>
    reconciled ? sightings.filter((seen) => seen.group.find(({ file }) => file.reconciled) === seen) : [],
  );
  const proven = provenDays(files);
  const unchecked = files.filter(({ reconciled }) => !reconciled);
  // No statement need have a check that was only written.
  const unsure = unchecked.flatMap((file) =>
    isEntered(file) ? [] : joinExport(file, printed, proven, judge),
  );

  for (const file of unchecked) {
    let left = file.sightings;
    for (const other of files) {
      left = left.filter((seen) => !onStatement(seen));
      if (other !== file && left.length > 0) joinAll(pairUp(left, other.sightings, judge.facts));
    }
  }
  return new Set(unsure);
}
