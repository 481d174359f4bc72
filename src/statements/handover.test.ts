import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checked } from './check.ts';
import { toHandover } from './handover.ts';
import { readText } from './read-text.ts';
import type { Statement } from './statement.ts';

const STATEMENT = checked({
  account: 'Visa 4421',
  kind: 'card',
  currency: 'USD',
  periodStart: '2026-08-24',
  periodEnd: '2026-09-23',
  opening: -180000,
  closing: -1240,
  check: 'unchecked',
  rows: [
    { date: '2026-08-28', amount: 180000, description: 'PAYMENT THANK YOU' },
    { date: '2026-09-04', amount: -1240, description: 'CORNER BAKERY' },
  ],
});

test('the form is pinned', () => {
  expect(toHandover(STATEMENT).split('\n')).toEqual([
    'Statement read by hostel. Money out is negative.',
    'Account: Visa 4421',
    'Kind: card',
    'Currency: USD',
    'Period start: 2026-08-24',
    'Period end: 2026-09-23',
    'Opening balance: -1800.00',
    'Closing balance: -12.40',
    '2026-08-28\tPAYMENT THANK YOU\t1800.00',
    '2026-09-04\tCORNER BAKERY\t-12.40',
    'Row count: 2',
    'Total in: 1800.00',
    'Total out: -12.40',
    '',
  ]);
});

test('any statement comes back as it went', async () => {
  const day = fc
    .date({ min: new Date(0), max: new Date('2090-01-01'), noInvalidDate: true })
    .map((date) => date.toISOString().slice(0, 10));
  const money = fc.integer({ min: -1e12, max: 1e12 });
  const words = fc.string({ unit: 'grapheme' }).map((text) => text.replace(/[\s\p{C}]+/gu, ' ').trim());
  const statements = fc.record({
    account: fc.option(words.filter(Boolean)),
    kind: fc.constantFrom('bank', 'card', 'other', null),
    currency: fc.constantFrom('USD', 'JPY', 'KWD', null),
    periodStart: fc.option(day),
    periodEnd: fc.option(day),
    opening: fc.option(money),
    closing: fc.option(money),
    check: fc.constant('unchecked'),
    rows: fc.array(fc.record({ date: day, amount: money, description: words })),
  });
  const holds = (statement: Statement) => {
    expect(readText(toHandover(statement)).statements).toEqual([checked(statement)]);
  };
  await fc.assert(fc.property(statements, holds), { seed: 1 });
});

test.each(['\n', '\r', '\u2028', '\u0085', '\t'])(
  'a description with %j forges no line or field',
  (separator) => {
    const description = `Shop${separator}2026-09-05\tForged\t999.00${separator}Closing balance: 0.00`;
    const [read] = readText(
      toHandover({ ...STATEMENT, rows: STATEMENT.rows.map((row) => ({ ...row, description })) }),
    ).statements;
    expect(read).toMatchObject({ check: 'reconciled', rows: [{ amount: 180000 }, { amount: -1240 }] });
  },
);

test.each([
  ['a lost row', /2026-09-04.*\n/, '', 'it should have 2 rows and has 1'],
  ['a changed amount', '\t-12.40', '\t-12.00', 'its rows do not add up to the totals below them'],
  ['a lost ending', /Row count[^]*/, '', 'the row count below the rows is missing'],
  ['a lost title and a lost row', /^.*\n|2026-09-04.*\n/g, '', 'it should have 2 rows and has 1'],
  ['a date that is none', '09-04\t', '09-31\t', '"2026-09-31" is no date'],
])('%s is refused', (_, from, to, why) => {
  expect(() => readText(toHandover(STATEMENT).replace(from, to))).toThrow(why);
});

test('a statement with no currency goes into books of any', () => {
  const text = toHandover({ ...STATEMENT, currency: null });
  expect(readText(text, { currency: 'KWD' }).statements[0]!.closing).toBe(-12400);
  expect(() => readText(text, { currency: 'JPY' })).toThrow('-12.40 has more decimals than JPY can have.');
});
