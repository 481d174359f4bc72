import { join } from 'node:path';
import { callTool, goTo, lastChange, openNewBooks, savingIn } from './testing/books-pages.ts';
import { expect, test } from './testing/fixtures.ts';
import { button, card, expectAccessible } from './testing/person.ts';

const rowsOf = (...lines: [string, number, string][]) =>
  lines.map(([date, amount, description]) => ({ date, amount, description }));

const VISA = { account: 'Visa 4421', kind: 'card' };

/** January: two checks banked together, a card that came as two overlapping exports, and sales tax paid from nothing. */
const JANUARY: [tool: string, input: Record<string, unknown>][] = [
  [
    'core_set_company_profile',
    { name: 'Acme Studio', address: '1 Elm St', country: 'US', currency: 'USD', tax_registered: false },
  ],
  ...Object.entries({ 'Cedar Books': 60_000, 'Birch Dental': 40_000 }).flatMap(
    ([name, rate], at): typeof JANUARY => [
      ['core_create_customer', { name, address: '2 Oak St' }],
      ['solo_draft_invoice', { customer_id: name, lines: [{ description: 'Design', rate }] }],
      ['solo_issue_invoice', { invoice_id: `INV-000${at + 1}`, issued_on: '2025-01-02' }],
      ['solo_record_payment', { customer_id: name, amount: rate, received_at: '2025-01-09' }],
    ],
  ),
  [
    'purch_import_statement',
    {
      account: 'Checking 1100',
      period_start: '2025-01-01',
      period_end: '2025-01-31',
      opening_balance: 200_000,
      closing_balance: 270_000,
      rows: rowsOf(
        ['2025-01-13', 100_000, 'REMOTE ONLINE DEPOSIT'],
        ['2025-01-20', -30_000, 'DEPT OF REVENUE'],
      ),
    },
  ],
  ['purch_review_transaction', { transaction_id: 'T-2', category: 'Sales tax payable' }],
  [
    'purch_import_statement',
    {
      ...VISA,
      name: 'january.csv',
      rows: rowsOf(['2025-01-03', -2000, 'CITY PARKING'], ['2025-01-18', -1240, 'SQ *FERN']),
    },
  ],
  [
    'purch_import_statement',
    {
      ...VISA,
      name: 'download.csv',
      rows: rowsOf(['2025-01-17', -700, 'METRO CAB'], ['2025-01-20', -1240, 'Fern Cafe']),
    },
  ],
  [
    'purch_review_batch',
    {
      rows: ['Vehicle', 'Meals', 'Travel'].map((category, at) => ({
        transaction_id: `T-${at + 3}`,
        category,
      })),
    },
  ],
];

test('a duplicate is settled, a batch is matched, a card ties to a typed balance, and the month closes', async ({
  home,
  open,
}, info) => {
  const app = await open();
  const { page } = app;
  await openNewBooks(page);
  for (const [tool, input] of JANUARY) await callTool(page, tool, input);
  const checklist = page.getByRole('list', { name: 'Close checklist' });
  const line = (words: string) => checklist.getByRole('listitem').filter({ hasText: words });
  const dialog = page.getByRole('dialog');
  const shoot = (name: string) => page.screenshot({ path: info.outputPath(`${name}.png`) });

  await test.step('closed too early, the month says so on Overview and on its reports', async () => {
    await goTo(page, 'Close');
    await expect(checklist.getByLabel('To settle')).toHaveCount(5);
    await expect(line('did not reach a bank')).toContainText('Cedar Books');
    await expectAccessible(page);
    await shoot('not-ready');
    await button(page, 'Close anyway…').click();
    await button(dialog, 'Close the period').click();
    await expect(page.getByLabel('Closed period')).toContainText('5 things unsettled');
    await goTo(page, 'Overview');
    await expect(page.getByText('Closed through Jan 31, 2025, with 5 things unsettled')).toBeVisible();
    await goTo(page, 'Reports');
    await expect(page.getByText('was closed before it was ready')).toContainText('1 open doubt');
    await shoot('closed-anyway');
    await goTo(page, 'Close');
    await button(page, 'Reopen…').click();
    await button(dialog, 'Reopen').click();
  });

  await test.step('the duplicate is settled, and the deposit is matched to both payments', async () => {
    await button(line('1 open doubt'), 'Settle the doubts').click();
    await expect(card(page, 'Doubts')).toContainText(/SQ \*FERN.*Fern Cafe/s);
    await shoot('review');
    await card(page, 'Doubts').getByRole('listbox').press('1');
    await expect(card(page, 'Doubts')).toBeHidden();
    await page
      .getByRole('row', { name: /Payment of invoices INV-0001 and INV-0002/ })
      .getByRole('cell')
      .first()
      .click();
    await page.keyboard.press('Enter');
    await expect(lastChange(page)).toContainText('Undeposited funds');
  });

  await test.step('the card ties to a typed balance', async () => {
    await goTo(page, 'Close');
    await button(line('Visa 4421 does not tie yet'), 'Type a balance').click();
    await button(card(page, 'Visa 4421'), 'Balance…').click();
    await dialog.getByLabel('Date').fill('2025-01-31');
    await dialog.getByLabel('Owed in USD').fill('39.40');
    await button(dialog, 'Check').click();
    await expect(lastChange(page)).toContainText('The books agree.');
    await goTo(page, 'Close');
    await expect(line('Visa 4421 ties to the balance that you typed')).toContainText('$39.40 owed');
  });

  await test.step('the balance on the wrong side opens its rows, and is confirmed', async () => {
    await button(line('Sales tax payable is on the wrong side'), 'See the rows').click();
    await expect(page.getByRole('row', { name: /DEPT OF REVENUE/ })).toContainText('300.00');
    await shoot('rows');
    await button(page, 'Close checklist').click();
    await button(line('Sales tax payable'), 'It is right').click();
    await expect(checklist.getByLabel('To settle')).toHaveCount(0);
  });

  await test.step('the month closes, with its income counted once', async () => {
    await button(page, 'Close the period').click();
    await expect(page.getByLabel('Closed period')).toContainText('Closed through Jan 31, 2025');
    await expect(page.getByLabel('Closed period')).not.toContainText('unsettled');
    await shoot('closed');
    await goTo(page, 'Reports');
    const saved = await savingIn(app, join(home, 'saved'));
    const [{ text }] = (await saved(button(page, 'Save CSV…'))) as [{ name: string; text: string }];
    expect(text).toMatch(/Sales,1000\.00/);
    expect(text).toMatch(/Meals,12\.40/);
    expect(text).not.toContain('before it was ready');
  });
});
