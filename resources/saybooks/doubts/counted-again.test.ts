import { expect, test } from 'vitest';
import { billing } from '../testing/billing.ts';
import { doubtsOf, settle } from '../testing/doubts.ts';
import { CARD } from '../testing/statements.ts';

function keeping(profile) {
  const books = billing(profile);
  const { call } = books;
  return {
    ...books,
    enter: (date, debit, credit, amount, more = {}) =>
      call('gl_record_entry', {
        date,
        memo: more.memo ?? 'By hand',
        reverse: more.reverse,
        lines: [
          { account: debit, debit: amount, payee: more.payee },
          { account: credit, credit: amount, payee: more.payee },
        ],
      }).id,
    liability: (name) => call('gl_add_account', { name, type: 'liability' }),
    receivables: (amount) =>
      call('gl_set_opening_balance', { account: 'Accounts receivable', date: '2026-01-01', amount }),
    /** One row on January's statement, coded so. */
    banked: (line, category) => {
      books.importRows([line], { opening: 900_000 });
      books.code('T-0001', category);
    },
    ready: (through = '2026-01-31') => call('gl_checklist', { through }).ready,
    /** The one open doubt holds the close back, until this answer. */
    answerIt: (kind, answer = 'same') => {
      const [doubt, ...others] = doubtsOf(books);
      expect([doubt?.kind, doubt?.sides.length, others]).toEqual([kind, 2, []]);
      const { blockers } = call('gl_close_checklist', { through: doubt.from });
      expect(blockers.map((one) => one.kind)).toContain('doubt');
      settle(books, answer);
      expect(doubtsOf(books)).toEqual([]);
    },
  };
}

test.for([
  ['Accounts payable', 'Repairs', 'Equipment', 'Fixit'],
  ['Accrued expenses', 'Repairs', 'Repairs', undefined],
  ['Payroll liabilities', 'Payroll', 'Payroll', undefined],
])('a row that pays what an entry left in %s counts once', ([owing, counted, coded, payee]) => {
  const { liability, enter, banked, answerIt, profit, ready } = keeping();
  liability(owing);
  enter('2026-01-05', counted, owing, 70_000, { payee });
  banked(['2026-01-20', -70_000, 'FIXIT LLC'], coded);
  answerIt('counted-twice');
  expect([profit(), ready()]).toEqual([[-70_000, -70_000], true]);
});

test('a locked row that paid a debt is put right on the first open day', () => {
  const { liability, enter, banked, answerIt, profit, lock, balance } = keeping();
  liability('Accounts payable');
  enter('2026-01-05', 'Repairs', 'Accounts payable', 70_000);
  banked(['2026-01-20', -70_000, 'FIXIT LLC'], 'Repairs');
  lock('2026-01-31');
  answerIt('counted-twice');
  expect([profit({ to: '2026-01-31' }), profit()]).toEqual([
    [-140_000, -70_000],
    [-70_000, -70_000],
  ]);
  expect(balance('Accounts payable')).toBe(0);
});

test.for([
  ['only the amount is alike', 'Meals', {}],
  ['the accrual reverses itself', 'Repairs', { reverse: true }],
])('a debt raises no doubt where %s', ([, category, more]) => {
  const books = keeping();
  books.liability('Accrued expenses');
  books.enter('2026-01-05', 'Repairs', 'Accrued expenses', 70_000, more);
  books.banked(['2026-01-20', -70_000, 'FERN CAFE'], category);
  expect(doubtsOf(books)).toEqual([]);
});

test('sales tax that is paid over is no expense', () => {
  const { invoice, banked, answerIt, profit, balance } = keeping({ tax_registered: true, tax_rate_bp: 1000 });
  for (const amount of [100_000, 30_000]) invoice(amount);
  banked(['2026-01-25', -13_000, 'DEPT OF REVENUE'], 'Taxes and licences');
  answerIt('counted-twice');
  expect([profit()[0], balance('Sales tax payable')]).toEqual([130_000, 0]);
});

test('opening receivables that are collected are no new sale', () => {
  const { receivables, banked, answerIt, profit, ready } = keeping();
  receivables(400_000);
  banked(['2026-01-11', 400_000, 'DEPOSIT'], 'Sales');
  answerIt('counted-twice');
  expect([profit(), ready()]).toEqual([[0, 400_000], true]);
});

test('opening receivables that no row has settled in two months are noted', () => {
  const { receivables, banked, code, call } = keeping();
  const noted = (through) =>
    call('gl_close_checklist', { through }).notes.filter(({ kind }) => kind === 'stale-opening');
  receivables(400_000);
  banked(['2026-01-11', 150_000, 'DEPOSIT'], 'Sales');
  expect(noted('2026-01-31')).toEqual([]);
  code('T-0001', 'Accounts receivable');
  expect(noted('2026-03-31')[0].text).toContain('still holds $2,500.00 of its opening balance');
});

test('an opening balance that includes an earlier invoice is lessened by it', () => {
  const { receivables, invoice, answerIt, balance } = keeping();
  receivables(400_000);
  invoice(150_000, '2025-12-10');
  answerIt('counted-twice');
  expect(balance('Accounts receivable')).toBe(400_000);
});

test('a customer’s deposit that came weeks before its invoice counts once', () => {
  const { invoice, banked, answerIt, profit, owed } = keeping();
  banked(['2026-01-11', 200_000, 'ACH ACME CORP'], 'Sales');
  invoice(200_000, '2026-02-20');
  answerIt('payment');
  expect([profit(), owed()]).toEqual([[200_000, 200_000], 0]);
});

