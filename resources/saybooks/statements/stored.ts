// A row is stored once, and listed by every statement that has it.
import type { Row } from '../../../src/statements/statement.ts';
import { accountFor, type BankAccount } from '../ledger/accounts.ts';
import { firstOpenDay, lockedThrough } from '../ledger/lock.ts';
import { postNewRows } from '../ledger/postings.ts';
import { rowNamer } from '../payees/naming.ts';
import { withoutCardNumbers } from '../registry/card-numbers.ts';
import { postedOn, txnById } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { relyOn } from '../store/changes.ts';
import { requireById } from '../store/ids.ts';
import { removeRow } from './merge-rows.ts';

export interface StoredStatement {
  id: number;
  account_id: number;
  name: string;
  label: string | null;
  hash: string;
  period_start: string;
  period_end: string;
  opening: number | null;
  closing: number | null;
  reconciled: number;
  original: string | null;
}

export type NewRow = Row & { counterparty?: string | undefined };

export const requireStatement = (books: Books, id: string) =>
  requireById<StoredStatement>(books, 'statement', id);

export const statementsOf = (books: Books, accountId: number) =>
  books.all<StoredStatement>(
    'SELECT * FROM statement WHERE account_id = ? ORDER BY period_start, period_end, id',
    accountId,
  );

/** Returns a function from a row's date to its `posted_on`. */
function latePosting(books: Books): (date: string) => string | null {
  const locked = lockedThrough(books) ?? '';
  let open: string | undefined;
  return (date) => {
    if (date > locked) return null;
    if (!open) relyOn(books, 'locks', 0);
    return (open ??= firstOpenDay(books, date));
  };
}

const marksOf = ({ bankId, checkNumber, cardholder }: Row) => [
  bankId ?? null,
  checkNumber ?? null,
  cardholder ? withoutCardNumbers(cardholder) : null,
];
const MARKS = ['bank_id', 'check_number', 'cardholder'];

/** Stores rows on the account, unreviewed, and returns their ids. One of a locked day posts on the first open one. */
export function addRows(books: Books, account: BankAccount, rows: NewRow[]): number[] {
  if (rows.length === 0) return [];
  const coming = rows.map(({ description }) => description);
  const [nameOf, lateDay] = [rowNamer(books, coming), latePosting(books)];
  const ids = books.insertAll(
    'txn',
    [
      'account_id',
      'currency',
      'date',
      'posted_on',
      'amount',
      'description',
      'vendor',
      'payee_id',
      'memo',
      'file_category',
      ...MARKS,
    ],
    rows.map((row) => {
      const { vendor, payee_id } = nameOf(row.counterparty ?? row.description, row.checkNumber);
      return [
        account.id,
        account.currency,
        row.date,
        lateDay(row.date),
        row.amount,
        row.description,
        vendor,
        payee_id,
        row.memo ? withoutCardNumbers(row.memo) : null,
        row.category ? withoutCardNumbers(row.category.slice(0, 200)) : null,
        ...marksOf(row),
      ];
    }),
  );
  postNewRows(books, ids[0]!, accountFor(books, 'uncategorised').id);
  return ids;
}

/** Notes that the statement lists these rows, which are stored under `ids`. */
export function listRows(books: Books, statementId: number, rows: readonly Row[], ids: number[]): void {
  books.insertAll(
    'listing',
    ['statement_id', 'txn_id', 'row_index', 'date', 'description', 'place', 'line', ...MARKS],
    rows.map((row, index) => [
      statementId,
      ids[index]!,
      index + 1,
      row.date,
      row.description,
      row.place ? JSON.stringify(row.place) : null,
      row.line ?? null,
      ...marksOf(row),
    ]),
  );
}

type Listing = Record<'date' | 'description', string> &
  Record<'bank_id' | 'check_number' | 'cardholder', string | null>;

/**
 * Gives each row the date and words of its best listing, which is a reconciled statement's if it has one, and removes
 * those that have none. A row that was entered or moved in keeps its own, and so does a locked one. Returns how many went.
 */
export function settleRows(books: Books, ids: number[]): number {
  const [locked, lateDay] = [lockedThrough(books) ?? '', latePosting(books)];
  let nameOf: ReturnType<typeof rowNamer> | undefined;
  let removed = 0;
  for (const id of ids) {
    const row = txnById(books, id);
    const listings = books.all<Listing>(
      `SELECT date, description, bank_id, check_number, cardholder FROM listing JOIN statement ON statement.id = statement_id
       WHERE txn_id = ? ORDER BY reconciled DESC, period_start, period_end, fingerprint`,
      id,
    );
    const best = row.entered_on || row.move_id ? { ...row, date: row.entered_on ?? row.date } : listings[0];
    if (!best) {
      removeRow(books, id);
      removed++;
      continue;
    }
    const mark = (name: 'bank_id' | 'check_number' | 'cardholder') =>
      (row[name] === null && listings.find((listing) => listing[name])?.[name]) || undefined;
    const marks = {
      bank_id: mark('bank_id'),
      check_number: mark('check_number'),
      cardholder: mark('cardholder'),
    };
    const { date, description } = best;
    if (postedOn(row) <= locked || (date === row.date && description === row.description)) {
      books.update('txn', id, marks);
      continue;
    }
    const posted_on = lateDay(date);
    if ((posted_on ?? date) !== postedOn(row))
      books.run('UPDATE posting SET date = ? WHERE txn_id = ?', posted_on ?? date, id);
    const payee =
      row.status === 'unreviewed' &&
      description !== row.description &&
      (nameOf ??= rowNamer(books))(description, row.check_number);
    // Words that name nobody do not take away a payee that the row was given.
    const named = payee && (payee.payee_id || !row.payee_id) && payee;
    books.update('txn', id, { date, description, posted_on, ...marks, ...named });
  }
  return removed;
}

/** After an unlock: a row that posted late goes back towards its own day. */
export function repostLateRows(books: Books): void {
  const locked = lockedThrough(books) ?? '';
  const late = books.all<{ id: number; date: string; posted_on: string }>(
    'SELECT id, date, posted_on FROM txn INDEXED BY txn_late WHERE posted_on IS NOT NULL AND posted_on > ?',
    locked,
  );
  for (const { id, date, posted_on } of late) {
    const day = firstOpenDay(books, date);
    if (day === posted_on) continue;
    books.run('UPDATE posting SET date = ? WHERE txn_id = ?', day, id);
    books.update('txn', id, { posted_on: day === date ? null : day });
  }
}

export const listedIds = (books: Books, statementId: number) =>
  books
    .all<{ txn_id: number }>(
      'SELECT txn_id FROM listing WHERE statement_id = ? ORDER BY row_index',
      statementId,
    )
    .map(({ txn_id }) => txn_id);

/** Removes a statement, and those of its rows that no other statement lists. Returns how many rows went. */
export function removeStatement(books: Books, id: number): number {
  const ids = listedIds(books, id);
  books.run('DELETE FROM listing WHERE statement_id = ?', id);
  books.run('DELETE FROM statement WHERE id = ?', id);
  return settleRows(books, ids);
}
