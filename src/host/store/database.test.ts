import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { tempHome } from '../testing/harness.ts';
import { openDatabase } from './database.ts';

const FIRST = "CREATE TABLE notes (text); INSERT INTO notes VALUES ('kept')";
const SECOND = 'ALTER TABLE notes ADD COLUMN day';

test('a database is backed up before a migration', () => {
  const home = tempHome();
  openDatabase(home, [FIRST]).close();
  const db = openDatabase(home, [FIRST, SECOND]);
  const backup = new Sqlite(join(home, 'conversations.sqlite.format-1.backup'));
  expect(db.prepare('SELECT * FROM notes').all()).toEqual([{ text: 'kept', day: null }]);
  expect(backup.prepare('SELECT * FROM notes').all()).toEqual([{ text: 'kept' }]);
  for (const each of [db, backup]) each.close();
});

test('a newer one is refused, untouched', () => {
  const home = tempHome();
  openDatabase(home, [FIRST, SECOND]).close();
  const bytes = () => readFileSync(join(home, 'conversations.sqlite'));
  const before = bytes();
  expect(() => openDatabase(home, [FIRST])).toThrow('made by a newer hostel');
  expect(bytes().equals(before)).toBe(true);
});
