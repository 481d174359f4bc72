// Stored rows that may be one, though no fact says so. Each row is in one pair at a time, with its likeliest twin.
import { unexplainedStarts } from '../../moving-in/matching.ts';
import {
  anyWords,
  balancesHold,
  CHECK_DAYS,
  type Judge,
  likeFirst,
  ofFiles,
  overlapping,
  sameWordsAndDate,
  sharedWith,
} from './facts.ts';
import { type Pair, pairUp, type Pass } from './pairing.ts';
import {
  covers,
  type File,
  isEntered,
  NEAR_DAYS,
  onStatement,
  provenDays,
  type Sighting,
} from './sightings.ts';

/** A doubt costs only a key, so it reaches further than a fact. */
const DOUBT_DAYS = 7;
/** How long a deposit or a check usually takes to show, at most. */
const CLEARING_DAYS = 90;
const CHECK_LAG_DAYS = 30;

/** The sightings of `files` are in their groups already. */
export function likenesses(files: File[], { mayBeOne }: Judge): Pair[] {
  const proven = provenDays(files);
  const isStray = (seen: Sighting) => !onStatement(seen) && proven.some((run) => covers(run, seen.day));
  // Files that give a row the same words and date do so for every row, so only their common days are in doubt.
  const oneMake = ofFiles((a, b) =>
    a.sightings.some((seen) => seen.group.some((other) => other.file === b && sameWordsAndDate(seen, other))),
  );
  const expected = (a: Sighting, b: Sighting) =>
    covers(a.file, b.day) || covers(b.file, a.day) || (isStray(a) && b.file.reconciled);
  const mayRepeat = (a: Sighting, b: Sighting) =>
    (expected(a, b) || !oneMake(a.file, b.file)) && mayBeOne(a, b);
  const [like, other] = [likeFirst(DOUBT_DAYS, mayRepeat), anyWords(NEAR_DAYS, mayRepeat)];
  const clears: Pass['allows'] = (a, b) => b.day >= a.day - NEAR_DAYS && mayBeOne(a, b);
  const numbered: Pass = { key: ({ check }) => check, days: CHECK_DAYS, allows: mayBeOne };

  // A register names the payee on the day of writing, and the bank gives only the number, weeks later.
  const written: Pass = {
    key: () => '',
    days: CHECK_LAG_DAYS,
    allows: (a, b) =>
      !a.check !== !b.check &&
      (a.check ? a.day >= b.day : b.day >= a.day) &&
      expected(a, b) &&
      !oneMake(a.file, b.file) &&
      mayBeOne(a, b),
  };

  const pairs: Pair[] = [];
  const taken = new Set<Sighting[]>();
  const free = (sightings: Sighting[]) => sightings.filter(({ group }) => !taken.has(group));
  const look = (left: Sighting[], others: File[], passes: Pass[]) => {
    const amounts = new Set(left.map(({ amount }) => amount));
    for (const { sightings } of left.length > 0 ? others : []) {
      const near = sightings.filter(({ amount }) => amounts.has(amount));
      for (const pair of near.length > 0 ? pairUp(free(left), free(near), passes) : []) {
        pairs.push(pair);
        for (const { group } of pair) taken.add(group);
      }
    }
  };

  const listed = files.filter((file) => !isEntered(file));
  const disagreeing = overlapping(files).filter(
    ([first, next]) => !balancesHold(first, next, sharedWith(next, first)),
  );
  for (const passes of [
    [numbered, ...like],
    [...other, written],
  ]) {
    for (const file of listed.filter(({ reconciled }) => !reconciled))
      look(
        file.sightings.filter((seen) => !onStatement(seen)),
        listed.filter((one) => one !== file),
        passes,
      );
    for (const [first, next] of disagreeing) look(sharedWith(next, first, false), [first], passes);
  }
  const alone = files.find(isEntered)?.sightings.filter(({ group }) => group.length === 1) ?? [];
  const outstanding = alone.filter(({ moved }) => moved !== 'presumed');
  // An item counts in the books for as long as it is outstanding, so it can be doubled at any age.
  const oldest = Math.max(CLEARING_DAYS, ...listed.map(({ end }) => end - (outstanding[0]?.day ?? end)));
  for (const days of new Set([DOUBT_DAYS, CLEARING_DAYS, oldest]))
    look(outstanding, listed, [...likeFirst(days, clears), ...anyWords(days, clears)]);
  // A row of the old books had cleared before a statement whose opening balance says so. An export says nothing.
  const unproven = [
    ...listed.filter(({ reconciled }) => !reconciled),
    ...unexplainedStarts(files).map(({ file }) => file),
  ];
  const presumed = alone.filter(({ moved }) => moved === 'presumed');
  look(presumed, unproven, [...likeFirst(DOUBT_DAYS, clears), ...anyWords(NEAR_DAYS, clears)]);
  return pairs;
}
