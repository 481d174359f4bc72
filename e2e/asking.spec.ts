import { callTool } from './testing/books-pages.ts';
import { categoriesOf } from './testing/books.ts';
import { expect, test } from './testing/fixtures.ts';
import {
  button,
  card,
  expectAccessible,
  messageBox,
  receipts,
  say,
  startOnNewBooks,
  turnAfter,
} from './testing/person.ts';
import { statementCsv } from './testing/statement.ts';

const CODED = {
  Lantern: 'Meals',
  Olive: 'Meals',
  Metro: 'Travel',
  Bluejay: 'Travel',
  Harbor: 'Travel',
  Town: 'Advertising',
};
const calling = (name: string, args: Record<string, unknown>) => ({ calls: [{ name, arguments: args }] });

test('a question is answered by the books, changed by clicks, and a row is recoded by talking', async ({
  home,
  ollama,
  open,
}) => {
  const { page, electron } = await open(ollama.url);
  await startOnNewBooks(page);
  await page.evaluate(`window.hostel.ask('conversations', {}).then(({ reply: [{ id }] }) =>
    window.hostel.ask('connect', { conversation: id, modules: ['asking'] }))`);
  await callTool(page, 'purch_import_statement', { text: statementCsv() });
  await callTool(page, 'purch_propose_review', {
    categories: Object.entries(CODED).map(([vendor, category]) => ({ vendor, category })),
  });
  await callTool(page, 'purch_apply_proposal');

  ollama.reply(calling('books_ask', { figure: 'spent', about: 'meals', during: 'August 2026' }), {
    text: 'In September you spent $12.40 on meals.',
  });
  const asked = await say(page, 'What did we spend on meals in August?');
  const august = card(page, 'Spent · Meals · August 2026');
  await expect(august).toContainText('You spent $12.40 on Meals in August 2026');
  await expect(asked.getByRole('note', { name: 'Warning' })).toContainText(
    '$12.40 is the figure for “Spent · Meals · August 2026”',
  );

  await button(august, 'August 2026').click();
  const changed = await turnAfter(page, () => button(august, 'September 2026').click());
  const september = card(page, 'Spent · Meals · September 2026');
  await expect(changed.getByText('You spent $165.17 on Meals')).toHaveCount(1);

  await turnAfter(page, () => button(september, '$165.17').click());
  const rows = card(page, 'Spent · Meals · September 2026 · List').getByRole('row');
  await expect(rows).toHaveCount(5);
  await expect(rows.nth(2)).toContainText('$86.42');

  ollama.reply(calling('books_change', { what: 'category', pick: 'largest', to: 'entertainment' }), {
    text: 'Have a look.',
  });
  const shown = await say(page, 'The big one was entertainment.');
  await expect(shown.getByRole('row').nth(1)).toHaveText(/Olive Street Kitchen-\$86\.42MealsEntertainment/);
  expect(categoriesOf(home, 'OLIVE')).toEqual(['Meals', 'Meals']);
  await expectAccessible(page);

  const saved = await turnAfter(page, () => messageBox(page).press('Enter'));
  await expect(saved.getByText('Moved 1 row of Olive Street Kitchen to Entertainment.')).toHaveCount(1);
  expect(categoriesOf(home, 'OLIVE')).toEqual(['Entertainment', 'Meals']);
  await expect(button(shown, 'Save')).toBeHidden();
  await button(receipts(page).last(), 'Undo').click();
  await expect(receipts(page).last()).toContainText('Undone');
  expect(categoriesOf(home, 'OLIVE')).toEqual(['Meals', 'Meals']);

  await electron.evaluate(({ shell }) => {
    shell.openPath = async (path) => (Object.assign(globalThis, { opened: path }), '');
  });
  ollama.reply(calling('books_report', { report: 'profit-and-loss', during: '2026' }), {
    text: 'Here it is.',
  });
  const report = await say(page, 'Show the profit and loss.');
  const made = await turnAfter(page, () => button(report, 'Make the PDF file').click());
  await button(made, 'Open').click();
  await expect
    .poll(() => electron.evaluate(() => Reflect.get(globalThis, 'opened') as unknown))
    .toMatch(/Profit and loss 2026-12-31\.pdf$/);
});
