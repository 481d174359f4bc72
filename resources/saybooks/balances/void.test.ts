import { expect, test } from 'vitest';
import { balanceOn, doubtsOf, settle, untied } from '../testing/doubts.ts';
import { space } from '../testing/space.ts';

function withAStaleCheck() {
  const books = space();
  const { call, importRows } = books;
  importRows([['2026-01-05', -1000, 'OAK PAPER']], { opening: 501_000 });
  const check = { date: '2026-01-28', amount: -150_000, description: 'Quay Estates', check_number: '1041' };
  call('purch_add_outstanding', { account_id: 'Checking', rows: [{ ...check, category: 'Rent' }] });
  importRows([], { opening: 500_000, periodStart: '2026-02-01', periodEnd: '2026-05-31' });
  call('gl_close_period', { through: '2026-03-31', reason: 'Filed' });
  const outstanding = (as_of?: string) =>
    call('purch_outstanding', { as_of }).items.map(({ amount }) => amount);
  return { ...books, outstanding };
}

test('a stale check of a locked month is voided on the first open day', () => {
  const books = withAStaleCheck();
  const before = books.call('gl_trial_balance', { as_of: '2026-03-31' });
  settle(books, 'remove');
  expect(books.call('gl_trial_balance', { as_of: '2026-03-31' })).toEqual(before);
  expect(books.rows().at(-1)).toMatchObject({
    date: '2026-04-01',
    amount: 150_000,
    description: 'Void of check 1041, Quay Estates',
    vendor: 'Quay Estates',
    category: 'Rent',
  });
  expect([books.outstanding('2026-03-31'), books.outstanding()]).toEqual([[-150_000], []]);
  expect([untied(books, '2026-03-31'), untied(books, '2026-05-31'), doubtsOf(books)]).toEqual([[], [], []]);
  expect(balanceOn(books, '2026-05-31')).toBe(500_000);
  books.call('core_undo');
  expect([books.outstanding(), doubtsOf(books).length]).toEqual([[-150_000], 1]);
});

test('it is voided on a day of the person’s choice, and counts again if the bank pays it after all', () => {
  const books = withAStaleCheck();
  const discard = (date: string) =>
    books.call('purch_discard_transaction', { transaction_id: 'T-0002', reason: 'Lost', date });
  expect(() => discard('2026-03-15')).toThrow(/locked/);
  discard('2026-05-20');
  expect([books.outstanding('2026-05-19'), books.outstanding('2026-05-20')]).toEqual([[-150_000], []]);
  books.importRows([['2026-06-03', -150_000, 'CHECK 1041']], { opening: 500_000 });
  expect([balanceOn(books, '2026-06-30'), untied(books, '2026-06-30')]).toEqual([350_000, []]);
});
