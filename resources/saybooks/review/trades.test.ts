import { expect, test } from 'vitest';
import { byTrade } from './trades.ts';

const chartOf = (...names) => ({ offered: names.map((name) => ({ name })) });
const business = chartOf('Meals', 'Groceries', 'Travel', 'Vehicle', 'Utilities', 'Client gifts');

test.for([
  ['coffee shop', 'Groceries', 'Meals'],
  ['Gas stations', 'Utilities', 'Vehicle'],
  ['natural gas supplier', 'Vehicle', 'Vehicle'],
  ['hotel restaurant', 'Travel', 'Travel'],
  ['bakery', 'Client gifts', 'Client gifts'],
  ['holding company', 'Travel', 'Travel'],
  ['barber', 'Travel', 'Travel'],
  ['pet shop', 'Groceries', 'Groceries'],
])('a %s that the model put in %s goes to %s', ([trade, chosen, wanted]) => {
  expect(byTrade(business, trade, { name: chosen }).name).toBe(wanted);
});

test('a household chart has its own names', () => {
  expect(byTrade(chartOf('Dining', 'Groceries'), 'cafe', { name: 'Groceries' }).name).toBe('Dining');
});
