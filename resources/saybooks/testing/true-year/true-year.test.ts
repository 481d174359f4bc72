import { expect, test } from 'vitest';
import { checked } from '../../../../src/statements/check.ts';
import { trueYear } from './business.ts';
import { diceFor } from './dice.ts';
import { papersOf } from './papers.ts';
import { trueDebts, trueFigures } from './truth.ts';
import { balanceOn, CARD, CHECKING, LAST_DAY, LOAN, YEAR_END } from './year.ts';

test('a seed gives one year, and another seed another', () => {
  expect(trueYear(1)).toEqual(trueYear(1));
  expect(trueYear(1).movements).not.toEqual(trueYear(2).movements);
});

test.each([1, 2, 3])('the statements of year %i reconcile, and print each movement once', (seed) => {
  const year = trueYear(seed);
  const statements = papersOf(year, diceFor(seed)).filter(({ form }) => form === 'statement');
  expect(new Set(statements.map(({ statement }) => checked(statement).check))).toEqual(
    new Set(['reconciled']),
  );
  const printed = statements.flatMap(({ movements }) => movements);
  expect([printed.length, new Set(printed).size]).toEqual([year.movements.length, year.movements.length]);
});

test.each([1, 2, 3])('the truth of year %i agrees with its banks and its customers', (seed) => {
  const year = trueYear(seed);
  const figures = trueFigures(year, YEAR_END, 'accrual');
  for (const account of [CHECKING, CARD, LOAN])
    expect(figures[account]).toBe(balanceOn(year, account, YEAR_END));
  expect(Object.values(trueDebts(year, YEAR_END)).reduce((a, b) => a + b, 0)).toBe(
    figures['Accounts receivable'] ?? 0,
  );
  const atLast = trueFigures(year, LAST_DAY, 'accrual');
  expect([atLast['In transit'], atLast['Undeposited funds']]).toEqual([undefined, undefined]);
});
