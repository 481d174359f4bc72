import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../registry/wording.ts';
import { ledgerSpace } from '../testing/figures.ts';
import { addDays } from './dates.ts';

const CASH = { basis: 'cash' } as const;
const [RECEIVABLE, PAYABLE] = ['Accounts receivable', 'Accounts payable'];

function books() {
  const made = ledgerSpace();
  for (const name of [PAYABLE, 'Accrued expenses', 'Payroll liabilities'])
    made.call('gl_add_account', { name, type: 'liability' });
  const paid = (date: string, amount: number, category: string, description = 'CHECK') =>
    made.code(made.importRows([[date, amount, description]], { opening: null }).transactions[0].id, category);
  return { ...made, paid };
}

test('an opening receivable counts when it is collected, and accrued income not before', () => {
  const { call, entry, paid, profit, sheet } = books();
  call('gl_set_opening_balance', { account: RECEIVABLE, date: '2026-01-01', amount: 600_000 });
  paid('2026-01-15', 400_000, RECEIVABLE, 'DEPOSIT');
  entry('2026-01-31', { [RECEIVABLE]: 900_000, Sales: -900_000 });
  expect(profit(CASH)).toEqual({ Sales: 400_000 });
  expect(profit()).toEqual({ Sales: 900_000 });
  expect(sheet(CASH)).toEqual({ 'Checking 1100': 400_000, 'Profit this fiscal year': 400_000 });
  expect(sheet()[RECEIVABLE]).toBe(1_100_000);
});

test('a bill is an expense on the cash basis when it is paid, in its own categories and to the cent', () => {
  const { entry, paid, profit, sheet } = books();
  entry('2026-01-10', { Repairs: 2000, Shipping: 1000, [PAYABLE]: -3000 });
  expect(profit(CASH)).toEqual({});
  paid('2026-02-03', -1000, PAYABLE);
  paid('2026-03-03', -2000, PAYABLE);
  expect(profit({ ...CASH, period: '2026-02' })).toEqual({ Repairs: 666, Shipping: 334 });
  expect(profit(CASH)).toEqual({ Repairs: 2000, Shipping: 1000 });
  expect(profit({ period: '2026-01' })).toEqual({ Repairs: 2000, Shipping: 1000 });
  expect(sheet({ ...CASH, as_of: '2026-02-28' })[PAYABLE]).toBeUndefined();
});

test('a payment goes to its payee’s bill, else to one of its amount, else to the oldest', () => {
  const { entry, paid, profit } = books();
  entry('2026-01-05', { Rent: 9000, [PAYABLE]: -9000 });
  entry('2026-01-06', { Repairs: 500, [PAYABLE]: -500 });
  entry('2026-01-07', { Shipping: 800, [PAYABLE]: -800 }, { payee: 'Heron Freight' });
  paid('2026-02-01', -500, PAYABLE, 'HERON FREIGHT');
  paid('2026-03-01', -500, PAYABLE);
  paid('2026-04-01', -100, PAYABLE);
  expect(['02', '03', '04'].map((month) => profit({ ...CASH, period: `2026-${month}` }))).toEqual([
    { Shipping: 500 },
    { Repairs: 500 },
    { Rent: 100 },
  ]);
});

test('what one payee is overpaid does not pay another’s bill, and its refund takes it back', () => {
  const { entry, paid, profit } = books();
  entry('2026-01-05', { Insurance: 9000, [PAYABLE]: -9000 }, { payee: 'Plover Mutual' });
  entry('2026-01-07', { Shipping: 250, [PAYABLE]: -250 }, { payee: 'Heron Freight' });
  paid('2026-02-01', -300, PAYABLE, 'HERON FREIGHT');
  expect(profit(CASH)).toEqual({ Shipping: 250, 'Other bills paid': 50 });
  paid('2026-03-01', 50, PAYABLE, 'HERON FREIGHT');
  expect(profit(CASH)).toEqual({ Shipping: 250 });
});

test('depreciation and payroll count on both bases', () => {
  const { entry, profit } = books();
  entry('2026-01-31', { Depreciation: 700, 'Fixed assets': -700 });
  entry('2026-01-31', { Payroll: 5000, 'Payroll liabilities': -1000, 'In transit': -4000 });
  expect(profit(CASH)).toEqual({ Payroll: 5000, Depreciation: 700 });
});

test('an accrual that reverses, a void and a write-off never reach the cash basis', () => {
  const { call, entry, paid, profit, sheet } = books();
  entry('2026-01-05', { Rent: 300, 'Accrued expenses': -300 });
  entry('2026-01-31', { Utilities: 300, 'Accrued expenses': -300 }, { reverse: true });
  entry('2026-01-10', { Repairs: 400, [PAYABLE]: -400 });
  call('gl_void_entry', {
    entry_id: entry('2026-01-12', { [PAYABLE]: 400, Cash: -400 }),
    reason: 'Not paid',
  });
  entry('2026-01-20', { [RECEIVABLE]: 1080, Sales: -1000, 'Sales tax payable': -80 });
  entry('2026-02-20', { 'Bank fees': 1000, 'Sales tax payable': 80, [RECEIVABLE]: -1080 });
  expect([profit({ ...CASH, period: '2026-01' }), sheet(CASH)]).toEqual([{}, {}]);
  paid('2026-03-02', -300, 'Accrued expenses');
  expect(profit(CASH)).toEqual({ Rent: 300 });
});

