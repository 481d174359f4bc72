// Where one account's rows end and another's begin, and which sections only repeat rows.
import { runsOf } from '../counting.ts';
import { signed } from '../values/figure.ts';
import type { AccountMention } from './identity.ts';
import type { Anchor } from './anchors.ts';
import type { Posting } from './postings.ts';

/** The postings between two lines of a document. */
export interface Part {
  from: number;
  to: number;
  postings: Posting[];
}

export const within = <T extends { at: number }>(items: readonly T[], { from, to }: Omit<Part, 'postings'>) =>
  items.filter(({ at }) => at >= from && at < to);

/** Rows that go back further than this many days start over, as another account's do. */
const STARTS_OVER = 10;
/** A balance within this many lines under a row closes that row's account. */
const CLOSING_LINES = 8;

/** Cuts at a new opening balance, and at a new account number over a table that has balances of its own. */
export function partsOf(
  postings: readonly Posting[],
  anchors: readonly Anchor[],
  accounts: readonly AccountMention[],
): Part[] {
  const rows = postings
    .slice(
      Math.max(
        0,
        postings.findIndex(({ kept }) => kept),
      ),
    )
    .filter(({ kept, entry }) => kept || !entry.undated);
  const withBalances = new Set(rows.filter((row) => row.balance).map((row) => row.entry.section));
  const cuts: number[] = [];
  let known = accounts.findLast(({ at }) => at < (rows[0]?.entry.at ?? 0))?.digits;
  for (const [index, row] of rows.entries()) {
    const before = rows[index - 1];
    if (!before || row.entry.at - before.entry.at < 2) continue;
    const between = { from: before.entry.at + 1, to: row.entry.at };
    const stated = within(anchors, between);
    const account = within(accounts, between).at(-1)?.digits ?? known;
    const carried = stated.findLast(({ kind }) => kind === 'carried');
    const closed = stated.findLast(
      ({ kind, at }) => (kind === 'closing' || kind === 'carried') && at < (carried?.at ?? 0),
    );
    // Listed newest first, each day may have an opening balance, while the running balance goes on through them.
    const runsBack =
      account === known &&
      row.day < before.day &&
      row.balance &&
      before.balance &&
      Math.abs(signed(before.balance) - signed(row.balance)) === Math.abs(before.value);
    if (runsBack) continue;
    const opens =
      stated.some(({ kind }) => kind === 'opening') ||
      (account !== known && (carried || withBalances.has(row.entry.section))) ||
      (carried &&
        (closed?.kind === 'closing' || row.day < before.day - STARTS_OVER) &&
        closed?.figure.size !== carried.figure.size);
    known = account;
    if (!opens) continue;
    // What closes the account above stays with it.
    const start = stated.findLast(({ kind }) => kind === 'opening')?.at ?? carried?.at ?? row.entry.at;
    const end =
      stated.findLast(
        ({ kind, at }) => at < start && kind !== 'opening' && at < before.entry.at + CLOSING_LINES,
      )?.at ?? before.entry.at;
    cuts.push(end + 1);
  }
  const edges = [-Infinity, ...cuts, Infinity];
  if (!cuts.length) return [{ from: -Infinity, to: Infinity, postings: [...postings] }];
  const byPart = Map.groupBy(postings, ({ entry }) => edges.findLastIndex((edge) => edge <= entry.at));
  return edges.slice(1).map((to, index) => ({ from: edges[index]!, to, postings: byPart.get(index) ?? [] }));
}

/** Under the same header, fewer rows than this may be alike by chance. */
const FEWEST_REPEATED = 3;

/** Sets aside a section, such as a list of the checks paid, whose every row stands in an earlier one. */
export function withoutRepeats(postings: readonly Posting[]): Posting[] {
  const sections = runsOf(postings, (a, b) => a.entry.section !== b.entry.section);
  if (sections.length < 2) return [...postings];
  const seen = new Map<string, Posting>();
  const key = ({ day, figure }: Posting) => `${day} ${figure.size}`;
  return sections.flatMap((section) => {
    const rows = section.filter((posting) => posting.kept);
    const firsts = rows.map((row) => seen.get(key(row)));
    const repeats =
      firsts.every(
        (first, index) => first && (first.value === rows[index]!.value || rows[index]!.basis === 'guessed'),
      ) &&
      (rows.length >= FEWEST_REPEATED ||
        firsts.every((first) => first!.entry.section.header !== section[0]!.entry.section.header));
    for (const row of rows) seen.set(key(row), row);
    return repeats ? section.map((posting) => ({ ...posting, kept: false, repeated: true })) : section;
  });
}
