// The two sides of a move between own accounts.
import { takesStatements } from '../ledger/accounts.ts';
import { addDays } from '../ledger/dates.ts';
import type { Books } from '../store/books.ts';
import type { Category } from './categories.ts';
import type { Txn } from './rows.ts';

export const TRANSFER_DAYS = 10;

/** SQL, for a `txn`: coded as a transfer, with no other side yet. */
export const IN_TRANSIT = `status = 'transfer' AND pair_id IS NULL
  AND category_id IN (SELECT id FROM account WHERE kind IS NOT NULL OR role = 'transit')`;

export const inTransit = (books: Books) =>
  books.all<Txn>(`SELECT * FROM txn WHERE ${IN_TRANSIT} ORDER BY date, id`);

export function pair(books: Books, a: Txn, b: Txn): void {
  books.update('txn', a.id, { pair_id: b.id, category_id: b.account_id, elsewhere: null });
  books.update('txn', b.id, { pair_id: a.id, category_id: a.account_id, elsewhere: null });
}

/** Pairs a row just coded as a transfer with the nearest opposite one that is in transit. */
export function pairIfWaiting(books: Books, row: Txn, category: Category): void {
  const other = books.get<Txn>(
    `SELECT * FROM txn WHERE ${IN_TRANSIT} AND currency = @currency AND amount = @amount AND date BETWEEN @from AND @to
       AND account_id <> @own AND account_id = coalesce(@named, account_id)
       AND category_id IN (@own, (SELECT id FROM account WHERE role = 'transit'))
     ORDER BY abs(julianday(date) - julianday(@date)), id`,
    {
      currency: row.currency,
      amount: -row.amount,
      date: row.date,
      from: addDays(row.date, -TRANSFER_DAYS),
      to: addDays(row.date, TRANSFER_DAYS),
      own: row.account_id,
      named: takesStatements(category.account) ? category.account.id : null,
    },
  );
  if (other) pair(books, row, other);
}
