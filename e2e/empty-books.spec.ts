import { callTool, goTo, openNewBooks } from './testing/books-pages.ts';
import { expect, test } from './testing/fixtures.ts';
import { button, card, SPACE } from './testing/person.ts';

test('books that hold only an invoice show it, and any books can be removed', async ({ open }) => {
  const { page } = await open();
  await openNewBooks(page);
  await goTo(page, 'Overview');
  await expect(page.getByText('Nothing here yet')).toBeVisible();
  await callTool(page, 'core_set_company_profile', { name: 'Acme Studio' });
  await callTool(page, 'core_create_customer', { name: 'Cedar Books' });
  await callTool(page, 'solo_draft_invoice', {
    customer_id: 'Cedar Books',
    lines: [{ description: 'Design', rate: 25_000 }],
  });
  await expect(card(page, 'Latest invoices')).toContainText('Cedar Books$250.00Draft');
  await expect(page.getByText('Nothing here yet')).toBeHidden();

  await goTo(page, 'Export and backups');
  await button(page, 'Remove…').click();
  await button(page.getByRole('dialog'), 'Remove').click();
  await expect(card(page, `${SPACE}’s books`)).toBeHidden();
});
