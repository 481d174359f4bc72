import { expect, test } from 'vitest';
import { proveSeed } from '../testing/true-year/proof.ts';

const SLOW = { timeout: 120_000 };

test.each([1, 111])(
  'with nothing withheld, year %i ends ready in every month, with true figures',
  SLOW,
  (seed) => {
    expect(proveSeed(seed)).toMatchObject({ withheld: [], ready: 12, faults: [] });
  },
);

test.each([6])(
  'with a statement withheld, the months of year %i that are wrong are not ready',
  SLOW,
  (seed) => {
    const { withheld, caught, faults } = proveSeed(seed);
    expect(faults).toEqual([]);
    expect([withheld.length, caught]).not.toContain(0);
  },
);

test('the property fails when one row is quietly coded wrong', SLOW, () => {
  const { faults } = proveSeed(1, ({ call, rows }) => {
    const { id } = rows().find(({ category }) => category === 'Rent');
    call('purch_review_transaction', { transaction_id: id, category: 'Utilities' });
  });
  expect(faults).toEqual([expect.stringMatching(/^Ready on .* Rent \(accrual\) is \d+, and truly \d+/)]);
});
