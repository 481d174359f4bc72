import { expect, test } from 'vitest';
import { modulesCued } from './module-offer.ts';

const off = [
  { name: 'solo', cues: ['invoice'] },
  { name: 'gl', cues: ['balance sheet', 'p&l'] },
];
const cued = (said) => modulesCued(said, off).map(({ name }) => name);

test('a cue offers its module', () => {
  expect([cued('Which Invoices are open?'), cued('Show the P&L.')]).toEqual([['solo'], ['gl']]);
});

test('a part of a word or of a phrase does not', () => {
  expect(cued('What is the balance of invoicely.csv?')).toEqual([]);
});
