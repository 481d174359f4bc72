import { existsSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { spaceFile } from '../spaces.ts';
import { PROGRAMS, tempHome } from '../testing/harness.ts';
import { booksLaunch } from './books-launch.ts';
import { connect } from './connection.ts';
import { createOpenBooks } from './open-books.ts';

const PERSON = { actor: 'person' } as const;
const PATIENT = { timeout: 15_000 };
/** Long enough for closed books to have been looked at. */
const LOOKED_MS = 1300;

function setUp(idleMs?, home = tempHome()) {
  const started = [];
  const commits = [];
  const pool = createOpenBooks({
    home,
    idleMs,
    onCommit: (space) => commits.push(space),
    async start(space, chart, hooks) {
      const launch = booksLaunch(home, PROGRAMS.books, { space, chart, modules: 'all' });
      const connection = await connect('The books', launch, hooks);
      started.push({ space, connection });
      return connection;
    },
  });
  onTestFinished(() => pool.close());
  const open = () => started.filter(({ connection }) => connection.isOpen()).map(({ space }) => space);
  return { home, pool, started, commits, open };
}

async function addCustomer(books, name) {
  expect(await books.call('core_create_customer', { name }, PERSON)).toMatchObject({ status: 'done' });
}
const search = async (books, query) => (await books.call('core_search', { q: query }, PERSON)).text;

test('only the books used last stay open, and the others come back with the same tools and records', async () => {
  const { pool, open } = setUp([Infinity, Infinity]);
  const acme = await pool.books('Acme');
  await addCustomer(acme, 'Juniper Cafe');
  const catalogue = await acme.catalogue();
  await pool.books('Birch');
  await pool.books('Cedar');
  await expect.poll(open, PATIENT).toEqual(['Birch', 'Cedar']);

  expect(await search(acme, 'Juniper')).toContain('Juniper Cafe');
  expect(await acme.catalogue()).toEqual(catalogue);
  await expect.poll(open, PATIENT).toEqual(['Cedar', 'Acme']);
});

test('books close when their time is up, but not while they are kept', async () => {
  const { pool, open, started } = setUp([100]);
  await pool.keeping('acme', async () => {
    await pool.books('Acme');
    await pool.books('Birch');
    await expect.poll(open, PATIENT).toEqual(['acme']);
  });
  await expect.poll(open, PATIENT).toEqual([]);
  expect(started).toHaveLength(2);
});

test('calls that meet closing books all get their answers', async () => {
  const { pool } = setUp([]);
  const books = await pool.books('Acme');
  for (const wait of [0, 20]) {
    await sleep(wait);
    await Promise.all(['One', 'Two'].map((name) => addCustomer(books, `${name} ${wait}`)));
  }
});

test('closed books tell of another process’s commit, and not of closing, reopening or reading', async () => {
  const { home, pool, commits, open } = setUp([]);
  const books = await pool.books('Acme');
  await addCustomer(books, 'Juniper Cafe');
  await expect.poll(open, PATIENT).toEqual([]);
  const other = await setUp(undefined, home).pool.books('Acme');
  await search(other, 'Juniper');
  await search(books, 'Juniper');
  await sleep(LOOKED_MS);
  expect([open(), commits]).toEqual([[], ['Acme']]);

  await addCustomer(other, 'Larch Garage');
  await expect.poll(() => commits, PATIENT).toEqual(['Acme', 'Acme']);
  expect(open()).toEqual([]);
});

test('a late call does not make removed books anew', async () => {
  const { home, pool } = setUp();
  const books = await pool.books('Acme');
  await pool.drop('Acme');
  rmSync(spaceFile(home, 'Acme'));
  expect(await search(books, 'anything')).toBe('The books "Acme" were removed.');
  expect(existsSync(spaceFile(home, 'Acme'))).toBe(false);
});
