import { join } from 'node:path';
import { callTool, goTo, lastChange, savingIn } from './testing/books-pages.ts';
import { hostel } from './testing/command.ts';
import { expect, test } from './testing/fixtures.ts';
import { button, expectAccessible, SPACE } from './testing/person.ts';

const ROWS: [date: string, description: string, dollars: number, category: string][] = [
  ['2025-12-05', 'OAK YARD', -700, 'Rent'],
  ['2026-01-05', 'BIRCH DENTAL', 30_000, 'Sales'],
  ['2026-02-09', 'OAK YARD', -2400, 'Rent'],
  ['2026-03-10', 'ZELLE TO ANA RUIZ', -1500, 'Contractors'],
  ['2026-06-11', 'CHECK 1041', -900, 'Contractors'],
  ['2026-08-12', 'FERN BUILDERS', -5000, 'Contractors'],
  ['2026-12-31', 'CORNER MARKET', -80, 'Groceries'],
];
const statement = () =>
  ROWS.map(([date, description, dollars], index) => {
    const balance = ROWS.slice(0, index + 1).reduce((held, row) => held + row[2], 1000);
    return `${date},${description},${dollars}.00,${balance}.00`;
  }).join('\n');

test('a tax year is handed over: payees, 1099s, Schedule C and the package', async ({
  home,
  ollama,
  open,
}) => {
  const app = await open(ollama.url);
  const { page } = app;
  const saved = await savingIn(app, join(home, 'saved'));
  const dialog = page.getByRole('dialog');
  const row = (name: string) => page.getByRole('row', { name });
  const lines = (list: string) => page.getByRole('table', { name: list }).locator('tbody tr');

  await callTool(page, 'purch_import_statement', {
    text: `Date,Description,Amount,Balance\n${statement()}`,
    account: 'Checking',
  });
  await callTool(page, 'purch_review_batch', {
    rows: ROWS.map(([, , , category], index) => ({ transaction_id: `T-${index + 1}`, category })),
  });
  await page.reload();

  await test.step('a payee has totals by year, and shows only the end of their tax id', async () => {
    await goTo(page, 'Payees');
    await expect(row('Oak Yard')).toContainText('$3,100.00');
    await page.getByLabel('Year').selectOption('2026');
    await expect(row('Oak Yard')).toContainText('$2,400.00');
    await button(row('Oak Yard'), 'Details…').click();
    await dialog.getByLabel('Address').fill('4 Mill Lane');
    await dialog.getByLabel('W-9 on file').check();
    await dialog.getByLabel('Kind of entity').selectOption('Partnership');
    await dialog.getByLabel('Tax ID').fill('98-765');
    await button(dialog, 'Save').click();
    await expect(dialog.getByRole('alert')).toContainText('nine digits');
    await dialog.getByLabel('Tax ID').fill('98-7654329');
    await expectAccessible(page);
    await button(dialog, 'Save').click();
    await expect(row('Oak Yard')).toContainText('W-9 · ••••• 4329');
    expect(await page.content()).not.toContain('7654329');
  });

  await test.step('a named check brings one payee over the limit, and a corporation drops out', async () => {
    await goTo(page, '1099s');
    await expect(lines('Who is left out')).toHaveText([
      /Ana Ruiz.*Under the limit of \$2,000\.00.*\$1,500\.00/,
    ]);
    await expect(page.getByText('Nobody was paid enough from any other account')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'CHECK 1041').click();
    await dialog.getByLabel('Payee or customer').fill('Ana Ruiz');
    await page.keyboard.press('Enter');
    await expect(page.getByText('Every check has a payee.')).toBeVisible();
    await button(page, 'Fern Builders').click();
    await dialog.getByLabel('Kind of entity').selectOption('S corporation');
    await button(dialog, 'Save').click();
    await expect(lines('Who is left out')).toHaveText([/Fern Builders.*A corporation.*\$5,000\.00/]);
    await expect(lines('Who gets a form')).toHaveText([
      /Ana Ruiz.*1099-NEC, box 1a.*Needs W-9, tax ID and address.*\$2,400\.00/,
      /Oak Yard.*1099-MISC, box 1.*4329.*\$2,400\.00/,
    ]);

    const [usual] = await saved(button(page, 'Save CSV…'));
    expect(usual?.text).toContain('Oak Yard,1099-MISC,1,2400.00,2026,*****4329,4 Mill Lane,Partnership,Yes');
    expect(usual?.text).not.toContain('Fern');
    expect(await hostel(home, ollama.url, 'export', '1099', '--space', SPACE)).toBe(usual?.text);
    const [filed] = await saved(button(page, 'Save with tax IDs…'));
    expect(filed?.text).toBe(usual?.text.replace('*****4329', '98-7654329'));
    await expect(page.getByLabel('Last export')).toContainText('Ana Ruiz has no tax ID.');
  });

  await test.step('an account with no line of Schedule C is flagged until it is mapped', async () => {
    await goTo(page, 'Schedule C');
    await expect(page.getByText('not in line 31: 1 account (Groceries)')).toBeVisible();
    await button(page, 'Map accounts…').click();
    await dialog.getByLabel('Groceries').selectOption('22 Supplies');
    await expect(lastChange(page)).toContainText('Mapped Groceries');
    await expectAccessible(page);
    await button(dialog, 'Done').click();
    await expect(row('Net profit or loss')).toContainText('20,120.00');
    await expect(page.getByText('not in line 31')).toBeHidden();
  });

  await test.step('a report opens at its first month, and one click makes the package', async () => {
    await page.setViewportSize({ width: 960, height: 640 });
    await goTo(page, 'Reports');
    await expect(page.getByRole('columnheader', { name: 'Dec 2026' })).not.toBeInViewport();
    expect(await page.locator('.report-scroller').evaluate(({ scrollLeft }) => scrollLeft)).toBe(0);
    await page.getByLabel('More reports').selectOption('Cash flow');
    await expect(row('Cash at the end')).toContainText('20,420.00');
    await page.getByLabel('Month').selectOption('March');
    await expect(row('Net change in cash')).toContainText('1,500.00');
    const names = async (name: string) =>
      (await saved(button(page, name))).map((file) => `${file.text.slice(0, 2)} ${file.name}`);
    expect(await names('Save Excel…')).toEqual([`PK ${SPACE} - Cash flow 2026-03-31.xlsx`]);
    expect(await names('Save package…')).toEqual([`%P ${SPACE} - Financial package March 2026.pdf`]);

    await callTool(page, 'gl_close_period', { through: '2026-12-31', reason: 'Year end' });
    await goTo(page, 'Close');
    expect(await names('Save package…')).toEqual([`%P ${SPACE} - Financial package December 2026.pdf`]);
    expect(await names('Save the year’s package…')).toEqual([`%P ${SPACE} - Financial package 2026.pdf`]);
  });
});
