import { expect, test } from 'vitest';
import { inTurn, space } from '../testing/space.ts';

const entry = (date: string, amount: number, more = {}) => ({
  date,
  memo: 'Accrued rent',
  lines: [
    { account: 'Rent', debit: amount },
    { account: 'Loans', credit: amount },
  ],
  ...more,
});

test('an entry must balance, and leaves bank accounts to their statements', () => {
  const { call, importRows } = space();
  importRows([['2026-05-04', -450, 'FERN CAFE']]);
  const withLines =
    (...lines: object[]) =>
    () =>
      call('gl_record_entry', entry('2026-05-31', 1, { lines }), inTurn('1'));
  expect(withLines({ account: 'Rent', debit: 500 }, { account: 'Loans', credit: 400 })).toThrow(
    /Gap \$1\.00/,
  );
  expect(withLines({ account: 'Rent', debit: 5, credit: 5 }, { account: 'Checking', credit: 5 })).toThrow(
    /Line 1: give either.*\nLine 2: Checking 1100 changes only through its statements/,
  );
  expect(
    withLines({ account: 'Rent', debit: 5 }, { account: 'Accruals', kind: 'liability', credit: 5 }),
  ).toThrow(/"Accruals" does not exist/);
});

test('an entry can reverse itself next month, and a void takes both', () => {
  const { call } = space();
  const months = () =>
    ['2026-12', '2027-01'].map((period) => call('gl_profit_and_loss', { period }).total_expenses);
  const { id } = call('gl_record_entry', entry('2026-12-31', 500, { reverse: true }));
  expect(months()).toEqual([500, -500]);
  call('gl_void_entry', { entry_id: id, reason: 'Not owed' });
  expect(months()).toEqual([0, 0]);
  expect(() => call('gl_void_entry', { entry_id: id, reason: 'Again' })).toThrow(/already void/);
});

test("the fiscal year parts retained earnings from this year's", () => {
  const { call } = space();
  call('gl_set_fiscal_year', { start_month: 7 });
  call('gl_record_entry', entry('2026-06-30', 100));
  call('gl_record_entry', entry('2026-07-01', 20));
  expect(call('gl_profit_and_loss', { period: 'FY2026' })).toMatchObject({
    from: '2025-07-01',
    to: '2026-06-30',
    net_profit: -100,
  });
  expect(call('gl_balance_sheet', { as_of: '2026-12-31' }).equity).toMatchObject([
    { account: 'Retained earnings', amount: -100 },
    { account: 'Profit this fiscal year', amount: -20 },
  ]);
});

test("a ledger's running balance carries across periods and pages, and each report names its basis and what is unreviewed", () => {
  const { call, importRows } = space();
  importRows(
    [1, 2, 3, 4].map((day) => [`2026-05-0${day}`, -100 * day, 'FERN CAFE']),
    { opening: 5000 },
  );
  expect(call('gl_ledger', { account: 'Checking', from: '2026-05-02', offset: 1, limit: 1 })).toMatchObject({
    opening: 4900,
    closing: 4000,
    count: 3,
    items: [{ id: 'T-0003', credit: 300, balance: 4400 }],
    next_offset: 2,
  });
  for (const report of ['gl_profit_and_loss', 'gl_balance_sheet', 'gl_trial_balance', 'core_journal']) {
    expect(call(report, { basis: 'cash' })).toMatchObject({
      basis: 'cash',
      unreviewed: 4,
      unreviewed_out: '$10.00',
    });
  }
});
