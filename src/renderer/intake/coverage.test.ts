import { expect, test } from 'vitest';
import type { BankAccount, StoredStatement } from '../books/records.ts';
import { coverageOf, type Held, monthsOf } from './coverage.ts';

test.each([
  ['2025-01-01', '2025-01-31', ['2025-01']],
  ['2025-08-24', '2025-09-23', ['2025-09']],
  ['2025-08-05', '2025-09-04', ['2025-08']],
  ['2025-11-01', '2026-01-31', ['2025-11', '2025-12', '2026-01']],
  ['2025-03-20', '2025-03-27', ['2025-03']],
])('%s to %s stands for %s', (from, to, months) => expect(monthsOf(from, to)).toEqual(months));

const statement = (month: string, more: Partial<StoredStatement> = {}): StoredStatement => ({
  id: month,
  name: month,
  account_id: 'A',
  period_start: `2025-${month}-01`,
  period_end: `2025-${month}-28`,
  opening_balance: 100,
  closing_balance: 100,
  reconciled: true,
  row_count: 1,
  ...more,
});
const account = (id: string, issues: BankAccount['issues'] = []) => ({
  id,
  name: id,
  kind: 'bank',
  currency: 'USD',
  balance: 0,
  issues,
});
const states = (...given: Parameters<typeof coverageOf>) =>
  coverageOf(...given).rows.map(({ cells }) => cells.map(({ coverage }) => coverage));

test('a month is missing at either end too, unless the account opened later with nothing in it', () => {
  const statements = [
    statement('01'),
    statement('02', { reconciled: false }),
    statement('03', { account_id: 'B' }),
    statement('03', { account_id: 'C', opening_balance: 0 }),
  ];
  expect(states([account('A'), account('B'), account('C')], statements, [])).toEqual([
    ['reconciled', 'unchecked', 'missing'],
    ['missing', 'missing', 'reconciled'],
    ['not-open', 'not-open', 'reconciled'],
  ]);
});

test('a file that waits for repair needs a look, and is not called missing', () => {
  const gap = { from: '2025-02-01', to: '2025-02-28', brief: 'February is missing.' };
  const held: Held[] = [{ ...gap, file: 'F', account: 'A', brief: 'It waits.' }];
  const accounts = [account('A', [{ ...gap, kind: 'missing' }])];
  const statements = [statement('01'), statement('03')];
  const issues = (waiting: Held[]) => coverageOf(accounts, statements, waiting).rows[0]?.issues;
  expect(states(accounts, statements, held)).toEqual([['reconciled', 'look', 'reconciled']]);
  expect([issues([]), issues(held)]).toEqual([[expect.stringMatching(/: February is missing.$/)], []]);
});
