// Setting a payment against an invoice, and taking it off again.
import { accountFor } from '../ledger/accounts.ts';
import { latest } from '../ledger/dates.ts';
import { firstOpenDay } from '../ledger/lock.ts';
import { type Entry, postEntry, reverseEntry } from '../ledger/postings.ts';
import { refuse } from '../registry/refusal.ts';
import { money } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { claim } from '../store/changes.ts';
import { idOf, requireById } from '../store/ids.ts';
import { type Invoice, invoiceWords, openOn, share, statusOf } from './invoice.ts';

export interface Payment {
  id: number;
  customer_id: number;
  amount: number;
  currency: string;
  method: string | null;
  reference: string | null;
  received_on: string;
  txn_id: number | null;
  void_reason: string | null;
}

export interface Application {
  id: number;
  payment_id: number;
  invoice_id: number;
  amount: number;
  /** The books chose the invoice, so a later choice by the caller replaces it. */
  automatic: number;
  entry_id: number;
}

export const requirePayment = (books: Books, id: string) => requireById<Payment>(books, 'payment', id);

export const applicationsOf = (books: Books, payment: Payment) =>
  books.all<Application>('SELECT * FROM application WHERE payment_id = ? ORDER BY id', payment.id);

export const unappliedOf = (books: Books, payment: Payment) =>
  payment.void_reason
    ? 0
    : payment.amount - books.number('SELECT sum(amount) FROM application WHERE payment_id = ?', payment.id);

/** The tax in `amount` of what is open, such that the last part takes exactly what is left. */
export function taxWithin(books: Books, invoice: Invoice, amount: number): number {
  const settled = books.number(
    'SELECT sum(tax) FROM (SELECT tax FROM application WHERE invoice_id = @id UNION ALL SELECT tax FROM credit WHERE invoice_id = @id)',
    { id: invoice.id },
  );
  return share(invoice.tax_total - settled, amount, openOn(invoice));
}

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
    refuse(
      'wrong-state',
      `${invoiceWords(invoice)} is ${statusOf(invoice) === 'draft' ? 'not issued yet' : statusOf(invoice)}, so it takes no payment.`,
      { field: 'invoice_id' },
    );
  const unapplied = unappliedOf(books, payment);
  const amount = asked ?? Math.min(unapplied, openOn(invoice));
  if (amount === 0 || amount > unapplied)
    refuse('too-large', `${paymentId} has ${shown(unapplied)} left to apply.`, { field: 'amount' });
  if (amount > openOn(invoice))
    refuse('too-large', `${invoiceWords(invoice)} has only ${shown(openOn(invoice))} open.`, {
      field: 'amount',
    });

  const tax = taxWithin(books, invoice, amount);
  const date = firstOpenDay(books, latest(payment.received_on, invoice.issued_on));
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

export function unapply(books: Books, application: Application): void {
  const entry = books.get<Entry>('SELECT * FROM entry WHERE id = ?', application.entry_id) as Entry;
  reverseEntry(books, entry, firstOpenDay(books, entry.date), `Taken back: ${entry.memo}`);
  books.run('DELETE FROM application WHERE id = ?', application.id);
  claim(books, 'invoice', application.invoice_id);
  claim(books, 'payment', application.payment_id);
}
