// The app is killed, crashes or finds a damaged file. Each ends in a sentence, and loses nothing.
import { once } from 'node:events';
import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { APP_ARGUMENTS, type App, launch, ROOT } from './testing/app.ts';
import { storedRows } from './testing/books.ts';
import { hostel, latestConversation } from './testing/command.ts';
import { expect, test } from './testing/fixtures.ts';
import {
  button,
  chooseFromMenu,
  drop,
  expectAccessible,
  newConversation,
  openLatestConversation,
  receipts,
  send,
  SPACE,
  startOnNewBooks,
} from './testing/person.ts';
import { importOf, statementCsv } from './testing/statement.ts';

const answering = (ANSWER: string) => ({
  args: ['-r', join(ROOT, 'e2e/testing/answer-dialogs.cjs'), ...APP_ARGUMENTS],
  env: { ANSWER },
});
const dialogsOf = ({ electron }: App) =>
  electron.evaluate(() => (globalThis as unknown as { dialogs: string[] }).dialogs);

test('killed in the middle of a turn, the app reopens there, with the write in flight unknown', async ({
  home,
  ollama,
  open,
}) => {
  const CALLS = join(home, 'calls.jsonl');
  const notes = {
    command: process.execPath,
    args: [join(ROOT, 'src/host/testing/notes-server.ts')],
    env: { CALLS },
  };
  writeFileSync(join(home, 'servers.json'), JSON.stringify({ mcpServers: { notes } }));
  const killed = await open(ollama.url);
  await newConversation(killed.page);
  await killed.page.getByText('Advanced').click();
  await killed.page.getByLabel('notes').check();
  await startOnNewBooks(killed.page);
  await drop(killed.page, 'statement.csv', statementCsv());
  ollama.reply(importOf('statement.csv'), { calls: [{ name: 'slow_write', arguments: {} }] });
  await send(killed.page, 'Import this, and note it.');
  await button(killed.page, 'Allow').click();
  await expect.poll(() => existsSync(CALLS)).toBe(true);

  await test.step('meanwhile the command is kept out of the conversation', async () => {
    const id = await latestConversation(killed.page);
    await expect(hostel(home, ollama.url, 'ask', 'me too', '--conversation', id)).rejects.toThrow(
      'in the middle of a turn',
    );
  });

  const child = killed.electron.process();
  child.kill('SIGKILL');
  await once(child, 'exit');

  const { page } = await open(ollama.url);
  await openLatestConversation(page);
  await expect(page.getByRole('article')).toContainText(/Import this, and note it.*closed in the middle/);
  await expect(receipts(page)).toContainText(/20 rows.*“slow write” was sent, but no answer came/);
  await expect(button(page, 'Continue')).toBeVisible();
  expect(storedRows(home)).toHaveLength(20);
});

test('a crashed page says so, and reopens on the turn that went on without it', async ({ home, ollama }) => {
  const app = await launch(home, ollama.url, answering('Reopen'));
  try {
    await startOnNewBooks(app.page);
    ollama.reply({ text: 'Good morning', hang: true });
    await send(app.page, 'Hello there');
    await expect(app.page.getByRole('log')).toContainText('Good morning');
    // Playwright cannot drive a page again once it has crashed.
    const page = await app.electron.evaluateHandle(async ({ webContents }) => {
      const page = webContents.getAllWebContents()[0]!;
      process.kill(page.getOSProcessId(), 'SIGKILL');
      await new Promise<void>((loaded) => page.once('did-finish-load', () => loaded()));
      return page;
    });
    const shown = () => page.evaluate((page) => page.executeJavaScript('document.body.textContent'));
    await expect.poll(shown).toMatch(/Hello there.*Stop/);
    expect(await dialogsOf(app)).toEqual([expect.stringContaining('window stopped working')]);
    await chooseFromMenu(app, 'stop');
    await expect.poll(shown).toContain('Stopped.');
  } finally {
    await app.electron.close();
  }
});

test('a damaged file of conversations is set aside, the books open, and the diagnostics tell of it', async ({
  home,
  ollama,
  open,
}) => {
  const text = JSON.stringify({ text: statementCsv() });
  await hostel(home, ollama.url, 'call', 'purch_import_statement', text, '--space', SPACE);
  const damage = 'Not a database. '.repeat(100);
  writeFileSync(join(home, 'conversations.sqlite'), damage);

  const app = await open(ollama.url, answering('Set It Aside'));
  const { electron, page } = app;
  await expect(page.getByRole('row', { name: SPACE })).toContainText('Review 20 rows');
  expect(await dialogsOf(app)).toEqual([expect.stringContaining('is damaged')]);
  expect(globSync(join(home, '*.damaged-*Z')).map((file) => readFileSync(file, 'utf8'))).toEqual([damage]);
  expect(storedRows(home)).toHaveLength(20);

  // The clipboard is the person's own when tests run on their desk.
  const copied = await electron.evaluateHandle(({ clipboard }) => {
    const copied: string[] = [];
    clipboard.writeText = async (text) => void copied.push(text);
    return copied;
  });
  await chooseFromMenu(app, 'about');
  await button(page, 'Copy diagnostics').click();
  await expect(page.getByRole('figure', { name: 'Copied' })).toContainText(
    'cannot start: Error SQLITE_NOTADB',
  );
  expect(await copied.jsonValue()).toEqual([expect.stringMatching(/^hostel [\d.]+, Electron /)]);
  await expectAccessible(page);
  await chooseFromMenu(app, 'diagnostics');
  await expect.poll(() => copied.jsonValue()).toHaveLength(2);
});
