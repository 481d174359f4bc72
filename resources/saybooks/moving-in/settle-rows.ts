// After an account's files have changed: what they now show of the rows that the old books gave it.
import { accountFor, type BankAccount } from '../ledger/accounts.ts';
import { addDays } from '../ledger/dates.ts';
import { isLockedRow } from '../ledger/lock.ts';
import { flag, type Remark } from '../registry/remark.ts';
import { counted } from '../registry/wording.ts';
import { categoriesOf } from '../review/categories.ts';
import { codeRow } from '../review/coding.ts';
import type { Txn } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { movedOpening, stateMovedOpening } from './beginning.ts';
import { CODED_BY } from './history.ts';
import { learnNames } from './lessons.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'before-history': { count: number; through: string };
  }
}

/** The first row is the account's opening balance after all, if a statement of its day opens at that figure and lacks it. */
function openWithFirstRow(books: Books, account: BankAccount): void {
  const row = books.get<Txn>(
    'SELECT * FROM txn WHERE account_id = ? AND move_id IS NOT NULL ORDER BY date, id',
    account.id,
  );
  if (
    !row ||
    row.status !== 'transfer' ||
    row.pair_id ||
    movedOpening(books, account) ||
    isLockedRow(books, row.id)
  )
    return;
  const opensAtIt = books.get(
    `SELECT 1 FROM statement WHERE account_id = @account_id AND reconciled AND opening = @amount AND @date BETWEEN period_start AND period_end
       AND NOT EXISTS (SELECT 1 FROM listing WHERE txn_id = @id) AND NOT EXISTS (SELECT 1 FROM receipt WHERE txn_id = @id)`,
    { account_id: account.id, amount: row.amount, date: row.date, id: row.id },
  );
  if (!opensAtIt) return;
  const entry = books.insert('entry', {
    kind: 'manual',
    date: row.date,
    memo: row.description,
    move_id: row.move_id,
  });
  books.run(
    'UPDATE posting SET other_id = account_id, account_id = ? WHERE txn_id = ? AND account_id = ?',
    accountFor(books, 'opening').id,
    row.id,
    account.id,
  );
  books.run('UPDATE posting SET txn_id = NULL, entry_id = ? WHERE txn_id = ?', entry, row.id);
  books.run('DELETE FROM txn WHERE id = ?', row.id);
  stateMovedOpening(books, account, row.date, row.amount);
}

/** Rows from before the history are in the balances that it began with, so coding them would count them twice. */
export function setAsideEarlier(books: Books, account: BankAccount, fromId = 0): Remark[] {
  const opened = movedOpening(books, account);
  if (!opened) return [];
  const { through } = opened;
  const earlier = books.all<Txn>(
    'SELECT * FROM txn WHERE account_id = ? AND date <= ? AND move_id IS NULL',
    account.id,
    through,
  );
  // An opening balance is of a morning, so one of an evening moves to the next once that day has rows before it.
  books.run(
    'UPDATE opening SET date = @date WHERE account_id = @id AND amount = @amount AND date IN (@first, @next) AND date <> @date',
    {
      id: account.id,
      amount: opened.amount,
      first: opened.date,
      next: addDays(through, 1),
      date: earlier.length > 0 ? addDays(through, 1) : opened.date,
    },
  );
  const waiting = earlier.filter(
    ({ id, status }) => id >= fromId && status === 'unreviewed' && !isLockedRow(books, id),
  );
  if (waiting.length === 0) return [];
  const categories = categoriesOf(books);
  const category = categories.forRole('opening');
  for (const { id } of waiting) {
    codeRow(books, categories, id, category, { by: CODED_BY });
    books.run('INSERT OR IGNORE INTO forgotten (txn_id) VALUES (?)', id);
  }
  const text = `${counted(waiting.length, 'row is', 'rows are')} dated up to ${through}, and so already in the balances brought from the old books. They are coded to ${category.name}, and count as no income or expense.`;
  return [flag('before-history', text, { mend: 'nobody', data: { count: waiting.length, through } })];
}

/**
 * A moved-in row counts as cleared on its own day until a file says otherwise. `tracked` are those that one lists or
 * shows to be outstanding, and they are kept as entered rows are. `fromId` is the first row that has just been added.
 */
export function settleMovedRows(
  books: Books,
  account: BankAccount,
  tracked: number[],
  fromId = Number.MAX_SAFE_INTEGER,
): Remark[] {
  const wanted = 'iif(void_id IS NOT NULL OR id IN (SELECT value FROM json_each(@ids)), date, NULL)';
  books.run(
    `UPDATE txn SET entered_on = ${wanted} WHERE account_id = @id AND move_id IS NOT NULL AND entered_on IS NOT ${wanted}`,
    {
      id: account.id,
      ids: JSON.stringify(tracked),
    },
  );
  openWithFirstRow(books, account);
  if (tracked.length > 0) learnNames(books);
  return setAsideEarlier(books, account, fromId);
}
