import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { keptPath } from '../store/originals.ts';
import { connect, space, temporaryFolder } from '../testing/space.ts';
import { twoYears } from '../testing/year.ts';
import { originalsOf } from './archive.ts';
import { backUpIfDue, backupsOf } from './backups.ts';

test('an archive opens as new books elsewhere, with their originals, lock and undo', () => {
  const here = twoYears();
  here.call('gl_close_period', { through: '2025-12-31', reason: 'Year end' });
  here.code('T-9', 'Meals');
  const there = space('household');
  expect(there.call('core_restore', { archive: here.file('archive') }).meta.flags).toBeUndefined();

  expect(readFileSync(there.call('gl_export', { format: 'hledger' }).path, 'utf8')).toBe(
    here.exported('hledger'),
  );
  expect(originalsOf(there.books)).not.toEqual([]);
  for (const name of originalsOf(here.books))
    expect(readFileSync(keptPath(there.books, name))).toEqual(readFileSync(keptPath(here.books, name)));
  expect(() => there.code('T-1', 'Meals')).toThrow('locked through 2025-12-31');
  expect(there.call('core_undo').was).toContain('Meals');
});

test('a restore first saves the present state, which can itself be restored', () => {
  const { call, code, exported } = twoYears();
  const [before, { id }] = [exported('csv'), call('core_back_up')];
  code('T-9', 'Meals');
  call('gl_close_period', { through: '2026-12-31', reason: 'Year end' });
  const after = exported('csv');

  const { earlier_state } = call('core_restore', { backup: id });
  expect(exported('csv')).toBe(before);
  expect(call('core_audit').items[0]).toMatchObject({ command: 'core_restore', undoable: false });
  call('core_restore', { backup: earlier_state });
  expect(exported('csv')).toBe(after);
});

test('a restore waits for a write in progress, and saves it', async () => {
  const { books, call } = twoYears();
  const { id } = call('core_back_up');
  const other = await connect(books.file);
  const noted = "SELECT count(*) FROM txn WHERE note = 'late'";
  books.db.exec("BEGIN IMMEDIATE; UPDATE txn SET note = 'late'");
  const restoring = other.call('core_restore', { backup: id });
  await sleep(300);
  books.db.exec('COMMIT');
  const { earlier_state } = await restoring;

  expect(books.number(noted)).toBe(0);
  call('core_restore', { backup: earlier_state });
  expect(books.number(noted)).toBe(9);
});

test('what is damaged, newer or not an archive is refused, and the books stay as they were', () => {
  const { books, call, answer, exported, file } = twoYears();
  const before = exported('csv');
  const archive = join(temporaryFolder(), 'books.tgz');
  const whole = readFileSync(file('archive'));
  for (const content of [whole.subarray(0, whole.length / 2), Buffer.from('Date,Amount\n')]) {
    writeFileSync(archive, content);
    expect(() => call('core_restore', { archive })).toThrow('books.tgz is damaged, or is not an archive');
  }
  const { id } = call('core_back_up');
  new Database(backupsOf(books)[0]!.path).exec('PRAGMA user_version = 999').close();
  expect(() => call('core_restore', { backup: id })).toThrow('newer version');
  expect(answer('core_restore', { backup: id }, { actor: 'model' }).content[0].text).toContain(
    "a person's act",
  );
  expect(exported('csv')).toBe(before);
});

test('one backup is made on each day with changes, and the last seven are kept', () => {
  const { books, call } = space();
  const noon = (day: number) => new Date(2030, 0, day, 12);
  backUpIfDue(books, noon(1));
  expect(backupsOf(books)).toEqual([]);

  for (let day = 1; day <= 9; day++) {
    call('gl_set_fiscal_year', { start_month: day });
    backUpIfDue(books, noon(day));
    backUpIfDue(books, new Date(2030, 0, day, 15));
  }
  backUpIfDue(books, noon(10));
  expect(backupsOf(books).map(({ at }) => at)).toEqual(
    [9, 8, 7, 6, 5, 4, 3].map((day) => noon(day).toISOString()),
  );
});

