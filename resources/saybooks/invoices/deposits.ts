// Whether a deposit on a statement is a payment that was recorded against invoices.
import { daysBetween } from '../ledger/dates.ts';
import { folded } from '../registry/names.ts';
import type { Txn } from '../review/rows.ts';
import type { Books } from '../store/books.ts';

export interface WaitingPayment {
  id: number;
  amount: number;
  currency: string;
  received_on: string;
  reference: string | null;
  customer: string;
}

/** A cheque takes days to reach the bank. A deposit that names the payer may be further off. */
const DAYS = { before: 5, after: 14, named: 60 };

function namesPayer(row: Txn, payment: WaitingPayment): boolean {
  const words = ` ${folded(row.description)} `;
  const clues = [
    folded(payment.customer)
      .split(' ')
      .find((word) => word.length > 3),
    folded(payment.reference ?? ''),
  ];
  return clues.some((clue) => clue && clue.length > 2 && words.includes(` ${clue} `));
}

/** How poor a match of equal amounts is; undefined when it is none. */
export function remoteness(row: Txn, payment: WaitingPayment): number | undefined {
  const days = daysBetween(payment.received_on, row.date);
  if (namesPayer(row, payment)) return Math.abs(days) <= DAYS.named ? Math.abs(days) : undefined;
  return days >= -DAYS.before && days <= DAYS.after ? Math.abs(days) + DAYS.named : undefined;
}

export function closest<T>(items: T[], remotenessOf: (item: T) => number | undefined): T | undefined {
  const scored = items.flatMap((item) => {
    const far = remotenessOf(item);
    return far === undefined ? [] : [{ item, far }];
  });
  return scored.sort((a, b) => a.far - b.far)[0]?.item;
}

/** Payments that no deposit has been matched to. */
export const waitingPayments = (books: Books) =>
  books.all<WaitingPayment>(
    `SELECT payment.*, customer.name AS customer FROM payment JOIN customer ON customer.id = customer_id
     WHERE txn_id IS NULL AND void_reason IS NULL ORDER BY payment.id`,
  );
