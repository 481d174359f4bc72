import { expect, test } from 'vitest';
import { doubtsOf, settle } from '../testing/doubts.ts';
import { space } from '../testing/space.ts';
import type { Line } from '../testing/statements.ts';

function withRowOf(date: string, details = {}) {
  const books = space();
  const { meta } = books.importRows(
    [
      ['2026-03-02', -100, 'OAK PAPER'],
      [date, -200, 'FERN CAFE'],
      ['2026-03-28', -300, 'SWIFT RAIL'],
    ],
    details,
  );
  return { ...books, flags: meta.flags };
}

test.each([
  ['2062-03-14', { opening: null }],
  ['2062-03-14', {}],
  ['2025-03-14', { opening: null }],
  ['2006-03-14', {}],
])('a row of %s among rows of 2026 is a doubt that touches their month', (date, details) => {
  const books = withRowOf(date, details);
  expect(books.flags).toEqual([expect.stringContaining('1 row has an odd date')]);
  expect(books.call('purch_sources').items[0]!.period_end).toMatch(/^2026-03/);
  expect(books.call('purch_doubts', { through: '2026-03-31' }).items).toMatchObject([
    { kind: 'date', answers: [{ label: 'Date it 2026-03-14' }, { value: 'different' }] },
  ]);
  settle(books, 'redate');
  expect([books.rows()[1]!.date, doubtsOf(books)]).toEqual(['2026-03-14', []]);
  expect(books.call('purch_accounts', { as_of: '2026-03-20' }).items[0]!.balance).toBe(-300);
});

test('reports do not open on the year of a date that is in doubt', () => {
  const books = withRowOf('2062-03-14', { opening: null });
  expect(books.call('gl_close_checklist').through).toMatch(/^2026/);
  expect(JSON.stringify(books.call('gl_report', { report: 'profit-and-loss' }))).not.toContain('2062');
});

test('the person may give another day, or say that the date is right', () => {
  const books = withRowOf('2025-03-14');
  settle(books, 'redate', { date: '2026-03-15' });
  expect(books.rows()[1]!.date).toBe('2026-03-15');
  books.call('core_undo');
  settle(books, 'different');
  expect([books.rows()[0]!.date, doubtsOf(books)]).toEqual(['2025-03-14', []]);
});

test("a purchase of the month before, or a dormant account's yearly interest, is not odd", () => {
  const books = withRowOf('2026-01-30');
  const interest = [2023, 2024, 2025].map((year) => ({
    date: `${year}-12-31`,
    amount: 12,
    description: 'INTEREST',
  }));
  books.call('purch_import_statement', { rows: interest, account: 'Savings 2200' });
  expect(doubtsOf(books)).toEqual([]);
});

test('in a busy month a day and month that changed places is odd, but two busy spells are not', () => {
  const days = (month: string) =>
    Array.from({ length: 9 }, (_, day): Line => [`2026-${month}-1${day}`, -100 - day, 'FERN CAFE']);
  const doubts = (lines: Line[]) => {
    const books = space();
    books.importRows(lines, { opening: null });
    return doubtsOf(books).map(({ answers }) => answers[0]!.label);
  };
  expect(doubts([...days('03'), ['2026-09-03', -5, 'OAK PAPER']])).toEqual(['Date it 2026-03-09']);
  expect(doubts([...days('01'), ...days('02'), ...days('11')])).toEqual([]);
});
