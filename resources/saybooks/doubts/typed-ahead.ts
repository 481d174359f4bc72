// A mistyped year takes an entry, an invoice, a payment or a bill out of the period that it belongs to.
import { paymentById } from '../invoices/applications.ts';
import { receiveBy } from '../invoices/post-payment.ts';
import { addDays, addMonths, daysBetween, today } from '../ledger/dates.ts';
import { rewrite } from '../ledger/entry-edits.ts';
import { firstOpenDay, refuseLocked } from '../ledger/lock.ts';
import type { Entry } from '../ledger/postings.ts';
import { refuse } from '../registry/refusal.ts';
import { lastLikelyDay } from '../statements/odd-dates.ts';
import type { Books } from '../store/books.ts';
import { idOf, numberIn } from '../store/ids.ts';
import { type Answer, type Doubt, doubtId, type DoubtKind } from './doubt.ts';
import { TYPED, typedSide } from './typed.ts';

/** What is typed has mostly happened, so the likeliest day is the same one of the last twelve months. */
function lastOf(date: string): string {
  const day = addMonths(date, 12 * (Number(today().slice(0, 4)) - Number(date.slice(0, 4))));
  return day > today() ? addMonths(day, -12) : day;
}

function redate(books: Books, entry: Entry, date: string): void {
  if (firstOpenDay(books, date) !== date) refuseLocked(books);
  if (date >= entry.date) refuse('invalid', `Give a day before ${entry.date}.`, { field: 'date' });
  if (entry.kind === 'manual') return rewrite(books, entry, { date });
  if (entry.kind === 'payment')
    return void receiveBy(books, paymentById(books, numberIn('payment', entry.subject!)!), date);
  const bill = books.get<{ id: number; due_on: string }>('SELECT * FROM bill WHERE entry_id = ?', entry.id)!;
  // Its terms stay as long as they were.
  books.update('bill', bill.id, { date, due_on: addDays(date, daysBetween(entry.date, bill.due_on)) });
  books.update('entry', entry.id, { date, memo: entry.memo.replace(entry.date, date) });
  books.run('UPDATE posting SET date = ? WHERE entry_id = ?', date, entry.id);
}

function doubtOf(books: Books, entry: Entry): Doubt {
  const likely = lastOf(entry.date);
  const side = typedSide(books, entry);
  const answer: Answer = {
    value: 'redate',
    label: `Date it ${likely}`,
    settle: ({ date = likely }) => redate(books, entry, date),
  };
  // An issued invoice is frozen, and what went back to a customer is dated by the payment that it gives back.
  const isFixed =
    entry.kind === 'invoice' ||
    (entry.kind === 'payment' && paymentById(books, numberIn('payment', entry.subject!)!).amount < 0);
  return {
    id: doubtId('date', idOf('entry', entry.id), entry.date),
    kind: 'date',
    why: `This is dated ${entry.date}, more than a year from now.${isFixed ? ' If that is a slip, void it and enter it again.' : ''}`,
    from: likely,
    to: entry.date,
    sides: [side, { ...side, id: null, date: likely, where: 'As it may have been meant' }],
    answers: [
      ...(isFixed ? [] : [answer]),
      { value: 'different', label: 'These are different: the date is right' },
    ],
  };
}

/** A monthly repeat is meant to run ahead, and a payment that was recorded from a row has that row's doubt. */
export const typedAhead: DoubtKind = (books) =>
  books
    .all<Entry>(`SELECT * FROM entry WHERE date > ? AND repeats_id IS NULL AND ${TYPED}`, lastLikelyDay())
    .filter(
      ({ kind, subject }) =>
        kind !== 'payment' || !paymentById(books, numberIn('payment', subject!)!).from_row,
    )
    .map((entry) => doubtOf(books, entry));
