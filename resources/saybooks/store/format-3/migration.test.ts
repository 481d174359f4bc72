import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { ledgerSpace } from '../../testing/figures.ts';
import { temporaryFolder } from '../../testing/space.ts';

const [JANUARY, FEBRUARY] = [{ period: '2026-01' }, { period: '2026-02' }];

function secondFormat() {
  const file = join(temporaryFolder(), 'old.db');
  new Database(file)
    .exec(readFileSync(new URL('../../testing/format-2.sql', import.meta.url), 'utf8'))
    .close();
  return ledgerSpace(file);
}

// The figures are those that the release of format 2 gave.
test.for([
  ['accrual', 25_000, 460_500, 410_500],
  ['cash', 10_000, 445_500, 395_500],
] as const)('a locked period keeps its %s figures', ([basis, total_income, total_assets, total_equity]) => {
  const { call } = secondFormat();
  expect(call('bridge_financials', { ...JANUARY, basis })).toMatchObject({
    profit_and_loss: { total_income, total_expenses: 14_500 },
    balance_sheet: { total_assets, total_liabilities: 50_000, total_equity },
  });
  expect(call('gl_ask_client').count).toBe(3);
  expect(call('purch_spend', { to: '2026-01-31' }).total).toBe(34_500);
});

test('an open period has its questions in suspense, and counts no cash twice', () => {
  const { profit, sheet } = secondFormat();
  expect(profit(FEBRUARY)).toEqual({ Meals: 2000 });
  expect(profit({ ...FEBRUARY, basis: 'cash' })).toEqual({ Sales: 300_000, Meals: 2000 });
  const cash = sheet({ basis: 'cash' });
  expect([cash['Ask client'], cash['Accounts receivable'], cash['Accounts payable']]).toEqual([
    9000,
    undefined,
    undefined,
  ]);
});

test('a period that is reopened is kept as any other', () => {
  const { call, profit, rows } = secondFormat();
  call('gl_reopen_period', { reason: 'Answers came' });
  expect(profit({ ...JANUARY, basis: 'cash' })).toEqual({ Sales: 110_000, Meals: 4500 });
  expect(rows({ category: 'Ask client' })).toHaveLength(3);
  call('core_undo');
  expect(profit(JANUARY)['Ask client (closed periods)']).toBe(-40_000);
});

test('names become payees, accounts get kinds, and a shared code is parted', () => {
  const { call, rows } = secondFormat();
  expect(rows().map(({ payee_id, vendor }) => (payee_id ? vendor : `(${vendor})`))).toEqual([
    '(Remote Online Deposit)',
    '(Check 1041)',
    'Fern Cafe',
    'Wire From R Okonkwo',
    '(Remote Online Deposit)',
    'Alder Roofing',
    'Fern Cafe',
    'Oak Stationers',
  ]);
  expect(call('gl_ledger', { account: 'Sales' }).items).toMatchObject([{ payee: 'Cedar Books' }]);
  expect(Object.fromEntries(call('gl_chart').items.map((one) => [one.name, one]))).toMatchObject({
    Loans: { subtype: 'long_term_debt', code: '2000' },
    'Van note': { subtype: 'long_term_debt' },
    'Accounts payable': { subtype: 'payable', code: '2000-2' },
  });
});

test('the chart of old books has the kinds of a new one', () => {
  const kinds = ({ call }: ReturnType<typeof ledgerSpace>) =>
    call('gl_chart').items.map(({ id, type, subtype, contra }) => [id, type, subtype, contra]);
  expect(kinds(secondFormat())).toEqual(expect.arrayContaining(kinds(ledgerSpace())));
});

test('earlier writes are undone rightly, or refused in words', () => {
  const { books, call, rows, profit } = secondFormat();
  for (let count = 0; count < 3; count++) call('core_undo');
  expect(rows({ from: '2026-02-06' })).toMatchObject([
    { vendor: 'Check 1042' },
    { vendor: 'Fern Cafe' },
    { vendor: 'Oak Paper', payee_id: expect.any(String) },
  ]);
  expect(rows()[5].payee_id).toBeUndefined();
  expect(profit(FEBRUARY)).toEqual({ Meals: 2000 });
  for (let count = 0; count < 5; count++) call('core_undo');
  expect(rows()).toHaveLength(4);
  expect(() => call('core_undo')).toThrow(/A-0016 \(Locked .* an earlier version of the app/);
  expect(books.get('SELECT 1 FROM pragma_foreign_key_check')).toBeUndefined();
});
