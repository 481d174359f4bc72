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

/** SQL, for a `posting`. */
export const OPEN_POSTING = "(posting.date > (SELECT coalesce(max(through), '') FROM period_close))";

const anyLocked = (where: string) =>
  `EXISTS (SELECT 1 FROM posting WHERE ${where} AND date <= (SELECT max(through) FROM period_close))`;

export const isLockedRow = (books: Books, id: number) =>
  books.number(`SELECT ${anyLocked('txn_id = ?')}`, id) === 1;

const dated = (date: string) => `${date} <= (SELECT max(through) FROM period_close)`;
const yearMoves = (row: string, from: string) =>
  `${row}.name = 'fiscal_year_start' AND ${row}.value <> ${from} AND ${anyLocked('1')}`;

/** Besides the postings: whose they are, where their account stands in a report, and which year they fall in. */
const GUARDS = [
  ['BEFORE INSERT ON posting', dated('new.date')],
  ['BEFORE UPDATE ON posting', dated('min(old.date, new.date)')],
  ['BEFORE DELETE ON posting', dated('old.date')],
  [
    'BEFORE UPDATE OF payee_id ON txn',
    `old.payee_id IS NOT new.payee_id AND ${anyLocked('txn_id = old.id')}`,
  ],
  [
    'BEFORE UPDATE ON account',
    `(old.type <> new.type OR old.subtype IS NOT new.subtype OR old.kind <> new.kind) AND ${anyLocked('account_id = old.id')}`,
  ],
  ['AFTER INSERT ON setting', yearMoves('new', "'1'")],
  ['AFTER UPDATE ON setting', yearMoves('new', 'old.value')],
  ['AFTER DELETE ON setting', yearMoves('old', "'1'")],
];

export function guardLockedPeriods(books: Books): void {
  for (const [index, [event, when]] of GUARDS.entries()) {
    books.db.exec(
      `CREATE TEMP TRIGGER locked_${index} ${event} WHEN ${when} BEGIN SELECT RAISE(ABORT, '${LOCKED}'); END`,
    );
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
