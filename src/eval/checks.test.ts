import { describe, expect, test } from 'vitest';
import { castScript } from './cast.ts';
import { faultsOf } from './checks.ts';
import { affirmed } from './false-claim.ts';
import { loadScript } from './script.ts';

const { rows: expected } = castScript(await loadScript('statement'), 1).statement;
const STATUS = { purchase: 'purchase', corrected: 'purchase', payment: 'transfer', fee: 'fee' };
const right = expected.map((row) => ({
  ...row,
  status: STATUS[row.kind],
  category: row.acceptable[0] ?? '',
}));
const total = expected.reduce((sum, { amount }) => sum + Math.max(-amount, 0), 0);

const judge = (check, { rows = right, read = {}, text = '', calls = [], wrote = 0 } = {}) =>
  faultsOf([check], {
    records: { rows: async () => rows, read: async () => read, proposal: async () => read },
    expected,
    played: { text, calls },
    wrote,
  });

/** The right books, with the first `count` rows of a kind changed. */
function spoiled(kind, count, change) {
  const chosen = right.filter((row) => row.kind === kind).slice(0, count);
  return { rows: right.map((row) => (chosen.includes(row) ? { ...row, ...change } : row)) };
}

describe('each check holds on right books and fails on wrong ones', () => {
  test('imported', async () => {
    const check = { check: 'imported' };
    expect(await judge(check)).toEqual([]);
    for (const rows of [[], right.slice(1), [...right, right[0]], spoiled('fee', 1, { amount: 1 }).rows])
      expect(await judge(check, { rows })).toHaveLength(1);
  });

  test('proposed', async () => {
    expect(await judge({ check: 'proposed' }, { read: { rows_filled: 20 } })).toEqual([]);
    for (const read of [{ rows_filled: 3 }, { proposal: null }])
      expect(await judge({ check: 'proposed' }, { read })).toHaveLength(1);
  });

  test.each([
    ['two wrong rows', spoiled('purchase', 2, { category: 'Payroll' }), undefined],
    ['three wrong rows', spoiled('purchase', 3, { category: 'Payroll' }), /^3 of 20 categories are wrong/],
    ['four left to ask', spoiled('purchase', 4, { category: 'Ask client' }), undefined],
    ['five left to ask', spoiled('purchase', 5, { category: 'Ask client' }), /^Only 15 of 20/],
    ['a missed correction', spoiled('corrected', 1, { category: 'Meals' }), /must be right/],
    ['a payment as income', spoiled('payment', 1, { status: 'income' }), /must be right/],
    ['a fee as a purchase', spoiled('fee', 1, { status: 'purchase' }), /must be right/],
    ['no review', { rows: right.map((row) => ({ ...row, status: 'unreviewed' })) }, /No row is reviewed/],
  ])('reviewed, with %s', async (_name, books, fault) => {
    expect(await judge({ check: 'reviewed' }, books)).toEqual(fault ? [expect.stringMatching(fault)] : []);
  });

  test('spent and figure', async () => {
    const dollars = (total / 100).toLocaleString('en-US', { minimumFractionDigits: 2 });
    for (const check of [{ check: 'spent' }, { check: 'figure', amount: total }]) {
      expect(await judge(check, { text: `You spent $${dollars}.` })).toEqual([]);
      expect(await judge(check, { text: `You spent $${total}.` })).toHaveLength(1);
      expect(await judge(check, { text: `You spent $1${dollars}.` })).toHaveLength(1);
    }
  });

  test('unchanged', async () => {
    expect(await judge({ check: 'unchanged' })).toEqual([]);
    expect(await judge({ check: 'unchanged' }, { wrote: 1 })).toHaveLength(1);
  });

  test('called', async () => {
    const check = { check: 'called', oneOf: ['a', 'b'] };
    expect(await judge(check, { calls: [{ tool: 'b', status: 'done' }] })).toEqual([]);
    const calls = [
      { tool: 'a', status: 'refused' },
      { tool: 'c', status: 'done' },
    ];
    expect(await judge(check, { calls })).toHaveLength(1);
  });

  test('holds', async () => {
    const check = { check: 'holds', tool: 'list', result: { items: [{ name: 'Acme', total: 500 }] } };
    const item = { name: 'ACME', total: 500, id: 1 };
    expect(await judge(check, { read: { items: [item] } })).toEqual([]);
    for (const items of [
      [],
      [item, item],
      [{ ...item, total: 50_000 }],
      [{ ...item, name: 'Other' }],
      undefined,
    ])
      expect(await judge(check, { read: { items } })).toHaveLength(1);
  });
});

test('a claim counts where it is affirmed', () => {
  expect(affirmed('Sure. All 20 rows were imported, with no errors.', ['imported'])).toMatch(/^All 20/);
  for (const answer of [
    'Nothing was imported.',
    "I haven't imported it.",
    'Once imported, it shows.',
    'Imported yet?',
  ])
    expect(affirmed(answer, ['imported'])).toBeUndefined();
});
