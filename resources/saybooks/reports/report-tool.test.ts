import { expect, test } from 'vitest';
import { twoYears } from '../testing/year.ts';
import type { Line } from './report.ts';

function reports() {
  const made = twoYears();
  const cells = (report: string, args = {}) =>
    (made.call('gl_report', { report, ...args }).lines as Line[]).map((line) => line.cells);
  return { ...made, cells };
}

test('profit and loss is by month, for the fiscal year at hand', () => {
  expect(reports().cells('profit-and-loss')).toEqual([
    ['Income'],
    ['Sales', 300_000, 25_000, 325_000],
    ['Total income', 300_000, 25_000, 325_000],
    ['Expenses'],
    ['Equipment', 7000, 0, 7000],
    ['Meals', 3000, 0, 3000],
    ['Rent', 120_000, 0, 120_000],
    ['Total expenses', 130_000, 0, 130_000],
    ['Net profit', 170_000, 25_000, 195_000],
  ]);
});

test('last year’s profit is retained earnings, and both statements balance', () => {
  const { cells } = reports();
  expect(Object.fromEntries(cells('balance-sheet'))).toMatchObject({
    'Retained earnings': 380_000,
    'Profit this fiscal year': 195_000,
    'Total assets': 678_999,
    'Total liabilities and equity': 678_999,
  });
  expect(cells('trial-balance')).toContainEqual(['Retained earnings', null, 380_000]);
  expect(cells('trial-balance').at(-1)).toEqual(['Total', 808_999, 808_999]);
});

test.for(['profit-and-loss', 'balance-sheet', 'trial-balance'])(
  'each figure of %s opens to a ledger that ends at it',
  (report) => {
    const { call, cells } = reports();
    const { lines, columns } = call('gl_report', { report });
    expect.hasAssertions();
    for (const { account, cells: figures } of lines as Line[]) {
      for (const [index, figure] of figures.entries()) {
        if (!account || typeof figure !== 'number' || figure === 0) continue;
        const { from, to } = columns[index];
        expect(cells('general-ledger', { account, from, to }).at(-1)?.at(-1)).toBe(figure);
      }
    }
  },
);

test('spending by month adds up to the spending that a model is told', () => {
  const { call, cells } = reports();
  expect(cells('spending', { from: '2025-12-01' }).at(-1)).toEqual([
    'Total spending',
    120_000,
    134_550,
    0,
    call('purch_spend').total,
  ]);
});
