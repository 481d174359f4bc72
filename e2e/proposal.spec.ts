import { callTool } from './testing/books-pages.ts';
import { rememberedVendors, storedRows } from './testing/books.ts';
import { expect, test } from './testing/fixtures.ts';
import { button, drop, receipts, say, openLatestConversation } from './testing/person.ts';
import { importOf, PROPOSING, statementCsv } from './testing/statement.ts';

test('the person changes a proposal in its table, applies it and takes it back', async ({
  home,
  ollama,
  page,
}) => {
  await drop(page, 'statement.csv', statementCsv());
  ollama.reply(importOf('statement.csv'), ...PROPOSING);
  await say(page, 'Import this, and propose categories.');
  const unreviewed = () => storedRows(home).filter(({ status }) => status === 'unreviewed').length;

  const line = page.getByRole('row', { name: /Metro Cab/ });
  await line.getByRole('combobox').pressSequentially('trav\n');
  await expect(line).toContainText('Chosen by you');
  await expect(line.getByRole('checkbox')).toBeChecked();
  await line.getByRole('checkbox').click();
  await expect(line.getByRole('checkbox')).not.toBeChecked();
  await line.getByRole('button').click();
  await expect(page.getByRole('row', { name: /Sep 11 · METRO CAB/ })).toContainText('-$31.25');
  expect(unreviewed()).toBe(20);

  await button(page, 'Apply to 20 rows').click();
  const applied = receipts(page).getByRole('listitem').filter({ hasText: 'Applied by you' });
  await expect(applied).toContainText('20 rows');
  expect(unreviewed()).toBe(0);
  expect(storedRows(home).find(({ description }) => description === 'METRO CAB')?.category).toBe('Travel');
  expect(rememberedVendors(home)).toContain('Nimbus Hosting');
  expect(rememberedVendors(home)).not.toContain('Metro Cab');

  // The receipt outlasts the page.
  await page.reload();
  await openLatestConversation(page);
  await expect(applied).toContainText('20 rows');
  await button(applied, 'Undo').click();
  await expect(button(page, 'Apply to 20 rows')).toBeVisible();
  expect(unreviewed()).toBe(20);
});

test('a write that is undone elsewhere shows as undone on its receipt', async ({ ollama, page }) => {
  await drop(page, 'statement.csv', statementCsv());
  ollama.reply(importOf('statement.csv'), { text: 'They are in.' });
  await say(page, 'Import this.');
  await expect(receipts(page)).toContainText('Written');
  await callTool(page, 'core_undo');
  await expect(receipts(page)).toContainText('Undone');
  await expect(button(receipts(page), 'Undo')).toBeHidden();
});
