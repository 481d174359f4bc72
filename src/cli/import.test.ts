import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createHost } from '../host/host.ts';
import { calls, hostOn, PROGRAMS, tempHome } from '../host/testing/harness.ts';
import { scriptedOllama } from '../host/testing/scripted-ollama.ts';
import {
  booksHeld,
  bothBooks,
  CLIENTS,
  monthCsv,
  openAccounts,
  statementsIn,
  writeFolder,
  writeYear,
} from '../host/testing/two-clients.ts';
import { commandIn } from './testing/command.ts';

async function setUp(clients = {}, env = {}) {
  const home = tempHome();
  const host = hostOn(home, 'http://127.0.0.1:1');
  await openAccounts(host, clients).finally(() => host.close());
  const started = [];
  const hostel = commandIn({ ...process.env, HOSTEL_HOME: home, ...env }, (child) => started.push(child));
  async function imported(...args) {
    const { code, stdout, stderr } = await hostel(['import', '--json', ...args]);
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    return JSON.parse(stdout).files;
  }
  return { home, hostel, imported, started };
}
const brief = (files) => files.map(({ name, space, state }) => `${name} ${space} ${state}`);

test(
  '120 statements for two clients give the same books when killed halfway, and when imported twice at once',
  { timeout: 120_000 },
  async () => {
    const folder = writeYear(tempHome());
    const [whole, killed] = [await setUp(CLIENTS), await setUp(CLIENTS)];
    for (const files of await Promise.all([whole.imported(folder), whole.imported(folder)])) {
      expect(files).toHaveLength(120);
      expect(files.filter(({ state }) => state === 'waiting')).toEqual([]);
    }
    expect(bothBooks(whole.home).map(({ rows }) => rows.length)).toEqual([180, 180]);

    const running = killed.hostel(['import', folder]);
    await vi.waitUntil(() => statementsIn(killed.home) >= 50, { timeout: 60_000, interval: 5 });
    killed.started[0].kill('SIGKILL');
    await running;
    expect(statementsIn(killed.home)).toBeLessThan(120);
    // The queue has its own copies, and any later import takes it up.
    rmSync(folder, { recursive: true });
    expect(await killed.imported(tempHome())).toEqual([]);
    expect(bothBooks(killed.home)).toEqual(bothBooks(whole.home));
  },
);

test('a host that is open takes over from a command that is killed', async () => {
  const { home, hostel, started } = await setUp({ Acme: ['1101'] });
  const months = Array.from({ length: 24 }, (_, at) => [`${at}.csv`, monthCsv('1101', at + 1)]);
  const running = hostel(['import', writeFolder(tempHome(), months), '--space', 'Acme']);
  const imported = () => booksHeld(home, 'Acme').statements.length;
  await vi.waitUntil(imported, { timeout: 30_000, interval: 2 });
  started[0].kill('SIGSTOP');
  const host = createHost({ home, programs: PROGRAMS, emit() {}, resumeIntake: true });
  onTestFinished(() => host.close());
  expect(imported()).toBeLessThan(24);
  started[0].kill('SIGKILL');
  await running;
  await vi.waitUntil(() => imported() === 24, { timeout: 30_000 });
});

test('a file goes to the client that has its account, and waits if none or several do', async () => {
  const { home, imported } = await setUp({ Acme: ['1101', '9009'], Birch: ['2201', '9009'] });
  const names = ['1101', '2201', '3301', '9009'];
  const folder = writeFolder(
    tempHome(),
    names.map((digits) => [`${digits}.csv`, monthCsv(digits, 1)]),
  );
  expect(await imported(folder)).toMatchObject([
    { name: '1101.csv', space: 'Acme', state: 'imported', text: expect.stringContaining('Imported 3 rows') },
    { name: '2201.csv', space: 'Birch', state: 'imported' },
    { name: '3301.csv', space: null, state: 'waiting', text: 'No client has Checking 3301.' },
    { space: null, state: 'waiting', text: 'Checking 9009 is in Acme’s books and Birch’s books.' },
  ]);

  // Opening the account lets in the file that waited for it.
  const february = writeFolder(tempHome(), [['february.csv', monthCsv('3301', 2)]]);
  expect(brief(await imported(february, '--space', 'Cedar'))).toEqual(['february.csv Cedar imported']);
  expect(booksHeld(home, 'Cedar').statements.map(({ name }) => name)).toEqual(['february.csv', '3301.csv']);
});

