// Makes an account's stored rows those that its files prove: one for each group of sightings.
import { answersOf } from '../doubts/doubt.ts';
import type { BankAccount } from '../ledger/accounts.ts';
import { dayAtNumber } from '../ledger/dates.ts';
import { joinHistory } from '../moving-in/matching.ts';
import { settleMovedRows } from '../moving-in/settle-rows.ts';
import { flag, type Remark } from '../registry/remark.ts';
import { counted } from '../registry/wording.ts';
import { categoriesOf } from '../review/categories.ts';
import { codeRow } from '../review/coding.ts';
import { txnById } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { absorbRow, rowToKeep } from './merge-rows.ts';
import { judgeBy } from './overlap/facts.ts';
import { groupSightings } from './overlap/grouping.ts';
import { likenesses } from './overlap/likenesses.ts';
import { isEntered, type Sighting, sightingsOf } from './overlap/sightings.ts';
import { addRows, listRows, type NewRow, settleRows } from './stored.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'back-in-review': { rows: string[] };
  }
}

function rowOf(books: Books, { day, amount, description, listingId }: Sighting): NewRow {
  const listed = books.get<Record<'bankId' | 'checkNumber' | 'cardholder', string | undefined>>(
    'SELECT bank_id AS bankId, check_number AS checkNumber, cardholder FROM listing WHERE id = ?',
    listingId,
  );
  return { date: dayAtNumber(day), amount, description, ...listed };
}

/** A category was chosen for the export's words, and may be another payee's. */
function backToReview(books: Books, sightings: Sighting[]): Remark[] {
  const coded = sightings
    .filter(({ locked }) => !locked)
    .map(({ txnId }) => txnById(books, txnId!))
    .filter(({ status }) => status !== 'unreviewed');
  if (coded.length === 0) return [];
  const categories = categoriesOf(books);
  for (const { id } of coded) codeRow(books, categories, id, categories.forRole('uncategorised'), { by: '' });
  const text = `${counted(coded.length, 'reviewed row is', 'reviewed rows are')} back in Review: the statement has other words for them, and more than one row could be meant.`;
  return [flag('back-in-review', text, { data: { rows: coded.map(({ id }) => idOf('txn', id)) } })];
}

export interface Regrouped {
  /** Of the incoming rows. */
  ids: number[];
  flags: Remark[];
  /** The ids of the rows that may now be in the books twice. */
  inDoubt: () => number[];
}

/** `incoming` is a statement that is stored but lists nothing yet. */
export function regroup(
  books: Books,
  account: BankAccount,
  incoming: { statementId: number; rows: readonly NewRow[] } = { statementId: -1, rows: [] },
): Regrouped {
  const files = sightingsOf(books, account.id, incoming);
  const judge = judgeBy(answersOf(books));
  const unsure = groupSightings(files, judge);
  const tracked = joinHistory(files, judge);
  const all = files.flatMap(({ sightings }) => sightings);
  const arrived = files.find(({ id }) => id === incoming.statementId)?.sightings ?? [];

  // A stored row, and so its coding, goes where the sighting goes whose words it has.
  const homes = new Map<number | null, Sighting>();
  for (const seen of all)
    if (seen.txnId && (isEntered(seen.file) || !homes.has(seen.txnId))) homes.set(seen.txnId, seen);
  const isHome = (seen: Sighting) => homes.get(seen.txnId) === seen;
  const flags = backToReview(books, [...unsure].filter(isHome));

  const groups = Map.groupBy(all, ({ group }) => group);
  const ids = new Map<Sighting[], number>();
  const fresh: Sighting[] = [];
  const absorbed: [from: number, into: number][] = [];
  const reworded: number[] = [];
  for (const [group, members] of groups) {
    const stored = members.filter(isHome).map(({ txnId }) => txnId!);
    if (stored.length === 0) {
      fresh.push(members[0]!);
      continue;
    }
    const kept = stored.length === 1 ? stored[0]! : rowToKeep(books, stored);
    ids.set(group, kept);
    for (const id of stored) if (id !== kept) absorbed.push([id, kept]);
    const tellsMore = (seen: Sighting) => seen.txnId !== kept && (seen.bankId ?? seen.check ?? seen.holder);
    if (members[0]!.txnId !== kept || members.some(tellsMore)) reworded.push(kept);
  }

  const given = new Map(arrived.map((seen, index) => [seen, incoming.rows[index]!]));
  const added = addRows(
    books,
    account,
    fresh.map((seen) => given.get(seen) ?? rowOf(books, seen)),
  );
  fresh.forEach(({ group }, index) => ids.set(group, added[index]!));

  for (const { listingId, txnId, group } of all)
    if (listingId && ids.get(group) !== txnId) books.update('listing', listingId, { txn_id: ids.get(group) });
  const listed = arrived.map(({ group }) => ids.get(group)!);
  listRows(books, incoming.statementId, incoming.rows, listed);
  const categories = categoriesOf(books);
  for (const [from, into] of absorbed)
    flags.push(...absorbRow(books, categories, txnById(books, from), into));
  settleRows(books, reworded);
  if (account.former_name) flags.push(...settleMovedRows(books, account, tracked, added[0]));
  const inDoubt = () => likenesses(files, judge).flatMap((pair) => pair.map(({ group }) => ids.get(group)!));
  return { ids: listed, flags, inDoubt };
}
