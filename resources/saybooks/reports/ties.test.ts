import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { argumentsFor, randomCall } from '../testing/random-calls.ts';
import { workshop } from '../testing/workshop.ts';

const PERIODS = [
  { from: '2025-01-01', to: '2026-12-31' },
  { from: '2026-01-10', to: '2026-02-15' },
];

test('after any run of calls, every report ties to profit and to cash', { timeout: 60_000 }, async () => {
  await fc.assert(
    fc.property(fc.array(randomCall, { minLength: 40, maxLength: 50 }), (calls) => {
      const { books, answer, call } = workshop();
      for (const { tool, numbers } of calls) answer(tool, argumentsFor(books, tool, numbers));
      for (const basis of ['accrual', 'cash'])
        for (const period of PERIODS) {
          const scope = { ...period, basis, currency: 'USD' };
          /** The sum of the last figures, or the first, of the lines whose words start so. */
          const added = (report, words, place = -1) =>
            call('gl_report', { report, ...scope })
              .lines.filter(({ cells }) => cells.some((cell) => words.test(cell)))
              .reduce((total, { cells }) => total + cells.at(place), 0);
          const { net_profit, total_income, total_expenses } = call('gl_profit_and_loss', scope);
          const cash = call('gl_balance_sheet', { as_of: period.to, basis, currency: 'USD' })
            .assets.filter(({ subtype }) => subtype === 'cash')
            .reduce((total, { amount }) => total + amount, 0);
          expect([
            added('cash-flow', /^(Net change in cash|Cash at the start|Opening balances of)/),
            added('tax-lines', /^(Net profit or loss|Not mapped|Kept off)/),
            added('profit-compared', /^Net profit/, 1),
            added('by-customer', /^Total income/),
            added('by-payee', /^Total expenses/),
          ]).toEqual([cash, net_profit, net_profit, total_income, total_expenses]);
        }
    }),
    { seed: 22, numRuns: 5, endOnFailure: true },
  );
});
