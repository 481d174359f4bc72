import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../ledger/dates.ts';
import { doubtsOf } from '../testing/doubts.ts';
import { argumentsFor } from '../testing/random-calls.ts';
import { space } from '../testing/space.ts';
import { recordOf } from '../testing/state.ts';

const TOOLS = [
  ...Array<string>(4).fill('purch_import_statement'),
  ...Array<string>(4).fill('purch_settle_doubt'),
  'purch_add_outstanding',
  'gl_record_balance',
  'gl_set_opening_balance',
  'purch_review_transaction',
  'purch_replace_source',
  'purch_discard_source',
  'purch_move_source',
  'purch_merge_accounts',
  'gl_close_period',
  'gl_reopen_period',
];

function inputFor(made: ReturnType<typeof space>, tool: string, numbers: number[]) {
  const pick = <T>(items: T[], die: number) => items[numbers[die]! % items.length];
  const [date, amount] = [addDays('2026-01-01', numbers[0]! % 40), pick([-1001, 1001, -333], 1)];
  if (tool === 'gl_record_balance') return { account: 'Checking', date, amount };
  if (tool === 'purch_add_outstanding')
    return { account_id: 'Checking', rows: [{ date, amount, description: 'FERN CAFE' }] };
  if (tool !== 'purch_settle_doubt') return argumentsFor(made.books, tool, numbers);
  const doubt = pick(doubtsOf(made), 0);
  return { id: doubt?.id, answer: doubt && pick(doubt.answers, 1)!.value };
}

/** Queries that must find nothing. */
const FAULTS = [
  `SELECT id FROM statement WHERE reconciled AND closing - opening <>
     (SELECT coalesce(sum(amount), 0) FROM listing JOIN txn ON txn.id = txn_id WHERE statement_id = statement.id)`,
  'SELECT txn_id FROM listing GROUP BY statement_id, txn_id HAVING count(*) > 1',
  'SELECT id FROM txn WHERE entered_on IS NULL AND NOT EXISTS (SELECT 1 FROM listing WHERE txn_id = txn.id)',
  'SELECT txn_id FROM listing JOIN txn ON txn.id = txn_id JOIN statement s ON s.id = statement_id WHERE s.account_id <> txn.account_id',
  'SELECT txn_id FROM posting JOIN txn ON txn.id = txn_id WHERE posting.date <> coalesce(posted_on, txn.date)',
];

const RUNS = Number(process.env.BOOKS_PROPERTY_RUNS ?? 10);
const step = fc.noBias(
  fc.tuple(fc.constantFrom(...TOOLS), fc.array(fc.nat(9999), { minLength: 20, maxLength: 20 })),
);

test(
  'whatever is imported and answered, statements keep their rows, and undo goes all the way back',
  { timeout: RUNS * 5000 },
  async () => {
    await fc.assert(
      fc.property(fc.array(step, { minLength: 30, maxLength: 40 }), (steps) => {
        const made = space();
        const earlier = steps.flatMap(([tool, numbers]) => {
          const [before, input] = [recordOf(made.books), inputFor(made, tool, numbers)];
          const { unexplained, isError } = made.answer(tool, input);
          expect([tool, unexplained, FAULTS.filter((sql) => made.books.get(sql))]).toEqual([
            tool,
            undefined,
            [],
          ]);
          if (isError) return [];
          if ('answer' in input) expect(doubtsOf(made).map(({ id }) => id)).not.toContain(input.id);
          return [before];
        });
        for (const state of earlier.reverse()) {
          made.call('core_undo');
          expect(recordOf(made.books)).toEqual(state);
        }
      }),
      { seed: 11, numRuns: RUNS, endOnFailure: true },
    );
  },
);
