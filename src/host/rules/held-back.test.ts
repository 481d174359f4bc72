import { expect, test } from 'vitest';
import { mayHoldBack, saysSave } from './held-back.ts';

test.for([
  ['many thanks', true],
  ['Don’t import it', true],
  ['what if we import this one?', true],
  ['look it over, but wait', true],
  ['import this, thanks', false],
  ["Import it but don't categorise anything", false],
  ['could you add this?', false],
])('"%s" may hold back an import: %s', ([said, held]) => {
  expect(mayHoldBack({ said, waiting: [] }, { title: 'Import a statement' })).toBe(held);
});

test.for([
  ['No, the cafe is Meals. Then post them.', true],
  ['move the cafe and you can finalise', true],
  ['Thanks. Save them.', true],
  ['the post office is Shipping', false],
  ['record it as Meals', false],
  ["don't save it", false],
  ['show me first, then save', false],
  ['Post them all, but fix the cafe first.', true],
  ['first move the cafe to Meals, then save', true],
  ['save them, but let me fix the cafe first', false],
  ['preview first, then save', false],
])('"%s" is an order to save: %s', ([said, order]) => {
  expect(saysSave(said)).toBe(order);
});
