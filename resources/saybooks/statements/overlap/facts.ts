// The facts on which two sightings are one row, and those on which they are two.
import { doubtId } from '../../doubts/doubt.ts';
import { sum } from '../../registry/wording.ts';
import { idOf } from '../../store/ids.ts';
import type { Pass } from './pairing.ts';
import { apart, covers, type File, nameOf, onStatement, type Sighting, wordsOf } from './sightings.ts';
import { alike } from './words.ts';

/** Some banks number each download from 1, so an id holds only for a while. */
const SAME_ID_DAYS = 10;
/** After this a bank need not honour a check. */
export const CHECK_DAYS = 180;

export const duplicateId = (a: number, b: number) =>
  doubtId('duplicate', idOf('txn', Math.min(a, b)), idOf('txn', Math.max(a, b)));

/** A test of two files, worked out once for each two. */
export function ofFiles(test: (a: File, b: File) => boolean): typeof test {
  const known = new Map<File, Map<File, boolean>>();
  return (a, b) => {
    const own = known.get(a) ?? known.set(a, new Map()).get(a)!;
    return own.get(b) ?? own.set(b, test(a, b)).get(b)!;
  };
}

/**
 * Ids join rows, or tell them apart, only between files that number alike: most of the ids that both have are of one
 * amount. Otherwise the bank has used them again, and an equal amount under one is chance.
 */
function shareIds(a: File, b: File): boolean {
  const key = ({ bankId, amount }: Sighting) => `${amount} ${bankId}`;
  const [ids, keys] = [new Set(a.sightings.map(({ bankId }) => bankId)), new Set(a.sightings.map(key))];
  const inBoth = b.sightings.filter(({ bankId }) => bankId && ids.has(bankId));
  return 2 * inBoth.filter((seen) => keys.has(key(seen))).length > inBoth.length;
}

/** Over several days, one file repeats every row of the other: the same download with new ids. */
function renumbered(a: File, b: File): boolean {
  const both = { start: Math.max(a.start, b.start), end: Math.min(a.end, b.end) };
  if (both.start >= both.end) return false;
  const [ours, theirs] = [a, b].map(({ sightings }) =>
    sightings
      .filter(({ day }) => covers(both, day))
      .map((seen) => `${seen.day} ${seen.amount} ${wordsOf(seen)}`),
  );
  const [first, second] = [new Set(ours), new Set(theirs)];
  return first.isSubsetOf(second) || second.isSubsetOf(first);
}

const differ = (a: string | null, b: string | null) => a !== null && b !== null && a !== b;

export type Judge = ReturnType<typeof judgeBy>;

export function judgeBy(answered: (id: string) => string | undefined) {
  const [sameIds, newIds] = [ofFiles(shareIds), ofFiles(renumbered)];
  const everyTwo = (a: Sighting, b: Sighting, test: (one: Sighting, other: Sighting) => boolean) =>
    a.group.every((one) => b.group.every((other) => test(one, other)));

  /** Nothing shows them to be two rows. */
  const mayBeOne = (a: Sighting, b: Sighting) =>
    !(differ(a.bankId, b.bankId) && sameIds(a.file, b.file)) &&
    everyTwo(
      a,
      b,
      (one, other) =>
        one.file !== other.file &&
        !differ(one.check, other.check) &&
        !differ(one.holder, other.holder) &&
        !apart(one.file, other.file) &&
        !(one.txnId && other.txnId && answered(duplicateId(one.txnId, other.txnId)) === 'different'),
    );

  /** Joining two locked rows would take one out of its period. */
  const mayJoin = (a: Sighting, b: Sighting) =>
    everyTwo(a, b, (one, other) => !(one.locked && other.locked)) && mayBeOne(a, b);

  const idsAllow = (a: Sighting, b: Sighting) =>
    onStatement(a) ||
    onStatement(b) ||
    everyTwo(
      a,
      b,
      (one, other) =>
        !differ(one.bankId, other.bankId) || (!sameIds(one.file, other.file) && newIds(one.file, other.file)),
    );

  const byNumber: Pass[] = [
    {
      key: ({ bankId }) => bankId,
      days: SAME_ID_DAYS,
      allows: (a, b) => sameIds(a.file, b.file) && mayJoin(a, b),
    },
    { key: ({ check }) => check, days: CHECK_DAYS, allows: mayJoin },
  ];
  const byWordsAndDate: Pass = { key: wordsOf, days: 0, allows: (a, b) => mayJoin(a, b) && idsAllow(a, b) };
  return { mayBeOne, mayJoin, byNumber, facts: [...byNumber, byWordsAndDate] };
}

export const sameWordsAndDate = (a: Sighting, b: Sighting) => a.day === b.day && wordsOf(a) === wordsOf(b);

export const areAlike = (a: Sighting, b: Sighting) => alike(nameOf(a), nameOf(b));

/** Among the pairs that are allowed anyway, a likeness says which goes with which. */
export const likeFirst = (days: number, allows: Pass['allows']): Pass[] => [
  { key: (seen) => nameOf(seen).whole, days, allows },
  { key: () => '', days, allows: (a, b) => areAlike(a, b) && allows(a, b) },
];

export const anyWords = (days: number, allows: Pass['allows']): Pass[] => [
  { key: (seen) => nameOf(seen).stems[0]!, days, allows },
  { key: () => '', days, allows },
];

/** Whether the balances of two reconciled statements hold if they share just these rows. `next` starts no earlier. */
export function balancesHold(first: File, next: File, shared: Sighting[]): boolean {
  const inner = next.end <= first.end ? next : next.start === first.start ? first : undefined;
  if (!inner) return next.opening! + sum(shared, ({ amount }) => amount) === first.closing;
  return (
    shared.length === inner.sightings.length &&
    (first.start !== next.start || first.opening === next.opening) &&
    (first.end !== next.end || first.closing === next.closing)
  );
}

/** The sightings of `file` that are, or are not, joined with one of `other`. */
export const sharedWith = (file: File, other: File, shared = true) =>
  file.sightings.filter(({ group }) => group.some((seen) => seen.file === other) === shared);

/** Each two reconciled statements that could share rows, the earlier first. */
export function overlapping(files: File[]): [File, File][] {
  const statements = files.filter(({ reconciled }) => reconciled);
  return statements.flatMap((next, index) =>
    statements
      .slice(0, index)
      .flatMap((first): [File, File][] => (apart(first, next) ? [] : [[first, next]])),
  );
}
