// Copies of the database, in a folder beside it. Originals are never changed or removed, so they need no copy.
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import type { Books } from '../store/books.ts';
import { scratchFolder } from '../store/scratch.ts';

/** How many are kept of each. */
const KEPT = { daily: 7, manual: 5, 'before-restore': 5 };
const CHECK_EVERY_MS = 600_000;

type Occasion = keyof typeof KEPT;
export const OCCASIONS = Object.keys(KEPT) as Occasion[];

export interface Backup {
  id: string;
  at: string;
  occasion: Occasion;
  path: string;
}

const folderOf = (books: Pick<Books, 'file'>) => `${books.file}.backups`;

/** Newest first. One dated ahead was made by a wrong clock, at some time before now, so it comes last. */
export function backupsOf(books: Pick<Books, 'file'>, now = new Date()): Backup[] {
  const folder = folderOf(books);
  const isAhead = ({ at }: Backup) => Number(at > now.toISOString());
  return (existsSync(folder) ? readdirSync(folder) : [])
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, id, time, occasion] =
        /^((\d{4}-\d\d-\d\dT[\d_.]+Z)-(daily|manual|before-restore))\.backup$/.exec(name) ?? [];
      return id && time
        ? [{ id, at: time.replaceAll('_', ':'), occasion: occasion as Occasion, path: join(folder, name) }]
        : [];
    })
    .sort((a, b) => isAhead(a) - isAhead(b));
}

/** Copies what is committed. It uses a connection of its own, so it works inside a transaction too. */
export function snapshot(books: Books, path: string): void {
  const reader = new Database(books.file, { readonly: true });
  try {
    reader.prepare('VACUUM INTO ?').run(path);
  } finally {
    reader.close();
  }
}

/** A backup appears whole or not at all. */
export function backUp(books: Books, occasion: Occasion, now = new Date()): string {
  const id = `${now.toISOString().replaceAll(':', '_')}-${occasion}`;
  const scratch = scratchFolder(books);
  try {
    snapshot(books, join(scratch, id));
    mkdirSync(folderOf(books), { recursive: true });
    renameSync(join(scratch, id), join(folderOf(books), `${id}.backup`));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  const older = backupsOf(books, now).filter((backup) => backup.occasion === occasion && backup.id !== id);
  for (const { path } of older.slice(KEPT[occasion] - 1)) rmSync(path, { force: true });
  return id;
}

/** Tells two states of the books apart without trusting any clock. Undefined where nothing was ever written. */
const lastWrite = (db: Database.Database) =>
  db.prepare('SELECT id || at FROM audit WHERE ok ORDER BY id DESC').pluck().get();

/** A backup that cannot be read holds nothing. */
function lastWriteIn({ path }: Backup): unknown {
  let db: Database.Database | undefined;
  try {
    db = new Database(path, { readonly: true });
    return lastWrite(db);
  } catch {
    return undefined;
  } finally {
    db?.close();
  }
}

/** Idle days make none, so they push out no backup that differs. */
export function backUpIfDue(books: Books, now = new Date()): void {
  const last = backupsOf(books, now).find(({ occasion }) => occasion === 'daily');
  if (last && new Date(last.at).toDateString() === now.toDateString()) return;
  if (lastWrite(books.db) !== (last && lastWriteIn(last))) backUp(books, 'daily', now);
}

/** For as long as the books are open. A backup that fails does not stop the work. */
export function backUpDaily(books: Books): void {
  const check = () => {
    try {
      if (books.db.open) backUpIfDue(books);
    } catch (error) {
      console.error('[saybooks] The daily backup failed:', error);
    }
  };
  check();
  setInterval(check, CHECK_EVERY_MS).unref();
}
