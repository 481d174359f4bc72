// A row is stored once, and listed by every statement that has it.
import type { Row } from '../../../src/statements/statement.ts';
import { accountFor, type BankAccount } from '../ledger/accounts.ts';
import { isLockedRow } from '../ledger/lock.ts';
import { postNewRows } from '../ledger/postings.ts';
import { rowNamer } from '../payees/naming.ts';
import { withoutCardNumbers } from '../registry/card-numbers.ts';
import { release } from '../review/coding.ts';
import { type Txn, txnById } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { requireById } from '../store/ids.ts';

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

export const requireStatement = (books: Books, id: string) =>
  requireById<StoredStatement>(books, 'statement', id);

/** Stores rows on the account, unreviewed, and returns their ids. */
export function addRows(
  books: Books,
  account: BankAccount,
  rows: (Row & { counterparty?: string | undefined })[],
): number[] {
  const nameOf = rowNamer(books);
  const names = rows.map((row) => nameOf(row.counterparty ?? row.description, row.checkNumber));
  const ids = books.insertAll(
    'txn',
    [
      'account_id',
      'currency',
      'date',
      'amount',
      'description',
      'vendor',
      'payee_id',
      'bank_id',
      'memo',
      'check_number',
      'cardholder',
    ],
    rows.map((row, index) => [
      account.id,
      account.currency,
      row.date,
      row.amount,
      row.description,
      names[index]!.vendor,
      names[index]!.payee_id,
      row.bankId ?? null,
      row.memo ? withoutCardNumbers(row.memo) : null,
      row.checkNumber ?? null,
      row.cardholder ? withoutCardNumbers(row.cardholder) : null,
    ]),
  );
  if (ids[0]) postNewRows(books, ids[0], accountFor(books, 'uncategorised').id);
  return ids;
}

/** Notes that the statement lists these rows, which are stored under `ids`. */
export function listRows(books: Books, statementId: number, rows: Row[], ids: number[]): void {
  books.insertAll(
    'listing',
    ['statement_id', 'txn_id', 'row_index', 'date', 'description', 'place', 'line'],
    rows.map((row, index) => [
      statementId,
      ids[index]!,
      index + 1,
      row.date,
      row.description,
      row.place ? JSON.stringify(row.place) : null,
      row.line ?? null,
    ]),
  );
}

/** Gives a row the date and words of its best listing: a reconciled statement's, else the first. Its coding stays. */
export function settleRow(books: Books, id: number): 'kept' | 'removed' {
  const best = books.get<{ date: string; description: string }>(
    `SELECT date, description FROM listing JOIN statement ON statement.id = statement_id
     WHERE txn_id = ? ORDER BY reconciled DESC, statement_id`,
    id,
  );
  const row = txnById(books, id);
  if (!best) {
    removeRow(books, row);
    return 'removed';
  }
  if (best.date !== row.date) books.run('UPDATE posting SET date = ? WHERE txn_id = ?', best.date, id);
  if (best.date === row.date && best.description === row.description) return 'kept';
  const payee =
    row.status === 'unreviewed' &&
    !isLockedRow(books, id) &&
    rowNamer(books)(best.description, row.check_number);
  // Words that name nobody do not take away a payee that the row was given.
  books.update('txn', id, { ...best, ...(payee && (payee.payee_id || !row.payee_id) && payee) });
  return 'kept';
}

function removeRow(books: Books, row: Txn): void {
  release(books, row);
  books.run('UPDATE receipt SET txn_id = NULL WHERE txn_id = ?', row.id);
  books.run('DELETE FROM posting WHERE txn_id = ?', row.id);
  books.run('DELETE FROM txn WHERE id = ?', row.id);
}

const listedIds = (books: Books, statementId: number) =>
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
  return ids.filter((txnId) => settleRow(books, txnId) === 'removed').length;
}
