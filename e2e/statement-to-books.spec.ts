import { storedRows } from './testing/books.ts';
import { expect, test } from './testing/fixtures.ts';
import {
  button,
  card,
  drop,
  expectAccessible,
  openLatestConversation,
  say,
  startOnNewBooks,
} from './testing/person.ts';
import { importOf, PROPOSING, ROWS, statementCsv } from './testing/statement.ts';

test('a statement goes from a file to reviewed books, and is all there after a restart', async ({
  home,
  ollama,
  open,
}) => {
  const { electron, page } = await open(ollama.url);
  const categoriesOf = (vendor: string) =>
    storedRows(home).flatMap(({ description, category }) => (description === vendor ? [category] : []));
  await startOnNewBooks(page);
  await button(page, 'Books').click();
  const books = page.getByRole('complementary', { name: 'Acme’s books' });
  await expect(books).toContainText('Nothing here yet');

  await test.step('import this', async () => {
    const attached = await drop(page, 'statement.csv', statementCsv());
    await expect(attached).toContainText('20 rows · Aug 24 to Sep 23 · balances ✓');
    ollama.reply(importOf('statement.csv'), { text: 'I imported **20 rows**.' });
    const turn = await say(page, 'import this');

    await expect(turn.locator('strong')).toHaveText('20 rows');
    await expect(turn.getByRole('list', { name: 'Receipt' })).toContainText(/20 rows.*Written/);
    expect(storedRows(home)).toEqual(ROWS.map((row) => ({ ...row, status: 'unreviewed', category: null })));
    expect(JSON.stringify(ollama.requests)).not.toContain('BLUEJAY AIRWAYS');
    await expect(books).toContainText('20 rows, 20 to review');
  });

  await test.step('propose categories', async () => {
    ollama.reply(...PROPOSING);
    const turn = await say(page, 'Propose categories, and show me before you save them.');

    await expect(turn.getByLabel('Category for Metro Cab')).toHaveValue('Vehicle');
    await expect(turn.getByRole('row', { name: /Metro Cab/ })).toContainText('Suggested by the model');
    await expect(turn.getByRole('list', { name: 'Receipt' })).toContainText('Nothing was written');
    expect(storedRows(home).filter(({ status }) => status !== 'unreviewed')).toEqual([]);
    await expectAccessible(page);
  });

  await test.step('correct one, and go', async () => {
    const corrections = [{ vendor: 'Metro Cab', category: 'Travel' }];
    ollama.reply(
      { calls: [{ name: 'purch_apply_proposal', arguments: { corrections } }] },
      { text: 'Saved.' },
    );
    await say(page, 'Metro Cab is travel. Go.');

    expect(storedRows(home).filter(({ status }) => status === 'unreviewed')).toEqual([]);
    expect(categoriesOf('METRO CAB')).toEqual(['Travel', 'Travel', 'Travel']);
    await expect(books).toContainText('20 rows, none to review');
    await expect(button(page, /^Apply/)).toHaveCount(0);
  });

  const reviewed = storedRows(home);

  await test.step('what did I spend?', async () => {
    ollama.reply({ calls: [{ name: 'purch_spend', arguments: {} }] }, { text: 'You spent $1,568.16.' });
    const turn = await say(page, 'What did I spend?');

    await expect(turn.getByRole('list', { name: 'Receipt' })).toContainText(
      /Read.*\$1,568\.16.*Nothing was written/,
    );
    await expect(turn.getByRole('note', { name: 'Warning' })).toHaveCount(0);
    await expect(books.getByRole('region', { name: 'Spending' })).toContainText('Travel$878.95');
    expect(storedRows(home)).toEqual(reviewed);
  });

  await test.step('quit and reopen', async () => {
    const transcript = await page.getByRole('log').innerText();
    await electron.close();
    const { page: again } = await open(ollama.url);
    await openLatestConversation(again);

    await expect(again.getByRole('log')).toHaveText(transcript, { useInnerText: true });
    await expect(card(again, 'statement.csv')).toBeVisible();
    expect(storedRows(home)).toEqual(reviewed);
    await button(again, 'Overview').click();
    await expect(again.getByRole('main')).toContainText('20 rows, none to review');
    await expectAccessible(again);
  });
});
