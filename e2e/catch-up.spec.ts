import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { dropPaths, goTo, lastChange, months, openNewBooks, savingIn } from './testing/books-pages.ts';
import { storedRows } from './testing/books.ts';
import {
  csvOf,
  KINDS,
  linesOf,
  type Month,
  monthNamed,
  MONTHS,
  nameOf,
  writeFolder,
} from './testing/client-year.ts';
import { expect, SLOW_READ, test } from './testing/fixtures.ts';
import { button, card, expectAccessible } from './testing/person.ts';
import { pdfOf, scanOf } from './testing/printed.ts';
import { figure } from './testing/statement.ts';

const [MISSING, SCANNED, TWICE, FAULTY] = [
  'checking-2025-07',
  'card-2025-03',
  'card-2025-05',
  'savings-2025-09',
];

async function fileOf(month: Month): Promise<[string, string | Uint8Array]> {
  const path = join(month.account, nameOf(month));
  if (nameOf(month) === SCANNED) return [`${path}.png`, await scanOf(linesOf(month))];
  if (nameOf(month) === FAULTY)
    return [`${path}.csv`, csvOf(month).replace('CHECKING,500.00', 'CHECKING,50.00')];
  return month.account === 'savings'
    ? [`${path}.csv`, csvOf(month)]
    : [`${path}.pdf`, await pdfOf(linesOf(month))];
}

const clientFolder = async (folder: string) =>
  writeFolder(folder, [
    ...(await Promise.all(MONTHS.filter((month) => nameOf(month) !== MISSING).map(fileOf))),
    ['card/May again.pdf', await pdfOf(linesOf(monthNamed(TWICE)))],
    ['damaged.pdf', '%PDF-1.7 and no more'],
    ['.DS_Store', 'not for people'],
  ]);

const guessing = (guesses: Record<string, string>) => ({
  verbatim: true,
  text: JSON.stringify({
    vendors: Object.entries(guesses).map(([vendor, category]) => [vendor, 'things', category]),
  }),
});

