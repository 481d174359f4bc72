import { expect, test } from 'vitest';
import { REGISTER } from './testing/papers.ts';
import { readKind } from './testing/read.ts';

const rowsOf = (text, options) =>
  readKind(text, options).data.rows.map(({ amount, payee, checkNumber }) => [amount, payee, checkNumber]);

test('a register gives its checks and deposits, without balances or void checks', () => {
  const { kind, data, fault, notes } = readKind(REGISTER);
  expect([kind, fault, notes, data.rows.map(({ cleared }) => cleared)]).toEqual([
    'register',
    undefined,
    ['Void checks are left out: 1.'],
    [true, true, false, false],
  ]);
  expect(rowsOf(REGISTER)).toEqual([
    [-24_000, 'Oak Plumbing', '1040'],
    [-6000, 'Corner Fuel', undefined],
    [-150_000, 'Quay Estates', '1042'],
    [80_000, 'Market takings', undefined],
  ]);
});

test('a balance or a total that does not follow holds it back', () => {
  expect(readKind(REGISTER.replace(/.*Corner.*\n/, '')).fault).toMatch(/balance on line 5, 4,700.00/);
  expect(readKind(`${REGISTER}\nTotal,,,1800.00,800.00,,`).fault).toBeUndefined();
  expect(readKind(`${REGISTER}\nTotal,,,1900.00,800.00,,`).fault).toMatch(/payments come to 1,800.00/);
});

test('with no signs a numbered check is money out, and any other row is asked about', () => {
  const checks = 'Check #,Date,Paid to,Amount\n1040,2026-01-13,Oak Plumbing,240.00';
  expect(rowsOf(checks)).toEqual([[-24_000, 'Oak Plumbing', '1040']]);
  const mixed = `${checks}\n,2026-01-14,Lark Studio,90.00`;
  expect(readKind(mixed).asked).toEqual(['unnumbered']);
  expect(rowsOf(mixed, { answers: { unnumbered: 'in' } })[1][0]).toBe(9000);
});

test('a typed register is read by where its figures stand', () => {
  const text = `Check register
Date          Check No    Payee             Payment     Deposit     Balance
01/13/2026    1040        Oak Plumbing       240.00                4,760.00
01/28/2026    1042        Quay Estates     1,500.00                3,260.00
01/31/2026                Market takings                 800.00    4,060.00`;
  expect(rowsOf(text)).toEqual([
    [-24_000, 'Oak Plumbing', '1040'],
    [-150_000, 'Quay Estates', '1042'],
    [80_000, 'Market takings', undefined],
  ]);
});

test('a bank’s own download with check numbers is a statement', () => {
  expect(
    readKind('Date,Check Number,Description,Debit,Credit,Status\n2026-01-13,1040,CHECK,240.00,,Posted').kind,
  ).toBe('statement');
});

test('with no title, checks that name their payees are asked about, though the balances hold', () => {
  const list = (first, second) =>
    `Date,Num,Description,Withdrawal,Deposit,Balance\n2026-01-13,${first},240.00,,4760.00\n2026-01-14,${second},60.00,,4700.00\n2026-01-20,,Takings,,800.00,5500.00`;
  expect(readKind(list('1040,Oak Plumbing', '1041,Quay Estates'))).toMatchObject({
    kind: 'register',
    asked: ['kind'],
  });
  expect(readKind(list('1040,CHECK PAID', '1041,CHECK PAID')).kind).toBe('statement');
  expect(readKind(list('482913,Oak Plumbing', '771204,Quay Estates')).kind).toBe('statement');
});

test('the marks of cleared rows are read from typed columns, and under a tick', () => {
  const typed = `Check register
Date          Check No    Payee             Payment   Cleared   Deposit
01/13/2026    1040        Oak Plumbing       240.00   X
01/31/2026                Market takings                         800.00`;
  for (const text of [typed, typed.replace('Cleared', '✓      ')])
    expect(readKind(text).data.rows).toMatchObject([
      { payee: 'Oak Plumbing', amount: -24_000, cleared: true },
      { amount: 80_000, cleared: false },
    ]);
});
