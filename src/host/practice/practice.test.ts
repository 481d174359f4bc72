import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { typedBooks } from '../../contract/books.ts';
import { ops } from '../../contract/ops.ts';
import { booksFolder, spaceFile } from '../spaces.ts';
import { hostOn, tempHome } from '../testing/harness.ts';
import { scriptedOllama } from '../testing/scripted-ollama.ts';
import { monthCsv } from '../testing/two-clients.ts';

/** The processes that start from now until the test ends. */
function watchProcesses() {
  const started = [];
  const note = (one) => started.push(one);
  subscribe('child_process', note);
  onTestFinished(() => void unsubscribe('child_process', note));
  return started;
}

async function practice(home = tempHome()) {
  const ollama = await scriptedOllama();
  const host = hostOn(home, ollama.url);
  onTestFinished(() => host.close().finally(() => ollama.close()));
  const books = (space) => typedBooks((tool, input) => host.run('call', { space, tool, arguments: input }));
  const drop = async (space, text) => {
    const files = [{ name: 'month.csv', base64: btoa(text) }];
    return host.run('finish-import', {
      files: await host.run('import-files', { space, files, openAccounts: true }),
    });
  };
  const clients = async (asked = {}) => ops.clients.reply.parse(await host.run('clients', asked));
  return { home, host, books, drop, clients };
}

test('one process reads every client, none is needed again, and a write by another program shows', async () => {
  const first = await practice();
  await first.drop('Acme', monthCsv('1101', 1));
  await first.drop('Birch', monthCsv('2201', 1));
  await first.host.close();

  const { home, clients } = await practice(first.home);
  const started = watchProcesses();
  expect(await clients({ early: true })).toMatchObject([{ next: null, stale: true }, { stale: true }]);
  expect(await clients()).toMatchObject([
    { space: 'Acme', closedThrough: null, unreviewed: 3, next: { step: 'review', count: 3 } },
    { space: 'Birch', unreviewed: 3 },
  ]);
  expect(await (await practice(home)).clients({ early: true })).toEqual(await clients());
  expect(started).toHaveLength(1);

  const other = await practice(home);
  await other.books('Birch').call('purch_review_transaction', { transaction_id: 'T-1', category: 'Sales' });
  expect((await clients({ early: true })).map(({ stale }) => stale)).toEqual([undefined, true]);
  expect((await clients())[1].unreviewed).toBe(2);

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 86_400_000 });
  onTestFinished(() => vi.useRealTimers());
  expect((await clients({ early: true })).map(({ stale }) => stale)).toEqual([true, true]);
});

test('books that cannot be read say why and hold up no others, and a damaged memory of the board is passed over', async () => {
  const { home, host, clients } = await practice();
  await host.run('add-client', { space: 'Birch' });
  writeFileSync(spaceFile(home, 'Acme'), 'Not a database. '.repeat(100));
  new Sqlite(spaceFile(home, 'Aspen')).exec('PRAGMA user_version = 999').close();
  writeFileSync(join(home, 'board.json'), '{"lines":');
  expect(await clients()).toMatchObject([
    { problem: expect.stringContaining('is damaged'), next: { step: 'mend' } },
    { problem: expect.stringContaining('newer version') },
    { space: 'Birch', next: { step: 'start' } },
  ]);
});

test('a client is added with their details and another’s chart, or not at all', async () => {
  const { host, books, clients } = await practice();
  await host.run('add-client', { space: 'Acme', trade: 'restaurant' });
  const details = { country: 'United States', basis: 'cash' };
  await host.run('add-client', { space: 'Birch', chartOf: 'acme', details });
  expect(await books('Birch').read('gl_client')).toMatchObject({ country: 'US', basis: 'cash' });
  expect((await books('Birch').read('gl_chart')).items.map(({ name }) => name)).toContain('Food cost');

  await expect(host.run('add-client', { space: 'BIRCH' })).rejects.toThrow('already a client named Birch');
  await expect(host.run('add-client', { space: 'Cedar', chartOf: 'Nobody' })).rejects.toThrow('no client');
  await expect(host.run('add-client', { space: 'Cedar', details: { country: 'Atlantis' } })).rejects.toThrow(
    'country',
  );
  await expect(host.run('client', { space: 'Cedar' })).rejects.toThrow('no client');
  expect((await clients()).map(({ space }) => space)).toEqual(['Acme', 'Birch']);
});

test('a renamed client keeps their books, originals, conversations and waiting files', async () => {
  const { home, host, books, drop, clients } = await practice();
  await drop('Acme', monthCsv('1101', 1));
  await drop('Acme', monthCsv('1101', 2, 9));
  await host.run('add-client', { space: 'Acme West' });
  await host.run('connect', { conversation: 'talk', space: 'Acme' });
  const rename = (to) => host.run('rename-client', { space: 'Acme', to });

  await expect(rename('acme west')).rejects.toThrow('already a client named Acme West');
  const other = await practice(home);
  await other.books('Acme').read('gl_client');
  await expect(rename('Alder')).rejects.toThrow('Another program');
  await other.host.close();

  await rename('Alder/Ash Inc.');
  const space = 'Alder/Ash Inc.';
  expect(await clients()).toMatchObject([
    { space: 'Acme West' },
    { space, unreviewed: 3, waiting: 1, next: { step: 'files', count: 1 } },
  ]);
  expect(readdirSync(booksFolder(home)).filter((name) => name.startsWith('Acme.'))).toEqual([]);
  expect(existsSync(`${spaceFile(home, space)}.files`)).toBe(true);
  expect(await host.run('conversations', {})).toMatchObject([{ id: 'talk', space }]);
  expect((await host.run('intake', { space })).held).toHaveLength(1);
  expect(await drop(undefined, monthCsv('1101', 2))).toMatchObject([{ space, state: 'imported' }]);
  expect((await books(space).read('purch_transactions')).count).toBe(6);
  expect(await host.run('rename-client', { space: 'Acme West', to: 'ACME west' })).toBe('ACME west');
});

test('a search of all clients passes over the archived', async () => {
  const { host, books, drop, clients } = await practice();
  await drop('Acme', monthCsv('1101', 1));
  await drop('Birch', monthCsv('2202', 1));
  const owners = async (text) => (await host.run('find', { text })).map(({ space }) => space);
  expect(await owners('2.00')).toEqual(['Birch']);
  await books('Birch').call('gl_set_client', { archived: true });
  expect((await clients())[1].archived).toBe(true);
  expect(await owners('millrace')).toEqual(['Acme']);
});
