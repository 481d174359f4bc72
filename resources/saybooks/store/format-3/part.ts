import type { Books } from '../books.ts';

/** One feature's share of a migration. */
export interface Part {
  schema: string;
  /** Brings stored data into the new tables. It runs once every part's schema stands, on new books too. */
  fill?(books: Books): void;
}

/**
 * Undo puts back a table row as the log has it, and the log of an older format lacks the new columns.
 * `value` is SQL, in which `before ->> 'name'` is a column as it was.
 */
export function amendUndo(books: Books, table: string, column: string, value: string): void {
  books.run(
    `UPDATE change SET before = json_set(before, '$.${column}', ${value}) WHERE subject = ? AND before IS NOT NULL`,
    table,
  );
}

/** For earlier writes that cannot be taken back rightly in the new format. Undo then says so. */
export function forbidUndo(books: Books, commands: string[]): void {
  books.run(
    'UPDATE audit SET outdated = 1 WHERE command IN (SELECT value FROM json_each(?))',
    JSON.stringify(commands),
  );
}
