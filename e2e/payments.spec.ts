import { callTool, goTo, lastChange, openNewBooks } from './testing/books-pages.ts';
import { expect, test } from './testing/fixtures.ts';
import { button, expectAccessible } from './testing/person.ts';

test('an invoice is taxed, overpaid, matched to its deposit, refunded and returned', async ({
  ollama,
  open,
}) => {
  const { page } = await open(ollama.url);
  const dialog = page.getByRole('dialog');
  const fill = async (fields: Record<string, string>, verb?: string) => {
    for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label).fill(text);
    if (!verb) return;
    await button(dialog, verb).click();
    await expect(dialog).toBeHidden();
  };
  const act = async (row: string | RegExp, label: string) => {
    const line = page.getByRole('row', { name: row });
    await line.hover();
    await button(line, label).click();
  };
  await openNewBooks(page);
  const rows = [{ date: '2026-03-12', amount: 147_000, description: 'BRANCH DEPOSIT' }];
  await callTool(page, 'purch_import_statement', { account: 'Checking', currency: 'USD', rows });

  await goTo(page, 'Invoices');
  await button(page, 'Business details…').click();
  await fill({ Address: '1 Elm St', Country: 'USA', Currency: 'USD' }, 'Save');
  await button(page, 'New invoice').click();
  await fill(
    { Customer: 'Cedar Books', 'Billing address': '2 Oak St', 'Description 1': 'Design', 'Price 1': '500' },
    'Save the draft',
  );
  await button(page, 'Business details…').click();
  await fill({ 'Sales tax': '8.875%' }, 'Save');
  await act('Cedar Books', 'Edit…');
  await fill({ 'Quantity 1': '2' });
  await expect(dialog).toContainText(/Subtotal\$1,000.00Tax\$88.75Total\$1,088.75/);
  await expectAccessible(page);
  await fill({}, 'Save the draft');

  await button(page, 'Customers').click();
  await act('Cedar Books', 'Edit…');
  await fill({ 'Billing address': '20 Oak St' }, 'Save');
  await expect(page.getByRole('table', { name: 'Customers' })).toContainText('20 Oak St');

  await button(page, 'All invoices').click();
  await act('Cedar Books', 'Issue…');
  await fill({ Dated: '2026-03-02' }, 'Issue');
  await act('Cedar Books', 'Payment…');
  await fill({ Amount: '1500', 'Received on': '2026-03-10' }, 'Record');
  await callTool(page, 'solo_copy_invoice', { invoice_id: 'INV-0001' });
  await act('Draft', 'Issue…');
  await fill({ Dated: '2026-03-11' }, 'Issue');
  const credits = page.getByRole('region', { name: 'Credits' });
  await expect(credits).toContainText('Cedar Books has a credit of $411.25');
  await button(credits, 'Apply…').click();
  await fill({ Amount: '400' }, 'Apply');
  await expect(page.getByRole('heading', { name: '$688.75 owed' })).toBeVisible();
  await button(credits, 'Refund…').click();
  await fill({ 'Paid on': '2026-03-20' }, 'Record');
  await expect(credits).toBeHidden();

  await button(page, 'Payments').click();
  await act(/1,500/, 'Match…');
  await button(dialog, 'Continue').click();
  await expect(dialog.getByRole('checkbox', { name: /Payment, Mar 10/ })).toBeChecked();
  await expect(dialog.getByLabel('Fee kept from it')).toHaveValue('30.00');
  await expectAccessible(page);
  await fill({}, 'Match');
  await expect(page.getByRole('row', { name: /1,500/ })).toContainText('Matched');

  await goTo(page, 'Transactions');
  await page.getByRole('grid').press('ArrowDown');
  await page.keyboard.press('m');
  await fill({}, 'Unmatch');
  await expect(page.getByRole('grid')).toContainText('To review');

  await goTo(page, 'Invoices');
  await button(page, 'Payments').click();
  await act('Refund -', 'Void…');
  await fill({ Reason: 'Never sent' }, 'Void');
  await act(/1,500/, 'Returned…');
  await fill({ 'Returned on': '2026-03-25' }, 'Record');
  await expect(lastChange(page)).toContainText('was returned');
  await button(page, 'All invoices').click();
  await expect(page.getByRole('heading', { name: '$2,177.50 owed' })).toBeVisible();
});
