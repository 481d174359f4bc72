import { expect, test } from 'vitest';
import { ledgerSpace } from '../testing/figures.ts';

const LOAN = 'Van loan 7761';

/** February's statement, signed as the holder sees it or, with -1, as a lender prints it. */
const february = (sign = 1) => ({
  period_start: '2026-02-01',
  period_end: '2026-02-28',
  opening_balance: sign * -2_540_700,
  closing_balance: sign * -2_490_700,
  rows: [
    { date: '2026-02-05', amount: sign * 65_000, description: 'PAYMENT RECEIVED' },
    { date: '2026-02-28', amount: sign * -15_000, description: 'INTEREST CHARGED' },
  ],
});

test.for([1, -1])('a loan’s statement signed %i stands under liabilities', (sign) => {
  const { call, cells, code } = ledgerSpace();
  const imported = call('purch_import_statement', { ...february(sign), account: LOAN, kind: 'loan' });
  expect([imported.account_new, /signs turned/.test(String(imported.meta.flags))]).toEqual([true, sign < 0]);
  code('T-2', 'Interest charged');
  expect(call('gl_balance_sheet').liabilities).toMatchObject([
    { account: LOAN, amount: 2_490_700, subtype: 'long_term_debt' },
  ]);
  expect(cells('profit-and-loss')).toContainEqual(['Interest charged', 0, 15_000, 15_000]);
  expect(call('purch_accounts').items).toMatchObject([{ kind: 'loan', balance: -2_490_700 }]);
});

test('a loan that was kept by hand takes statements later, and no payment counts twice', () => {
  const { call, code, entry, importRows, sheet } = ledgerSpace();
  call('purch_add_account', { name: LOAN, kind: 'loan', currency: 'USD' });
  call('gl_set_opening_balance', { account: LOAN, date: '2026-01-01', amount: 2_590_000 });
  importRows([['2026-01-05', -65_000, 'HARBOR LOAN PMT']]);
  importRows([['2026-02-05', -65_000, 'HARBOR LOAN PMT']], { opening: -65_000 });
  for (const id of ['T-1', 'T-2']) code(id, LOAN);
  entry('2026-01-31', { 'Interest charged': 15_700, [LOAN]: -15_700 });
  expect(sheet()[LOAN]).toBe(2_475_700);

  call('purch_import_statement', { ...february(), account: LOAN });
  code('T-3', 'Checking 1100');
  code('T-1', LOAN);
  expect([sheet()[LOAN], sheet()['In transit']]).toEqual([2_490_700, undefined]);
  expect(sheet({ as_of: '2026-01-31' })[LOAN]).toBe(2_540_700);
  expect(() => entry('2026-02-10', { Cash: 1, [LOAN]: -1 })).toThrow(/only through its statements/);
  expect(
    call('gl_record_balance', { account: LOAN, date: '2026-02-28', amount: 2_490_700 }).meta.flags,
  ).toBeUndefined();
});

test('an account that holds money cannot be called a loan', () => {
  const { call } = ledgerSpace();
  call('purch_import_statement', { ...february(-1), account: LOAN, kind: 'other' });
  expect(() => call('purch_update_account', { account_id: LOAN, kind: 'loan' })).toThrow(
    /import them again as a loan/,
  );
});

test('a statement that says it is a loan’s opens a loan, and the next one finds it', () => {
  const { call } = ledgerSpace();
  const month = (number: number, from: string, to: string) =>
    `Loan statement\nLoan number 00557761\nOpening balance   ${from}\nClosing balance   ${to}\nDate   Description   Amount\n2026-0${number}-05   Repayment   -500.00`;
  call('purch_import_statement', { text: month(2, '9,000.00', '8,500.00') });
  call('purch_import_statement', { text: month(3, '8,500.00', '8,000.00') });
  expect(call('purch_accounts').items).toMatchObject([
    { name: 'Loan 7761', kind: 'loan', balance: -800_000 },
  ]);
});
