// The queue's rows are kept from one reading to the next, and only those that were written to are read again.
import type { Coded, Shaped } from '../coding/history.ts';
import type { Books } from '../store/books.ts';
import { touchedIn } from '../store/touched.ts';
import { isReading } from '../store/unchanged.ts';
import { codedRows, latestFirst, oldestFirst, termsOfRows, type Waiting, waitingRows } from './waiting.ts';

interface Rows {
  waiting: (Waiting & Shaped)[];
  coded: Coded[];
}

const kept = new WeakMap<Books, Rows & { terms: string }>();

/** Both lists are in that order, and so is the result. */
function merged<Row extends { id: number }>(
  earlier: Row[],
  touched: Set<number>,
  again: Row[],
  order: (one: Row, other: Row) => number,
): Row[] {
  const rows: Row[] = [];
  let at = 0;
  earlier.forEach((row) => {
    if (touched.has(row.id)) return;
    while (at < again.length && order(again[at]!, row) < 0) rows.push(again[at++]!);
    rows.push(row);
  });
  return rows.concat(again.slice(at));
}

const rowsAgain = (books: Books, { waiting, coded }: Rows, touched: Set<number>): Rows => ({
  waiting: merged(waiting, touched, waitingRows(books, [...touched]), oldestFirst),
  coded: merged(coded, touched, codedRows(books, [...touched]), latestFirst),
});

/** What `waitingRows` and `codedRows` give. Callers share the rows, and must not change them. */
export function currentRows(books: Books): Rows {
  const [last, touched] = [kept.get(books), touchedIn(books)];
  // The data version moves when another process commits, and which rows it wrote to is not known here.
  const terms = `${books.number('PRAGMA data_version')} ${termsOfRows(books)}`;
  const rows =
    touched && last?.terms === terms
      ? rowsAgain(books, last, touched)
      : { waiting: waitingRows(books), coded: codedRows(books) };
  // What a write sees may yet be rolled back.
  if (isReading(books)) {
    kept.set(books, { ...rows, terms });
    touched?.clear();
  }
  return rows;
}
