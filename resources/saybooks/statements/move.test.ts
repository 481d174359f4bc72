import { expect, test } from 'vitest';
import { space } from '../testing/space.ts';
import { CARD, type Line, statementText } from '../testing/statements.ts';

const MAY: Line[] = [
  ['2026-05-04', -450, 'FERN CAFE'],
  ['2026-05-09', -9000, 'SWIFT RAIL'],
];
const OTHER = { ...CARD, account: 'Business card' };
const balances = ({ call }: ReturnType<typeof space>) =>
  call('purch_accounts').items.map(({ name, balance }) => [name, balance]);

test('a moved statement keeps its ids and coding, and the next one follows it', () => {
  const books = space();
  books.importRows([['2026-04-04', -100, 'OAK PAPER']], CARD);
  books.importRows(MAY, { ...OTHER, opening: -100 });
  books.code('T-0002', 'Meals');
  books.call('purch_move_source', { source_id: 'SRC-0002', account_id: 'visa' });
  expect(books.rows()[1]).toMatchObject({ id: 'T-0002', account: 'Visa 4421', category: 'Meals' });
  expect(balances(books)).toEqual([
    ['Visa 4421', -9550],
    ['Business card', 0],
  ]);
  expect(books.importRows([['2026-06-04', -100, 'OAK PAPER']], { ...OTHER, opening: -9550 }).account).toBe(
    'Visa 4421',
  );
});

test('merging a card that became two keeps each row once, with its coding and receipt', () => {
  const books = space();
  books.importRows(MAY, { ...OTHER, opening: null });
  books.code('T-0002', 'Travel');
  books.call('purch_add_receipt', { text: 'Swift Rail\n2026-05-09\nTotal 90.00' });
  books.importRows(MAY, CARD);
  books.call('purch_merge_accounts', { from: 'Business card', into: 'Visa 4421' });
  expect(balances(books)).toEqual([['Visa 4421', -9450]]);
  expect(books.rows().map(({ category }) => category)).toEqual(['Uncategorised', 'Travel']);
  expect(books.call('purch_receipts').items[0].transaction_id).toBe('T-0004');
});

test('a renamed account is still found under its old name', () => {
  const books = space();
  books.importRows(MAY, { account: null }, { account: 'Everyday' });
  books.call('purch_update_account', { account_id: 'Everyday', name: 'Operating' });
  expect(
    books.importRows(
      [['2026-06-04', -100, 'OAK PAPER']],
      { account: null, opening: -9450 },
      { account: 'Everyday' },
    ).account,
  ).toBe('Operating');
});

test('a replaced statement keeps its coding, even on a row whose amount was put right', () => {
  const books = space();
  books.importRows([...MAY, ['2026-05-20', -1, 'STRAY MARK']]);
  books.code('T-0001', 'Meals');
  books.code('T-0002', 'Travel');
  const text = statementText([MAY[0]!, ['2026-05-09', -9900, 'SWIFT RAIL']]);
  expect(books.call('purch_replace_source', { source_id: 'SRC-0001', text })).toMatchObject({
    rows_in: 1,
    rows_removed: 2,
  });
  expect(books.rows()).toMatchObject([
    { id: 'T-0001', category: 'Meals' },
    { amount: -9900, category: 'Travel' },
  ]);
  expect(books.call('purch_sources').count).toBe(1);
});

test('merging keeps the notes of both rows, typed balances and outstanding checks', () => {
  const books = space();
  books.importRows(MAY, { ...OTHER, opening: null });
  books.importRows(MAY, CARD);
  for (const [transaction_id, note] of Object.entries({
    'T-0001': 'Ask Jo',
    'T-0002': 'Fair',
    'T-0004': 'Leeds',
  }))
    books.call('purch_note_transaction', { transaction_id, note });
  books.call('gl_record_balance', { account: 'Business card', date: '2026-05-05', amount: -450 });
  const rows = [{ date: '2026-05-30', amount: -7, description: 'Stamp' }];
  books.call('purch_add_outstanding', { account_id: 'Business card', rows });
  books.call('purch_merge_accounts', { from: 'Business card', into: 'Visa 4421' });
  expect(books.rows().map(({ note }) => note)).toEqual(['Ask Jo', 'Leeds\nFair', undefined]);
  expect(books.call('gl_balances').items.map(({ source }) => source)).toEqual([
    'printed',
    'typed',
    'printed',
  ]);
  expect(books.call('purch_outstanding').items).toMatchObject([{ account: 'Visa 4421' }]);
});
