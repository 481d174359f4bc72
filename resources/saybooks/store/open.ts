import { mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { prepareCashBasis } from '../ledger/cash-basis.ts';
import { type Chart, seedChart } from '../ledger/charts.ts';
import { guardLockedPeriods } from '../ledger/lock.ts';
import { repeatPayeeNames } from '../payees/payees.ts';
import { type Books, booksOn } from './books.ts';
import { trackChanges } from './changes.ts';
import { type Migration, MIGRATIONS } from './migrations.ts';
import { noteTouches } from './touched.ts';

const WAIT_FOR_WRITER_MS = 30_000;

/** The last is how SQLite fails to open a file when there is no room for its log's index. */
export const isDiskFull = (error: unknown): boolean =>
  ['ENOSPC', 'EDQUOT', 'SQLITE_FULL', 'SQLITE_IOERR_SHMSIZE'].includes(
    (error as NodeJS.ErrnoException).code ?? '',
  );

/** Opens a space's file, creating it with `chart` or bringing it up to date. */
export function openBooks(file: string, chart: Chart, migrations = MIGRATIONS): Books {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const db = new Database(file, { timeout: WAIT_FOR_WRITER_MS });
  try {
    const books = booksOn(db, file);
    migrate(books, chart, migrations);
    switchToWriteAheadLog(db);
    db.pragma('synchronous = FULL');
    db.pragma('foreign_keys = ON');
    db.pragma('cache_size = -65536');
    db.pragma('temp_store = MEMORY');
    trackChanges(books);
    noteTouches(books);
    guardLockedPeriods(books);
    repeatPayeeNames(books);
    prepareCashBasis(books);
    return books;
  } catch (error) {
    db.close();
    throw error;
  }
}

/**
 * For reads alone, without the triggers that take most of the time of opening. It waits for a write that is under way,
 * so whatever had changed the files before this call is in what it reads.
 */
export function openToRead(file: string): Books {
  const db = new Database(file, { timeout: WAIT_FOR_WRITER_MS, fileMustExist: true });
  try {
    const books = booksOn(db, file);
    db.exec('BEGIN IMMEDIATE; ROLLBACK');
    // Empty books are another process's, which is about to give them their chart.
    if (books.number('PRAGMA user_version') === 0) throw new Error('they are not set up yet');
    migrate(books, 'business', MIGRATIONS);
    db.pragma('temp_store = MEMORY');
    prepareCashBasis(books);
    return books;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** On a connection of its own, since the caller holds the lock that keeps another process from doing the same. */
function backUpFormat(file: string, format: number): void {
  const backup = `${file}.format-${format}.backup`;
  rmSync(backup, { force: true });
  const reader = new Database(file, { readonly: true });
  try {
    reader.prepare('VACUUM INTO ?').run(backup);
  } finally {
    reader.close();
  }
}

function migrate(books: Books, chart: Chart, migrations: readonly Migration[]): void {
  const format = () => books.number('PRAGMA user_version');
  const found = format();
  if (found === migrations.length) return;
  if (found > migrations.length) {
    throw new Error(
      `they were written by a newer version (format ${found}; this one reads up to ${migrations.length}). Update the app; the file was not changed`,
    );
  }
  books.db
    .transaction(() => {
      // Read again under the lock: another process may have got here first.
      const from = format();
      if (from === 0 && books.number('SELECT count(*) FROM sqlite_schema') > 0) {
        throw new Error('the file is a database of some other program');
      }
      if (from > 0 && from < migrations.length) backUpFormat(books.file, from);
      for (const migration of migrations.slice(from)) {
        if (typeof migration === 'string') books.db.exec(migration);
        else migration(books);
      }
      if (from === 0) seedChart(books, chart);
      books.db.pragma(`user_version = ${migrations.length}`);
    })
    .immediate();
}

/** SQLite does not wait for the lock that this switch needs, so two processes starting at once must retry. */
function switchToWriteAheadLog(db: Database.Database): void {
  const deadline = Date.now() + WAIT_FOR_WRITER_MS;
  for (;;) {
    try {
      db.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      const busy = error instanceof Database.SqliteError && error.code.startsWith('SQLITE_BUSY');
      if (!busy || Date.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}
