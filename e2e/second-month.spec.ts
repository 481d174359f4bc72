import type { Page } from '@playwright/test';
import { trueYear } from '../resources/saybooks/testing/true-year/business.ts';
import { statementsOf } from '../resources/saybooks/testing/true-year/papers.ts';
import { CARD, CHECKING, LOAN, SAVINGS } from '../resources/saybooks/testing/true-year/year.ts';
import type { ToolOutput } from '../src/contract/books.ts';
import { toHandover } from '../src/statements/handover.ts';
import { callTool, goTo, lastChange, openNewBooks } from './testing/books-pages.ts';
import { storedRows } from './testing/books.ts';
import { expect, test } from './testing/fixtures.ts';
import { expectAccessible, SPACE } from './testing/person.ts';

const READ_QUEUE = `window.hostel.ask('call', ${JSON.stringify({ space: SPACE, tool: 'purch_review_queue' })})`;

const year = trueYear(1);
const statements = ([CHECKING, SAVINGS, CARD, LOAN] as const).map((account) => statementsOf(year, account));

/** Imports each account's statement, and gives its rows' true categories, in order. */
async function importMonth(page: Page, month: number): Promise<string[]> {
  const papers = statements.map((own) => own[month]!);
  for (const { statement } of papers)
    await callTool(page, 'purch_import_statement', { text: toHandover(statement) });
  return papers
    .flatMap(({ movements }) => movements)
    .map(({ meaning }) =>
      meaning.kind === 'category' ? meaning.category : meaning.kind === 'transfer' ? meaning.other : 'Sales',
    );
}

test('a second month is coded with one key and a handful of decisions', async ({ home, ollama, open }) => {
  const { page } = await open(ollama.url);
  await openNewBooks(page);
  const first = await importMonth(page, 1);
  const rows = first.map((category, at) => ({ transaction_id: `T-${at + 1}`, category }));
  await callTool(page, 'purch_review_batch', { rows });
  const truth = [...first, ...(await importMonth(page, 2))];
  const waiting = () => storedRows(home).filter(({ status }) => status === 'unreviewed');
  const month = waiting().length;

  await goTo(page, 'Review');
  await expect(page.getByLabel(/^Category for/)).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('!');
  await expect(lastChange(page)).toContainText('Saved categories');
  expect(waiting().length).toBeLessThan(month / 4);

  // What is left is decided by keyboard, from the truth. A proposal that is right costs only Return.
  const ids = () => storedRows(home).flatMap(({ status }, at) => (status === 'unreviewed' ? at : []));
  let [decisions, typed] = [0, 0];
  for (let left = ids(); left.length > 0; left = ids(), decisions++) {
    const { reply } = await page.evaluate<{ reply: { text: string } }>(READ_QUEUE);
    const [line] = (JSON.parse(reply.text) as ToolOutput<'purch_review_queue'>).lines;
    const category = truth[Number(line!.rows[0]!.id.slice(2)) - 1]!;
    await expect(page.getByLabel(`Category for ${line!.vendor}`)).toHaveAttribute(
      'placeholder',
      line!.category ?? 'Type a category',
    );
    if (category !== line!.category) typed++;
    await page.keyboard.type(category === line!.category ? '\n' : `${category}\n`);
    await expect.poll(() => ids().length).toBe(left.length - line!.count);
  }
  expect(decisions).toBeLessThanOrEqual(10);
  expect(typed).toBeLessThanOrEqual(2);
  expect(storedRows(home).map(({ category }) => category)).toEqual(truth);
});
