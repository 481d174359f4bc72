import { describe, expect, test } from 'vitest';
import { BILL } from '../../../src/statements/kinds/testing/papers.ts';
import { doubtsOf, settle } from '../testing/doubts.ts';
import { owing } from '../testing/owing.ts';

const inMonth = (period, basis) => ({ period, basis });

test('a bill is an expense on its date, ages, and on the cash basis counts when its row pays it', () => {
  const { bill, importRows, reason, accept, profit, sheet, call, owed, rows } = owing();
  bill(120_000, { number: '2041' });
  const aged = (as_of) => call('purch_payables_aging', { as_of }).totals[0];
  expect([aged('2026-02-09').current, aged('2026-02-10').days_1_30, aged('2026-05-11').over_90]).toEqual([
    120_000, 120_000, 120_000,
  ]);
  importRows([['2026-02-12', -120_000, 'ACH DEBIT OAK PAPER']]);
  expect(reason('T-0001')).toBe('Payment of bill 2041 from Oak Paper Inc.');
  accept('T-0001');
  const supplies = { 'Office supplies': 120_000 };
  expect([profit(inMonth('2026-01')), profit(inMonth('2026-02'))]).toEqual([supplies, {}]);
  expect([profit(inMonth('2026-01', 'cash')), profit(inMonth('2026-02', 'cash'))]).toEqual([{}, supplies]);
  expect([sheet({ as_of: '2026-01-31' })['Accounts payable'], owed('2026-02-11'), owed()]).toEqual([
    120_000,
    [120_000],
    [],
  ]);
  expect(call('purch_bills').items).toMatchObject([{ status: 'paid', paid_by: [{ id: 'T-0001' }] }]);
  expect(call('gl_report', { report: 'payables-aging', to: '2026-02-11' }).lines.at(-1).cells).toEqual([
    'Total',
    0,
    120_000,
    0,
    0,
    0,
    120_000,
  ]);
  call('core_undo');
  expect([owed(), rows()[0].status]).toEqual([[120_000], 'unreviewed']);
});

describe('Review', () => {
  function withTwoBills(amount, words) {
    const books = owing();
    books.bill(50_000, { number: 'A-100', category: 'Repairs' });
    books.bill(70_000, { number: 'A-200' });
    books.importRows([['2026-02-02', -amount, words]]);
    return books;
  }

  test.each([
    [
      120_000,
      'OAK PAPER',
      'bills A-100 and A-200 from Oak Paper Inc.',
      [],
      { Repairs: 50_000, 'Office supplies': 70_000 },
    ],
    [
      30_000,
      'OAK PAPER A-200',
      'bill A-200 from Oak Paper Inc., in part',
      [50_000, 40_000],
      { 'Office supplies': 30_000 },
    ],
    [70_000, 'CHECK 1042', 'bill A-200 from Oak Paper Inc.', [50_000], { 'Office supplies': 70_000 }],
  ])(
    'proposes %i by "%s", and the cash basis follows that very bill',
    (amount, words, source, left, cash) => {
      const { reason, accept, owed, profit, rows } = withTwoBills(amount, words);
      expect(reason('T-0001')).toBe(`Payment of ${source}`);
      accept('T-0001');
      expect([owed(), profit({ basis: 'cash' }), rows()[0].vendor]).toEqual([left, cash, 'Oak Paper Inc.']);
    },
  );

  test.each([
    [70_000, 'FERN CAFE'],
    [30_000, 'OAK PAPER'],
  ])('does not propose %i by "%s", but doubts it once it is coded as spending', (amount, words) => {
    const books = withTwoBills(amount, words);
    expect(books.reason('T-0001')).not.toMatch(/Payment of/);
    books.code('T-0001', 'Meals');
    expect(doubtsOf(books)).toMatchObject([{ kind: 'bill' }]);
    settle(books, 'different');
    expect(doubtsOf(books)).toEqual([]);
  });

  test('proposes no vendor for a check that two are owed, and no bill twice', () => {
    const { bill, importRows, reason } = owing();
    bill(50_000);
    bill(50_000, { vendor: 'Quay Linen' });
    importRows([['2026-02-02', -50_000, 'CHECK 1042']]);
    expect(reason('T-0001')).not.toMatch(/Payment of/);
    importRows([
      ['2026-03-02', -50_000, 'QUAY LINEN'],
      ['2026-03-20', -50_000, 'QUAY LINEN'],
    ]);
    expect(['T-0001', 'T-0002', 'T-0003'].map((id) => /from (\w+)/.exec(reason(id))?.[1])).toEqual([
      'Oak',
      'Quay',
      undefined,
    ]);
  });
});

