import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { APP_ARGUMENTS, ELECTRON, environment } from './testing/app.ts';
import { expect, test } from './testing/fixtures.ts';
import {
  button,
  chooseFromMenu,
  expectAccessible,
  messageBox,
  say,
  startOnNewBooks,
} from './testing/person.ts';

test('conversations are listed under their client, found by their words and keep their drafts', async ({
  ollama,
  open,
}) => {
  const app = await open(ollama.url);
  const { page } = app;
  const sidebar = page.getByRole('navigation');
  ollama.reply({ text: 'Hello.' }, { text: 'Hello.' });

  await startOnNewBooks(page, 'Acme');
  await say(page, 'About the van');
  await messageBox(page).fill('half a thought');
  await chooseFromMenu(app, 'new-conversation');
  await page.getByLabel('Books', { exact: true }).selectOption({ label: 'New books…' });
  await page.getByLabel('Name').fill('acme');
  await button(page, 'Start conversation').click();
  await expect(page.getByRole('alert')).toContainText('Acme’s books already exist');
  await startOnNewBooks(page, 'Birch & Sons');
  await say(page, 'About the rent');

  await expect(sidebar.getByRole('region', { name: 'Birch & Sons’ books' })).toBeVisible();
  await expect(sidebar.getByRole('region', { name: 'Conversations' })).toHaveText(
    'ConversationsAbout the rent',
  );

  await chooseFromMenu(app, 'new-conversation');
  await expect(page.getByLabel('Books', { exact: true })).toHaveValue('Birch & Sons');

  await chooseFromMenu(app, 'search');
  await expect(page.getByRole('combobox', { name: 'Search' })).toBeFocused();
  await page.keyboard.type('van');
  await expect(page.getByRole('option', { name: 'About the' })).toHaveText(['About the vanAcme']);
  await page.keyboard.press('Enter');
  await expect(messageBox(page)).toHaveValue('half a thought');
  await expect(sidebar.getByRole('region', { name: 'Acme’s books' })).toBeVisible();
});

test('settings last, and a new conversation starts with them', async ({ startOllama, open }) => {
  const ollama = await startOllama({ models: ['first:26b', 'second:26b'] });
  const first = await open(ollama.url);
  await button(first.page, 'Settings').click();
  await first.page.getByLabel('Guiding').selectOption('always');
  await first.page.getByLabel('Model', { exact: true }).selectOption('second:26b');
  await expect(first.page.getByRole('contentinfo')).toContainText('second:26b');
  await expectAccessible(first.page);
  await first.electron.close();

  const { page } = await open(ollama.url);
  await startOnNewBooks(page);
  ollama.reply({ text: 'Hello.' });
  await say(page, 'Hello');
  expect(ollama.requests[0]).toMatchObject({ model: 'second:26b', format: expect.anything() });
});

test('a second start on the same data folder leaves one window', async ({ home, ollama, open }) => {
  const { electron } = await open(ollama.url);
  await promisify(execFile)(ELECTRON, APP_ARGUMENTS, { env: environment(home, ollama.url), timeout: 60_000 });
  expect(electron.windows()).toHaveLength(1);
  expect(await electron.evaluate(({ app }) => app.getPath('userData'))).toBe(join(home, 'window'));
});