test('a bookkeeper takes a year from a folder to closed books and their exports', async ({
  home,
  ollama,
  open,
}) => {
  test.slow();
  const app = await open(ollama.url);
  const { page } = app;
  const savedFiles = await savingIn(app, join(home, 'saved'));
  const saved = async (save: Locator) => (await savedFiles(save))[0]!.text;
  await openNewBooks(page);

  await test.step('the folder is read into a grid', async () => {
    await dropPaths(page, await clientFolder(join(home, 'client')));
    await expect(page.getByText('Read 37 files.')).toBeVisible(SLOW_READ);
    expect(storedRows(home)).toEqual([]);
    for (const [name, kind] of Object.entries(KINDS)) {
      const question = page.getByRole('form', { name });
      await expect(question.getByLabel('Kind')).toHaveValue(kind);
      await expect(button(question, /^Import \d+ statements$/)).toBeEnabled();
    }
    await button(page, 'Import all 35 statements').click();
    await expect(page.getByText('Imported 34 statements. Skipped 1 duplicate')).toBeVisible();
    await expect(months(page, 'Reconciles')).toHaveCount(34);
    await expect(months(page, 'Missing')).toHaveAccessibleName(/7310, July 2025/);
    await expect(months(page, 'Needs a look')).toHaveAccessibleName(/5582, September 2025/);
    await expect(card(page, 'damaged.pdf')).toContainText('The PDF is damaged');
    await expectAccessible(page);

    await months(page, 'Needs a look').click();
    const faulty = page.getByRole('dialog', { name: `${FAULTY}.csv` });
    await faulty.getByRole('row', { name: /TRANSFER/ }).click();
    await faulty.getByLabel('Amount').fill('500');
    await faulty.getByLabel('Amount').press('Enter');
    await expect(faulty).toContainText('The rows add up');
    await button(faulty, 'Done').click();
    await expect(months(page, 'Reconciles')).toHaveCount(35);
    const late = writeFolder(join(home, 'late'), [await fileOf(monthNamed(MISSING))]);
    await dropPaths(page, late);
    await expect(months(page, 'Reconciles')).toHaveCount(36);
    const plain = ({ date, amount }: { date: string; amount: number }) => `${date} ${amount}`;
    expect(storedRows(home).map(plain).sort()).toEqual(MONTHS.flatMap(({ rows }) => rows.map(plain)).sort());
  });

  await test.step('vendors are reviewed by keyboard, and the model proposes the rest', async () => {
    await button(page, 'Review the rows').click();
    const asked = (vendor: string) => expect(page.getByLabel(`Category for ${vendor}`)).toBeFocused();
    await asked('Hilltop Catering');
    await page.keyboard.type('sal\n');
    await expect(lastChange(page)).toContainText('Hilltop Catering is Sales, on 24 rows and from now on.');
    await page.keyboard.type('repa\n');
    await expect(lastChange(page)).toContainText('Quayside Properties is Repairs');
    await page.keyboard.press('ControlOrMeta+z');
    await asked('Quayside Properties');
    await page.keyboard.type('rent\ncost\n');
    await expect(lastChange(page)).toContainText('Millrace Flour is Cost of goods');

    ollama.reply({ hang: true, text: '{"vendors":[["a","b","c"],' });
    await button(page, 'Propose the rest').click();
    await expect(page.getByText('Proposing: 1 of 1 vendor')).toBeVisible();
    await button(page, 'Cancel').click();
    ollama.reply(guessing({ 'R Okonkwo': 'Contractors' }));
    await button(page, 'Propose the rest').click();
    await expect(page.getByRole('row', { name: /Okonkwo/ })).toContainText('Suggested by the model');
    await expect(page.getByRole('row', { name: /Metro Cab/ })).toContainText('A guess: its name suggests');
    await expect(page.getByRole('row', { name: /Paired transfer/ })).toHaveCount(4);
    await expectAccessible(page);

    await page.getByRole('cell', { name: 'R Okonkwo' }).click();
    await page.keyboard.press('?');
    await expect(button(page, 'Accept 10 proposals')).toBeVisible();
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(lastChange(page)).toContainText('Saved categories');
    const counts = Object.entries(Object.groupBy(storedRows(home), ({ category }) => String(category)));
    expect(Object.fromEntries(counts.map(([category, rows]) => [category, rows?.length]))).toMatchObject({
      Sales: 24,
      Rent: 12,
      Meals: 24,
      'Ask client': 12,
    });
    expect(storedRows(home).filter(({ status }) => status === 'unreviewed')).toEqual([]);
  });

  await test.step('a row opens on the page that it came from', async () => {
    await goTo(page, 'Transactions');
    await page.getByRole('row', { name: /Dec 21, 2025/ }).hover();
    await button(page, 'Show on its statement').click();
    const source = page.getByRole('dialog');
    await expect(source).toContainText('card-2025-12.pdf');
    await expect(source.locator('mark')).toBeVisible();
    await button(source, 'Done').click();
  });

  await test.step('what is unsettled goes to the client as a list', async () => {
    await goTo(page, 'Ask client');
    await page.getByTitle('Question about R Okonkwo').click();
    await page.keyboard.type('Who is this?\n');
    await expect(button(page, 'Who is this?')).toHaveCount(13);
    expect((await saved(button(page, 'Save CSV…'))).match(/R OKONKWO.*Who is this/g)).toHaveLength(12);
  });

  await test.step('the year ties out, and is locked with its questions open', async () => {
    await goTo(page, 'Close');
    const checklist = page.getByRole('list', { name: 'Close checklist' });
    await expect(checklist.getByText('ties to its statement')).toHaveCount(3);
    await expect(checklist).toContainText('Every row is reviewed');
    await expect(checklist).toContainText('24 transfers paired, none in transit');
    await expect(checklist).toContainText('Ask client holds');
    await button(page, 'Close anyway…').click();
    await button(page.getByRole('dialog'), 'Close the period').click();
    await expect(page.getByLabel('Closed period')).toContainText('Dec 31, 2025');
    const report = await saved(button(page, 'Save CSV…'));
    for (const { month, closing } of MONTHS)
      if (month === 12) expect(report).toContain(figure(Math.abs(closing)));
    const all = await savedFiles(button(page, 'Save all reports…'));
    expect(all.map(({ name, text }) => `${text.slice(0, 4)} ${name}`).sort()).toEqual(
      ['Balance sheet', 'General ledger', 'Profit and loss', 'Reconciliation report', 'Trial balance'].map(
        (title) => `%PDF Acme - ${title} 2025-12-31.pdf`,
      ),
    );

    await goTo(page, 'Transactions');
    await page.getByRole('gridcell', { name: 'Advertising' }).first().click();
    await page.keyboard.type('meals\n');
    await expect(lastChange(page).getByRole('alert')).toContainText('locked');
  });

  await test.step('the reports and the journal go out', async () => {
    // Transfers cancel, so the year's profit is what the three accounts gained, apart from the open questions.
    const asked = MONTHS.flatMap(({ rows }) => rows).filter(({ description }) => description === 'R OKONKWO');
    const gained = MONTHS.reduce((gain, { opening, closing }) => gain + closing - opening, 0);
    const profit = asked.reduce((rest, { amount }) => rest - amount, gained);
    await goTo(page, 'Reports');
    expect(await saved(button(page, 'Save CSV…'))).toMatch(new RegExp(`Net profit.*,${figure(profit)}\\s`));
    expect(await saved(button(page, 'Save PDF…'))).toMatch(/^%PDF/);

    await goTo(page, 'Export and backups');
    const journal = await saved(button(page.getByRole('region', { name: 'QuickBooks Online' }), 'Journal…'));
    expect(journal.match(/,Rent,1800.00,/g)).toHaveLength(12);
  });
});
