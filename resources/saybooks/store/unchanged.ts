// What is dear to work out, and is asked for by one page after another, is kept until the books change.
import { today } from '../ledger/dates.ts';
import type { Books } from './books.ts';

const kept = new WeakMap<Books, { stamp: string; values: Map<string, unknown> }>();

/** Moves on with every change by this process, even one that is rolled back, and with every commit by another. */
const stampOf = (books: Books) =>
  `${today()} ${books.number('SELECT total_changes()')} ${books.number('PRAGMA data_version')}`;

/** At the start of a read, when nothing is half written. Only what is worked out in that state is kept. */
export function noteState(books: Books): void {
  const stamp = stampOf(books);
  if (kept.get(books)?.stamp !== stamp) kept.set(books, { stamp, values: new Map() });
}

/** Whether nothing has been written since the start of a read. It never holds inside a write. */
export const isReading = (books: Books) => kept.get(books)?.stamp === stampOf(books);

/** Callers share the value, and must not change it. */
export function whileUnchanged<T>(books: Books, key: string, work: () => T): T {
  if (!isReading(books)) return work();
  const { values } = kept.get(books)!;
  if (!values.has(key)) values.set(key, work());
  return values.get(key) as T;
}
