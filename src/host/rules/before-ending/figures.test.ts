import { expect, test } from 'vitest';
import { figureMismatch, unbackedFigures } from './figures.ts';

const result = {
  text: '{"total":43217,"rows":[{"id":"T-0020","date":"2026-09-04","amount":-180000}],"fees":"$14.68"}',
  integers: 'minor',
};
const message = { text: 'Invoice them 3k, less the 12,50 € that I owe.', integers: 'major' };
const unbacked = (answer, sources = [result, message]) => unbackedFigures(answer, sources);

test.for([
  '$432.17',
  '432.17',
  'USD 432.17',
  '432,17 €',
  '43217 cents',
  '-$1,800.00',
  '$1,800',
  '1.800,00 €',
  '$14.68',
  '$3,000',
  '€12.50',
  '$0.00',
])('%s is backed', (figure) => expect(unbacked(`That makes **${figure}**.`)).toEqual([]));

test.for(['$43,217', '$432', '$4,321.70', '446.85', '$2,026', '$20', '£99', '75 dollars', '1 234,56 €'])(
  '%s is not',
  (figure) => {
    expect(unbacked(`That makes ${figure}, I think.`)).toEqual([figure]);
  },
);

test('counts, dates, versions and percentages are not money', () => {
  expect(unbacked('There are 21 rows from 04.09.2026 at 10:30, 12.50% of them in version 1.20.3.')).toEqual(
    [],
  );
});

test("minor units follow the result's currency", () => {
  expect(unbacked('¥1,500', [{ text: '{"currency":"JPY","total":1500}', integers: 'minor' }])).toEqual([]);
  expect(unbacked('KWD 1.234', [{ text: '{"currency":"KWD","total":1234}', integers: 'minor' }])).toEqual([]);
});

test('a server that does not speak of cents may mean dollars', () => {
  expect(unbacked('$120,000', [{ text: '{"salary":120000}', integers: 'either' }])).toEqual([]);
});

test.for([
  ['three hours at $80', { price: 80, quantity: 3 }, undefined],
  ['10 hours at $85, so $850', { price: 85, quantity: 10 }, undefined],
  ['1.200,50 € für das Logo', { price: 1200.5, quantity: 1 }, undefined],
  ['they paid $1.2k', { amount: 1200 }, undefined],
  ['they paid $300', { amount: 30_000 }, 'the model wrote 30000, which is not in your message'],
  ['they paid $300', {}, '$300 from your message would not be in it'],
  ['they paid it all', { amount: 20 }, 'the model wrote 20, which is not in your message'],
  ['they paid it all', { amount: -500 }, 'the model wrote 500, which is not in your message'],
  ['$850 and $150', { price: 850, plus: [{ price: 15 }] }, '$150 from your message would not be in it'],
])('"%s" as %j has this mismatch: %s', ([said, args, mismatch]) => {
  expect(figureMismatch(said, args)).toBe(mismatch);
});
