import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from './testing/app.ts';
import { storedRows } from './testing/books.ts';
import { hostel, latestConversation } from './testing/command.ts';
import { expect, test as base } from './testing/fixtures.ts';
import {
  button,
  card,
  chooseFromMenu,
  expectAccessible,
  messageBox,
  receipts,
  say,
  send,
  startOnNewBooks,
} from './testing/person.ts';
import { importOf, statementCsv } from './testing/statement.ts';

/** Catches what the app hands to the system, which no test can click, and spares the person's clipboard. */
const catchNative = ({ electron }: App) =>
  electron.evaluateHandle(({ BrowserWindow, clipboard, Menu, Notification }) => {
    const caught = { copied: '', menu: [] as Electron.MenuItem[], notes: [] as Electron.Notification[] };
    Object.assign(clipboard, { writeText: (text: string) => void (caught.copied = text) });
    Menu.prototype.popup = function () {
      caught.menu = this.items;
    };
    Notification.prototype.show = function () {
      caught.notes.push(this);
    };
    BrowserWindow.getFocusedWindow = () => null;
    return caught;
  });

const test = base.extend<{ app: App & { native: Awaited<ReturnType<typeof catchNative>> } }>({
  async app({ ollama, open }, provide) {
    const app = await open(ollama.url);
    await startOnNewBooks(app.page);
    await provide({ ...app, native: await catchNative(app) });
  },
});

test('an answer is copied, tried again or edited, and a write is never hidden or repeated', async ({
  app,
  home,
  ollama,
}) => {
  const { electron, native, page } = app;
  const log = page.getByRole('log');

  await test.step('a turn that wrote nothing is replaced', async () => {
    ollama.reply({ text: 'First **try**.' }, { text: 'Second try.' }, { text: 'Third try.' });
    await button(await say(page, 'Helo'), 'Copy answer').click();
    await expect.poll(() => native.evaluate(({ copied }) => copied)).toBe('First **try**.');
    await button(log, 'Try again').click();
    await expect(log).toContainText(/^HeloSecond try.Nothing was written$/);

    await expect(messageBox(page)).toBeFocused();
    await page.keyboard.press('ArrowUp');
    await expect(page.getByLabel('New wording')).toBeFocused();
    await page.keyboard.type(' there');
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await expect(log).toContainText(/^Helo thereThird try.Nothing was written$/);
  });

  await test.step('one that wrote stays, and asks before it writes again', async () => {
    const path = join(home, 'statement.csv');
    writeFileSync(path, statementCsv());
    await electron.evaluate(({ app }, path) => app.emit('open-file', { preventDefault() {} }, path), path);
    await expect(card(page, 'statement.csv')).toContainText('balances ✓');
    ollama.reply(importOf('statement.csv'), { text: 'Imported.' });
    await say(page, 'import this');

    ollama.reply(importOf('statement.csv'), { text: 'It is in already.' });
    await chooseFromMenu(app, 'try-again');
    await expect(card(page, 'Approval')).toBeVisible();
    await button(page, 'Don’t allow').click();
    await expect(receipts(page)).toHaveCount(3);
    await expect(button(receipts(page).nth(1), 'Undo')).toBeVisible();
    expect(storedRows(home)).toHaveLength(20);
    await expectAccessible(page);
  });

  await test.step('a turn that the command took is there on coming back to the window', async () => {
    ollama.reply({ text: 'Heard from outside.' });
    await hostel(home, ollama.url, 'ask', 'Me too', '--conversation', await latestConversation(page));
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(log).toContainText(/Me too.*Heard from outside/);
  });

  await test.step('a field has a context menu', async () => {
    await messageBox(page).click({ button: 'right' });
    await expect.poll(() => native.evaluate(({ menu }) => menu.map(({ role }) => role))).toContain('paste');
  });
});

