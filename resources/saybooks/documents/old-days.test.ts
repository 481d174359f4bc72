import { expect, test } from 'vitest';
import { heldOn, moveIn } from '../testing/moving-in.ts';
import { space } from '../testing/space.ts';

const HISTORY = `Transaction date,Transaction type,Name,Account full name,Debit,Credit
03/02/2026,Deposit,Market,Checking,5000.00,
03/02/2026,Deposit,Market,Sales,,5000.00
03/12/2026,Expense,Gusto,Checking,,850.00
03/12/2026,Expense,Gusto,Payroll,850.00,
03/31/2026,Expense,Oak Estates,Checking,,100.00
03/31/2026,Expense,Oak Estates,Rent,100.00,`;

function movedIn() {
  const books = space();
  moveIn(books, HISTORY);
  return { call: books.call, held: () => heldOn(books, '2026-12-31') };
}
const register = (...rows) => ['Pay date,Name,Gross pay,Taxes,Net pay', ...rows].join('\n');
const [MARCH, APRIL] = ['2026-03-13', '2026-04-13'].map((day) => `${day},Ann,1000.00,150.00,850.00`);

test('pay whose withdrawal moved in is not posted again', () => {
  const { call, held } = movedIn();
  expect(() => call('gl_import_payroll', { text: register(MARCH) })).toThrow('is in the old books');
  expect(call('gl_import_payroll', { text: register(MARCH, APRIL) })).toMatchObject({
    pay_dates: ['2026-04-13'],
    skipped: 1,
  });
  expect(held().Payroll).toBe(185_000);
});

test('other pay of those days waits for the person', () => {
  const { call, held } = movedIn();
  const text = register('2026-03-20,Bo,500.00,50.00,450.00');
  expect(() => call('gl_import_payroll', { text })).toThrow('moved in through 2026-03-31');
  call('gl_import_payroll', { text, old_days: 'post' });
  expect(held().Payroll).toBe(135_000);
});

test('so do a processor’s sales', () => {
  const { call, held } = movedIn();
  const text = 'Date,Gross,Fee,Net\n2026-03-20,100.00,3.00,97.00\n2026-04-02,200.00,6.00,194.00';
  expect(() => call('purch_import_processor_report', { text })).toThrow('moved in through 2026-03-31');
  call('purch_import_processor_report', { text, old_days: 'leave' });
  expect(held().Sales).toBe(-520_000);
});
