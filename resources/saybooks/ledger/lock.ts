// A locked period is guarded where the journal is written, so no tool, and no undo, can get round it.
import Database from 'better-sqlite3';
import { Refusal } from '../registry/refusal.ts';
import { fault } from '../registry/remark.ts';
import type { Books } from '../store/books.ts';
import { addDays, latest } from './dates.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    locked: { through: string | null };
  }
}

const LOCKED = 'period locked';

export const lockedThrough = (books: Books) =>
  books.get<{ through: string | null }>('SELECT max(through) AS through FROM period_close')?.through ?? null;

/** The day itself, or if it is locked the first one that is not. */
export function firstOpenDay(books: Books, day: string): string {
  const locked = lockedThrough(books);
  return latest(day, locked && addDays(locked, 1));
}

export function guardLockedPeriods(books: Books): void {
  const dates = { insert: 'new.date', update: 'min(old.date, new.date)', delete: 'old.date' };
  for (const [op, date] of Object.entries(dates)) {
    books.db.exec(`
      CREATE TEMP TRIGGER locked_${op} BEFORE ${op} ON posting
      WHEN ${date} <= (SELECT max(through) FROM period_close)
      BEGIN SELECT RAISE(ABORT, '${LOCKED}'); END`);
  }
}

const lockedOut = (books: Books) => {
  const through = lockedThrough(books);
  const text = `The books are locked through ${through}, and this would change that period. Only the person can unlock it.`;
  return new Refusal([fault('locked', text, { mend: 'person', data: { through } })]);
};

export function refuseLocked(books: Books): never {
  throw lockedOut(books);
}

export const lockRefusal = (books: Books, error: unknown): Refusal | undefined =>
  error instanceof Database.SqliteError && error.message === LOCKED ? lockedOut(books) : undefined;
