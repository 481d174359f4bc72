// Setting a payment against an invoice, and taking it off again.
import { accountFor } from '../ledger/accounts.ts';
import { LAST_DAY, latest } from '../ledger/dates.ts';
import { firstOpenDay } from '../ledger/lock.ts';
import { type Entry, postEntry, reverseEntry } from '../ledger/postings.ts';
import { refuse } from '../registry/refusal.ts';
import { money } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { claim } from '../store/changes.ts';
import { idOf, requireById } from '../store/ids.ts';
import { type Invoice, invoiceWords, openOn, share, statusOf } from './invoice.ts';

/** A refund or a return is a payment below zero. */
export interface Payment {
  id: number;
  kind: 'payment' | 'refund' | 'return';
  gives_back_id: number | null;
  customer_id: number;
  amount: number;
  currency: string;
  method: string | null;
  reference: string | null;
  received_on: string;
  txn_id: number | null;
  /** The books know of it only from its row, so it goes when the two are parted. */
  from_row: number;
  void_reason: string | null;
  voided_on: string | null;
}

/** One that is taken back stays, and a second row below zero cancels it from that day on. */
export interface Application {
  id: number;
  payment_id: number;
  invoice_id: number;
  amount: number;
  tax: number;
  /** The books chose the invoice, so a later choice by the caller replaces it. */
  automatic: number;
  entry_id: number;
}

export const requirePayment = (books: Books, id: string) => requireById<Payment>(books, 'payment', id);

export const paymentById = (books: Books, id: number) =>
  books.get<Payment>('SELECT * FROM payment WHERE id = ?', id) as Payment;

/** Those that stand. */
export const applicationsOf = (books: Books, payment: Pick<Payment, 'id'>) =>
  books.all<Application>(
    `SELECT * FROM application WHERE payment_id = @id AND amount > 0
       AND id NOT IN (SELECT takes_back_id FROM application WHERE payment_id = @id AND amount < 0) ORDER BY id`,
    { id: payment.id },
  );

/** SQL, for a `payment` on the day `@day`. */
export const STANDING = 'received_on <= @day AND (payment.voided_on IS NULL OR payment.voided_on > @day)';

/** The customer's credit from this payment: what was neither applied nor given back by that day. */
export const unappliedOf = (books: Books, payment: Payment, day = LAST_DAY) =>
  books.number(
    `SELECT (SELECT total(amount) FROM payment WHERE (gives_back_id = @id OR (id = @id AND amount > 0)) AND ${STANDING})
       - (SELECT total(amount) FROM application JOIN entry ON entry.id = entry_id WHERE payment_id = @id AND date <= @day)`,
    { id: payment.id, day },
  );

/** The day itself, or a later one on which a payment came off this invoice or payment. Until then neither had room. */
export const onceFreed = (books: Books, day: string, of: { invoice?: number; payment?: number }) =>
  latest(
    day,
    books.get<{ date: string | null }>(
      `SELECT max(entry.date) AS date FROM application JOIN entry ON entry.id = entry_id
         JOIN entry applied ON applied.id = entry.reverses_id AND applied.date < entry.date
       WHERE amount < 0 AND (invoice_id = ? OR payment_id = ?)`,
      of.invoice ?? null,
      of.payment ?? null,
    )?.date,
  );

/** The tax in `amount` of what is open, such that the last part takes exactly what is left. */
export function taxWithin(books: Books, invoice: Invoice, amount: number): number {
  const settled = books.number(
    'SELECT sum(tax) FROM (SELECT tax FROM application WHERE invoice_id = @id UNION ALL SELECT tax FROM credit WHERE invoice_id = @id)',
    { id: invoice.id },
  );
  return share(invoice.tax_total - settled, amount, openOn(invoice));
}

const FULL = {
  draft: 'not issued yet',
  issued: 'settled on a day still to come',
  paid: 'paid',
  void: 'void',
};

/** Applies `asked`, or as much as both allow. Returns the amount. */
export function apply(
  books: Books,
  payment: Payment,
  invoice: Invoice,
  asked: number | undefined,
  automatic: boolean,
): number {
  const paymentId = idOf('payment', payment.id);
  const shown = (amount: number) => money(amount, payment.currency);
  if (invoice.customer_id !== payment.customer_id)
    refuse('invalid', `${invoiceWords(invoice)} is another customer's invoice.`, { field: 'invoice_id' });
  if (invoice.currency !== payment.currency)
    refuse(
      'wrong-currency',
      `${invoiceWords(invoice)} is in ${invoice.currency}, and the payment is in ${payment.currency}.`,
      { field: 'invoice_id' },
    );
  if (openOn(invoice) === 0)
    refuse('wrong-state', `${invoiceWords(invoice)} is ${FULL[statusOf(invoice)]}, so it takes no payment.`, {
      field: 'invoice_id',
    });
  const unapplied = unappliedOf(books, payment);
  const amount = asked ?? Math.min(unapplied, openOn(invoice));
  if (amount === 0 || amount > unapplied)
    refuse('too-large', `${paymentId} has ${shown(unapplied)} left to apply.`, { field: 'amount' });
  if (amount > openOn(invoice))
    refuse('too-large', `${invoiceWords(invoice)} has only ${shown(openOn(invoice))} open.`, {
      field: 'amount',
    });

  const tax = taxWithin(books, invoice, amount);
  const both = latest(payment.received_on, invoice.issued_on);
  const date = firstOpenDay(books, onceFreed(books, both, { invoice: invoice.id, payment: payment.id }));
  const entry_id = postEntry(
    books,
    {
      kind: 'application',
      date,
      memo: `${paymentId} applied to ${invoiceWords(invoice)}`,
      subject: paymentId,
    },
    payment.currency,
    [
      { account_id: accountFor(books, 'prepaid').id, amount, basis: 'accrual' },
      { account_id: accountFor(books, 'receivable').id, amount: -amount, basis: 'accrual' },
      // On the cash basis the whole payment was taken as sales; now its tax is known.
      { account_id: accountFor(books, 'sales').id, amount: tax, basis: 'cash' },
      { account_id: accountFor(books, 'tax').id, amount: -tax, basis: 'cash' },
    ],
  );
  books.insert('application', {
    payment_id: payment.id,
    invoice_id: invoice.id,
    amount,
    tax,
    automatic: Number(automatic),
    entry_id,
  });
  claim(books, 'invoice', invoice.id);
  claim(books, 'payment', payment.id);
  return amount;
}

/** Takes it back on `day`, or else as if it had never been made, as far as the lock allows. Returns the new row's id. */
export function unapply(books: Books, application: Application, day?: string): number {
  const { id, payment_id, invoice_id, amount, tax } = application;
  const entry = books.get<Entry>('SELECT * FROM entry WHERE id = ?', application.entry_id) as Entry;
  const date = day ? latest(day, entry.date) : firstOpenDay(books, entry.date);
  const entry_id = reverseEntry(books, entry, date, `Taken back: ${entry.memo}`);
  claim(books, 'invoice', invoice_id);
  claim(books, 'payment', payment_id);
  const back = { amount: -amount, tax: 0 - tax, automatic: 0, takes_back_id: id };
  return books.insert('application', { payment_id, invoice_id, entry_id, ...back });
}
