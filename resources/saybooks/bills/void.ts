import { firstOpenDay } from '../ledger/lock.ts';
import { type Entry, reverseEntry } from '../ledger/postings.ts';
import type { Books } from '../store/books.ts';
import { claim } from '../store/changes.ts';
import type { StoredBill } from './enter.ts';

/** As if it had never been entered, as far as the lock allows. Returns the day on which it goes. */
export function voidBill(books: Books, billId: number, reason: string): string {
  const { entry_id } = books.get<StoredBill>('SELECT * FROM bill WHERE id = ?', billId)!;
  const entry = books.get<Entry>('SELECT * FROM entry WHERE id = ?', entry_id)!;
  const date = firstOpenDay(books, entry.date);
  reverseEntry(books, entry, date, `Void of ${entry.subject}: ${reason}`, 'void');
  books.update('bill', billId, { void_reason: reason });
  claim(books, 'bill', billId);
  return date;
}
