import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './testing/fixtures.ts';
import { button, say, startOnNewBooks, newConversation } from './testing/person.ts';

test('the person saves a copy of an invoice’s PDF, and of no other file', async ({ home, ollama, open }) => {
  const { electron, page } = await open(ollama.url);
  const filePath = join(home, 'copy.pdf');
  await electron.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  }, filePath);
  await newConversation(page);
  await page.getByText('Advanced').click();
  await page.getByLabel('Invoices', { exact: true }).check();
  await startOnNewBooks(page);

  const step = (name: string, input: Record<string, unknown>) => ({ calls: [{ name, arguments: input }] });
  ollama.reply(
    step('core_set_company_profile', {
      name: 'Acme',
      address: '1 Elm St',
      country: 'US',
      currency: 'USD',
      tax_registered: false,
    }),
    step('core_create_customer', { name: 'Birch Dental', address: '2 Oak St' }),
    step('solo_draft_invoice', {
      customer_id: 'Birch Dental',
      lines: [{ description: 'Design', qty: 1, rate: 300000 }],
    }),
    step('solo_issue_invoice', { invoice_id: 'INV-0001' }),
    { text: 'The invoice is issued.' },
  );
  const turn = await say(page, 'Bill Birch Dental $3,000 for design, and issue it.');
  const invoice = turn.getByRole('region', { name: /\.pdf$/ }).last();
  await button(invoice, 'Save a copy…').click();
  await expect(invoice).toContainText('Your copy is saved');
  expect(readFileSync(filePath, 'latin1')).toMatch(/^%PDF-/);

  const path = join(home, 'private.txt');
  writeFileSync(path, 'Not the books’ to give.');
  const answer = await page.evaluate(
    (path) => window.hostel.saveCopy({ kind: 'file', name: 'a.pdf', path }),
    path,
  );
  expect(answer).toEqual({ problem: expect.stringContaining('not among the books’ files') });
});
