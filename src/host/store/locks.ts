// Locks between processes. Each is SQLite's write lock on an empty file, which the system takes back when its
// holder dies. A stored process id would not do: after a restart it may be some other program's.
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';

/** Long enough for a holder that is only looking. */
const WAIT_MS = 200;

const held = new Map<string, Sqlite.Database>();

/** False if another process holds it. */
export function lock(file: string, waitMs = WAIT_MS): boolean {
  if (held.has(file)) return true;
  mkdirSync(dirname(file), { recursive: true });
  const db = new Sqlite(file, { timeout: waitMs });
  try {
    held.set(file, db.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE'));
    return true;
  } catch (error) {
    db.close();
    if (error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY') return false;
    throw error;
  }
}

export function unlock(file: string): void {
  held.get(file)?.close();
  held.delete(file);
}
