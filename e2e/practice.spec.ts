import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { hostOn } from '../src/host/testing/harness.ts';
import { addClient, dropAt, goTo } from './testing/books-pages.ts';
import { hostel } from './testing/command.ts';
import { expect, test } from './testing/fixtures.ts';
import { button, card, chooseFromMenu, expectAccessible, messageBox, say, search } from './testing/person.ts';
import { booksOn, keepUpTo, NAMES, statementOf, writeLatestMonth } from './testing/three-clients.ts';

const [ALDER, BIRCH] = NAMES as [(typeof NAMES)[number], (typeof NAMES)[number]];

const lineOf = (page: Page, name: string) => card(page, 'Clients').getByRole('row', { name });
const heading = (page: Page) => page.getByRole('heading', { level: 1 });

async function twoClients(home: string, ollama: string) {
  const host = hostOn(home, ollama);
  for (const client of [ALDER, BIRCH]) await keepUpTo(host, client, 1);
  await host.close();
}

test('the board follows the command’s writes, and clients are added, renamed and archived on it', async ({
  home,
  ollama,
  open,
}) => {
  await twoClients(home, ollama.url);
  const { page } = await open(ollama.url);
  await expect(button(lineOf(page, BIRCH), '1 statement due')).toBeVisible();
  await hostel(home, ollama.url, 'import', writeLatestMonth(join(home, 'latest')));
  await expect(button(lineOf(page, BIRCH), 'Review 4 rows')).toBeVisible();
  await expect(page.getByRole('form', { name: 'No client has Checking 4421' })).toBeVisible();
  await expectAccessible(page);

  await addClient(page, 'Dogwood Cafe', { 'Basis of reports': 'Cash', 'Chart of accounts': `As ${ALDER}` });
  await goTo(page, 'Chart of accounts', 'Dogwood Cafe');
  await expect(page.getByRole('main')).toContainText('Food cost');
  await expect(page.getByRole('main')).toContainText('Taxes and licenses');

  await button(page, 'All clients').click();
  await button(page, 'Edit Dogwood Cafe').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByLabel('Basis of reports')).toHaveValue('cash');
  await expect(dialog.getByLabel('Country')).toHaveValue('United States');
  await expectAccessible(page);
  await dialog.getByLabel('Name').fill('Elm Cafe');
  await dialog.getByLabel('Archived').check();
  await button(dialog, 'Save').click();
  await expect(dialog).toBeHidden();
  await expect(lineOf(page, 'Cafe')).toHaveCount(0);
  await button(page, 'Archived').click();
  await expect(lineOf(page, 'Cafe')).toHaveText([/^Elm Cafe/]);
});

test('the search crosses clients, and each client’s own conversation stays beside the page', async ({
  home,
  ollama,
  open,
}) => {
  await twoClients(home, ollama.url);
  const app = await open(ollama.url);
  const { page } = app;
  await search(page, 'HARBOR MEDICAL PLAZA', '$3,200');
  await expect(heading(page)).toHaveText(`${BIRCH}’s books Transactions`);
  await expect(page.getByRole('main')).toContainText('1 row, none to review');

  await chooseFromMenu(app, 'toggle-conversation');
  const pane = page.getByRole('complementary', { name: 'Conversation' });
  ollama.reply({ text: 'Hello.' });
  await say(page, 'Hello');
  await messageBox(page).fill('half a thought');
  await button(page, 'Close').click();
  await page.getByRole('tab', { name: 'Audit log' }).click();
  await expect(heading(page)).toHaveText(`${BIRCH}’s books Audit log`);
  await expect(pane).toContainText('Hello.');
  await dropAt(page, 1200, join(writeLatestMonth(join(home, 'latest')), 'checking-5582.csv'));
  await expect(card(page, 'checking-5582.csv')).toContainText('balances ✓');
  await expect(heading(page)).toHaveText(`${BIRCH}’s books Audit log`);
  await expectAccessible(page);

  await button(page, `Switch from ${BIRCH}`).click();
  await expectAccessible(page);
  await page.keyboard.type('ald\n');
  await expect(heading(page)).toHaveText(`${ALDER}’s books Audit log`);
  await expect(pane).toContainText(`${ALDER}’s books`);
  await expect(messageBox(page)).toHaveValue('');

  await search(page, 'Enamel Works Supply', 'enamel');
  await expect(heading(page)).toHaveText(`${BIRCH}’s books Transactions`);
  await expect(messageBox(page)).toHaveValue('half a thought');
});

test('in the narrowest window, beside a conversation, tables still show whole names', async ({
  home,
  ollama,
  open,
}) => {
  const host = hostOn(home, ollama.url);
  await keepUpTo(host, ALDER, 4);
  const books = booksOn(host, ALDER);
  await books.call('purch_import_statement', { text: statementOf(ALDER, 1) });
  const { items } = await books.read('purch_transactions', { status: 'unreviewed' });
  await books.call('purch_review_batch', {
    rows: items.map(({ id }) => ({ transaction_id: id, category: 'Ask client' })),
  });
  await host.close();
  const app = await open(ollama.url);
  const { page } = app;
  await page.setViewportSize({ width: 960, height: 640 });
  await search(page, ALDER);
  await chooseFromMenu(app, 'toggle-conversation');
  await expect(messageBox(page)).toBeVisible();

  for (const [name, words] of [
    ['Transactions', 'RIVERTON GAS AND LIGHT'],
    ['Ask client', 'RIVERTON GAS AND LIGHT'],
    ['Payees', 'Quayside Properties'],
    ['1099s', 'Quayside Properties'],
    ['Subscriptions', 'Quayside Properties'],
  ] as const) {
    await goTo(page, name, ALDER);
    const shown = page.getByRole('main').getByText(new RegExp(words)).first();
    const cutOff = () =>
      shown.evaluate((text) =>
        Math.max(...[text, text.closest('td')!].map((one) => one.scrollWidth - one.clientWidth)),
      );
    await expect.poll(cutOff, { message: name, timeout: 30_000 }).toBe(0);
  }
});
