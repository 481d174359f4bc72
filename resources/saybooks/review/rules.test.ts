import { expect, test } from 'vitest';
import { reviewing, times } from '../testing/queue.ts';
import { CARD } from '../testing/statements.ts';

test('a rule tests amount, direction and account, and outranks history', () => {
  const { call, pay, proposed, importRows, queue } = reviewing();
  pay(times(9, () => ['ZORVEX 77', -30_000, 'Meals']));
  const add = (label: string, category: string, tests: object) =>
    call('purch_add_rule', { label, category, match: 'zorvex', ...tests });
  add('Large', 'Equipment', { min_amount: 25_000, direction: 'out' });
  add('Small', 'Office supplies', { max_amount: 999 });
  expect(proposed(['ZORVEX 78', -30_000], ['ZORVEX 79', -999], ['ZORVEX 80', 30_000])).toMatchObject([
    { category: 'Equipment', source: 'Your rule: Large', sure: true, others: ['Meals'] },
    { category: 'Office supplies' },
    { category: null },
  ]);
  importRows([['2026-03-01', -5000, 'ZORVEX 81']], CARD);
  pay([['ZORVEX 82', -5000]]);
  expect(add('Card', 'Travel', { account: 'Visa' })).toMatchObject({
    account: 'Visa 4421',
    unreviewed_rows_it_fits: 1,
  });
  expect(queue().find(({ category }) => category === 'Travel').rows).toMatchObject([
    { description: 'ZORVEX 81' },
  ]);
});

test('a rule may look for figures', () => {
  const { call, proposed } = reviewing();
  call('purch_add_rule', { label: 'Unit', category: 'Rent', match: 'unit 12' });
  expect(
    proposed(['ZORVEX UNIT 12', -500], ['ZORVEX UNIT 34', -500]).map(({ category }) => category),
  ).toEqual(['Rent', null]);
});

test('a rule is not sure where its text is only part of a word or number', () => {
  const { call, proposed } = reviewing();
  call('purch_add_rule', { label: 'Fuel', category: 'Vehicle', match: 'shell' });
  call('purch_add_rule', { label: 'Unit', category: 'Rent', match: 'unit 12' });
  const lines = proposed(
    ['SHELL5744', -900],
    ['ZELLE TO SHELLEY QUILL', -800],
    ['ARDO UNIT 12', -700],
    ['BRIX UNIT 125', -600],
  );
  expect(lines.map(({ confidence }) => confidence)).toEqual(['sure', 'likely', 'sure', 'likely']);
});

test('a rule splits by amounts and shares, to the cent, and not a row that is too small', () => {
  const { call, proposed, decide, rows } = reviewing();
  const parts = [
    { category: "Owner's draw", percent: 33.33 },
    { category: 'Bank fees', amount: 500 },
  ];
  expect(
    call('purch_add_rule', { label: 'Shared', match: 'Zorvex', category: 'Utilities', parts }),
  ).toMatchObject({ parts });
  const [line, small] = proposed(['ZORVEX', -10_001], ['ZORVEX', -600]);
  expect([line.category, small.category]).toEqual(['Split', null]);
  decide(line, 'Split');
  expect(rows()[0].parts).toEqual([
    { category: 'Utilities', amount: -6168 },
    { category: "Owner's draw", amount: -3333 },
    { category: 'Bank fees', amount: -500 },
  ]);
});

test('a rule’s parts follow a merged category', () => {
  const { call } = reviewing();
  call('purch_add_rule', {
    label: 'Half',
    match: 'zorvex',
    category: 'Rent',
    parts: [{ category: 'Vehicle', percent: 50 }],
  });
  call('purch_rename_category', { from: 'Vehicle', to: 'Travel', reason: 'one is enough' });
  expect(call('purch_rules').items[0].parts).toEqual([{ category: 'Travel', percent: 50 }]);
});

test.for([
  [{ min_amount: 9, max_amount: 1 }, 'least amount is above'],
  [{ parts: [{ category: 'Meals' }] }, 'an amount or a percent'],
  [{ parts: [60, 40].map((percent) => ({ category: 'Meals', percent })) }, 'leaves nothing'],
  [{ account: 'Meals' }, 'not a bank or card account'],
] as const)('a rule with %j is refused', ([more, why]) => {
  const { call } = reviewing();
  expect(() => call('purch_add_rule', { label: 'A', match: 'a', category: 'Rent', ...more })).toThrow(why);
  expect(call('purch_rules').count).toBe(0);
});
