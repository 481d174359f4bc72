import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { linesOf, monthNamed } from '../../../e2e/testing/client-year.ts';
import { pdfOf } from '../../../e2e/testing/printed.ts';
import { ops } from '../../contract/ops.ts';
import { databaseFile } from '../store/database.ts';
import { calls, hostOn, startHost, tempHome } from '../testing/harness.ts';
import { booksHeld, monthCsv, openAccounts, writeFolder } from '../testing/two-clients.ts';

function open(home) {
  const host = hostOn(home, 'http://127.0.0.1:1');
  onTestFinished(() => host.close());
  async function view(space = 'Acme') {
    await host.run('finish-import', {});
    return ops.intake.reply.parse(await host.run('intake', { space }));
  }
  async function drop(files, space = 'Acme') {
    await host.run('import-files', { space, paths: [writeFolder(tempHome(), files)] });
    return view(space);
  }
  return { home, host, view, drop };
}

async function setUp(clients) {
  const opened = open(tempHome());
  await openAccounts(opened.host, clients);
  return opened;
}
const namesIn = (home, space) => booksHeld(home, space).statements.map(({ name }) => name);
const UNCHECKED = 'Account number,XXXXXX1101\nDate,Description,Amount\n2025-06-17,OAK PROPERTIES,-1200.00';

test('another client’s account is offered to that client, and one that several have to nobody', async () => {
  const { home, host, drop, view } = await setUp({
    Acme: ['1101'],
    Birch: ['2201', '9009'],
    Cedar: ['9009'],
  });
  const { questions, imported } = await drop(
    ['1101', '1102', '2201', '9009'].map((digits) => [`${digits}.csv`, monthCsv(digits, 1)]),
  );
  expect(imported).toEqual([{ space: 'Acme', statements: 1 }]);
  expect(questions).toMatchObject([
    {
      text: 'Checking 1102 is new to Acme’s books',
      offered: 'Acme',
      opening: { name: 'Checking 1102', kind: 'bank' },
    },
    { text: 'Checking 2201 is in Birch’s books', offered: 'Birch' },
    { offered: null, owners: [{ space: 'Birch' }, { space: 'Cedar' }] },
  ]);

  const [fresh, birch, shared] = questions;
  const answer = ({ statements }, into, account) =>
    host.run('place-statements', { space: 'Acme', statements, into, account });
  await expect(answer(fresh, 'Acme', { name: 'Sales', kind: 'bank' })).rejects.toThrow('Sales');
  await answer(fresh, 'Acme', { name: 'Everyday', kind: 'bank' });
  await answer(birch, 'Birch', birch.owners[0].account);
  await host.run('leave-out', { space: 'Acme', statements: shared.statements });
  expect(await view()).toMatchObject({ attachments: [], questions: [] });
  expect(['Acme', 'Birch', 'Cedar'].map((space) => namesIn(home, space))).toEqual([
    ['1101.csv', '1102.csv'],
    ['2201.csv'],
    [],
  ]);
});

test('the same last digits at another bank are not that client’s account', async () => {
  const { host } = await setUp({});
  const account = { name: 'Fernbank Checking 1234', kind: 'bank', currency: 'USD' };
  await host.run('call', { space: 'Acme', tool: 'purch_add_account', arguments: account });
  const files = ['Fernbank', 'Oakridge'].map((bank) => ({
    name: `${bank}.csv`,
    base64: btoa(monthCsv('1234', 1).replace(/Account number.*/, `Account name,${bank} Checking 1234`)),
  }));
  expect(await host.run('finish-import', { files: await host.run('import-files', { files }) })).toMatchObject(
    [
      { space: 'Acme', state: 'imported' },
      { space: null, state: 'waiting' },
    ],
  );
});

test('nor is a label that names no bank, if the account has other balances for that month', async () => {
  const { host, drop } = await setUp({ Acme: ['1101'], Birch: ['2201'] });
  await drop([['ours.csv', monthCsv('2201', 1)]], 'Birch');
  const files = [
    { name: 'theirs.csv', base64: btoa(monthCsv('2201', 1).replaceAll('balance,5', 'balance,7')) },
  ];
  expect(await host.run('finish-import', { files: await host.run('import-files', { files }) })).toMatchObject(
    [{ state: 'waiting', text: 'Birch’s books have an account like Checking 2201, but it may be another.' }],
  );
});

test('a client is found by an account that it gained since the last look, under any name', async () => {
  const { host } = await setUp({ Acme: ['1101'], Birch: ['2201'] });
  const files = [{ name: 'a.csv', base64: btoa(monthCsv('3301', 1)) }];
  const outcome = async () => host.run('finish-import', { files: await host.run('import-files', { files }) });
  expect(await outcome()).toMatchObject([{ state: 'waiting' }]);
  const account = { name: 'Everyday', last4: '3301', kind: 'bank', currency: 'USD' };
  await host.run('call', { space: 'Birch', tool: 'purch_add_account', arguments: account });
  expect(await outcome()).toMatchObject([{ space: 'Birch', state: 'imported' }]);
});

test('an account that the person calls a loan is owed, and takes its next statement by itself', async () => {
  const { host, drop, view } = await setUp({ Acme: ['1101'] });
  const loan = (month) => [[`${month}.csv`, monthCsv('5501', month).replace('Checking', 'Loan')]];
  const [{ statements }] = (await drop(loan(1))).questions;
  await host.run('place-statements', {
    space: 'Acme',
    statements,
    into: 'Acme',
    account: { name: 'Van', kind: 'loan' },
  });
  await view();
  expect(await drop(loan(2))).toMatchObject({
    attachments: [],
  });
  const { text } = await host.run('call', { space: 'Acme', tool: 'purch_accounts' });
  expect(JSON.parse(text).items.find(({ name }) => name === 'Van')).toMatchObject({
    kind: 'loan',
    balance: -559_800,
  });
});

