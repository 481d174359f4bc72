import { join } from 'node:path';
import { callTool, dropPaths, goTo, lastChange, openNewBooks } from './testing/books-pages.ts';
import { writeFolder } from './testing/client-year.ts';
import { expect, test } from './testing/fixtures.ts';
import { button, card, expectAccessible, inspect } from './testing/person.ts';

const ROWS = ['CHECK 1041', 'CHECK 1042', 'CHECK 1043', 'FERN CAFE', 'FERN CATERING'].map(
  (description, day) => ({
    date: `2026-01-1${day}`,
    amount: -10_000 * (day + 1),
    description,
  }),
);

const LOAN = `Date,Description,Amount,Balance
2026-01-15,INSTALMENT,-650.00,"24,757.00"
2026-01-31,INTEREST CHARGED,150.00,"24,907.00"
`;

test('payees, the chart, entries and a loan are kept by hand', async ({ home, open, startOllama }) => {
  const { page } = await open((await startOllama({ models: [] })).url);
  await openNewBooks(page);
  await callTool(page, 'purch_import_statement', { account: 'Checking 1100', rows: ROWS });
  const dialog = page.getByRole('dialog');
  const row = (name: string) => page.getByRole('row', { name });

  await test.step('ticked checks are given a payee together', async () => {
    await goTo(page, 'Payees');
    await button(page, '3 rows with no payee').click();
    await expect(page.getByText('3 rows, 3 to review')).toBeVisible();
    for (const check of ['Check 1041', 'Check 1043']) await page.getByLabel(`Select ${check}`).click();
    await page.getByText('Check 1041', { exact: true }).click();
    await dialog.getByLabel('Payee or customer').fill('Alder Roofing');
    await page.keyboard.press('Enter');
    await expect(lastChange(page)).toContainText('Alder Roofing is now the payee of 2 rows');
    await expect(page.getByText('1 row, 1 to review')).toBeVisible();
  });

  await test.step('two payees are merged, and split again', async () => {
    await goTo(page, 'Payees');
    await expect(row('Alder Roofing')).toContainText('$400.00');
    await button(row('Fern Catering'), 'Merge…').click();
    await dialog.getByLabel('Into').selectOption('Fern Cafe');
    await button(dialog, 'Merge').click();
    await expect(row('Fern Cafe')).toContainText('$900.00');
    await button(row('Fern Cafe'), 'Split…').click();
    await dialog.getByLabel('Whose they are').fill('Fern Events');
    await dialog.getByLabel('FERN CATERING').check();
    await expectAccessible(page);
    await button(dialog, 'Split').click();
    await expect(row('Fern Events')).toContainText('$500.00');
  });

  await test.step('an account goes under another, and an unused one is deleted', async () => {
    await goTo(page, 'Chart of accounts');
    await button(page, 'Add a category').click();
    await dialog.getByLabel('Name').fill('Van lease');
    await dialog.getByLabel('Under').pressSequentially('vehi\n');
    await button(dialog, 'Add').click();
    await page.getByTitle('Kind and parent of Shipping').click();
    await dialog.getByLabel('Kind', { exact: true }).selectOption('Cost of goods');
    await button(dialog, 'Save').click();
    await expect(row('Shipping')).toContainText('Cost of goods');
    await button(row('Entertainment'), 'Merge…').click();
    await dialog.getByLabel('Into').pressSequentially('meal\n');
    await button(dialog, 'Merge').click();
    await expect(row('Entertainment')).toHaveCount(0);
    await button(row('Groceries'), 'Delete').click();
    await expect(row('Groceries')).toBeHidden();
  });

  await test.step('an entry is changed, repeated and copied', async () => {
    const lines = [
      { account: 'Van lease', debit: 30_000 },
      { account: 'Shipping', debit: 2000 },
      { account: 'Cash', credit: 32_000 },
    ];
    await callTool(page, 'gl_record_entry', { date: '2026-01-31', memo: 'Van', lines });
    await goTo(page, 'Journal entries');
    await button(page, 'Edit…').click();
    await dialog.getByLabel('Line 1 payee').fill('Heron Leasing');
    await expectAccessible(page);
    await button(dialog, 'Save').click();
    await button(page, 'Repeat…').click();
    await dialog.getByLabel('Through').fill('2026-03-31');
    await button(dialog, 'Repeat').click();
    await expect(row('Feb 28, 2026')).toContainText('Repeats JE-0001');
    await button(row('Feb 28, 2026'), 'Copy…').click();
    await dialog.getByLabel('Date').fill('2026-03-15');
    await button(dialog, 'Record').click();
    await expect(row('Van lease Heron Leasing')).toHaveCount(4);
    await goTo(page, 'Reports');
    await expect(row('Total Vehicle')).toContainText('1,200.00');
    await expect(row('Gross profit')).toContainText('-80.00');
  });

  await test.step('a loan’s statement stands as owed', async () => {
    await dropPaths(page, writeFolder(join(home, 'lender'), [['loan.csv', LOAN]]));
    const file = await inspect(page, 'loan.csv');
    await button(file, 'Amounts without a minus are money out').click();
    await expect(card(page, 'Questions')).toHaveCount(0);
    await button(file, 'Done').click();
    await page.getByLabel('Account', { exact: true }).selectOption('A new account');
    await page.getByLabel('Name', { exact: true }).fill('Van loan');
    await page.getByLabel('Kind').selectOption('Loan');
    await button(page, 'Import 1 statement').click();
    await goTo(page, 'Accounts and statements');
    await expect(page.getByRole('region', { name: 'Van loan' })).toContainText('$24,907.00 owed');
  });
});
