// Which transactions this process has written to, so that what was read of the others can be kept.
import type { Books } from './books.ts';

/** The tables that say something of a transaction, each with its column for the id. */
const TABLES = { txn: 'id', posting: 'txn_id', forgotten: 'txn_id', bill_payment: 'txn_id' };
const SIDES = { insert: ['new'], update: ['old', 'new'], delete: ['old'] };

const touched = new WeakMap<Books, Set<number>>();

/** Unlike the change log, these triggers also see an undo and a restore. What is rolled back stays noted. */
export function noteTouches(books: Books): void {
  const ids = new Set<number>();
  touched.set(books, ids);
  books.db.function('touch', (id: number | null) => {
    if (id !== null) ids.add(id);
  });
  for (const [table, column] of Object.entries(TABLES))
    for (const [op, sides] of Object.entries(SIDES))
      books.db.exec(`
        CREATE TEMP TRIGGER touch_${table}_${op} AFTER ${op} ON ${table}
        BEGIN SELECT ${sides.map((side) => `touch(${side}.${column})`).join()}; END`);
}

/** The ids noted since the set was last cleared. Books that were opened only to be read have no set. */
export const touchedIn = (books: Books) => touched.get(books);
