// A sighting is a row as one file lists it, or as the person entered it. Those of one real row make a group.
import type { Row } from '../../../../src/statements/statement.ts';
import { addDays, dayNumber } from '../../ledger/dates.ts';
import { lockedThrough } from '../../ledger/lock.ts';
import { historyDays } from '../../moving-in/moves.ts';
import { folded } from '../../registry/names.ts';
import type { Books } from '../../store/books.ts';
import { checkNumberOf, type Name, nameIn } from './words.ts';

/** The day of purchase and the day of posting can be a long weekend apart. */
export const NEAR_DAYS = 5;

/** Days are numbers here. */
export interface File {
  id: number;
  start: number;
  end: number;
  reconciled: boolean;
  opening: number | null;
  closing: number | null;
  sightings: Sighting[];
  /** For the entered rows: the days of the old books, and what the account held before the first of their rows that is here. */
  history?: { start: number; end: number; before: number } | undefined;
}

export interface Sighting {
  file: File;
  amount: number;
  day: number;
  description: string;
  bankId: string | null;
  check: string | null;
  holder: string | null;
  /** Null for a row that is being imported. */
  txnId: number | null;
  /** Null for that too, and for an entered row. */
  listingId: number | null;
  /** The person's word, or a lock, keeps it with the other fixed sightings of its stored row. */
  fixed: boolean;
  locked: boolean;
  /** It came from the old books. One that is `presumed` counts as cleared, since no file says otherwise. */
  moved: 'presumed' | 'tracked' | null;
  /** Shared by its members. */
  group: Sighting[];
  words?: string;
  name?: Name;
}

export const wordsOf = (seen: Sighting) => (seen.words ??= folded(seen.description));
export const nameOf = (seen: Sighting) => (seen.name ??= nameIn(seen.description));

/** The checks and deposits that the person entered, and the rows of the old books, count as one file, which covers no day. */
const ENTERED = 0;
export const isEntered = ({ id }: File) => id === ENTERED;

export const covers = ({ start, end }: Pick<File, 'start' | 'end'>, day: number) =>
  start <= day && day <= end;

export const onStatement = ({ group }: Sighting) => group.some(({ file }) => file.reconciled);

/** Two reconciled statements that follow one another each need all their own rows, even on a day that both print. */
export function apart(a: File, b: File): boolean {
  const before = (first: File, next: File) =>
    first.end < next.start || (first.end === next.start && first.closing === next.opening);
  return a.reconciled && b.reconciled && (before(a, b) || before(b, a));
}

export function join(a: Sighting, b: Sighting): void {
  if (a.group === b.group) return;
  for (const seen of b.group) {
    a.group.push(seen);
    seen.group = a.group;
  }
}

interface Listed {
  id: number | null;
  txn_id: number | null;
  date: string;
  amount: number;
  description: string;
  bank_id: string | null;
  check_number: string | null;
  cardholder: string | null;
  pinned: number;
  locked: number;
  moved?: Sighting['moved'];
}

function sightingOf(file: File, row: Listed): Sighting {
  const seen: Sighting = {
    file,
    amount: row.amount,
    day: dayNumber(row.date),
    description: row.description,
    bankId: row.bank_id,
    check: checkNumberOf(row.description, row.check_number),
    holder: row.cardholder && folded(row.cardholder),
    txnId: row.txn_id,
    listingId: row.id,
    fixed: row.pinned === 1 || row.locked === 1,
    locked: row.locked === 1,
    moved: row.moved ?? null,
    group: [],
  };
  seen.group.push(seen);
  return seen;
}

export interface Incoming {
  statementId: number;
  rows: readonly Row[];
}

const unstored = (row: Row): Listed => ({
  id: null,
  txn_id: null,
  date: row.date,
  amount: row.amount,
  description: row.description,
  bank_id: row.bankId ?? null,
  check_number: row.checkNumber ?? null,
  cardholder: row.cardholder ?? null,
  pinned: 0,
  locked: 0,
});

/** An account's files, reconciled ones first, in an order that owes nothing to the order of import. */
export const filesOf = (books: Books, accountId: number): File[] =>
  books
    .all<Pick<File, 'id' | 'opening' | 'closing'> & { start: string; end: string; reconciled: number }>(
      `SELECT id, period_start AS start, period_end AS end, reconciled, opening, closing FROM statement
       WHERE account_id = ? ORDER BY reconciled DESC, period_start, period_end, fingerprint`,
      accountId,
    )
    .map((file) => ({
      ...file,
      start: dayNumber(file.start),
      end: dayNumber(file.end),
      reconciled: file.reconciled === 1,
      sightings: [],
    }));

const LOCKED = 'coalesce(txn.posted_on, txn.date) <= @locked AS locked';

