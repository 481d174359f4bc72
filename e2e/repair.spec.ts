import { storedRows } from './testing/books.ts';
import { expect, SLOW_READ, test } from './testing/fixtures.ts';
import { button, drop, expectAccessible, inspect, say } from './testing/person.ts';
import { statementScan } from './testing/printed.ts';
import { importOf, ROWS, statementCsv } from './testing/statement.ts';

test('a misread scan is repaired beside its page, and imports as repaired', async ({
  home,
  ollama,
  page,
}) => {
  const attached = await drop(page, 'scan.png', await statementScan({ worn: { '389.00': '339.00' } }));
  await expect(attached).toContainText('off by 50.00', SLOW_READ);

  const dialog = await inspect(page, 'scan.png');
  await expect(dialog.getByRole('status')).toContainText(/by 50\.00.*first breaks at row 6/);
  await expect(dialog.getByRole('row', { selected: true })).toContainText('-339.00');
  await expect(dialog.locator('mark')).toBeVisible();
  await expectAccessible(page);

  await dialog.getByLabel('Amount').fill('-389.00');
  await dialog.getByLabel('Amount').press('Enter');
  await expect(dialog.getByRole('status')).toHaveText('The rows add up to the closing balance.');
  await button(dialog, 'Done').click();
  await expect(attached).toContainText('balances ✓');

  ollama.reply(importOf('scan.png'), { text: 'Imported.' });
  await say(page, 'import this');
  expect(storedRows(home)).toMatchObject(ROWS.map(({ date, amount }) => ({ date, amount })));
});

test('scanned rows that no balance checks wait until the person confirms them', async ({
  home,
  ollama,
  page,
}) => {
  const attached = await drop(
    page,
    'scan.png',
    await statementScan({ rows: ROWS.slice(0, 6), balances: false }),
  );
  await expect(attached).toContainText('please confirm', SLOW_READ);
  ollama.reply(importOf('scan.png'), { text: 'Please confirm the rows first.' });
  await expect(await say(page, 'import this')).toContainText('Nothing was written');
  expect(storedRows(home)).toEqual([]);

  const dialog = await inspect(page, 'scan.png');
  await button(dialog, 'Confirm rows').click();
  await expect(button(dialog, 'Confirm rows')).toHaveCount(0);
  await button(dialog, 'Done').click();
  ollama.clear();
  ollama.reply(importOf('scan.png'), { text: 'Imported.' });
  await say(page, 'They are right. Import it.');
  expect(storedRows(home)).toHaveLength(6);
});

test('the person settles what a file leaves open, and watches the gap close', async ({
  home,
  ollama,
  page,
}) => {
  const csv = [
    'Date,Description,Amount',
    '03/04/2026,BAKERY,-12.00',
    '04/04/2026,STRAY LINE,-5.00',
    '05/04/2026,REFUND,30.00',
  ];
  await expect(await drop(page, 'export.csv', csv.join('\n'))).toContainText('1 question for you');
  const dialog = await inspect(page, 'export.csv');
  const verdict = dialog.getByRole('status');
  const type = async (label: string, text: string) => {
    await dialog.getByLabel(label).fill(text);
    await dialog.getByLabel(label).press('Enter');
  };

  await button(dialog, /^day/i).click();
  await expect(dialog.getByRole('region', { name: 'Questions' })).toHaveCount(0);
  await button(dialog, 'Flip all signs').click();
  await expect(dialog.getByRole('row', { name: /BAKERY/ })).toContainText(/Apr 3, 2026BAKERY 12\.00/);

  await type('Opening balance', '1,00');
  await expect(dialog.getByRole('alert')).toContainText('Type a figure such as');
  await type('Opening balance', '100');
  await expect(dialog.getByLabel('Opening balance')).toHaveValue('100.00');
  await type('Closing balance', '80');
  await expect(verdict).toContainText('by 7.00');

  await dialog.getByRole('row', { name: /BAKERY/ }).click();
  await page.keyboard.press('ArrowDown');
  await expect(dialog.locator('mark')).toHaveText('04/04/2026,STRAY LINE,-5.00');
  await button(dialog, 'Remove row').click();
  await expect(verdict).toContainText('by 2.00');

  await button(dialog, 'Add a row').click();
  await dialog.getByLabel('Date').fill('2026-04-06');
  await dialog.getByLabel('Description').fill('SERVICE FEE');
  await type('Amount', '-2');
  await expect(verdict).toHaveText('The rows add up to the closing balance.');
  await button(dialog, 'Done').click();

  ollama.reply(importOf('export.csv'), { text: 'Imported.' });
  await say(page, 'import this');
  expect(storedRows(home)).toMatchObject([
    { date: '2026-04-03', description: 'BAKERY', amount: 1200 },
    { date: '2026-04-05', description: 'REFUND', amount: -3000 },
    { date: '2026-04-06', description: 'SERVICE FEE', amount: -200 },
  ]);
});

test('the longest statement allowed opens, with only the rows in sight drawn', async ({ page }) => {
  const rows = Array.from({ length: 200_000 }, (_, index) => ({
    date: '2026-09-01',
    description: `SHOP ${index + 1}`,
    amount: -100,
  }));
  await expect(await drop(page, 'long.csv', statementCsv(rows))).toContainText('200,000 rows', SLOW_READ);

  const dialog = await inspect(page, 'long.csv');
  await dialog.getByRole('row', { name: /SHOP 1 / }).click();
  await page.keyboard.press('End');
  await expect(dialog.getByRole('row', { name: /SHOP 200000/ })).toBeInViewport();
  await expect(dialog.locator('mark')).toHaveText('2026-09-01,SHOP 200000,-1.00');
  expect(await dialog.getByRole('row').count()).toBeLessThan(100);
});