test('an entry counts as far as money moved, also where the owner paid', () => {
  const { entry, profit } = books();
  entry('2026-01-10', { Repairs: 500, Cash: -200, [PAYABLE]: -300 });
  expect(profit(CASH)).toEqual({ Repairs: 200 });
  entry('2026-02-10', { [PAYABLE]: 300, "Owner's contribution": -300 });
  expect(profit(CASH)).toEqual({ Repairs: 500 });
});

test('an opening payable is an expense when paid, and balances brought in by entry keep their assets', () => {
  const { entry, paid, profit, sheet } = books();
  entry('2026-01-01', {
    'Fixed assets': 9000,
    [RECEIVABLE]: 700,
    [PAYABLE]: -400,
    'Opening balances': -9300,
  });
  expect(sheet(CASH)).toEqual({ 'Fixed assets': 9000, 'Opening balances': 9000 });
  paid('2026-01-20', -400, PAYABLE);
  expect([profit(CASH), profit()]).toEqual([{ 'Other bills paid': 400 }, {}]);
});

test('an accrual that becomes a bill keeps its category', () => {
  const { entry, paid, profit } = books();
  entry('2026-01-31', { Insurance: 900, 'Accrued expenses': -900 });
  entry('2026-02-10', { 'Accrued expenses': 900, [PAYABLE]: -900 });
  expect(profit(CASH)).toEqual({});
  paid('2026-03-01', -900, PAYABLE);
  expect(profit(CASH)).toEqual({ Insurance: 900 });
});

test('a bill entered after its payment leaves the locked month as it was', () => {
  const { entry, lock, paid, profit } = books();
  paid('2026-01-20', -400, PAYABLE);
  lock('2026-01-31');
  entry('2026-02-02', { Repairs: 400, [PAYABLE]: -400 });
  expect(profit({ ...CASH, period: '2026-01' })).toEqual({ 'Other bills paid': 400 });
  expect(profit(CASH)).toEqual({ Repairs: 400 });
});

test('every report and export of the cash basis has the same figure', () => {
  const { call, cells, entry, paid } = books();
  entry('2026-01-10', { Repairs: 3000, [PAYABLE]: -3000 });
  paid('2026-02-03', -1000, PAYABLE);
  expect(cells('profit-and-loss', CASH)).toContainEqual(['Repairs', 0, 1000, 1000]);
  expect(cells('trial-balance', CASH)).toContainEqual(['Repairs', 1000, null]);
  expect(
    cells('general-ledger', { ...CASH, account: 'Repairs' })
      .at(-1)
      ?.at(-1),
  ).toBe(1000);
  expect(call('gl_ledger', { ...CASH, account: 'Repairs' }).items).toMatchObject([
    { id: 'T-0001', debit: 1000 },
  ]);
  expect(call('core_journal', CASH)).toMatchObject({
    count: 1,
    by_currency: [{ debit: 1000, credit: 1000 }],
  });
  const journal = readFileSync(call('gl_export', { format: 'quickbooks-journal', ...CASH }).path, 'utf8');
  expect(journal.match(/,Repairs,.*?,/g)).toEqual([',Repairs,10.00,']);
});

test('whatever is billed, credited and paid, cash profit is the money that moved, and no day changes later', async () => {
  const event = fc.tuple(
    fc.constantFrom(RECEIVABLE, PAYABLE, 'Accrued expenses'),
    fc.constantFrom('Cash', 'Cash', 'Sales', 'Repairs', 'Rent'),
    fc.integer({ min: -999, max: 999 }).filter(Boolean),
  );
  await fc.assert(
    fc.property(fc.array(event, { minLength: 15, maxLength: 25 }), (events) => {
      const { call, entry, profit, sheet } = books();
      const days = events.map(([debt, other, amount], index) => {
        const to = addDays('2026-01-01', index);
        entry(to, { [debt]: -amount, [other]: amount });
        return { to, figures: profit({ ...CASH, to }) };
      });
      const moved = sum(events, ([, other, amount]) => (other === 'Cash' ? amount : 0));
      expect(call('gl_profit_and_loss', CASH).net_profit).toBe(moved);
      expect(Object.keys(sheet(CASH))).toEqual(moved ? ['Cash', 'Profit this fiscal year'] : []);
      for (const { to, figures } of days) expect(profit({ ...CASH, to })).toEqual(figures);
    }),
    { seed: 3, numRuns: 8 },
  );
});
