import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ledgerSpace } from '../testing/figures.ts';

function threeSales(start_month = 1) {
  const made = ledgerSpace();
  made.call('gl_set_fiscal_year', { start_month });
  for (const [date, amount] of Object.entries({ '2025-06-10': 1000, '2026-02-10': 200, '2026-08-10': 30 }))
    made.entry(date, { Cash: amount, Sales: -amount });
  return made;
}

test.for([
  [1, 1000, 230],
  [7, 1200, 30],
])(
  'with a year from month %i, both trial balances and the ledger close earlier years alike',
  ([month, retained, sales]) => {
    const { call, cells } = threeSales(month);
    const expected = [
      ['Cash', 1230, null],
      ['Retained earnings', null, retained],
      ['Sales', null, sales],
    ];
    expect(cells('trial-balance', { to: '2026-08-31' }).slice(0, -1)).toEqual(expected);
    const { items } = call('gl_trial_balance', { as_of: '2026-08-31' });
    expect(items.map(({ account, debit, credit }) => [account, debit || null, credit || null])).toEqual(
      expect.arrayContaining(expected),
    );
    expect(items).toHaveLength(3);
    expect(call('gl_ledger', { account: 'Sales', period: '2026-08' }).closing).toBe(sales);
  },
);

test('a journal that starts in mid-year brings only earlier years into retained earnings', () => {
  const { call } = threeSales();
  const forward = (from: string) =>
    readFileSync(call('gl_export', { format: 'hledger', from }).path, 'utf8')
      .match(/^ +Equity:.*/gm)
      ?.map((line) => line.trim().split(/ {2,}/));
  expect(forward('2026-07-01')).toEqual([
    ['Equity:Retained earnings', '-10.00 USD'],
    ['Equity:Profit earlier in this fiscal year', '-2.00 USD'],
  ]);
  expect(forward('2026-01-01')).toEqual([['Equity:Retained earnings', '-10.00 USD']]);
});

test('an account of retained earnings and earlier years’ profit are one line', () => {
  const { call, cells, entry, sheet } = threeSales();
  call('gl_add_account', { name: 'Reserves', type: 'equity', subtype: 'retained_earnings' });
  entry('2025-01-01', { Cash: 50_000, Reserves: -50_000 });
  const equity = { Reserves: 51_000, 'Profit this fiscal year': 230 };
  expect(sheet({ as_of: '2026-08-31' })).toEqual({ Cash: 51_230, ...equity });
  expect(cells('balance-sheet').slice(-4, -2)).toEqual(Object.entries(equity));
});