test('conversations are left running, renamed, exported and deleted, and drafts and the window’s size last', async ({
  app,
  home,
  ollama,
  open,
}) => {
  const { electron, native, page } = app;
  const sidebar = page.getByRole('navigation');
  const heading = page.getByRole('heading', { level: 1 });

  await test.step('a long turn ends while another conversation is shown, and the app is behind', async () => {
    const goOn = Promise.withResolvers<void>();
    ollama.reply({ after: goOn.promise, text: 'It was 1 van.' });
    await send(page, 'About the van');
    await expect.poll(() => ollama.requests.length).toBe(1);
    await chooseFromMenu(app, 'new-conversation');
    await button(page, 'Start conversation').click();
    await expect(heading).toHaveText('New conversation');
    await messageBox(page).fill('half a thought');

    await electron.evaluate(() => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + 15_000;
    });
    goOn.resolve();
    await expect(button(sidebar, 'About the van')).toHaveAttribute('aria-description', 'New answer');
    expect(await native.evaluate(({ notes }) => notes.map(({ title }) => title))).toEqual(['About the van']);
    await native.evaluate(({ notes }) => notes[0]?.emit('click'));
    await expect(page.getByRole('log')).toContainText('It was 1 van.');
  });

  await test.step('where the system refuses the notification, the Dock has the news until the person returns', async () => {
    const dock = await electron.evaluateHandle(({ app }) => {
      const seen = { bounces: 0, items: [] as string[] };
      const setMenu = ({ items }: Electron.Menu) => (seen.items = items.map(({ label }) => label));
      Object.defineProperty(app, 'dock', { value: { bounce: () => seen.bounces++, setMenu } });
      return seen;
    });
    await native.evaluate(({ notes }) => notes[0]?.emit('failed'));
    expect(await dock.jsonValue()).toEqual({ bounces: 1, items: ['About the van: The answer is ready.'] });
    await electron.evaluate(({ app }) => app.emit('browser-window-focus'));
    expect(await dock.jsonValue()).toEqual({ bounces: 1, items: [] });
  });

  await test.step('rename and export, from the menu bar', async () => {
    await chooseFromMenu(app, 'rename');
    await expect(page.getByRole('dialog').getByLabel('Title')).toBeFocused();
    await expectAccessible(page);
    await page.keyboard.type('Van lease\n');
    await expect(heading).toHaveText('Van lease');

    const filePath = join(home, 'exported');
    writeFileSync(filePath, '');
    await electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    }, filePath);
    await chooseFromMenu(app, 'export-markdown');
    await expect.poll(() => readFileSync(filePath, 'utf8')).toMatch(/^# Van lease.*It was 1 van/s);
    await chooseFromMenu(app, 'export-json');
    await expect.poll(() => readFileSync(filePath, 'utf8')).toContain('"title": "Van lease"');
  });

  await test.step('delete, from the context menu of one that is not shown', async () => {
    await chooseFromMenu(app, 'next');
    await expect(messageBox(page)).toHaveValue('half a thought');
    await button(sidebar, 'Van lease').click({ button: 'right' });
    await expect.poll(() => native.evaluate(({ menu }) => menu.length)).toBeGreaterThan(0);
    await native.evaluate(({ menu }) => void menu.find(({ id }) => id === 'delete')?.click());
    const dialog = page.getByRole('dialog', { name: 'Delete “Van lease”?' });
    await expect(button(dialog, 'Cancel')).toBeFocused();
    await button(dialog, 'Delete').click();
    await expect(button(sidebar, 'Van lease')).toBeHidden();
  });

  await messageBox(page).pressSequentially(', and more');
  const draft = await messageBox(page).inputValue();
  await electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.setSize(980, 600));
  await expect.poll(() => page.evaluate(() => outerWidth)).toBe(980);
  await electron.close();

  const again = await open(ollama.url);
  await button(card(again.page, 'Conversations'), 'New conversation').click();
  await expect(messageBox(again.page)).toHaveValue(draft);
  expect(
    await again.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.getSize()),
  ).toEqual([980, 600]);
});
