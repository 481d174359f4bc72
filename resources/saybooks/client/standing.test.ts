import { afterEach, expect, test, vi } from 'vitest';
import { space } from '../testing/space.ts';
import { CARD } from '../testing/statements.ts';

const on = (day) => vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${day}T12:00`) });
afterEach(() => vi.useRealTimers());

test('the next step follows a month from its first statement to its close, and on to the next', () => {
  on('2026-02-10');
  const { call, code, importRows } = space();
  const next = () => call('gl_standing').next;
  expect(next()).toEqual({ step: 'start' });
  importRows([
    ['2026-01-05', 90_000, 'HILLTOP CATERING'],
    ['2026-01-20', -7000, 'R OKONKWO'],
  ]);
  expect(next()).toEqual({ step: 'review', count: 2 });
  code('T-1', 'Sales');
  code('T-2', 'Ask client');
  expect(next()).toEqual({ step: 'questions', count: 1 });
  code('T-2', 'Repairs');
  expect(next()).toEqual({ step: 'close', through: '2026-01-31' });
  call('gl_close_period', { through: '2026-01-31', reason: 'Clear' });
  expect(next()).toEqual({ step: 'none', through: '2026-01-31' });

  on('2026-03-01');
  expect(next()).toEqual({ step: 'statements', count: 1 });
  importRows([['2026-02-05', 40_000, 'HILLTOP CATERING']], { opening: 83_000 });
  expect(call('gl_standing')).toMatchObject({ locked_through: '2026-01-31', next: { step: 'review' } });
});

test('January is the month at hand once the year before it is closed', () => {
  on('2026-02-10');
  const { call, code, importRows } = space();
  for (const [at, date] of ['2025-11-05', '2025-12-05', '2026-01-05'].entries()) {
    importRows([[date, 1000 + at, 'HILLTOP CATERING']], { opening: [0, 1000, 2001][at] });
    code(`T-${at + 1}`, 'Sales');
  }
  expect(call('gl_standing').next).toEqual({ step: 'close', through: '2025-12-31' });
  call('gl_close_period', { through: '2025-12-31', reason: 'Clear' });
  expect(call('gl_standing').next).toEqual({ step: 'close', through: '2026-01-31' });
});

test('a month that was closed before it was ready is never up to date', () => {
  on('2026-02-10');
  const { call, code, importRows } = space();
  importRows([['2026-01-20', -7000, 'R OKONKWO']]);
  code('T-1', 'Repairs');
  expect(call('gl_standing').next).toMatchObject({ step: 'settle', count: 1 });
  call('gl_close_period', { through: '2026-01-31', reason: 'In a hurry' });
  expect(call('gl_standing')).toMatchObject({ unsettled: 1, next: { step: 'unsettled' } });
});

test.for([
  ['2026-04-23', ['2026-02'], []],
  ['2026-04-24', ['2026-02'], ['2026-04']],
  ['2026-04-30', ['2026-02'], ['2026-04']],
  ['2026-06-01', ['2026-02', '2026-04', '2026-05'], ['2026-04', '2026-05']],
])(
  'on %s a bank statement is due when its month ends, and a card’s when its cycle does',
  ([day, bank, card]) => {
    on(day);
    const { call, importRows } = space();
    importRows([['2026-01-05', 5000, 'HILLTOP CATERING']]);
    // An export, whose last row falls short of the month's end.
    importRows(
      [
        ['2026-03-02', 100, 'INTEREST'],
        ['2026-03-26', 200, 'HILLTOP CATERING'],
      ],
      { opening: null },
    );
    importRows([['2026-03-02', -900, 'METRO CAB']], {
      ...CARD,
      periodStart: '2026-02-24',
      periodEnd: '2026-03-23',
    });
    const { due, missing } = call('gl_standing');
    expect(due.map(({ months }) => months)).toEqual([bank, card].filter((months) => months.length > 0));
    expect(missing).toBe(bank.length + card.length);
  },
);

test('the trend gives each month on the client’s basis, and what is owed each way', () => {
  on('2026-03-10');
  const { call, code, importRows } = space();
  importRows(
    [
      ['2026-01-05', 90_000, 'HILLTOP CATERING'],
      ['2026-01-09', -4000, 'UNKNOWN'],
    ],
    { opening: 10_000 },
  );
  importRows([['2026-02-02', -2500, 'METRO CAB']], CARD);
  code('T-1', 'Sales');
  code('T-3', 'Travel');
  const entry = (date) => ({
    date,
    memo: 'Unbilled work',
    lines: [
      { account: 'Unbilled work', debit: 30_000 },
      { account: 'Sales', credit: 30_000 },
    ],
  });
  call('gl_add_account', { name: 'Unbilled work', type: 'asset' });
  call('gl_record_entry', entry('2026-02-28'));
  expect(call('gl_trend')).toMatchObject({
    months: [
      { month: '2026-01', income: 90_000, profit: 90_000, cash: 96_000 },
      { month: '2026-02', income: 30_000, profit: 27_500, cash: 96_000 },
    ],
    unreviewed: 1,
    receivable: [{ account: 'Unbilled work', amount: 30_000 }],
    payable: [{ account: 'Visa 4421', amount: 2500 }],
  });

  call('gl_set_client', { basis: 'cash' });
  call('gl_record_entry', entry('2026-11-30'));
  const { months, receivable } = call('gl_trend');
  expect(months.map(({ profit }) => profit)).toEqual([90_000, -2500, 0]);
  expect(receivable[0].amount).toBe(30_000);
});

test('an amount is found however it is typed, and a percent sign is only a character', () => {
  const { call, importRows } = space();
  importRows([
    ['2026-01-05', -124_050, 'MILLRACE FLOUR'],
    ['2026-01-06', 124_000, 'HILLTOP CATERING'],
  ]);
  const found = (q) => call('gl_find', { q }).rows.map(({ amount }) => amount);
  for (const typed of ['1240.50', '$1,240.50', '-1240.5', '1.240,50'])
    expect(found(typed)).toEqual([-124_050]);
  for (const typed of ['1240', '1,240', '$1,240.00']) expect(found(typed)).toEqual([124_000]);
  expect(found('%')).toEqual([]);
  expect(call('gl_find', { q: 'millr' }).payees).toMatchObject([{ name: 'Millrace Flour', rows: 1 }]);
});