test('a repaired file goes in by itself only if its balances bear it out', async () => {
  const { home, host, drop, view } = await setUp({ Acme: ['1101'] });
  const { conversation, held, atHand } = await drop(
    [1, 2].map((month) => [`${month}.csv`, monthCsv('1101', month, 9)]),
  );
  expect(atHand).toMatchObject([{ from: '2025-01-01', label: 'Checking 1101' }, { from: '2025-02-01' }]);
  const attachments = held.map(({ attachment }) => attachment);
  const edit = (at, edit) =>
    host.run('edit', { conversation, attachment: attachments[at], statement: 0, edit });
  await edit(0, { kind: 'set-row', index: 1, date: '2025-01-14', amount: -40_100, description: 'FLOUR' });
  await edit(1, { kind: 'set-balances', opening: null, closing: null });
  await host.run('import-held', { space: 'Acme', attachments, reconciledOnly: true });
  expect((await view()).held).toMatchObject([{ attachment: attachments[1], ready: true }]);
  await host.run('import-held', { space: 'Acme', attachments: attachments.slice(1) });
  await view();
  expect(namesIn(home, 'Acme')).toEqual(['1.csv', '2.csv']);
});

test('a password opens every file that it fits, and is stored nowhere', async () => {
  const { home, host, drop, view } = await setUp({ Acme: ['7310'] });
  const locked = async (month, password) => [
    `${month}.pdf`,
    await pdfOf(linesOf(monthNamed(`checking-2025-${month}`)), password),
  ];
  const files = [await locked('01', 'bracken'), await locked('02', 'bracken'), await locked('03', 'other')];
  expect((await drop(files)).locked).toHaveLength(3);
  expect(await host.run('unlock-files', { space: 'Acme', password: 'bracken' })).toBe(2);
  expect(await view()).toMatchObject({ locked: [expect.any(String)], imported: [{ statements: 2 }] });
  const stored = readdirSync(home, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  expect(
    stored.filter(({ parentPath, name }) => readFileSync(join(parentPath, name)).includes('bracken')),
  ).toEqual([]);
});

test('the files in a tray of format 3 join the queue', async () => {
  const home = tempHome();
  const before = hostOn(home, 'http://127.0.0.1:1');
  await openAccounts(before, { Acme: ['1101'] });
  const { conversation } = await before.run('tray', { space: 'Acme' });
  const texts = [
    monthCsv('1101', 1),
    monthCsv('1101', 2),
    monthCsv('1102', 1),
    monthCsv('1101', 3, 9),
    UNCHECKED,
  ];
  for (const [at, text] of texts.entries())
    await before.run('attach', { conversation, name: `${at}.csv`, base64: btoa(text) });
  await before.close();
  new Sqlite(databaseFile(home))
    .exec(
      `DROP TABLE intake; DROP TABLE account_marks; PRAGMA user_version = 3;
       UPDATE attachments SET reading = NULL, record = json_set(record, '$.card.state', 'reading')
       WHERE record ->> '$.card.name' = '1.csv'`,
    )
    .close();

  expect(await open(home).view()).toMatchObject({
    questions: [{ text: 'Checking 1102 is new to Acme’s books' }],
    held: [{ ready: false }, { ready: true }],
  });
  expect(new Set(namesIn(home, 'Acme'))).toEqual(new Set(['0.csv', '1.csv']));
});

test('books that cannot be opened hold up no other client, and are named', async () => {
  const { home, host } = await setUp({ Acme: ['1101'] });
  writeFolder(home, [['books/Birch.sqlite', 'not a database, by any means']]);
  const files = ['1101', '2201'].map((digits) => ({ name: digits, base64: btoa(monthCsv(digits, 1)) }));
  expect(await host.run('finish-import', { files: await host.run('import-files', { files }) })).toMatchObject(
    [{ state: 'imported' }, { text: 'No client has Checking 2201, but Birch’s books could not be opened.' }],
  );
});

test('the model imports an attached folder with one call, and reads a few lines of it', async () => {
  const { home, host, conversation, say, attach, ollama, events, lastTold } = await startHost({
    connect: { space: 'Acme' },
  });
  const flags = () => events.findLast(({ type }) => type === 'call').flags;
  await openAccounts(host, { Birch: ['2201'] });
  const year = Array.from({ length: 12 }, (_, at) => [`year/${at + 1}.csv`, monthCsv('1101', at + 1)]);
  const folder = writeFolder(tempHome(), [...year, ['year/stray.csv', monthCsv('2201', 1)]]);
  await host.run('attach-folders', { conversation, paths: [join(folder, 'year')] });
  const turn = await say('import these', calls('purch_import_statement', { text: '@year' }), {
    text: 'Done.',
  });

  expect(ollama.requests[0].messages.at(-1).content).toContain('"@year" is a folder of 13 files.');
  expect(turn.receipt).toMatchObject([
    { status: 'done', text: expect.stringContaining('Imported 12 of 13 files.') },
  ]);
  expect(flags()).toEqual(['stray.csv: Checking 2201 is in Birch’s books.']);
  expect(lastTold().length).toBeLessThan(200);
  expect(namesIn(home, 'Acme')).toHaveLength(12);
  const { text } = await host.run('call', { space: 'Acme', tool: 'core_audit' });
  expect(JSON.parse(text).items[0]).toMatchObject({ actor: 'model' });

  // As for the command, a word about that very file opens the account, with a flag.
  await attach('stray.csv', monthCsv('2201', 1));
  await say('import this', calls('purch_import_statement', { text: '@stray.csv' }), { text: 'Done.' });
  expect(flags()).toContain('Checking 2201 is also in Birch’s books.');
});
