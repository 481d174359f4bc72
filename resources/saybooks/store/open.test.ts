import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { space, temporaryFolder } from '../testing/space.ts';
import { recordOf } from '../testing/state.ts';
import { booksOn } from './books.ts';
import { MIGRATIONS } from './migrations.ts';
import { openBooks } from './open.ts';

function firstFormat(): string {
  const file = join(temporaryFolder(), 'old.db');
  new Database(file).exec(readFileSync(new URL('../testing/format-1.sql', import.meta.url), 'utf8')).close();
  return file;
}

function contentsOf(file: string) {
  const books = booksOn(new Database(file), file);
  const contents = { format: books.number('PRAGMA user_version'), record: recordOf(books) };
  books.db.close();
  return contents;
}

test('books of format 1 are backed up, and open whole', () => {
  const file = firstFormat();
  const before = contentsOf(file);
  const { books, call } = space('business', file);
  expect(contentsOf(`${file}.format-1.backup`)).toEqual(before);
  expect(books.number('PRAGMA user_version')).toBe(MIGRATIONS.length);
  const account = before.record.account.map((one) => (one.role === 'ask' ? { ...one, type: 'asset' } : one));
  expect(recordOf(books)).toMatchObject({ ...before.record, account });

  expect(call('gl_profit_and_loss')).toMatchObject({
    total_income: 300_000,
    total_expenses: 20_950,
    unreviewed: 0,
  });
  expect(call('purch_accounts').items.map(({ balance }) => balance)).toEqual([196_000, -2950]);
  expect(call('solo_outstanding').total_open).toBe(200_000);
  expect(call('core_undo').command).toBe('purch_split_transaction');
  expect(call('purch_spend').total).toBe(2950);
});

test('a migration that fails leaves the books as they were', () => {
  const file = firstFormat();
  const before = contentsOf(file);
  expect(() => openBooks(file, 'business', [...MIGRATIONS, 'DELETE FROM rule; NOT SQL'])).toThrow(
    /syntax error/,
  );
  expect(contentsOf(file)).toEqual(before);
});

test('a file that is not books is refused untouched', () => {
  const [text, other] = [join(temporaryFolder(), 'notes.db'), join(temporaryFolder(), 'other.db')];
  writeFileSync(text, 'These are my notes, and no database at all.');
  new Database(other).exec('CREATE TABLE recipe (name)').close();
  for (const file of [text, other]) {
    const before = readFileSync(file);
    expect(() => openBooks(file, 'business')).toThrow(/not a database|some other program/);
    expect(readFileSync(file).equals(before)).toBe(true);
  }
});
