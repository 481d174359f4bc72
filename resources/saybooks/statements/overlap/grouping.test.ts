import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../../ledger/dates.ts';
import { doubtsOf } from '../../testing/doubts.ts';
import { space } from '../../testing/space.ts';
import type { Line } from '../../testing/statements.ts';

const EXPORT = { opening: null };
const jan = (day: number) => addDays('2025-12-31', day);

test('thousands of rows of one amount, again a day later in other words, are matched or doubted one to one', () => {
  const lines = (shift: number, words: string) =>
    Array.from({ length: 1500 }, (_, row): Line => [jan(1 + shift + (row % 20)), -500, `${words} ${row}`]);
  const books = space();
  books.importRows(lines(0, 'GATE'), EXPORT);
  books.importRows(lines(1, 'TOLL ROAD'), EXPORT);
  expect(books.call('purch_doubts', { limit: 1 }).count).toBeGreaterThan(1400);
  expect(books.importRows(lines(2, 'Turnpike')).rows_in).toBe(0);
  expect([books.call('purch_transactions').count, doubtsOf(books)]).toEqual([1500, []]);
}, 30_000);

test(
  'the rows and doubts are the same in any order of import, and statements leave none',
  { timeout: 60_000 },
  async () => {
    const PAYEES = [
      ['CITY FARE', 'Cty Fare 01'],
      ['FERN CAFE', 'SQ *FERN'],
      ['OAK PAPER', 'Oak Paper Portland'],
    ];
    const charge = fc.record({
      day: fc.integer({ min: 4, max: 59 }),
      lag: fc.nat(3),
      payee: fc.nat(2),
      amount: fc.constantFrom(-500, -275),
    });
    const order = fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 3 });
    await fc.assert(
      fc.property(fc.array(charge, { minLength: 12, maxLength: 30 }), order, (charges, chosen) => {
        const between = (from: number, to: number, make: number) =>
          charges
            .map(({ day, lag, payee, amount }): Line => [
              jan(day - lag * make),
              amount,
              PAYEES[payee]![make]!,
            ])
            .filter(([date]) => jan(from) <= date && date <= jan(to));
        const opening = between(1, 31, 0).reduce((total, [, amount]) => total + amount, 0);
        const files: [Line[], object][] = [
          [between(1, 31, 0), { periodStart: jan(1), periodEnd: jan(31) }],
          [between(32, 70, 0), { opening, periodStart: jan(32), periodEnd: jan(70) }],
          ...[
            [1, 35, 1],
            [28, 59, 1],
            [15, 45, 0],
          ].map(([from, to, make]): [Line[], object] => [
            between(from!, to!, make!),
            { ...EXPORT, periodStart: jan(from!), periodEnd: jan(to!) },
          ]),
        ];
        const after = (indexes: number[]) => {
          const books = space();
          for (const index of indexes) books.importRows(...files[index]!);
          const rows = books
            .rows()
            .map(({ date, amount, description }) => `${date} ${amount} ${description}`);
          const doubts = doubtsOf(books).map(
            ({ kind, sides }) => `${kind} ${sides.map(({ date }) => date).join()}`,
          );
          return { rows: rows.sort(), doubts: doubts.sort() };
        };
        const found = after(chosen);
        expect(after(chosen.toReversed())).toEqual(found);
        if (chosen.includes(0) && chosen.includes(1))
          expect([found.rows.length, found.doubts]).toEqual([charges.length, []]);
      }),
      { seed: 3, numRuns: Number(process.env.BOOKS_PROPERTY_RUNS ?? 15) },
    );
  },
);