test('--space opens a new account, but another client’s only for a file that is named itself', async () => {
  const { imported } = await setUp({ Acme: ['1101'], Birch: ['2201'] });
  const folder = writeFolder(tempHome(), [
    ['new.csv', monthCsv('1102', 1)],
    ['stray.csv', monthCsv('2201', 1)],
  ]);
  expect(await imported(folder, '--space', 'acme')).toMatchObject([
    { space: 'Acme', state: 'imported', flags: [expect.stringContaining('added as a new one')] },
    { space: 'Acme', state: 'waiting', text: 'Checking 2201 is in Birch’s books.' },
  ]);
  expect(await imported(join(folder, 'stray.csv'), '--space', 'Acme')).toMatchObject([
    { space: 'Acme', state: 'imported', text: expect.stringContaining('is also in Birch’s books') },
  ]);
});

test('a statement that names no account waits if the folder has several that it could be of', async () => {
  const { imported } = await setUp();
  const folder = writeFolder(tempHome(), [
    ['1.csv', monthCsv('1101', 1)],
    ['2.csv', monthCsv('1102', 2).replace(/Account number.*\n/, '')],
    ['3.csv', monthCsv('1102', 3)],
  ]);
  expect(await imported(folder, '--space', 'Acme')).toMatchObject([
    { state: 'imported' },
    { state: 'waiting', text: 'It names no account.' },
    { state: 'imported' },
  ]);
});

/** The same month and last four digits as `monthCsv`, at other balances. */
const otherBank = (digits, month) => monthCsv(digits, month).replace(/balance,5/g, 'balance,8');

test.each([
  ['opens the account', {}, ['--space', 'Acme']],
  ['is for new books', { Birch: ['2201'] }, ['--space', 'Cedar']],
  ['names no client', { Acme: ['1101'] }, []],
])(
  'two banks’ statements with the same digits are kept apart in a drop that %s',
  async (_, clients, flags) => {
    const { home, imported } = await setUp({ Acme: [], ...clients });
    const space = flags[1] ?? 'Acme';
    const folder = writeFolder(tempHome(), [
      ['elm.csv', monthCsv('1101', 1)],
      ['oak.csv', otherBank('1101', 1)],
    ]);
    const waiting = {
      state: 'waiting',
      text: `${space}’s books have an account like Checking 1101, but it may be another.`,
    };
    expect(await imported(folder, ...flags)).toMatchObject([{ state: 'imported' }, waiting]);
    // Naming the file says whose it is, not which account's.
    expect(await imported(join(folder, 'oak.csv'), '--space', space)).toMatchObject([waiting]);
    expect(booksHeld(home, space).statements).toHaveLength(1);
  },
);

test('a statement that names no account stays out of an only account that has other balances', async () => {
  const { imported } = await setUp();
  const unnamed = (text) => text.replace(/Account number.*\n/, '');
  const folder = writeFolder(tempHome(), [
    ['1.csv', monthCsv('1101', 1)],
    ['2.csv', unnamed(otherBank('1101', 1))],
    ['3.csv', unnamed(monthCsv('1101', 2))],
  ]);
  expect(await imported(folder, '--space', 'Acme')).toMatchObject([
    { state: 'imported' },
    { state: 'waiting', text: 'It names no account.' },
    { state: 'imported' },
  ]);
});

