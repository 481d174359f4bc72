import { expect, test } from 'vitest';
import { space } from '../testing/space.ts';
import { CARD, type Line, statementText } from '../testing/statements.ts';

const month = (number: number): Line[] => [[`2026-0${number}-04`, -100 * number, 'FERN CAFE']];

test.each([
  ['Oak Checking 1234', 'River Valley Checking 1234', true],
  ['Oak Business Checking 1234', 'Elm Business Checking 1234', true],
  ['Oak Checking 1234', 'Oak Savings 1234', true],
  ['Oak Checking 1234', 'Checking 1234', false],
  ['Oak Bank Checking 1234', 'OAK PLUS CHEQUING xxxx1234', false],
  ['Oak Checking 1234', 'Account ending in 1234', false],
])('after %s, %s opens another account: %s', (first, second, isNew) => {
  const { importRows } = space();
  importRows(month(1), { account: first });
  expect(importRows(month(2), { account: second }).account_new).toBe(isNew);
});

test('the bank that the person named counts, on the account or in the call', () => {
  const { importRows, call } = space();
  call('purch_add_account', {
    name: 'Wages account',
    kind: 'bank',
    currency: 'USD',
    last4: '1234',
    institution: 'Oak',
  });
  expect(importRows(month(1), { account: 'Checking 1234' }).account).toBe('Wages account');
  expect(importRows(month(2), { account: 'Checking 1234' }, { account: 'Elm Checking 1234' })).toMatchObject({
    account: 'Elm Checking 1234',
    account_new: true,
  });
  expect(() => importRows(month(3), { account: 'Checking 1234' })).toThrow(
    /More than one account.*Wages account, Elm Checking 1234/,
  );
  expect(importRows(month(3), { account: 'Checking 1234' }, { account: 'Wages account' }).account).toBe(
    'Wages account',
  );
});

test("a statement is not replaced by another account's", () => {
  const { importRows, call } = space();
  importRows(month(1), { account: 'Oak Checking 1234' });
  const replace = (details) =>
    call('purch_replace_source', {
      source_id: 'SRC-0001',
      text: statementText(month(1), { opening: 5, ...details }),
    });
  for (const other of [
    CARD,
    { account: null, kind: 'card' },
    { account: 'Oak Checking 9999' },
    { account: 'Elm Checking 1234' },
  ])
    expect(() => replace(other)).toThrow(/is of Oak Checking 1234/);
  expect(replace({ account: 'Checking 1234' }).replaced).toBe('SRC-0001');
});

test.each([
  ['the same month', { periodStart: '2026-01-01', periodEnd: '2026-01-31' }],
  ['a cycle that overlaps it', { periodStart: '2026-01-15', periodEnd: '2026-02-14' }],
])('a statement with other balances for %s is not taken in on its label', (_when, period) => {
  const { importRows, rows } = space();
  const fee: Line[] = [['2026-01-31', -1500, 'MONTHLY FEE']];
  importRows(fee, { account: 'Checking 1234', opening: 100_000 });
  const other = { account: 'Checking 1234', opening: 700_000, ...period };
  for (const args of [{}, { account: 'Checking 1234' }])
    expect(() => importRows(fee, other, args)).toThrow(/other balances.*\$985\.00.*\$6,985\.00/);
  expect(importRows(fee, other, { account: 'Elm Checking 1234' }).account_new).toBe(true);
  expect(
    rows()
      .map(({ account }) => account)
      .sort(),
  ).toEqual(['Checking 1234', 'Elm Checking 1234']);
});
