import { expect, test } from 'vitest';
import { byTrade } from './trades.ts';

const category = (name, about = '') => ({ name, account: { about } });
const chartOf = (...names) => ({
  offered: names.map((name) => category(name)),
  forRole: () => category('Ask'),
});
const business = chartOf('Meals', 'Groceries', 'Travel', 'Vehicle', 'Utilities');

test.for([
  ['coffee shop', 'Groceries', 'Meals'],
  ['Gas stations', 'Utilities', 'Vehicle'],
  ['hotel restaurant', 'Travel', 'Travel'],
  ['holding company', 'Travel', 'Ask'],
  ['a parking garage', 'Travel', 'Vehicle'],
  ['barber', 'Meals', 'Ask'],
  ['pet shop', 'Groceries', 'Ask'],
])('a %s that the model put in %s goes to %s', ([trade, chosen, wanted]) => {
  expect(byTrade(business, trade, category(chosen)).name).toBe(wanted);
});

test("an account of the person's own is kept where its words fit", () => {
  const gifts = category('Client gifts', 'florists, gift shops');
  expect(byTrade(business, 'Florist', gifts)).toBe(gifts);
  expect(byTrade(business, 'Bait shop', gifts).name).toBe('Ask');
});

test('a household chart has its own names', () => {
  expect(byTrade(chartOf('Dining', 'Groceries'), 'cafe', category('Groceries')).name).toBe('Dining');
});

test('a trade in the vendor’s name counts where the model named none', () => {
  expect(byTrade(business, 'service', category('Utilities'), 'Fern Hotel').name).toBe('Travel');
  expect(byTrade(business, 'supermarket', category('Meals'), 'Fern Foods').name).toBe('Groceries');
});
