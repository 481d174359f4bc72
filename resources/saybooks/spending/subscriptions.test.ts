import { expect, test } from 'vitest';
import { space } from '../testing/space.ts';
import { CARD, type Line } from '../testing/statements.ts';

/** A statement a month. Each has a cafe visit on the same day at another price, and the charge if it has a price. */
function charged(prices: (number | null)[]) {
  const books = space();
  for (const [index, price] of prices.entries()) {
    const day = `2026-0${index + 1}-05`;
    const lines: Line[] = [[day, -400 - index * 37, 'FERN CAFE']];
    books.importRows(price ? [...lines, [day, -price, 'CLOUDLOFT.COM']] : lines, CARD);
  }
  return { ...books, list: () => books.call('purch_subscriptions', { as_of: '2026-09-30' }) };
}

test('a steady charge is detected, with its price change and its missed month', () => {
  const { items, monthly_equivalent } = charged([2500, 2500, null, 2500, 2900]).list();
  expect(items).toMatchObject([
    {
      vendor: 'Cloudloft',
      cadence: 'monthly',
      origin: 'detected',
      derived_status: 'active',
      missed: ['2026-03-05'],
      price_changes: [{ date: '2026-05-05', from: '$25.00', to: '$29.00' }],
      next_expected: '2026-06-05',
    },
  ]);
  expect(monthly_equivalent).toMatchObject([{ currency: 'USD', amount: 2900 }]);
});

test("it has lapsed after two misses on its own account's statements, and not on another's", () => {
  expect(charged([2500, 2500, 2500, null, null]).list()).toMatchObject({
    items: [{ derived_status: 'lapsed' }],
    monthly_equivalent: [],
  });
  const { importRows, list } = charged([2500, 2500, 2500]);
  for (const month of [4, 5]) importRows([[`2026-0${month}-09`, -month, 'OAK PAPER']]);
  expect(list().items).toMatchObject([{ derived_status: 'active' }]);
});

test('one that came from a review goes when the review is corrected', () => {
  const { code, list, call } = charged([2500]);
  code('T-0002', 'Software');
  expect(call('purch_spend').subscriptions.items).toEqual([
    { vendor: 'Cloudloft', cadence: 'monthly', amount_display: '$25.00' },
  ]);
  code('T-0002', 'Training');
  expect(list().items).toEqual([]);
});

test('one can be declared once, and ended under either name, and a later charge is shown', () => {
  const { call, list } = charged([2500, 2500, 2500]);
  const yearly = { vendor: 'Guild Dues', cadence: 'yearly', amount: 12_000 };
  const { id } = call('purch_declare_subscription', yearly);
  expect(() => call('purch_declare_subscription', { ...yearly, amount: 12_500 })).toThrow(/already declared/);
  expect(list().monthly_equivalent[0].amount).toBe(3500);
  call('purch_cancel_subscription', {
    subscription_id: list().items[0].id,
    reason: 'Cancelled',
    ended_on: '2026-02-20',
  });
  call('purch_end_subscription', { subscription_id: id, reason: 'Left' });
  expect(list()).toMatchObject({
    items: [{ derived_status: 'ended', charged_since_it_ended: ['2026-03-05'] }, { derived_status: 'ended' }],
    monthly_equivalent: [],
  });
});
