// What customers owed, and what had not reached the bank, on any day.
import { accountFor } from '../ledger/accounts.ts';
import { daysBetween } from '../ledger/dates.ts';
import { sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { type Payment, STANDING } from './applications.ts';
import { invoicesWhere, openOn } from './invoice.ts';

const STALE_DAYS = 14;

/** SQL, for a `posting`. What customers owed in the old books has no invoices here, as an opening balance has none. */
const MOVED_IN = `coalesce((SELECT move_id FROM entry WHERE id = entry_id), (SELECT move_id FROM txn WHERE id = txn_id)) IS NOT NULL`;

export const invoicesOpenOn = (books: Books, day: string) =>
  invoicesWhere(books, 'issued_on <= @key AND (voided_on IS NULL OR voided_on > @key)', day, day)
    .map((invoice) => ({ ...invoice, state: 'issued' as const }))
    .filter((invoice) => openOn(invoice) > 0);

/**
 * The aging against Accounts receivable, for each currency. `opening` is what is left of the opening balance, which has
 * no invoices. A `gap` is what was posted there by a row or an entry, and belongs to neither.
 */
export function receivablesOn(books: Books, day: string) {
  const open = invoicesOpenOn(books, day);
  return books
    .all<{ currency: string; ledger: number; opened: number }>(
      `SELECT currency, sum(amount) AS ledger, total(amount) FILTER (WHERE opening_of IS NOT NULL OR ${MOVED_IN}) AS opened FROM posting
       WHERE account_id = ? AND date <= ? AND basis IS NOT 'cash' GROUP BY currency`,
      accountFor(books, 'receivable').id,
      day,
    )
    .map(({ currency, ledger, opened }) => {
      const invoices = sum(open, (invoice) => (invoice.currency === currency ? openOn(invoice) : 0));
      const opening = Math.max(Math.min(ledger - invoices, opened), 0);
      return { currency, invoices, opening, ledger, gap: ledger - invoices - opening };
    });
}

/** Payments, and refunds below zero, that no row of a statement had cleared by that day. Oldest first. */
export function undepositedOn(books: Books, day: string) {
  const bound = { day, held: accountFor(books, 'undeposited').id };
  const waiting = books.all<Payment & { customer: string }>(
    `SELECT payment.*, name AS customer FROM payment JOIN customer ON customer.id = customer_id
     WHERE ${STANDING} AND NOT EXISTS (SELECT 1 FROM posting WHERE posting.txn_id = payment.txn_id AND +date <= @day)
       AND currency IN (SELECT currency FROM posting WHERE account_id = @held AND date <= @day AND basis IS NOT 'cash'
         GROUP BY currency HAVING sum(amount) <> 0)
     ORDER BY received_on, payment.id`,
    bound,
  );
  // A payment that was handed back before it was banked left nothing to deposit.
  const together = Map.groupBy(waiting, ({ id, gives_back_id }) => gives_back_id ?? id);
  return [...together.values()]
    .filter((some) => sum(some, ({ amount }) => amount) !== 0)
    .flat()
    .map(({ id, customer, received_on: date, amount, currency }) => {
      const days = daysBetween(date, day);
      return { id: idOf('payment', id), customer, date, amount, currency, days, stale: days > STALE_DAYS };
    });
}
