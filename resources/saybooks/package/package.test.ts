import { readFileSync } from 'node:fs';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { expect, test } from 'vitest';
import { owing } from '../testing/owing.ts';
import { space } from '../testing/space.ts';
import { MARCH, workshop, YEAR } from '../testing/workshop.ts';

async function packageOf({ call }, period) {
  const { name, path, meta } = call('gl_export', { format: 'package', ...period });
  const task = getDocument({ data: new Uint8Array(readFileSync(path)) });
  const pdf = await task.promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    pages.push(
      items
        .map(({ str }) => str)
        .join(' ')
        .replace(/\s+/g, ' '),
    );
  }
  const titles = (await pdf.getOutline()).map(({ title }) => title);
  await task.destroy();
  return { name, pages, titles, flagged: meta.flagged };
}

test('a month’s package has each part on the page that its cover names, and says that it is a draft', async () => {
  const { name, pages, titles, flagged } = await packageOf(workshop(), MARCH);
  expect(name).toBe('Alder Workshop - Financial package March 2026.pdf');
  expect(titles).toEqual([
    'Highlights',
    'Profit and loss',
    'Balance sheet',
    'Cash flow',
    'Receivables aging',
    'Reconciliation report',
    'Open items',
  ]);
  for (const title of titles) {
    const [, page] = new RegExp(`${title} (\\d+)`).exec(pages[0]);
    expect(pages[page - 1]).toContain(title);
  }
  expect(pages[0]).toContain('Draft: the period is not closed yet');
  expect(flagged).toMatchObject([{ code: 'open-items' }]);
  for (const said of [
    'Income $9,015.00 Expenses $4,190.00 Net profit $4,825.00 Cash at the end $21,485.00',
    'Income was $3,765.00 higher than in February 2026, which ended with a profit of $3,250.00.',
    'The year to date shows a profit of $10,075.00.',
    '$3,485.00 more than at the start',
    'Customers owed $250.00, of which all was overdue.',
  ])
    expect(pages[1]).toContain(said);
  expect(pages.at(-1)).toMatch(
    /1 row up to March 31, 2026 still to review.*Oak Yard, who gets a form 1099 for 2026/,
  );
  expect(pages.join()).not.toMatch(/Uncategorised|licences/);
});

test('a sole proprietor’s year also has its months and Schedule C', async () => {
  const books = workshop();
  expect((await packageOf(books, YEAR)).titles).not.toContain('Schedule C figures');
  books.call('gl_set_client', { entity: 'sole_proprietor' });
  const { titles, flagged } = await packageOf(books, YEAR);
  expect(titles).toEqual(expect.arrayContaining(['Profit and loss by month', 'Schedule C figures']));
  expect(flagged.map(({ code }) => code)).toContain('unmapped');
});

test('a fiscal year lists the missing W-9s of both its calendar years', async () => {
  const books = space();
  const paid = [
    ['2024-11-03', -300_000, 'ZELLE TO DEE MOSS'],
    ['2025-09-03', -70_000, 'ZELLE TO ANA RUIZ'],
    ['2025-10-03', -70_000, 'ZELLE TO BO LIND'],
    ['2026-02-03', -250_000, 'ZELLE TO BO LIND'],
  ];
  books.importRows(paid, { periodStart: '2024-11-01', periodEnd: '2026-06-30' });
  const rows = paid.map((_, at) => ({ transaction_id: `T-${at + 1}`, category: 'Contractors' }));
  books.call('purch_review_batch', { rows });
  const { pages } = await packageOf(books, { from: '2025-07-01', to: '2026-06-30' });
  expect(pages.at(-1)).toContain(
    'Forms W-9 to collect Ana Ruiz, who gets a form 1099 for 2025. Bo Lind, who gets a form 1099 for 2025 and 2026.',
  );
});

test('what waits for the client’s answer is asked at the end', async () => {
  const books = workshop();
  books.code('T-5', 'Ask client', { note: 'Which yard was this?' });
  expect((await packageOf(books, MARCH)).pages.at(-1)).toContain('Which yard was this?');
});

test('an unpaid bill is in the highlights, and has its aging', async () => {
  const books = owing();
  books.bill(120_000);
  const { pages, titles } = await packageOf(books, MARCH);
  expect(titles).toContain('Payables aging');
  expect(pages[1]).toContain('Vendors were owed $1,200.00, of which all was overdue.');
});

test('empty books make a package too', async () => {
  expect((await packageOf(space(), {})).pages[1]).toContain('Net profit $0.00');
});