test('ask attaches a folder, which only the import takes', async () => {
  const ollama = await scriptedOllama();
  onTestFinished(() => ollama.close());
  const { home, hostel } = await setUp({}, { OLLAMA_HOST: ollama.url });
  const folder = join(writeFolder(tempHome(), [['spring/1.csv', monthCsv('1101', 1)]]), 'spring');
  const folderTo = (tool) => calls(tool, { text: '@spring' });
  ollama.reply(folderTo('purch_add_receipt'), folderTo('purch_import_statement'), { text: 'Done.' });
  const flags = ['--attach', folder, '--space', 'Acme', '--modules', 'purchases,receipts', '--json'];
  const { stdout } = await hostel(['ask', 'import these', ...flags]);
  expect(stdout).toContain('Not sent: only purch_import_statement takes a folder.');
  expect(booksHeld(home, 'Acme').rows).toHaveLength(3);
});

test('one bad file stops no other, and each is named with its cause', async () => {
  const { hostel, imported } = await setUp();
  const folder = writeFolder(tempHome(), [
    ['a/b/c/january.csv', monthCsv('1101', 1)],
    ['again/january.csv', monthCsv('1101', 1)],
    ['empty.csv', ''],
    ['huge.pdf', ''],
    ['junk.bin', new Uint8Array([0, 255, 0, 254, 7])],
    ['letter.txt', 'Dear Pat, here they are.'],
    ['misprinted.csv', monthCsv('1101', 3, 9)],
    ['.DS_Store', 'hidden'],
    ['.git/february.csv', monthCsv('1101', 2)],
  ]);
  truncateSync(join(folder, 'huge.pdf'), 60 * 2 ** 20);
  mkdirSync(join(folder, 'nothing'));
  execFileSync('mkfifo', [join(folder, 'pipe')]);
  symlinkSync(folder, join(folder, 'a/circle'));
  symlinkSync(join(folder, 'gone'), join(folder, 'dangling.csv'));
  symlinkSync(join(folder, '.git/february.csv'), join(folder, 'linked.csv'));

  const files = await imported(folder, '--space', 'Acme');
  expect(files.map(({ name, state, text }) => [name, state, text])).toEqual([
    ['january.csv', 'imported', expect.any(String)],
    ['january.csv', 'duplicate', 'It is in the books already, as january.csv.'],
    ['dangling.csv', 'waiting', 'There is no such file or folder.'],
    ['empty.csv', 'waiting', 'The file is empty.'],
    ['huge.pdf', 'waiting', 'The file is 60 MB, and the limit is 50 MB.'],
    ['junk.bin', 'waiting', expect.any(String)],
    ['letter.txt', 'waiting', 'No statement rows were found in it.'],
    ['linked.csv', 'imported', expect.any(String)],
    ['misprinted.csv', 'waiting', 'It does not add up: it is off by $9.00.'],
    ['pipe', 'waiting', 'It is not a file.'],
  ]);

  // What waits is not put in the tray a second time.
  const { stdout } = await hostel(['import', folder, '--space', 'Acme']);
  expect(stdout).toContain('10 files: 0 imported, 3 duplicates, 7 waiting.');
  // Files of one name are told apart by their paths.
  expect(stdout).toContain(`duplicate  ${join(folder, 'again/january.csv')} (Acme)`);
  expect(stdout).toContain('duplicate  linked.csv (Acme)');
  const tray = await hostel(['pipe'], '{"op":"tray","space":"Acme","id":1}');
  expect(JSON.parse(tray.stdout).value.attachments).toHaveLength(4);
});

test('a path that is not there, or too many files, fails before anything is queued', async () => {
  const { home, hostel, imported } = await setUp({ Acme: ['1101'] });
  const folder = writeFolder(tempHome(), [['january.csv', monthCsv('1101', 1)]]);
  expect(await hostel(['import', folder, join(folder, 'gone'), '--json'])).toEqual({
    code: 1,
    stdout: '',
    stderr: `${join(folder, 'gone')}: There is no such file or folder.\n`,
  });
  writeFolder(
    folder,
    Array.from({ length: 1000 }, (_, at) => [`${at}.csv`, '']),
  );
  expect(await hostel(['import', folder])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('1,000 files'),
  });
  expect(await imported(tempHome())).toEqual([]);
  expect(booksHeld(home, 'Acme').rows).toEqual([]);
});