test('books whose file will not open say so, and take a backup in its place', async () => {
  const { books, call } = twoYears();
  const [rows, { id }] = [call('purch_transactions').count, call('core_back_up')];
  books.db.close();
  const damage = readFileSync(books.file).subarray(0, 5000);
  writeFileSync(books.file, damage);

  const [first, second] = [await connect(books.file), await connect(books.file)];
  await expect(first.call('purch_transactions')).rejects.toThrow('damaged. Restore a backup');
  await expect(first.call('core_restore', { backup: id }, { actor: 'model' })).rejects.toThrow(
    "a person's act",
  );
  expect((await first.call('core_backups')).items).toMatchObject([{ id }]);
  const { damaged_file } = await first.call('core_restore', { backup: id });
  expect(readFileSync(damaged_file)).toEqual(damage);
  expect((await second.call('purch_transactions')).count).toBe(rows);
  expect((await first.call('core_audit')).items[0].command).toBe('core_restore');
});

test('damaged books with no backup say what else to do, and take an archive', async () => {
  const { call } = twoYears();
  const file = join(temporaryFolder(), 'books.sqlite');
  writeFileSync(file, 'Not a database. '.repeat(100));

  const client = await connect(file);
  await expect(client.call('purch_transactions')).rejects.toThrow('no backup. Open an archive');
  await client.call('core_restore', { archive: call('gl_export', { format: 'archive' }).path });
  expect((await client.call('purch_transactions')).count).toBe(call('purch_transactions').count);
});

test('damage that is met after the books open says so, and a backup mends it once nobody else has them open', async () => {
  const { books, call } = twoYears();
  const [rows, { id }] = [call('purch_transactions').count, call('core_back_up')];
  const size = books.number('PRAGMA page_size');
  const page = books.number("SELECT rootpage FROM sqlite_schema WHERE name = 'audit'");
  books.db.close();
  writeFileSync(books.file, readFileSync(books.file).fill(0xff, (page - 1) * size, page * size));

  const client = await connect(books.file);
  expect((await client.call('purch_transactions')).count).toBe(rows);
  await expect(client.call('core_audit')).rejects.toThrow('damaged. Restore a backup');

  const other = new Database(books.file);
  other.pragma('user_version');
  await expect(client.call('core_restore', { backup: id })).rejects.toThrow('Another program');
  other.close();
  await client.call('core_restore', { backup: id });
  expect((await client.call('core_audit')).items[0].command).toBe('core_restore');
});

test.each([1, 9])('%i days with the clock a year ahead stop no later backup, and push none out', (days) => {
  const { books, call } = space();
  onTestFinished(() => void vi.useRealTimers());
  const workOn = (year: number, day: number) => {
    vi.setSystemTime(new Date(year, 0, day, 12));
    call('gl_set_fiscal_year', { start_month: day });
    backUpIfDue(books);
  };
  for (let day = 1; day <= days; day++) workOn(2031, day);
  for (const day of [10, 11, 12]) workOn(2030, day);
  vi.setSystemTime(new Date(2030, 0, 13, 12));
  backUpIfDue(books);
  const made = call('core_backups').items.map(({ at }) => new Date(at).toDateString().slice(4));
  expect(made.slice(0, 4)).toEqual(['Jan 12 2030', 'Jan 11 2030', 'Jan 10 2030', `Jan 0${days} 2031`]);
});

test.each([
  ['cut to nothing', (file: string) => writeFileSync(file, '')],
  ['deleted', rmSync],
])('books whose file is %s do not open as new books beside their backups', async (_how, lose) => {
  const { books, call } = twoYears();
  const [rows, { id }] = [call('purch_transactions').count, call('core_back_up')];
  books.db.close();
  lose(books.file);

  const client = await connect(books.file);
  await expect(client.call('purch_transactions')).rejects.toThrow('damaged. Restore a backup');
  await expect(client.call('core_create_customer', { name: 'Elm' })).rejects.toThrow('damaged');
  await client.call('core_restore', { backup: id });
  expect((await client.call('purch_transactions')).count).toBe(rows);
});

test('the undo of a write from before a restore does not take back what now has its id', () => {
  const [here, there] = [space(), twoYears()];
  const { undo } = here.call('core_create_customer', { name: 'Elm' }).meta;
  here.call('core_restore', { archive: there.file('archive') });
  expect(() => here.call(undo.tool, undo.arguments)).toThrow('no longer in the books');
});
