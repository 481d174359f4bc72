import { join } from 'node:path';
import { dropPaths, goTo, lastChange, openNewBooks } from './testing/books-pages.ts';
import { categoriesOf, storedRows } from './testing/books.ts';
import { writeFolder } from './testing/client-year.ts';
import { expect, test } from './testing/fixtures.ts';
import { button, card, expectAccessible } from './testing/person.ts';
import { statementCsv } from './testing/statement.ts';

test('the records are kept by hand, with no model', async ({ home, open, startOllama }) => {
  const { page } = await open((await startOllama({ models: [] })).url);
  await openNewBooks(page);
  await dropPaths(page, writeFolder(join(home, 'client'), [['visa.csv', statementCsv()]]));
  await button(page, 'Import 1 statement').click();
  const dialog = page.getByRole('dialog');
  const row = (name: string) => page.getByRole('row', { name });

  await test.step('the chart takes a category, and a rule proposes it', async () => {
    await goTo(page, 'Chart of accounts');
    await button(page, 'Add a category').click();
    await dialog.getByLabel('Name').fill('Taxis');
    await button(dialog, 'Add').click();
    await page.getByTitle('Code of Taxis').click();
    await page.keyboard.type('6150\n');
    await expect(row('6150 Taxis')).toBeVisible();

    await goTo(page, 'Rules');
    await button(page, 'Add a rule').click();
    await dialog.getByLabel('Description has').fill('metro');
    await dialog.getByLabel('Category').pressSequentially('615\n');
    await button(dialog, 'Add').click();
    await expect(lastChange(page)).toContainText('it fits 3 unreviewed rows');
    await goTo(page, 'Review');
    await expect(row('Metro Cab')).toContainText(/Taxis.*Your rule/);
    await expect(button(page, 'Propose the rest')).toBeDisabled();
  });

  await test.step('transactions are found, coded together, edited and split', async () => {
    await goTo(page, 'Transactions');
    const search = page.getByLabel('Search transactions');
    await search.fill('lantern');
    await expect(page.getByText('3 rows, 3 to review')).toBeVisible();
    await page.getByLabel('Select all').click();
    await page.getByLabel('Category for the selected rows').fill('mea');
    await page.keyboard.press('Enter');
    await expect(page.getByText('3 rows, none to review')).toBeVisible();
    expect(categoriesOf(home, 'LANTERN')).toEqual(['Meals', 'Meals', 'Meals']);

    await search.fill('389.00');
    await expect(page.getByText('1 row, 1 to review')).toBeVisible();
    await row('Harbor').getByText('To review').click();
    await page.keyboard.type('trav\n');
    await expect(row('Harbor')).toContainText('Travel');
    await page.keyboard.type('nTrade fair\n');
    await expect(row('Harbor')).toContainText('Trade fair');
    await page.keyboard.press('s');
    await dialog.getByLabel('Part 1 amount').fill('3,00');
    await dialog.getByLabel('Part 2 category').pressSequentially('mea');
    await page.keyboard.press('Tab');
    await expect(dialog.getByLabel('Part 2 amount')).toBeFocused();
    await button(dialog, 'Split').click();
    await expect(dialog.getByRole('alert')).toContainText('“3,00” is not clear');
    await dialog.getByLabel('Part 1 amount').fill('300');
    await button(dialog, 'Split').click();
    await expect(lastChange(page)).toContainText('-$300.00 Travel, -$89.00 Meals');
    await expect(row('Harbor')).toContainText('Split: Travel, Meals');
    await expectAccessible(page);
    await button(row('Harbor'), 'Show on its statement').click();
    await expect(dialog.locator('mark')).toHaveText('2026-08-31,HARBOR VIEW HOTEL,-389.00');
    await button(dialog, 'Done').click();
  });

  await test.step('an entry must balance, and can be voided', async () => {
    await goTo(page, 'Journal entries');
    await button(page, 'New entry').click();
    await dialog.getByLabel('Date').fill('2026-09-30');
    await dialog.getByLabel('Memo').fill('Wear on the oven');
    await dialog.getByLabel('Line 1 account').pressSequentially('deprec\n');
    await dialog.getByLabel('Line 1 debit').fill('120');
    await dialog.getByLabel('Line 2 account').pressSequentially('fixed');
    // On a busy computer, the next key comes before the page has had a moment of its own.
    await dialog.getByLabel('Line 2 account').evaluate(async (field) => {
      field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true }));
      await Promise.resolve();
      document.execCommand('insertText', false, 'Ovens Ltd');
    });
    await expect(dialog.getByLabel('Line 2 account')).toHaveValue('Fixed assets');
    await expect(dialog.getByLabel('Line 2 payee')).toHaveValue('Ovens Ltd');
    await dialog.getByLabel('Line 2 credit').fill('100');
    await button(dialog, 'Record').click();
    await expect(dialog.getByRole('alert')).toContainText('Gap $20.00');
    await dialog.getByLabel('Line 2 credit').fill('120');
    await button(dialog, 'Record').click();
    await button(page, 'Void…').click();
    await dialog.getByLabel('Reason').fill('Wrong year');
    await button(dialog, 'Void').click();
    await expect(row('Wear on the oven')).toContainText('JE-0001 · Void');
  });

  await test.step('a statement is discarded, and brought back', async () => {
    await goTo(page, 'Accounts and statements');
    await button(row('visa.csv'), 'Discard…').click();
    await dialog.getByLabel('Reason').fill('Another client’s');
    await button(dialog, 'Discard').click();
    await expect(row('visa.csv')).toBeHidden();
    expect(storedRows(home)).toEqual([]);
    await button(lastChange(page), 'Undo').click();
    await expect(row('visa.csv')).toContainText('Reconciles');
    expect(categoriesOf(home, 'LANTERN')).toEqual(['Meals', 'Meals', 'Meals']);
    await expectAccessible(page);
  });

  await test.step('a receipt among the files is kept, and matched to its row', async () => {
    await dropPaths(
      page,
      writeFolder(join(home, 'shoebox'), [['hotel.txt', 'Harbor View Hotel\nTotal 389.00']]),
    );
    await button(page, 'Keep as a receipt…').click();
    await button(dialog, 'Keep').click();
    await expect(dialog.getByRole('alert')).toContainText('The date is not clear from the file.');
    await dialog.getByLabel('Date').fill('2026-08-31');
    await button(dialog, 'Keep').click();
    await expect(card(page, 'hotel.txt')).toBeHidden();
    await goTo(page, 'Accounts and statements');
    await expect(row('hotel.txt')).toContainText('Matched');
  });

  await test.step('a file that names no account can go to another client’s books', async () => {
    const inBirch = (tool: string) =>
      page.evaluate((tool) => window.hostel.ask('call', { space: 'Birch', tool }), tool);
    await inBirch('purch_accounts');
    await goTo(page, 'Import');
    const rows = 'Date,Description,Amount\n2026-03-17,OAK PROPERTIES,-1200.00\n2026-03-19,ELM DENTAL,300.00';
    await dropPaths(page, writeFolder(join(home, 'stray'), [['export.csv', rows]]));
    const question = page.getByRole('form', { name: 'No account is named' });
    await question.getByLabel('Books').selectOption('Birch');
    await question.getByLabel('Name').fill('Everyday');
    await button(question, 'Import 1 statement').click();
    await expect(question).toBeHidden();
    expect(await inBirch('purch_transactions')).toMatchObject({ reply: { summary: 'Read 2 transactions.' } });
    expect(storedRows(home)).toHaveLength(20);
  });
});
