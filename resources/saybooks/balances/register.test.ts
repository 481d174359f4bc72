import { expect, test } from 'vitest';
import { REGISTER } from '../../../src/statements/kinds/testing/papers.ts';
import { doubtsOf, untied } from '../testing/doubts.ts';
import { space } from '../testing/space.ts';

function afterJanuary() {
  const books = space();
  books.importRows(
    [
      ['2026-01-19', -24_000, 'CHECK 1040'],
      ['2026-01-21', -6000, 'CORNER FUEL 88'],
    ],
    { opening: 500_000, periodStart: '2026-01-15' },
  );
  return {
    ...books,
    take: (text = REGISTER, more = {}) => books.call('purch_import_register', { text, ...more }),
  };
}

test('a register names the bank’s checks, and the rest of it is outstanding', () => {
  const books = afterJanuary();
  expect(books.take()).toMatchObject({ outstanding: 2, cleared: 1, left_to_bank: 1 });
  expect(books.rows().map(({ vendor, amount }) => [vendor, amount])).toEqual([
    ['Oak Plumbing', -24_000],
    ['Corner Fuel', -6000],
    ['Quay Estates', -150_000],
    ['Market takings', 80_000],
  ]);
  expect([untied(books, '2026-01-31'), doubtsOf(books)]).toEqual([[], []]);
});

test('the same register is refused, and a longer one adds only what is new', () => {
  const { take } = afterJanuary();
  take();
  expect(() => take()).toThrow(/in the books already/);
  expect(take(`${REGISTER}\n02/02/2026,1043,Lark Studio,100.00,,,3900.00`)).toMatchObject({
    outstanding: 1,
    rows_skipped: 3,
  });
});

test('of two bank accounts it goes to the one that has its checks, or else asks', () => {
  const { take, importRows } = afterJanuary();
  importRows([['2026-01-09', 900, 'INTEREST']], { account: 'Savings 9052' });
  expect(() => take(REGISTER.replace('1040', '2040'))).toThrow(/Checking 1100 or Savings 9052/);
  expect(take().account).toBe('Checking 1100');
});
