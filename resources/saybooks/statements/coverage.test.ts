import { expect, test } from 'vitest';
import { space } from '../testing/space.ts';
import { monthsOf, wholeMonths } from './months.ts';

test.each([
  ['2025-01-01', '2025-01-31', ['2025-01']],
  ['2025-08-24', '2025-09-23', ['2025-09']],
  ['2025-08-05', '2025-09-04', ['2025-08']],
  ['2025-11-01', '2026-01-31', ['2025-11', '2025-12', '2026-01']],
  ['2025-03-20', '2025-03-27', ['2025-03']],
])('%s to %s stands for %s', (from, to, months) => expect(monthsOf(from, to)).toEqual(months));

test('days that hold no 15th are no whole month', () => {
  expect(wholeMonths('2025-03-16', '2025-04-14')).toEqual([]);
  expect(wholeMonths('2025-05-01', '2025-03-31')).toEqual([]);
});

function withStatements(...statements: [account: string, month: string, opening: number | null][]) {
  const { call } = space();
  for (const [account, month, opening] of statements)
    call('purch_import_statement', {
      account,
      period_start: `2025-${month}-01`,
      period_end: `2025-${month}-28`,
      rows: [{ date: `2025-${month}-04`, amount: -100, description: 'FERN CAFE' }],
      ...(opening !== null && { opening_balance: opening, closing_balance: opening - 100 }),
    });
  return (waiting = []) => call('purch_coverage', { waiting }).accounts;
}
const states = (accounts) => accounts.map(({ cells }) => cells.map(({ coverage }) => coverage));

test('a month is missing at either end too, unless the account opened later with nothing in it', () => {
  const grid = withStatements(
    ['Checking 1100', '01', 900],
    ['Checking 1100', '02', null],
    ['Checking 2200', '03', 900],
    ['Checking 3300', '03', 0],
  );
  expect(states(grid())).toEqual([
    ['reconciled', 'unchecked', 'missing'],
    ['missing', 'missing', 'reconciled'],
    ['not-open', 'not-open', 'reconciled'],
  ]);
});

test('a file that waits for repair needs a look, and is not called missing', () => {
  const grid = withStatements(['Checking 1100', '01', 900], ['Checking 1100', '03', 700]);
  const february = { id: 'F', name: 'feb.pdf', from: '2025-02-01', to: '2025-02-28' };
  expect(grid()[0].issues).toEqual([expect.stringMatching(/^Checking 1100: a statement is missing/i)]);
  expect(states(grid([{ ...february, label: 'Checking 9999' }]))).toEqual([
    ['reconciled', 'missing', 'reconciled'],
  ]);
  expect(grid([{ ...february, label: 'Checking 1100' }])).toMatchObject([
    { issues: [], cells: [{}, { coverage: 'look', waiting: 'F' }, {}] },
  ]);
});
