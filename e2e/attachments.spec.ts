import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { storedRows } from './testing/books.ts';
import { expect, SLOW_READ, test } from './testing/fixtures.ts';
import { button, card, drop, inspect, messageBox, paste, say, startOnNewBooks } from './testing/person.ts';
import { longScan, statementPdf } from './testing/printed.ts';
import { importOf, ROWS, statementCsv } from './testing/statement.ts';

test('a dropped PDF asks for its password, opens beside its page and imports', async ({
  home,
  ollama,
  page,
}) => {
  const attached = await drop(page, 'September.pdf', await statementPdf('sesame'));
  await attached.getByLabel('Password').fill('sesame');
  await button(attached, 'Unlock').click();
  await expect(attached).toContainText('20 rows · Aug 24 to Sep 23 · balances ✓');

  const dialog = await inspect(page, 'September.pdf');
  await expect(dialog.getByRole('img', { name: 'Page 1' })).toBeVisible();
  await dialog.getByRole('row', { name: /BLUEJAY/ }).click();
  // The fifth row is printed 302 points down a page of 792.
  const top = await dialog.locator('mark').evaluate((mark) => parseFloat(mark.style.top));
  expect(Math.abs(top - (302 / 792) * 100)).toBeLessThan(1);
  await page.keyboard.press('Escape');

  ollama.reply(importOf('September.pdf'), { text: 'Imported.' });
  await say(page, 'import this');
  expect(storedRows(home)).toMatchObject(ROWS);
});

test('a pasted statement becomes an attachment, and other text stays in the box', async ({
  home,
  ollama,
  page,
}) => {
  await paste(page, 'Two lines\nof plain words');
  await expect(messageBox(page)).toHaveValue('Two lines\nof plain words');

  await messageBox(page).fill('import this');
  await paste(page, statementCsv());
  await expect(card(page, 'pasted.txt')).toContainText('20 rows');
  await expect(messageBox(page)).toHaveValue('import this');

  ollama.reply(importOf('pasted.txt'), { text: 'Imported.' });
  await say(page, 'import this');
  expect(storedRows(home)).toMatchObject(ROWS);
});

test('of several picked files, each bad one is named and stops no other', async ({ home, ollama, open }) => {
  const files = {
    'empty.pdf': '',
    'huge.csv': '',
    'letter.txt': 'Dear Pat,\nThank you.',
    'good.csv': statementCsv(),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(home, name), content);
  truncateSync(join(home, 'huge.csv'), 51 * 2 ** 20);

  const { page } = await open(ollama.url);
  await startOnNewBooks(page);
  const [picker] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Attach files').click(),
  ]);
  await picker.setFiles(Object.keys(files).map((name) => join(home, name)));

  await expect(card(page, 'good.csv')).toContainText('balances ✓');
  await expect(card(page, 'letter.txt')).toContainText('attached as text');
  await expect(card(page, 'empty.pdf')).toContainText('The file is empty');
  await expect(page.getByRole('alert')).toHaveText('huge.csv is larger than the limit of 50 MB.');
  await button(page, 'Remove empty.pdf').click();
  await expect(card(page, 'empty.pdf')).toHaveCount(0);
  await expect(await inspect(page, 'letter.txt')).toContainText('Dear Pat,');
});

test('a long reading shows its progress, holds the message back and can be cancelled', async ({ page }) => {
  await messageBox(page).fill('import this');
  const attached = await drop(page, 'year.pdf', await longScan(60));
  await expect(attached).toContainText('of 60 pages', SLOW_READ);
  await expect(button(page, 'Send')).toBeDisabled();

  await button(attached, 'Cancel reading year.pdf').click();
  await expect(await drop(page, 'next.csv', statementCsv())).toContainText('balances ✓');
  await expect(attached).toHaveCount(0);
  await expect(button(page, 'Send')).toBeEnabled();
});
