// What a row of a statement may turn out to be, among the customers' affairs.
import { addDays, LAST_DAY, today } from '../ledger/dates.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { type Payment, unappliedOf } from './applications.ts';
import { type Invoice, openInvoices, openOn } from './invoice.ts';

/**
 * `payment` is recorded and waits for its row, as a refund can too. `invoice` is open, and `credit` is what a
 * customer paid over it. `refund` is of a payment's unapplied part, and `return` is of all of a payment.
 */
export type ItemKind = 'payment' | 'invoice' | 'credit' | 'refund' | 'return';

/** Signed as the row would be. `id` is an invoice's for `invoice` and `credit`, and otherwise a payment's. */
export interface Share {
  kind: ItemKind;
  id: number;
  amount: number;
}

export interface Item extends Share {
  customer_id: number;
  customer: string;
  currency: string;
  date: string;
  /** The days on which its row can fall. */
  from: string;
  to: string;
  /** The printed numbers of its invoices. */
  invoices: string[];
  reference: string | null;
  method: string | null;
  /** The row leaves some of this invoice open. */
  isPart?: boolean;
}

/** What a row is, if its items less the fee add up to it. */
export interface Reading {
  items: Item[];
  fee: number;
}

/** A payment can be written down some days after it was banked, and a check can lie in a drawer for months. */
const DAYS = { early: 7, late: 120, returned: 45 };

type Listed = Payment & { customer: string; numbers: string; first_issued: string | null };

const paymentsWhere = (books: Books, where: string) =>
  books.all<Listed>(
    `SELECT payment.*, customer.name AS customer, min(issued_on) AS first_issued,
       json_group_array(DISTINCT number) FILTER (WHERE number IS NOT NULL) AS numbers
     FROM payment JOIN customer ON customer.id = payment.customer_id
       LEFT JOIN application ON payment_id = payment.id LEFT JOIN invoice ON invoice.id = invoice_id
     WHERE payment.void_reason IS NULL AND ${where} GROUP BY payment.id`,
  );

function itemOf(kind: ItemKind, payment: Listed, amount: number, from: string, to: string): Item {
  const { id, customer_id, customer, currency, received_on: date, reference, method } = payment;
  const invoices = JSON.parse(payment.numbers) as string[];
  return { kind, id, amount, customer_id, customer, currency, date, from, to, invoices, reference, method };
}

/** A payment is dated the day it was typed unless someone says otherwise, so its deposit may be as old as its invoice. */
function waiting(payment: Listed): Item {
  const { received_on, first_issued } = payment;
  const known = received_on > today() ? today() : received_on;
  const from = [addDays(known, -DAYS.early), first_issued ?? addDays(known, -DAYS.returned)].sort()[0]!;
  return itemOf('payment', payment, payment.amount, from, addDays(received_on, DAYS.late));
}

export function owed(invoice: Invoice): Item {
  const { id, customer_id, customer, currency } = invoice;
  const date = invoice.issued_on!;
  return {
    kind: 'invoice',
    id,
    amount: openOn(invoice),
    customer_id,
    customer,
    currency,
    date,
    from: addDays(date, -DAYS.early),
    to: LAST_DAY,
    invoices: [invoice.number!],
    reference: null,
    method: null,
  };
}

export const waitingItems = (books: Books) => paymentsWhere(books, 'txn_id IS NULL').map(waiting);

/** Those that a row has cleared, too. */
export const recordedItems = (books: Books) => paymentsWhere(books, 'NOT from_row').map(waiting);

/** Oldest first. */
export function openItems(books: Books): Item[] {
  const refundable = paymentsWhere(
    books,
    'payment.amount > (SELECT total(amount) FROM application WHERE payment_id = payment.id)',
  ).flatMap((payment) => {
    const credit = unappliedOf(books, payment);
    return credit > 0 ? [itemOf('refund', payment, -credit, payment.received_on, LAST_DAY)] : [];
  });
  const returnable = paymentsWhere(
    books,
    `kind = 'payment' AND NOT EXISTS
       (SELECT 1 FROM payment back WHERE back.gives_back_id = payment.id AND back.void_reason IS NULL)`,
  ).map((payment) => {
    const { amount, received_on } = payment;
    return itemOf('return', payment, -amount, received_on, addDays(received_on, DAYS.returned));
  });
  return [...waitingItems(books), ...openInvoices(books).map(owed), ...refundable, ...returnable].sort(
    (a, b) => a.date.localeCompare(b.date) || a.id - b.id,
  );
}

export const isOfInvoice = ({ kind }: Share) => kind === 'invoice' || kind === 'credit';

export const itemId = (item: Share) => idOf(isOfInvoice(item) ? 'invoice' : 'payment', item.id);

/** As `keepApart` stores it. */
export const itemKey = (item: Share) => `${isOfInvoice(item) ? 'invoice' : 'payment'} ${item.id}`;
