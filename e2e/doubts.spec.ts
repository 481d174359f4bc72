import { callTool, goTo, lastChange, openNewBooks } from './testing/books-pages.ts';
import { expect, test } from './testing/fixtures.ts';
import { button, expectAccessible } from './testing/person.ts';

const rowsOf = (...lines: [string, number, string][]) =>
  lines.map(([date, amount, description]) => ({ date, amount, description }));

test('doubts are settled with one key each, and a balance and a check are typed in', async ({
  ollama,
  open,
}) => {
  const { page } = await open(ollama.url);
  await openNewBooks(page);
  const card = { account: 'Visa 4421', kind: 'card' };
  for (const input of [
    {
      ...card,
      name: 'january.csv',
      rows: rowsOf(['2025-01-08', -1240, 'SQ *FERN'], ['2025-01-20', -2000, 'CITY PARKING']),
    },
    {
      ...card,
      name: 'download.csv',
      rows: rowsOf(['2025-01-10', -1240, 'Fern Cafe'], ['2025-01-21', -2000, 'Pixel App']),
    },
    {
      account: 'Checking 1100',
      opening_balance: 0,
      closing_balance: 90_000,
      rows: rowsOf(['2025-01-09', 90_000, 'LARK STUDIO']),
    },
  ])
    await callTool(page, 'purch_import_statement', input);

  await goTo(page, 'Review');
  const doubts = page.getByRole('region', { name: 'Doubts' });
  await expect(doubts).toContainText(/2 doubts.*in like words.*SQ \*FERN.*january\.csv.*Fern Cafe/s);
  await expectAccessible(page);
  await doubts.getByRole('listbox').press('1');
  await expect(doubts).toContainText(/1 doubt.*CITY PARKING/s);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(doubts).toContainText('2 doubts');
  await button(doubts, 'They are the same').click();
  await expect(doubts).toContainText('1 doubt');
  await page.keyboard.press('d');
  await expect(doubts).toBeHidden();

  await goTo(page, 'Accounts and statements');
  const visa = page.getByRole('region', { name: 'Visa 4421' });
  const dialog = page.getByRole('dialog');
  for (const [owed, verdict] of [
    ['60.00', '$7.60 off'],
    ['52.40', 'Agrees'],
  ] as const) {
    await visa.getByRole('button', { name: 'Balance…', exact: true }).click();
    await dialog.getByLabel('Date').fill('2025-01-31');
    await dialog.getByLabel('Owed in USD').fill(owed);
    await button(dialog, 'Check').click();
    await expect(visa).toContainText(verdict);
  }
  await expect(lastChange(page)).toContainText('The books agree.');

  const checking = page.getByRole('region', { name: 'Checking 1100' });
  await button(checking, 'Check or deposit…').click();
  await dialog.getByLabel('Date').fill('2025-01-28');
  await dialog.getByLabel('Paid to').fill('Quay Estates');
  await dialog.getByLabel('Check number').fill('1041');
  await dialog.getByLabel('Amount').fill('500');
  await button(dialog, 'Enter').click();
  await expect(checking).toContainText(/Outstanding since.*Quay Estates Check 1041/s);
  await expectAccessible(page);
  await callTool(page, 'purch_import_statement', {
    account: 'Checking 1100',
    rows: rowsOf(['2025-02-03', -50_000, 'CHECK 1041']),
  });
  await expect(checking).not.toContainText('Outstanding since');
});
