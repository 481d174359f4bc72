import { expect, test } from 'vitest';
import { doubtsOf } from '../testing/doubts.ts';
import { space } from '../testing/space.ts';

test('the doubts follow a write, its undo, and a write by another process', () => {
  const books = space();
  const other = space('business', books.books.file);
  books.importRows([['2026-01-05', -1000, 'OAK PAPER']], { opening: 5000 });
  const wrong = { account: 'Checking', date: '2026-01-31', amount: 1 };
  const steps = [
    () => {},
    () => books.call('gl_record_balance', wrong),
    () => books.call('core_undo'),
    () => other.call('gl_record_balance', wrong),
  ];
  expect(steps.map((step) => (step(), doubtsOf(books).length))).toEqual([0, 1, 0, 1]);
});
