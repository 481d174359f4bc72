import { expect, test } from 'vitest';
import { doubtsOf, settle } from '../testing/doubts.ts';
import { space } from '../testing/space.ts';

function underTwoNames(amounts = [-1000, 90_000]) {
  const books = space();
  const add = (account: string, [out, into]: number[], more: string) =>
    books.importRows(
      [
        ['2026-01-05', out!, `OAK PAPER${more}`],
        ['2026-01-09', into!, `CEDAR BOOKS${more}`],
      ],
      { account, opening: 500_000 },
    );
  add('Oak Checking 1234', [-1000, 90_000], '');
  add('Operating account', amounts, ' REF 7');
  return books;
}

test('one statement on two accounts is a doubt, and its answer merges them undoably', () => {
  const books = underTwoNames();
  expect(doubtsOf(books)).toMatchObject([{ kind: 'duplicate', from: '2026-01-01', to: '2026-01-31' }]);
  settle(books, 'same');
  expect(books.call('purch_accounts').items).toMatchObject([{ name: 'Oak Checking 1234', balance: 589_000 }]);
  expect([books.rows().length, doubtsOf(books)]).toEqual([2, []]);
  books.call('core_undo');
  settle(books, 'different');
  expect([books.rows().length, doubtsOf(books)]).toEqual([4, []]);
});

test('equal balances over other amounts are no doubt', () => {
  expect(doubtsOf(underTwoNames([-2000, 91_000]))).toEqual([]);
});
