import { describe, expect, test } from 'vitest';
import { invoices as migration } from '../store/format-3/invoices.ts';
import { billing } from '../testing/billing.ts';
import { diceFor } from '../testing/true-year/dice.ts';
import { receivablesOn, undepositedOn } from './aging.ts';

describe('an overpayment that is refunded', () => {
  function overpaid() {
    const books = billing();
    books.invoice(100_000);
    books.pay(120_000, '2026-01-10');
    books.importRows([
      ['2026-01-12', 120_000, 'DEPOSIT'],
      ['2026-02-03', -20_000, 'CHECK 1050'],
    ]);
    books.code('T-0001', 'Undeposited funds');
    return books;
  }

  test.each([
    ['recorded first', 'Undeposited funds'],
    ['coded to the credit', 'Customer deposits'],
    ['coded to sales, and settled', 'Sales'],
  ])('leaves the invoice as income on both bases, when %s', (_how, category) => {
    const { call, code, settle, profit, balance } = overpaid();
    if (category === 'Undeposited funds')
      call('solo_refund_payment', { payment_id: 'P-0001', date: '2026-02-01' });
    code('T-0002', category);
    if (category === 'Sales') settle('same');
    expect([profit(), profit({ period: '2026-01' })]).toEqual([
      [100_000, 100_000],
      [100_000, 120_000],
    ]);
    expect(['Undeposited funds', 'Customer deposits'].map(balance)).toEqual([0, 0]);
    expect(call('solo_outstanding').unapplied_payments).toBeUndefined();
    expect(call('solo_outstanding', { as_of: '2026-01-31' }).unapplied_payments).toMatchObject([
      { customer: 'Acme Corp', unapplied: 20_000 },
    ]);
    expect(call('solo_statement', { customer_id: 'Acme' }).balance).toBe(0);
  });

  test('is refunded only once, and its payment cannot be voided from under it', () => {
    const { call } = overpaid();
    call('solo_refund_payment', { payment_id: 'P-0001', amount: 15_000 });
    expect(() => call('solo_refund_payment', { payment_id: 'P-0001', amount: 5001 })).toThrow(
      /\$50.00 unapplied/,
    );
    expect(() => call('solo_void_payment', { payment_id: 'P-0001', reason: 'x' })).toThrow(/Void that first/);
  });
});

describe('a check that bounces after its month is locked', () => {
  function banked() {
    const books = billing({ tax_registered: true, tax_rate_bp: 1000 });
    books.invoice(100_000);
    books.pay(110_000, '2026-01-28', { reference: '5521' });
    books.importRows([
      ['2026-01-29', 110_000, 'DEPOSIT'],
      ['2026-02-04', -110_000, 'RETURNED DEPOSITED ITEM'],
    ]);
    books.code('T-0001', 'Undeposited funds');
    books.lock('2026-01-31');
    const january = () => [
      books.call('solo_outstanding', { as_of: '2026-01-31' }),
      books.profit({ period: '2026-01' }),
    ];
    return { ...books, january };
  }

  test.each(['solo_unapply_payment', 'solo_return_payment'])('leaves that month alone under %s', (tool) => {
    const { call, january, owed } = banked();
    const before = january();
    expect(() => call(tool, { payment_id: 'P-0001', reason: 'Bounced', date: '2026-01-30' })).toThrow(
      /locked/,
    );
    call(tool, { payment_id: 'P-0001', reason: 'Bounced', date: '2026-02-04' });
    expect([january(), owed('2026-02-03'), owed('2026-02-04')]).toEqual([before, 0, 110_000]);
  });

  test('is a doubt when its row is coded as a fee, and can be paid in again', () => {
    const { code, settle, owed, profit, balance, pay } = banked();
    code('T-0002', 'Bank fees');
    settle('same');
    expect([owed(), profit(), balance('Undeposited funds')]).toEqual([110_000, [100_000, 0], 0]);
    pay(110_000, '2026-02-20', { reference: '5521' });
    expect([owed(), profit()]).toEqual([0, [100_000, 100_000]]);
  });

  test('pays its invoice again when the return was a mistake', () => {
    const { call, owed } = banked();
    const { id } = call('solo_return_payment', { payment_id: 'P-0001', date: '2026-02-04' });
    call('solo_void_payment', { payment_id: id, reason: 'Another check' });
    expect(owed()).toBe(0);
  });
});

