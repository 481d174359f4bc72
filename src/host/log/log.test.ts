import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { cardText } from '../testing/card-statement.ts';
import { calls, startHost, tempHome } from '../testing/harness.ts';
import { faultLine } from './lines.ts';
import { lastLines, openLog } from './log.ts';

test('the diagnostics say what happened, and hold no statement text, name or secret', async () => {
  const vault = {
    command: process.execPath,
    args: ['-e', 'throw new Error(process.env.PIN)'],
    env: { PIN: 'sesame' },
  };
  const app = await startHost({
    connect: { space: 'Acme', servers: ['notes', 'vault'] },
    servers: { vault },
  });
  await app.attach('acme-card.csv', cardText());
  await app.say(
    'import the Lantern statement',
    calls('purch_import_statement', { text: '@acme-card.csv' }),
    calls('lantern_lookup'),
    calls('note_add', { body: 'Lantern', refuse: 'No Lantern here.' }),
    { text: 'Lantern Cafe is in the books.' },
  );
  await expect(app.host.run('connect', { servers: ['Lantern'] })).rejects.toThrow('Lantern');

  // The books print an internal error whole, and its message may quote a row.
  new Sqlite(join(app.home, 'books/Acme.sqlite'))
    .exec("CREATE TRIGGER broken BEFORE UPDATE ON txn BEGIN SELECT RAISE(FAIL, 'Lantern'); END")
    .close();
  const coding = { transaction_id: 'T-1', category: 'Meals' };
  await app.host.run('call', { space: 'Acme', tool: 'purch_review_transaction', arguments: coding });
  await vi.waitUntil(() => lastLines(app.home, 1)[0].includes('books:'));

  const text = await app.host.run('diagnostics', {});
  for (const told of [
    /Ollama: 0\.24\.0\nModels: scripted:26b/,
    /servers: exited/,
    /file: ready, \d+ bytes, \d+ pages, reconciled/,
    /call: purch_import_statement, done/,
    /turn: answered, 4 hops/,
    /op connect failed: ServerFault at servers-file\.ts:\d+/,
    /books: SQLITE_CONSTRAINT_TRIGGER at /,
  ])
    expect(text).toMatch(told);
  expect(text).not.toMatch(/lantern|acme|visa|meals|sesame|vault|note_add|\//i);
});

test('a message cannot pass for a place in the code', () => {
  expect(faultLine(new Error('No row\n    at (/Lantern.js:1:2)'))).toMatch(/^Error at log\.test\.ts:/);
});

test('the log rotates, and keeps two files', () => {
  const home = tempHome();
  const log = openLog(home);
  for (let line = 1; line <= 3500; line++) log(`${'x'.repeat(1000)} ${line}`);
  const files = readdirSync(join(home, 'logs'));
  expect(files).toEqual(['hostel.log', 'hostel.old.log']);
  for (const file of files) expect(statSync(join(home, 'logs', file)).size).toBeLessThan(1.1 * 2 ** 20);
  expect(lastLines(home, 1000).map((line) => Number(line.split(' ').at(-1)))).toEqual(
    Array.from({ length: 1000 }, (_, index) => 2501 + index),
  );
});

test('a log that cannot be written stops nothing', () => {
  const home = tempHome();
  writeFileSync(join(home, 'logs'), '');
  openLog(home)('dropped');
  expect(lastLines(home, 1)).toEqual([]);
});