test.for([
  ['same', 125_000],
  ['different', 225_000],
])('a recorded check may be banked with the day’s takings: %s', ([answer, sales]) => {
  const { invoice, pay, banked, answerIt, profit, ready } = keeping();
  invoice(100_000);
  pay(100_000, '2026-01-27');
  banked(['2026-01-28', 125_000, 'DEPOSIT'], 'Sales');
  answerIt('payment', answer);
  expect([profit(), ready()]).toEqual([[sales, sales], true]);
});

test('a check that gives back what a customer overpaid is no expense', () => {
  const { invoice, importRows, accept, code, answerIt, profit } = keeping();
  invoice(100_000);
  importRows([
    ['2026-01-06', 120_000, 'ACH ACME CORP INV-0001'],
    ['2026-01-20', -20_000, 'CHECK 105'],
  ]);
  accept('T-0001');
  code('T-0002', 'Repairs');
  answerIt('payment');
  expect(profit()).toEqual([100_000, 100_000]);
});

test.for(['RETURNED ITEM ACME CORP', 'RETURNED DEPOSITED ITEM'])(
  '%s may hold the bank’s fee as well',
  (words) => {
    const { invoice, importRows, accept, code, answerIt, profit, owed } = keeping();
    invoice(100_000);
    importRows([
      ['2026-01-06', 100_000, 'ACH ACME CORP INV-0001'],
      ['2026-01-09', -101_200, words],
    ]);
    accept('T-0001');
    code('T-0002', 'Bank fees');
    answerIt('payment');
    expect([profit(), owed()]).toEqual([[98_800, -1200], 100_000]);
  },
);

test('an invoice that was paid in another currency is a sale in one', () => {
  const { call, banked, answerIt, profit } = keeping({ currencies: 'USD,EUR' });
  const lines = [{ description: 'Design', rate: 100_000 }];
  const { id } = call('solo_draft_invoice', { customer_id: 'Acme', currency: 'EUR', lines });
  call('solo_issue_invoice', { invoice_id: id, issued_on: '2026-01-05' });
  banked(['2026-01-11', 109_000, 'WIRE ACME CORP INV-0001'], 'Sales');
  answerIt('payment');
  expect([profit({ currency: 'USD' }), profit({ currency: 'EUR' })]).toEqual([
    [109_000, 109_000],
    [0, 0],
  ]);
});

test('a card’s payment is neither spending nor income, whichever bank it names', () => {
  const { banked, importRows, code, answerIt, call } = keeping();
  banked(['2026-01-20', -80_000, 'ELM CARD AUTOPAY'], 'Office supplies');
  importRows([['2026-01-21', 80_000, 'PAYMENT THANK YOU']], { ...CARD, opening: -80_000 });
  code('T-0002', 'Other income');
  answerIt('transfer');
  expect(call('gl_profit_and_loss')).toMatchObject({ income: [], expenses: [] });
});

const bill = ({ call }, date, more = {}) =>
  call('purch_add_bill', { vendor: 'Fixit', date, amount: 5000, category: 'Repairs', ...more });
const TYPED = {
  entry: [(books, date) => books.enter(date, 'Repairs', 'Loans', 5000), [-5000, -5000]],
  payment: [(books, date) => books.pay(5000, date), [0, 5000]],
  bill: [bill, [-5000, 0]],
};

test.for(Object.keys(TYPED))('the same %s, typed twice, counts once', (what) => {
  const [books, [type, once]] = [keeping(), TYPED[what]];
  type(books, '2026-01-10');
  type(books, '2026-01-10');
  books.answerIt('duplicate');
  expect(books.profit()).toEqual(once);
});

test('twins that something tells apart are no doubt', () => {
  const books = keeping();
  for (const mark of ['101', '102']) {
    bill(books, '2026-01-10', { number: mark });
    books.pay(700, '2026-01-10', { reference: mark });
    books.pay(900, '2026-01-10', { invoice_id: books.invoice(900).id });
    const entry_id = books.enter('2026-01-31', 'Depreciation', 'Loans', 300, { memo: `Van ${mark}` });
    books.call('gl_repeat_entry', { entry_id, through: '2026-03-31' });
  }
  expect(doubtsOf(books)).toEqual([]);
});

test.for(Object.keys(TYPED))('the year of one %s is a slip, and no report goes by it', (what) => {
  const [books, [type, once]] = [keeping(), TYPED[what]];
  books.banked(['2026-01-04', -100, 'FERN CAFE'], "Owner's draw");
  type(books, '2062-01-10');
  expect(books.call('gl_report', { report: 'profit-and-loss' }).about).toContain('January 31, 2026');
  const [{ id, kind }] = doubtsOf(books);
  books.call('purch_settle_doubt', { id, answer: 'redate', date: '2026-01-10' });
  expect([kind, books.profit({ to: '2026-01-31' }), doubtsOf(books)]).toEqual(['date', once, []]);
});

test('an invoice of a far year is a doubt until it is void, and a balance of one is refused', () => {
  const books = keeping();
  const { id } = books.invoice(5000, '2062-01-10');
  expect(doubtsOf(books).map(({ kind }) => kind)).toEqual(['date']);
  books.call('solo_void_invoice', { invoice_id: id, reason: 'The year' });
  expect(doubtsOf(books)).toEqual([]);
  expect(() => books.call('gl_record_balance', { account: 'Loans', date: '2062-01-31', amount: 0 })).toThrow(
    'more than a year from now',
  );
});
