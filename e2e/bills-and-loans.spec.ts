import { mkdirSync, writeFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { BILL, LOAN, REGISTER } from '../src/statements/kinds/testing/papers.ts';
import { callTool, dropPaths, goTo, lastChange, openNewBooks } from './testing/books-pages.ts';
import { expect, test } from './testing/fixtures.ts';
import { button, expectAccessible } from './testing/person.ts';

function pdfOf(text: string) {
  const pdf = new PDFDocument({ margin: 30 }).font('Courier').fontSize(9).text(text, { lineGap: 5 });
  pdf.end();
  return buffer(pdf);
}

const ROWS: [string, number, string][] = [
  ['2026-01-15', -65_000, 'ALDER EQUIPMENT FIN PMT'],
  ['2026-01-19', -24_000, 'CHECK 1040'],
  ['2026-02-16', -65_000, 'ALDER EQUIPMENT FIN PMT'],
  ['2026-03-05', -31_000, 'HARBOR AUTO PAY'],
  ['2026-03-20', -9000, 'VENMO PAYMENT'],
  ['2026-03-27', -129_900, 'ACH FERNHILL PAPER'],
];

test('a bill, a lender’s statement and a register are dropped, and others are typed', async ({
  ollama,
  open,
}, info) => {
  const { page } = await open(ollama.url);
  await openNewBooks(page);
  const rows = ROWS.map(([date, amount, description]) => ({ date, amount, description }));
  await callTool(page, 'purch_import_statement', {
    account: 'Checking 1100',
    opening_balance: 500_000,
    closing_balance: 176_100,
    rows,
  });
  const folder = info.outputPath('papers');
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/bill.pdf`, await pdfOf(BILL));
  writeFileSync(`${folder}/loan.pdf`, await pdfOf(LOAN));
  writeFileSync(`${folder}/register.csv`, REGISTER);
  await dropPaths(page, folder);

  const dialog = page.getByRole('dialog');
  const fill = async (fields: Record<string, string>) => {
    for (const [label, value] of Object.entries(fields))
      await dialog.getByLabel(label, { exact: true }).fill(value);
  };
  await button(page, 'Enter as a bill…').click();
  await expect(dialog.getByLabel('Vendor')).toHaveValue('Fernhill Paper Supply, Inc.');
  await expect(dialog.getByLabel('Amount in USD')).toHaveValue('1,299.00');
  await dialog.getByLabel('Category', { exact: true }).pressSequentially('Office supplies');
  await dialog.getByRole('option', { name: 'Office supplies' }).click();
  await expectAccessible(page);
  await button(dialog, 'Enter').click();
  await expect(dialog).toBeHidden();

  await goTo(page, 'Bills');
  await button(page, 'New bill').click();
  await fill({ Vendor: 'Quay Linen', Date: '2026-03-02', 'Amount in USD': '90' });
  await dialog.getByLabel('Category', { exact: true }).pressSequentially('Repairs');
  await dialog.getByRole('option', { name: 'Repairs' }).click();
  await button(dialog, 'Enter').click();
  await expect(page.getByRole('heading', { name: '$1,389.00 to pay' })).toBeVisible();
  const linen = page.getByRole('row', { name: /Quay Linen/ });
  await linen.hover();
  await button(linen, 'Payment…').click();
  await dialog.getByLabel('Row').selectOption({ index: 1 });
  await button(dialog, 'Match').click();
  await expect(linen).toContainText('Paid Mar 20, 2026');
  await expectAccessible(page);

  await goTo(page, 'Accounts and statements');
  await expect(page.getByRole('region', { name: 'Checking 1100' })).toContainText('Quay Estates Check 1042');
  await expect(page.getByRole('region', { name: /^Alder Equipment/ })).toContainText(
    /\$650.00 a month at 6%.*\$1,062.65 off/s,
  );
  await button(page, 'Loan terms…').click();
  await fill({
    Loan: 'Van loan',
    'Interest, % a year': '4.8',
    'Payment in USD': '310',
    'Principal owed': '10,000',
    'On the morning of': '2026-03-01',
  });
  await button(dialog, 'Keep').click();
  await expect(lastChange(page)).toContainText('Kept the terms of Van loan');
  await expectAccessible(page);

  await goTo(page, 'Review');
  for (const reason of [
    'Payment of bill FP-2041',
    '$530.00 principal, $120.00 interest',
    '$270.00 principal, $40.00 interest',
  ])
    await expect(page.getByRole('main')).toContainText(reason);
});
