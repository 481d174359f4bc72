import { expect, test } from 'vitest';
import { debitsByAccount } from '../testing/ledger-balances.ts';
import { space } from '../testing/space.ts';

const journal = (day = '03/13/2026', extra = []) =>
  [
    'Ledger for Fern Studio',
    `Check date: ${day}`,
    '',
    'Account Type,Account Description,Debit,Credit',
    'RegularWages,Regular Wages,2000.00,',
    'EmployerTax,Social Security,124.00,',
    'EmployerTax,Medicare,29.00,',
    'BenefitLiability,Retirement plan,,60.00',
    'DebitNetPay,Debit net pay,,1590.00',
    'DebitTax,Debit tax,,503.00',
    ...extra,
  ].join('\n');
const WITHDRAWALS = [
  ['2026-03-12', -159000, 'GUSTO NET 481516'],
  ['2026-03-12', -50300, 'GUSTO TAX 481517'],
];
const PAID = { Checking: -209300, Payroll: 200000, 'Payroll taxes': 15300, 'Payroll liabilities': -6000 };

function employer() {
  const made = space();
  return {
    ...made,
    pay: (text = journal(), more = {}) => made.call('gl_import_payroll', { text, ...more }),
    bank: (rows = WITHDRAWALS) =>
      made.importRows(rows, { account: 'Checking', periodStart: '2026-03-01', periodEnd: '2026-04-30' }),
    balances: () => debitsByAccount(made.books),
    findings: () =>
      made
        .call('gl_close_checklist', { through: '2026-03-31' })
        .blockers.filter(({ kind }) => kind === 'payroll'),
  };
}

test.each(['journal first', 'bank first', 'bank first, and coded as payroll'])(
  'pay is gross and counts once: %s',
  (order) => {
    const { pay, bank, rows, code, balances, call, findings } = employer();
    if (order !== 'journal first') bank();
    if (order.endsWith('payroll')) for (const { id } of rows()) code(id, 'Payroll');
    pay();
    if (order === 'journal first') bank();
    expect(balances()).toEqual(PAID);
    expect(call('gl_entries').items).toMatchObject([{ date: '2026-03-13', memo: 'Payroll' }]);
    expect(findings()).toEqual([]);
  },
);

test('lines are given their accounts once, and one that nothing explains is asked about', () => {
  const { pay, call, balances } = employer();
  const odd = ['Sundry,Parking,40.00,', 'DebitReimbursement,Debit reimbursement,,40.00'];
  expect(() => pay(journal(), { accept: 'mapped' })).toThrow('Regular Wages, Employer Tax');
  expect(() => pay(journal('03/13/2026', odd))).toThrow('their accounts yet: Sundry.');
  const accounts = [
    { line: 'Sundry', account: 'Vehicle' },
    { line: 'Regular Wages', account: 'Cost of goods' },
  ];
  pay(journal('03/13/2026', odd), { accounts });
  call('gl_set_line_account', { source: 'payroll', line: 'Sundry', account: 'Travel' });
  pay(journal('03/27/2026', odd), { accept: 'mapped' });
  expect(balances()).toMatchObject({ 'Cost of goods': 400000, Vehicle: 4000, Travel: 4000 });
});

test('a pay date that an earlier file had is not posted again, and a second run on one day is asked about', () => {
  const { pay, findings, bank } = employer();
  pay();
  expect(() => pay()).toThrow('in the books already');
  expect(pay(`${journal()}\n\n${journal('03/27/2026')}`)).toMatchObject({
    pay_dates: ['2026-03-27'],
    skipped: 1,
  });
  pay(journal('03/27/2026').replace('2000.00', '2001.00').replace('1590.00', '1591.00'));
  bank();
  expect(findings().map(({ text }) => text)).toEqual([
    'No bank row was found for 4 payroll withdrawals ($4,187.00).',
    expect.stringContaining('2 payroll journals have the pay date 2026-03-27'),
  ]);
});

test('a withdrawal under another name is a doubt, and a journal that does not add up is refused', () => {
  const { pay, bank, call, balances } = employer();
  expect(() => pay(journal().replace('503.00', '530.00'))).toThrow('differ by 27.00');
  bank([WITHDRAWALS[0], ['2026-03-18', -50300, 'IRS USATAXPYMT']]);
  expect(pay().paired).toBe(1);
  call('purch_settle_doubt', { id: call('purch_doubts').items[0].id, answer: 'same' });
  expect(balances()).toEqual(PAID);
});

test('the register of a payroll whose journal is in the books is refused', () => {
  const { pay, bank, balances } = employer();
  pay();
  bank();
  const register = (day) =>
    `Check Date,Employee,Gross Pay,Employee Taxes,Deductions,Net Pay,Employer Taxes
${day},Ann Lee,1200.00,210.00,40.00,950.00,92.00
${day},Bo Diaz,800.00,140.00,20.00,640.00,61.00`;
  expect(() => pay(register('03/13/2026'))).toThrow('a withdrawal of $1,590.00, is in the books');
  expect(balances()).toEqual(PAID);
  expect(pay(register('03/27/2026')).pay_dates).toEqual(['2026-03-27']);
});
