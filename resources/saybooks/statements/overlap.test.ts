import { expect, test } from 'vitest';
import { space } from '../testing/space.ts';
import type { Line } from '../testing/statements.ts';

const EXPORT = { opening: null };
const may = (day: number) => `2026-05-${String(day).padStart(2, '0')}`;
const daily = (from: number, to: number, words: string) =>
  Array.from({ length: to - from + 1 }, (_, index): Line => [may(from + index), -275, words]);

test('overlapping exports add each row once, counting repeats', () => {
  const { importRows, rows } = space();
  importRows([...daily(1, 6, 'CITY FARE'), [may(6), -275, 'CITY FARE']], EXPORT);
  expect(
    importRows(
      [[may(6), -275, 'CITY FARE'], [may(6), -275, 'CITY FARE'], ...daily(3, 8, 'CITY FARE')],
      EXPORT,
    ),
  ).toMatchObject({ rows_in: 3, rows_skipped: 5 });
  expect(rows()).toHaveLength(10);
});

test("the last day's charge of one month is not the first day's of the next", () => {
  for (const details of [{}, EXPORT]) {
    const { importRows } = space();
    importRows([[may(31), -275, 'CITY FARE']], details);
    expect(importRows([['2026-06-01', -275, 'CITY FARE']], details).rows_in).toBe(1);
  }
});

test('the reconciled statement wins over an export, the coding stays, and what is left over is shown', () => {
  const { importRows, code, rows, call } = space();
  importRows(
    [
      [may(2), -1240, 'SQ *FERN'],
      [may(7), -5000, 'OAKPPR 0012'],
      [may(9), -999, 'PENDING HOTEL HOLD'],
    ],
    EXPORT,
  );
  code('T-0001', 'Meals');
  const printed = importRows([
    [may(4), -1240, 'Fern Cafe Portland'],
    [may(8), -5000, 'Oak Paper'],
    [may(20), -700, 'Swift Rail'],
  ]);
  expect(printed).toMatchObject({
    rows_in: 1,
    rows_skipped: 2,
    meta: { flags: [expect.stringMatching(/1 row left over.*T-0003/)] },
  });
  expect(rows()[0]).toMatchObject({
    id: 'T-0001',
    date: may(4),
    description: 'Fern Cafe Portland',
    category: 'Meals',
  });

  expect(() => call('purch_discard_transaction', { transaction_id: 'T-0001', reason: 'x' })).toThrow(
    /part of the balance/,
  );
  call('purch_discard_transaction', { transaction_id: 'T-0003', reason: 'A hold that fell away' });
  expect(call('purch_accounts').items).toMatchObject([{ balance: -6940, chain_issues: [] }]);
});

test('an export that comes after the statement changes none of its rows', () => {
  const { importRows, rows } = space();
  importRows([[may(4), -1240, 'Fern Cafe Portland']]);
  expect(
    importRows(
      [
        [may(2), -1240, 'SQ *FERN'],
        ['2026-06-02', -1240, 'SQ *FERN'],
      ],
      EXPORT,
    ).rows_in,
  ).toBe(1);
  expect(rows().map(({ date }) => date)).toEqual([may(4), '2026-06-02']);
});

test('a daily charge that posts two days late is matched all the way along', () => {
  const { importRows } = space();
  importRows(daily(1, 15, 'CTY FARE 01'), EXPORT);
  const printed = importRows(daily(3, 17, 'City Fare'));
  expect([printed.rows_in, printed.chain_issues]).toEqual([0, undefined]);
});

test("a month's last purchase is found on the next month's statement", () => {
  const { importRows, rows } = space();
  importRows(
    [
      [may(20), -100, 'OAK PAPER'],
      [may(30), -1240, 'SQ *FERN'],
    ],
    EXPORT,
  );
  importRows([[may(21), -100, 'Oak Paper']]);
  expect(importRows([['2026-06-01', -1240, 'Fern Cafe']], { opening: -100 }).chain_issues).toBeUndefined();
  expect(rows()).toHaveLength(2);
});

test("the bank's id decides, for and against", () => {
  const { importFile } = space();
  importFile(
    [
      [may(2), -500, 'PENDING', 'a1'],
      [may(12), -300, 'CITY FARE', 'b1'],
    ],
    EXPORT,
  );
  expect(
    importFile(
      [
        [may(10), -500, 'OAK PAPER', 'a1'],
        [may(12), -300, 'CITY FARE', 'b2'],
      ],
      EXPORT,
    ),
  ).toMatchObject({ skipped: [{ id: 'T-0001' }], rows_in: 1 });
});

test('discarding a statement leaves the rows that another lists', () => {
  const { importRows, call, rows } = space();
  importRows(daily(1, 4, 'CITY FARE'), EXPORT);
  importRows(daily(3, 6, 'CITY FARE'), EXPORT);
  expect(call('purch_discard_source', { source_id: 'SRC-0001', reason: 'Wrong file' }).rows_removed).toBe(2);
  expect(rows().map(({ date }) => date)).toEqual([3, 4, 5, 6].map(may));
  expect(importRows(daily(1, 4, 'CITY FARE'), EXPORT)).toMatchObject({
    source: 'SRC-0003',
    transactions: [{ id: 'T-0007' }, { id: 'T-0008' }],
  });
});

test('ids that a bank uses again in each download join no rows', () => {
  const { call, rows } = space();
  const download = (...lines: [string, number, string][]) =>
    call('purch_import_statement', {
      account: 'Checking',
      currency: 'USD',
      rows: lines.map(([date, amount, description], at) => ({
        date,
        amount,
        description,
        bank_id: `${at + 1}`,
      })),
    });
  download(['2026-01-25', -2000, 'CITY PARKING'], ['2026-01-30', -900, 'FERN CAFE']);
  download(['2026-02-01', -2000, 'ELM HOSTING'], ['2026-02-09', -700, 'OAK PAPER']);
  expect(rows()).toHaveLength(4);
});