test.each([undefined, '2026-01-31'])(
  'a bill that comes after its row was coded counts once, with a lock on %s',
  (locked) => {
    const books = owing();
    books.importRows([['2026-01-20', -120_000, 'OAK PAPER']], { opening: 500_000 });
    books.code('T-0001', 'Office supplies');
    if (locked) books.lock(locked);
    books.bill(120_000, { category: undefined });
    expect(books.blockers('2026-01-31')).toEqual(['doubt']);
    settle(books, 'same');
    const once = { 'Office supplies': 120_000 };
    expect([
      books.profit(),
      books.profit({ basis: 'cash' }),
      books.owed(),
      books.blockers('2026-01-31'),
    ]).toEqual([once, once, [], []]);
  },
);

test('a row is matched by hand, with a late fee, and its bill can then be changed but not voided', () => {
  const { bill, importRows, call, profit, owed, code } = owing();
  const { id: bill_id } = bill(50_000);
  importRows([
    ['2026-03-01', -900, 'FERN CAFE'],
    ['2026-03-02', -52_500, 'OAK PAPER'],
  ]);
  expect(call('purch_bill_candidates', { bill_id }).items[0].id).toBe('T-0002');
  const pay = (rest) => call('purch_pay_bill', { transaction_id: 'T-0002', bills: [{ bill_id }], rest });
  expect(() => pay()).toThrow(/\$25.00 more/);
  pay('Bank fees');
  call('purch_update_bill', {
    bill_id,
    vendor: 'Oak Paper',
    date: '2026-01-10',
    amount: 50_000,
    category: 'Repairs',
  });
  expect([profit({ basis: 'cash' }), owed()]).toEqual([{ Repairs: 50_000, 'Bank fees': 2500 }, []]);
  const cancel = () => call('purch_void_bill', { bill_id, reason: 'Not ours' });
  expect(cancel).toThrow(/paid by T-0002/);
  code('T-0002', 'Meals');
  cancel();
  expect([profit(), owed()]).toEqual([{ Meals: 52_500 }, []]);
});

test('a locked bill is voided on the first open day, and a credit note lessens what is owed', () => {
  const { bill, call, lock, owed } = owing();
  const { id: bill_id } = bill(50_000);
  lock('2026-01-31');
  expect(() =>
    call('purch_update_bill', { bill_id, vendor: 'Oak Paper', date: '2026-02-10', amount: 1 }),
  ).toThrow(/locked/);
  expect(call('purch_void_bill', { bill_id, reason: 'Not ours' }).voided_on).toBe('2026-02-01');
  bill(30_000, { date: '2026-02-03' });
  bill(-5000, { date: '2026-02-04' });
  expect([owed('2026-01-31'), owed()]).toEqual([[50_000], [25_000]]);
});

test('the close stops at a payment of no bill, and notes a bill long overdue', () => {
  const { bill, importRows, code, call } = owing();
  bill(50_000);
  importRows([['2026-03-02', -9000, 'QUAY LINEN']], { opening: 100_000 });
  code('T-0001', 'Accounts payable');
  const { blockers, notes } = call('gl_close_checklist', { through: '2026-03-31' });
  expect(blockers.map(({ text }) => text)).toEqual([
    'Accounts payable holds 1 payment ($90.00) that no bill accounts for.',
  ]);
  expect(notes.map(({ text }) => text)).toContain('1 bill ($500.00) is more than 30 days overdue.');
});

test('a bill’s file is taken once, and waits in Ask client until its vendor has a usual category', () => {
  const { call, sheet, profit, bill } = owing();
  const take = (text, more = {}) => call('purch_import_bill', { text, ...more });
  expect(take(BILL).meta.flags).toEqual([
    expect.stringMatching(/know neither/),
    expect.stringMatching(/waits in Ask client/),
  ]);
  expect(sheet()).toMatchObject({ 'Ask client': 129_900, 'Accounts payable': 129_900 });
  expect(() => take(`${BILL}\n`)).toThrow(/in the books already/);
  expect(() => bill(1, { vendor: 'Fernhill Paper Supply', number: 'fp 2041' })).toThrow(
    /already, as BILL-0001/,
  );
  call('core_undo');
  take(BILL, { category: 'Office supplies' });
  take(BILL.replace('FP-2041', 'FP-2090'));
  expect(profit()).toEqual({ 'Office supplies': 259_800 });
  expect(() => take(BILL.replace('$1,299.00', '$1,399.00'))).toThrow(/do not come to its total/);
});
