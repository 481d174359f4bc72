// Money from a customer, and back to one. Both wait in Undeposited funds for their row on a statement.
import { accountFor } from '../ledger/accounts.ts';
import { latest } from '../ledger/dates.ts';
import { firstOpenDay } from '../ledger/lock.ts';
import { type Entry, postEntry, reverseEntry } from '../ledger/postings.ts';
import { refuse } from '../registry/refusal.ts';
import { money } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { claim } from '../store/changes.ts';
import { idOf } from '../store/ids.ts';
import {
  type Application,
  applicationsOf,
  apply,
  onceFreed,
  type Payment,
  paymentById,
  unappliedOf,
  unapply,
} from './applications.ts';
import { customerById } from './customers.ts';
import { invoiceById, openOn } from './invoice.ts';

export type NewPayment = Pick<Payment, 'customer_id' | 'amount' | 'currency' | 'received_on'> &
  Partial<Omit<Payment, 'id'>>;

const MEMOS = { payment: 'Payment from', refund: 'Refund to', return: 'Returned payment from' };

export function postPayment(books: Books, fields: NewPayment, reason?: string): Payment {
  const payment = paymentById(books, books.insert('payment', fields));
  const { id, kind, amount, received_on: date } = payment;
  const memo = `${MEMOS[kind]} ${customerById(books, payment.customer_id).name}${reason ? `: ${reason}` : ''}`;
  postEntry(books, { kind: 'payment', date, memo, subject: idOf('payment', id) }, payment.currency, [
    { account_id: accountFor(books, 'undeposited').id, amount },
    { account_id: accountFor(books, 'prepaid').id, amount: -amount, basis: 'accrual' },
    { account_id: accountFor(books, 'sales').id, amount: -amount, basis: 'cash' },
  ]);
  return payment;
}

export const givenBackOf = (books: Books, payment: Payment) =>
  books.get<Payment>('SELECT * FROM payment WHERE gives_back_id = ? AND void_reason IS NULL', payment.id);

function giveBack(
  books: Books,
  payment: Payment,
  back: Omit<NewPayment, 'customer_id' | 'currency'>,
  reason?: string,
) {
  const { id, customer_id, currency } = payment;
  if (back.received_on < payment.received_on)
    refuse('invalid', `${idOf('payment', id)} was received only on ${payment.received_on}.`, {
      field: 'date',
    });
  claim(books, 'payment', id);
  const received_on = onceFreed(books, back.received_on, { payment: id });
  return postPayment(books, { ...back, received_on, customer_id, currency, gives_back_id: id }, reason);
}

/** Pays back `asked`, or all, of what is unapplied. */
export function refund(
  books: Books,
  payment: Payment,
  asked: number | undefined,
  day: string,
  reason?: string,
) {
  const credit = unappliedOf(books, payment);
  const amount = asked ?? credit;
  if (amount === 0 || amount > credit)
    refuse(
      'too-large',
      `${idOf('payment', payment.id)} has ${money(credit, payment.currency)} unapplied. To refund more, unapply it and credit the invoice first.`,
      { field: 'amount' },
    );
  return giveBack(books, payment, { kind: 'refund', amount: -amount, received_on: day }, reason);
}

/** The bank took the whole payment back, so its invoices are owed again from that day. */
export function sendBack(books: Books, payment: Payment, day: string, reason?: string): Payment {
  refuseGivenBack(books, payment);
  if (payment.void_reason || payment.kind !== 'payment')
    refuse(
      'wrong-state',
      `${idOf('payment', payment.id)} is ${payment.void_reason ? 'void' : `a ${payment.kind}`}.`,
      {
        field: 'payment_id',
      },
    );
  const taken = applicationsOf(books, payment).map((application) => unapply(books, application, day));
  const back = giveBack(
    books,
    payment,
    { kind: 'return', amount: -payment.amount, received_on: day },
    reason,
  );
  for (const id of taken) books.update('application', id, { return_id: back.id });
  return back;
}

function refuseGivenBack(books: Books, payment: Payment): void {
  const back = givenBackOf(books, payment);
  if (back)
    refuse(
      'wrong-state',
      `${idOf('payment', payment.id)} has a ${back.kind}, ${idOf('payment', back.id)} of ${back.received_on}. Void that first.`,
      { field: 'payment_id' },
    );
}

const entryOf = (books: Books, payment: Payment) =>
  books.get<Entry>(
    "SELECT * FROM entry WHERE kind = 'payment' AND subject = ?",
    idOf('payment', payment.id),
  )!;

/** As if it had never been recorded, as far as the lock allows. */
export function cancel(books: Books, payment: Payment, reason: string): void {
  refuseGivenBack(books, payment);
  for (const application of applicationsOf(books, payment)) unapply(books, application);
  const entry = entryOf(books, payment);
  const voided_on = firstOpenDay(books, entry.date);
  reverseEntry(books, entry, voided_on, `Void of ${entry.subject}: ${reason}`);
  books.update('payment', payment.id, { void_reason: reason, voided_on, txn_id: null });
  if (payment.gives_back_id) claim(books, 'payment', payment.gives_back_id);
  // A payment that was not returned after all pays its invoices again.
  for (const taken of books.all<Application>('SELECT * FROM application WHERE return_id = ?', payment.id)) {
    const invoice = invoiceById(books, taken.invoice_id);
    const amount = Math.min(-taken.amount, openOn(invoice));
    if (amount > 0) apply(books, paymentById(books, taken.payment_id), invoice, amount, false);
  }
}

/** Money that the bank had on a day was received by then, whenever it was written down. Says whether it moved. */
export function receiveBy(books: Books, payment: Payment, day: string): boolean {
  const { id, amount, received_on } = payment;
  if (amount < 0 || received_on <= day || firstOpenDay(books, day) !== day) return false;
  const move = (entryId: number, date: string) => {
    books.update('entry', entryId, { date });
    books.run('UPDATE posting SET date = ? WHERE entry_id = ?', date, entryId);
  };
  books.update('payment', id, { received_on: day });
  move(entryOf(books, payment).id, day);
  for (const { entry_id, invoice_id } of applicationsOf(books, payment)) {
    const both = latest(day, invoiceById(books, invoice_id).issued_on);
    move(entry_id, onceFreed(books, both, { invoice: invoice_id, payment: id }));
  }
  return true;
}