/** Further than this from every file, a moved-in row can be on none. */
const REACH_DAYS = 180;

/** The moved-in rows that are not tracked as entered ones, as far as the account's files could list them. */
function presumedRows(books: Books, accountId: number, locked: string) {
  const days = historyDays(books);
  const reach =
    days &&
    books.get<{ first: string; last: string }>(
      'SELECT min(period_start) AS first, max(period_end) AS last FROM statement WHERE account_id = ? HAVING count(*) > 0',
      accountId,
    );
  if (!reach) return undefined;
  const bound = { accountId, from: addDays(reach.first, -REACH_DAYS) };
  const presumed =
    'FROM txn INDEXED BY txn_moved WHERE account_id = @accountId AND move_id IS NOT NULL AND entered_on IS NULL';
  const before = books.number(
    `SELECT (SELECT total(amount) ${presumed} AND date < @from) + (SELECT total(amount) FROM opening WHERE account_id = @accountId)`,
    bound,
  );
  const rows = books.all<Listed>(
    `SELECT NULL AS id, id AS txn_id, date, amount, description, NULL AS bank_id, check_number, NULL AS cardholder,
       EXISTS (SELECT 1 FROM listing WHERE txn_id = txn.id AND pinned) AS pinned, ${LOCKED}, 'presumed' AS moved
     ${presumed} AND date BETWEEN @from AND @to`,
    { ...bound, to: addDays(reach.last, NEAR_DAYS), locked },
  );
  return { rows, history: { start: dayNumber(days.from), end: dayNumber(days.to), before } };
}

/** The files with their sightings, each in a group of its own. A file that can share no row is left unread. */
export function sightingsOf(books: Books, accountId: number, incoming?: Incoming): File[] {
  const locked = lockedThrough(books) ?? '';
  const tracked = books.all<Listed>(
    `SELECT NULL AS id, id AS txn_id, entered_on AS date, amount, description, NULL AS bank_id, check_number,
       NULL AS cardholder, EXISTS (SELECT 1 FROM listing WHERE txn_id = txn.id AND pinned) AS pinned, ${LOCKED},
       iif(move_id IS NULL, NULL, 'tracked') AS moved
     FROM txn INDEXED BY txn_entered WHERE account_id = @accountId AND entered_on IS NOT NULL AND void_id IS NULL
     ORDER BY entered_on, id`,
    { accountId, locked },
  );
  const { rows = [], history } = presumedRows(books, accountId, locked) ?? {};
  const entered = [...tracked, ...rows].sort((a, b) => a.date.localeCompare(b.date) || a.txn_id! - b.txn_id!);
  const files = filesOf(books, accountId);
  if (entered.length > 0)
    files.push({
      id: ENTERED,
      start: 1,
      end: 0,
      reconciled: false,
      opening: null,
      closing: null,
      sightings: [],
      history,
    });
  const rowsOf = (file: File) => {
    if (isEntered(file)) return entered;
    if (file.id === incoming?.statementId) return incoming.rows.map(unstored);
    return books.all<Listed>(
      `SELECT listing.id, txn_id, listing.date, amount, listing.description, listing.bank_id, listing.check_number,
         listing.cardholder, pinned, ${LOCKED}
       FROM listing JOIN txn ON txn.id = txn_id WHERE statement_id = @id ORDER BY row_index`,
      { id: file.id, locked },
    );
  };
  for (const file of files) {
    if (
      !file.reconciled ||
      file.id === incoming?.statementId ||
      files.some((other) => other !== file && !apart(file, other))
    )
      file.sightings = rowsOf(file).map((row) => sightingOf(file, row));
  }
  return files;
}

/** Joins the sightings that are stored as one row. */
export function joinStored(sightings: Sighting[]): void {
  const first = new Map<number | null, Sighting>();
  for (const seen of sightings) {
    const earlier = first.get(seen.txnId);
    if (earlier) join(earlier, seen);
    else first.set(seen.txnId, seen);
  }
}

/** Between two statements whose balances follow on, this many days may simply have had no rows. */
const QUIET_DAYS = 7;

/** The runs of days for which reconciled statements give every row. */
export function provenDays(files: File[]): Pick<File, 'start' | 'end'>[] {
  const runs: Pick<File, 'start' | 'end' | 'closing'>[] = [];
  for (const { start, end, opening, closing } of files.filter(({ reconciled }) => reconciled)) {
    const run = runs.at(-1);
    if (!run || start - run.end - 1 > (run.closing === opening ? QUIET_DAYS : 0))
      runs.push({ start, end, closing });
    else if (end > run.end) Object.assign(run, { end, closing });
  }
  return runs;
}
