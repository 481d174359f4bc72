import type { Page } from '@playwright/test';
import { callTool, goTo, lastChange, openNewBooks } from './testing/books-pages.ts';
import { categoriesOf } from './testing/books.ts';
import { csvOf, MONTHS } from './testing/client-year.ts';
import { expect, test } from './testing/fixtures.ts';
import { button, expectAccessible } from './testing/person.ts';

/** Each page, and words that it shows only once it has read these books. */
const PAGES = {
  Overview: 'Latest rows',
  Import: 'a statement is missing',
  Review: 'Metro Cab',
  'Ask client': 'What was this for?',
  Close: 'does not tie yet',
  Reports: 'Net profit',
  'Export and backups': 'Bank CSV',
  Transactions: 'Town Crier Ads',
  'Accounts and statements': 'Matched',
  Payees: 'Birch Dental',
  'Chart of accounts': 'Advertising',
  'Journal entries': 'Wear on the oven',
  Rules: 'Description has',
  Spending: 'Total spending',
  Subscriptions: 'Pixel App',
  Invoices: 'Birch Dental',
  'Audit log': 'Pixel App',
};

async function fillBooks(page: Page) {
  const call = (tool: string, input: Record<string, unknown>) => callTool(page, tool, input);
  for (const month of MONTHS)
    if (month.month <= 3 && !(month.account === 'savings' && month.month === 2))
      await call('purch_import_statement', { text: csvOf(month) });
  const coded = { 'T-1': 'Rent', 'T-2': 'Sales', 'T-6': 'Ask client' };
  const rows = Object.entries(coded).map(([transaction_id, category]) => ({
    transaction_id,
    category,
    always: false,
  }));
  await call('purch_review_batch', { rows });
  await call('purch_add_receipt', { text: 'Quayside Properties\n2025-01-01\nTotal 1,800.00' });
  await call('purch_add_rule', { label: 'Hosting', match: 'nimbus', category: 'Software and subscriptions' });
  const lines = [
    { account: 'Depreciation', debit: 12_000 },
    { account: 'Fixed assets', credit: 12_000 },
  ];
  await call('gl_record_entry', { date: '2025-03-31', memo: 'Wear on the oven', lines });
  await call('core_set_company_profile', {
    name: 'Acme',
    address: '1 Elm St',
    country: 'US',
    currency: 'USD',
  });
  await call('core_create_customer', { name: 'Birch Dental', address: '2 Oak St' });
  await call('solo_draft_invoice', {
    customer_id: 'Birch Dental',
    lines: [{ description: 'Cakes', rate: 9900 }],
  });
  await call('purch_declare_subscription', { vendor: 'Pixel App', amount: 1999, cadence: 'monthly' });
}

test('every page of the books is accessible, light and dark, and takes the keys', async ({
  home,
  ollama,
  open,
}) => {
  test.slow();
  const { page } = await open(ollama.url);
  await openNewBooks(page);
  await expectAccessible(page);
  await fillBooks(page);
  const main = page.getByRole('main');

  for (const [name, words] of Object.entries(PAGES))
    await test.step(name, async () => {
      await goTo(page, name);
      await expect(main).toContainText(words);
      if (name === 'Spending') await expect(page.locator('.recharts-bar-rectangle').first()).toBeAttached();
      await expect(main.locator(':focus')).toHaveCount(1);
      await expectAccessible(page);
    });

  await test.step('a category is added in the middle of a review', async () => {
    await goTo(page, 'Review');
    await expect(page.getByLabel('Category for Hilltop Catering')).toBeFocused();
    await page.keyboard.type('weddings\n');
    await expect(page.getByRole('dialog').getByLabel('Type')).toHaveValue('income');
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await expect(lastChange(page)).toContainText('Hilltop Catering is Weddings');
    // The payee's smaller deposits are a line of their own, which comes next.
    await expect(page.getByRole('row').filter({ hasText: '$3,623.14' }).getByRole('combobox')).toBeFocused();
  });

  await test.step('rows are found, selected, coded and sorted', async () => {
    await goTo(page, 'Transactions');
    await page.keyboard.type('/metro\n');
    await expect(main).toContainText('3 rows, 3 to review');
    await page.keyboard.press('ControlOrMeta+a');
    await expect(main).toContainText('3 rows selected');
    await page.keyboard.type('\ntrav\n');
    await expect(main).toContainText('3 rows, none to review');
    expect(categoriesOf(home, 'METRO')).toEqual(['Travel', 'Travel', 'Travel']);
    await expect(page.getByRole('grid')).toBeFocused();
    await button(page, 'Amount').press('Enter');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('row').nth(1)).toContainText('-$31.01');
  });

  await test.step('a figure leads to the rows that make it', async () => {
    await goTo(page, 'Reports');
    await button(page.getByRole('row', { name: 'Travel' }), /\d/)
      .first()
      .press('Enter');
    await expect(button(page, 'Profit and loss')).toBeFocused();
    await button(page, 'Edit in Transactions').press('Enter');
    await expect(main).toContainText('1 row, none to review');
  });
});