test('a payment voided after a lock stays in that period, and in the statement', () => {
  const { invoice, pay, lock, call, owed, books } = billing();
  invoice(100_000);
  pay(100_000, '2026-01-28');
  lock('2026-01-31');
  call('solo_void_payment', { payment_id: 'P-0001', reason: 'Never came' });
  expect([owed('2026-01-31'), undepositedOn(books, '2026-01-31').length, owed()]).toEqual([0, 1, 100_000]);
  expect(call('solo_statement', { customer_id: 'Acme' }).items.map(({ kind }) => kind)).toEqual([
    'invoice',
    'payment',
    'void',
  ]);
});

test('books of format 2 regain the aging that an unapplying after a lock had lost', () => {
  const { invoice, pay, lock, call, owed, books } = billing();
  invoice(100_000);
  pay(100_000, '2026-01-28');
  lock('2026-01-31');
  call('solo_unapply_payment', { payment_id: 'P-0001', reason: 'Bounced' });
  books.run('DELETE FROM application');
  expect(owed('2026-01-31')).toBe(100_000);
  migration.fill!(books);
  expect([owed('2026-01-31'), owed('2026-02-01')]).toEqual([0, 100_000]);
});

test('a payment dated years ahead does not lower what is owed today', () => {
  const { invoice, pay, owed, call } = billing();
  invoice(100_000);
  expect(pay(40_000, '2162-01-10').meta.flags).toEqual([expect.stringContaining('dated 2162-01-10')]);
  expect([owed(), call('solo_invoices').items[0].open, owed('2162-01-10')]).toEqual([
    100_000, 100_000, 60_000,
  ]);
});

test.each([1, 2, 3, 4])('aging and credits equal the ledger on every day, whatever is done (%i)', (seed) => {
  const { invoice, answer, call, books } = billing({ tax_registered: true, tax_rate_bp: 887.5 });
  const dice = diceFor(seed);
  const days = ['01', '02', '03', '04', '05', '06'].map((month) => `2026-${month}-15`);
  const ids = days.slice(0, 4).map((day) => invoice(dice.between(1, 4) * 10_000, day).id);
  const some = () => ({ payment_id: `P-${dice.between(1, 8)}`, reason: 'x', date: dice.pick(days) });
  const amount = () => dice.between(1, 5) * 7000;
  const moves = [
    () => ['solo_record_payment', { customer_id: 'Acme', amount: amount(), received_at: dice.pick(days) }],
    () => ['solo_apply_payment', { payment_id: some().payment_id, invoice_id: dice.pick(ids) }],
    () => ['solo_apply_payment', { payment_id: some().payment_id, invoice_id: dice.pick(ids) }],
    () => [dice.pick(['solo_unapply_payment', 'solo_refund_payment', 'solo_return_payment']), some()],
    () => ['solo_void_payment', { payment_id: some().payment_id, reason: 'x' }],
    () => [
      'solo_credit_invoice',
      { invoice_id: dice.pick(ids), reason: 'x', amount: 5000, date: dice.pick(days) },
    ],
  ];
  for (let step = 0; step < 80; step++) {
    if (step === 50) call('gl_close_period', { through: '2026-02-28', reason: 'Filed' });
    expect(answer(...dice.pick(moves)()).unexplained).toBeUndefined();
  }
  for (const as_of of days) {
    const { total_open, unapplied_payments = [] } = call('solo_outstanding', { as_of });
    const ledger = (account: string) => call('gl_ledger', { account, to: as_of }).closing;
    expect([total_open, unapplied_payments.reduce((total, one) => total + one.unapplied, 0)]).toEqual([
      ledger('Accounts receivable'),
      ledger('Customer deposits'),
    ]);
    expect(receivablesOn(books, as_of)[0].gap).toBe(0);
  }
});

test('aging takes in an opening receivable, and not a deposit coded there without one', () => {
  const { invoice, importRows, code, call, books } = billing();
  invoice(100_000);
  importRows([['2026-01-20', 40_000, 'OLD CUSTOMER']]);
  code('T-0001', 'Accounts receivable');
  expect(receivablesOn(books, '2026-01-31')).toMatchObject([{ gap: -40_000 }]);
  call('gl_set_opening_balance', { account: 'Accounts receivable', date: '2026-01-01', amount: 50_000 });
  expect(receivablesOn(books, '2026-01-31')).toMatchObject([{ invoices: 100_000, opening: 10_000, gap: 0 }]);
});
