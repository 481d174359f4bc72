import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { environment, ROOT } from './testing/app.ts';
import { callTool, goTo, lastChange, savingIn } from './testing/books-pages.ts';
import { storedRows } from './testing/books.ts';
import { expect, test } from './testing/fixtures.ts';
import { button } from './testing/person.ts';

const STATEMENT = `Date,Description,Amount,Balance
2026-03-02,BIRCH DENTAL,3000.00,4000.00
2026-03-09,OAK PROPERTIES,-1200.00,2800.00
2026-03-31,=SUM(A1),-45.50,2754.50
`;

test('the books are questioned, reported, invoiced, undone, restored and carried off', async ({
  home,
  ollama,
  open,
}) => {
  const app = await open(ollama.url);
  const { page } = app;
  const saved = await savingIn(app, join(home, 'saved'));
  const dialog = page.getByRole('dialog');
  const categories = () => storedRows(home).map(({ category }) => category);

  await callTool(page, 'purch_import_statement', { text: STATEMENT, account: 'Checking' });
  const rows = ['Sales', 'Rent', 'Ask client'].map((category, index) => ({
    transaction_id: `T-${index + 1}`,
    category,
  }));
  await callTool(page, 'purch_review_batch', { rows });
  await page.reload();
  await goTo(page, 'Overview');

  await goTo(page, 'Export and backups');
  await button(page, 'Back up now').click();
  await expect(page.getByText('Made by you')).toBeVisible();

  await goTo(page, 'Ask client');
  const [questions] = await saved(button(page, 'Save CSV…'));
  expect(questions?.text).toContain(`"'=SUM(A1)",-45.50,What was this for?`);
  await page.getByLabel('Category of =SUM(A1)').pressSequentially('mea\n');
  await expect(page.getByText('to ask about')).toBeHidden();
  await expect(lastChange(page)).toContainText('Saved categories for 1 row');

  await goTo(page, 'Reports');
  await expect(page.getByRole('row', { name: 'Net profit' })).toContainText('1,754.50');
  await button(page, '1,200.00').first().click();
  await expect(page.getByRole('table', { name: 'Ledger of Rent' })).toContainText('OAK PROPERTIES');

  await goTo(page, 'Spending');
  await expect(page.getByRole('heading', { name: '$1,245.50 spent' })).toBeVisible();
  await expect(page.locator('.recharts-bar-rectangle path')).toHaveCount(2);

  await goTo(page, 'Subscriptions');
  await button(page, 'Add a subscription').click();
  await dialog.getByLabel('Vendor').fill('Pixel App');
  await dialog.getByLabel('Amount').fill('19.99');
  await button(dialog, 'Add').click();
  await expect(page.getByRole('heading', { name: '$19.99 a month' })).toBeVisible();

  await goTo(page, 'Invoices');
  await button(page, 'Business details…').click();
  for (const [label, text] of Object.entries({
    Name: 'Acme',
    Address: '1 Elm St',
    Country: 'US',
    Currency: 'USD',
  }))
    await dialog.getByLabel(label).fill(text);
  await button(dialog, 'Save').click();
  await button(page, 'New invoice').click();
  for (const [label, text] of Object.entries({
    Customer: 'Cedar Books',
    'Billing address': '2 Oak St',
    'Description 1': 'Design',
    'Quantity 1': '2.5',
    'Price 1': '100',
  }))
    await dialog.getByLabel(label).fill(text);
  await button(dialog, 'Save the draft').click();
  await button(page, 'Edit…').click();
  await button(dialog, 'Add a line').click();
  await dialog.getByLabel('Description 2').fill('Goodwill');
  await dialog.getByLabel('Price 2').fill('-10');
  await button(dialog, 'Save the draft').click();
  await button(page, 'Issue…').click();
  await dialog.getByLabel('Dated').fill('2026-03-20');
  await button(dialog, 'Issue').click();
  await expect(page.getByRole('heading', { name: '$240.00 owed' })).toBeVisible();
  await expect(page.getByRole('row', { name: 'Cedar Books' })).toContainText('Mar 20, 2026');
  await button(page, 'Payment…').click();
  await button(dialog, 'Record').click();
  await expect(page.getByRole('row', { name: 'Cedar Books' })).toContainText('Paid');

  await goTo(page, 'Close');
  await button(page, 'Close the period').click();
  await expect(page.getByLabel('Closed period')).toContainText('Mar 31, 2026');
  await goTo(page, 'Audit log');
  const lock = page.getByRole('listitem').filter({ hasText: /You\s*Locked the books/ });
  await lock.getByRole('button', { name: 'Undo' }).click();
  await expect(lock).toContainText('Undone');

  await goTo(page, 'Export and backups');
  await saved(button(page, 'Save an archive…'));
  await button(page.locator('.field', { hasText: 'Made by you' }), 'Restore…').click();
  await button(dialog, 'Restore').click();
  await expect(page.getByText('before a restore')).toBeVisible();
  expect(categories()).toEqual(['Sales', 'Rent', 'Ask client']);

  await button(page, 'Open an archive…').click();
  await dialog.getByLabel('Whose books').fill('Moved');
  await button(dialog, 'Open').click();
  await expect(page.getByRole('heading', { name: 'Moved’s books Overview' })).toBeVisible();
  const journal = execFileSync(join(ROOT, 'bin/hostel'), ['export', 'hledger', '--space', 'Moved'], {
    env: environment(home, undefined),
    encoding: 'utf8',
  });
  expect(journal).toMatch(/Expenses:Meals +45\.50 USD/);
});
