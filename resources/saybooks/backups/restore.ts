// A restore is one transaction on the open file, not a swap of files. So it waits for a write in progress, every
// other process sees all of it or none, and a crash leaves the books as they were.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { refuse } from '../registry/refusal.ts';
import type { Books, Value } from '../store/books.ts';
import { isDiskFull, openBooks } from '../store/open.ts';
import { keep } from '../store/originals.ts';
import { DATABASE, isPlainName, ORIGINALS, originalsOf } from './archive.ts';
import { backUp } from './backups.ts';

/** Brings a copy of an older format up to date, and refuses a newer or a damaged one. */
export function openCopy(file: string): Books {
  let copy: Books | undefined;
  try {
    if (statSync(file).size === 0) throw new Error('the file is empty');
    copy = openBooks(file, 'business');
    const sound =
      copy.db.pragma('quick_check', { simple: true }) === 'ok' &&
      !copy.get('SELECT 1 FROM pragma_foreign_key_check') &&
      originalsOf(copy).every(isPlainName);
    if (!sound) throw new Error('they are damaged');
    return copy;
  } catch (error) {
    copy?.db.close();
    if (isDiskFull(error)) throw error;
    return refuse('unreadable', `Those books cannot be restored: ${(error as Error).message}.`);
  }
}

/** The counters behind ids only ever rise, so an id from before the restore is not given again. */
function replaceTables(books: Books, copy: Books): void {
  // Locks go first and come back last, since they guard the postings.
  const tables = books
    .all<{ name: string }>(
      "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name = 'period_close', rowid",
    )
    .map(({ name }) => name);
  books.db.pragma('defer_foreign_keys = ON');
  for (const table of tables.toReversed()) books.run(`DELETE FROM ${table}`);
  for (const table of tables) {
    const columns = books
      .all<{ name: string }>('SELECT name FROM pragma_table_info(?)', table)
      .map(({ name }) => name);
    const insert = books.db.prepare(
      `INSERT INTO ${table} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`,
    );
    for (const row of copy.db.prepare(`SELECT ${columns.join()} FROM ${table}`).raw().iterate())
      insert.run(row as Value[]);
  }
}

export function keepOriginalsIn(books: Books, folder: string): void {
  const originals = join(folder, ORIGINALS);
  for (const name of existsSync(originals) ? readdirSync(originals) : [])
    keep(books, name, readFileSync(join(originals, name)));
}

/** Restores from a folder laid out as an archive is. Returns the backup that holds the state it replaced. */
export function restoreFrom(books: Books, folder: string, log: () => void): string {
  const copy = openCopy(join(folder, DATABASE));
  try {
    keepOriginalsIn(books, folder);
    return books.db
      .transaction(() => {
        // Under the write lock, so nothing can be committed between this copy and the restore.
        const saved = backUp(books, 'before-restore');
        replaceTables(books, copy);
        log();
        return saved;
      })
      .immediate();
  } finally {
    copy.db.close();
  }
}
