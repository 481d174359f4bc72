import { expect, test } from 'vitest';
import { space } from '../testing/space.ts';
import { CARD } from '../testing/statements.ts';

function imported() {
  const books = space();
  books.importRows([
    ['2026-05-01', -100_000, 'MEADOW LOAN'],
    ['2026-05-02', -2000, 'OAK PAPER 0012'],
    ['2026-05-03', 500, 'OAK PAPER 0019'],
    ['2026-05-04', -7000, 'TO CARD'],
  ]);
  return books;
}

test('a batch names every bad row and writes none', () => {
  const { call } = imported();
  const rows = [
    { transaction_id: 'T-0002', status: 'purchase', category: 'Office supplies' },
    { transaction_id: 'T-0003', status: 'purchase' },
    { transaction_id: 'T-0099', status: 'fee' },
    { transaction_id: 'T-0004', status: 'transfer', category: 'Meals' },
  ];
  expect(() => call('purch_review_batch', { rows })).toThrow(
    /Row 2: T-0003 is money in.*\nRow 3: Transaction T-0099 does not exist.\nRow 4: Meals is expense/,
  );
  expect(() =>
    call('purch_review_batch', { rows: [{ transaction_id: 'T-0002', status: 'expense' }] }),
  ).toThrow(/rows\[1\].status must be one of/);
  expect(call('purch_transactions').unreviewed).toBe(4);
});

test('splits and refunds reach spending, and principal does not', () => {
  const { call, code } = imported();
  const split = (principal: number, interest: number) =>
    call('purch_split_transaction', {
      transaction_id: 'T-0001',
      parts: [
        { amount: principal, category: 'Loans' },
        { amount: interest, category: 'Interest charged' },
      ],
    });
  expect(() => split(-82_000, -17_000)).toThrow(/Gap -\$10\.00/);
  expect(split(82_000, 18_000).parts).toEqual(split(-82_000, -18_000).parts);
  code('T-0002', 'Office supplies');
  expect(code('T-0003', 'Office supplies').status).toBe('refund');
  expect(call('purch_spend')).toMatchObject({
    total: 19_500,
    unreviewed: 1,
    by_category: [
      { category: 'Interest charged', amount: 18_000 },
      { category: 'Office supplies', amount: 1500 },
    ],
  });
  expect(call('purch_purchases', { category: 'interest charged' })).toMatchObject({
    total: 18_000,
    items: [{ id: 'T-0001' }],
    by_vendor: [{ amount: 18_000 }],
  });
});

test('a transfer is in transit until its other side comes', () => {
  const { call, importRows, rows } = imported();
  call('purch_review_transaction', {
    transaction_id: 'T-0004',
    status: 'transfer',
    category: 'My rewards card',
  });
  expect(call('purch_transfers')).toMatchObject({
    count: 0,
    in_transit: [{ id: 'T-0004', category: 'My rewards card' }],
  });
  importRows([['2026-05-06', 7000, 'PAYMENT THANK YOU']], CARD);
  call('purch_propose_review');
  call('purch_apply_proposal');
  expect(call('purch_transfers')).toMatchObject({
    items: [{ id: 'TR-0004', from: 'Checking 1100', to: 'Visa 4421' }],
    in_transit: [],
  });
  call('purch_unpair_transfer', { transfer_id: 'TR-0004', reason: 'Not the same' });
  expect(rows({ status: 'transfer' })).toEqual([]);
});

test('merging a category carries its rows, splits, rules and vendors', () => {
  const { call, code, importRows } = imported();
  code('T-0002', 'Office supplies');
  call('purch_split_transaction', {
    transaction_id: 'T-0004',
    parts: [
      { amount: -3000, category: 'Office supplies' },
      { amount: -4000, category: 'Meals' },
    ],
  });
  call('purch_add_rule', { label: 'Ink', match: 'ink', category: 'Office supplies' });
  call('purch_rename_category', { from: 'Office supplies', to: 'Equipment' });
  expect(call('purch_spend').by_category[0]).toMatchObject({ category: 'Equipment', amount: 5000 });
  expect(call('purch_rules').items[0].category).toBe('Equipment');

  call('purch_set_vendor', { transaction_id: 'T-0002', vendor: 'Oak & Sons' });
  importRows([['2026-06-02', -900, 'OAK PAPER 0031']]);
  expect(call('purch_propose_review').meta.view.lines).toContainEqual(
    expect.objectContaining({ vendor: 'Oak & Sons', category: 'Equipment' }),
  );
});

test('a status alone does not undo a split', () => {
  const { call, importRows } = space();
  importRows([['2026-05-01', -900, 'DEPOT']]);
  const parts = [
    { amount: -400, category: 'Meals' },
    { amount: -500, category: 'Equipment' },
  ];
  call('purch_split_transaction', { transaction_id: 'T-0001', parts });
  expect(() => call('purch_review_transaction', { transaction_id: 'T-0001', status: 'recurring' })).toThrow(
    'T-0001 is split',
  );
});

test('pairing two rows leaves a third that waits as it was', () => {
  const { call, code, importRows, rows } = space();
  importRows([['2026-05-01', -500, 'TO CARD']]);
  importRows(
    [
      ['2026-05-02', 500, 'FROM SAVINGS'],
      ['2026-05-03', 500, 'FROM CHECKING'],
    ],
    CARD,
  );
  code('T-0002', 'Savings', { status: 'transfer' });
  const before = rows()[1];
  call('purch_pair_transfer', { out_transaction_id: 'T-0001', in_transaction_id: 'T-0003' });
  expect(rows()[1]).toEqual(before);
});

test("a counterparty's new name holds for its next rows", () => {
  const { call, rows } = space();
  const bring = (date, description) =>
    call('purch_import_statement', {
      name: date,
      account: 'Checking',
      currency: 'USD',
      rows: [{ date, amount: -900, description, counterparty: 'Oak Paper' }],
    });
  bring('2026-05-01', 'TRANSFER ALPHA');
  call('purch_set_vendor', { transaction_id: 'T-0001', vendor: 'Oak & Sons' });
  bring('2026-06-01', 'TRANSFER BETA');
  expect(rows().map(({ vendor }) => vendor)).toEqual(['Oak & Sons', 'Oak & Sons']);
});

test('a rule says that it keeps no status', () => {
  const rule = { label: 'Oak', match: 'oak', category: 'Office supplies', status: 'fee' };
  expect(imported().call('purch_add_rule', rule).note).toContain('keeps no status');
});
