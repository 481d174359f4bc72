import { expect, test } from 'vitest';
import type { Line } from '../reports/report.ts';
import { space } from '../testing/space.ts';
import { CARD, statementText } from '../testing/statements.ts';
import { twoYears } from '../testing/year.ts';

test('a card whose statement runs past the day ties, and a transfer on its way is in transit', () => {
  const { call } = twoYears();
  const through = '2026-01-31';
  expect(call('gl_close_checklist', { through })).toMatchObject({
    blockers: [{ kind: 'late-start' }, { kind: 'questions' }],
    accounts: [
      { balance: 647_450, statement_closing: 647_450, issues: [] },
      { balance: -18_000, statement_closing: -11_999, issues: [] },
    ],
    questions: 1,
    paired_transfers: 0,
    in_transit: { count: 1, items: [{ amount: -8000 }] },
  });

  call('gl_close_period', { through, reason: 'January' });
  const { about, lines } = call('gl_report', { report: 'reconciliation', to: through });
  expect(about).toContain('Closed and locked');
  expect((lines as Line[]).slice(-6, -2).map(({ cells }) => [cells[0], cells[4]])).toEqual([
    ['On the statement, February 14, 2026', -11_999],
    ['Less rows dated after January 31, 2026', -6001],
    ['In the books, January 31, 2026', -18_000],
    ['Difference', 0],
  ]);
});

test('a row dated before the statement that bills it is outstanding, not a difference', () => {
  const { call, importRows } = space();
  importRows([['2026-01-10', -500, 'CAFE']], CARD);
  importRows([['2026-01-31', -700, 'HOTEL']], {
    ...CARD,
    opening: -500,
    periodStart: '2026-02-01',
    periodEnd: '2026-02-28',
  });
  expect(call('gl_close_checklist', { through: '2026-01-31' })).toMatchObject({
    ready: false,
    unreviewed: 2,
    accounts: [{ balance: -1200, statement_closing: -500, issues: [] }],
  });
});

test('a missing month, statements that stop short and rows with no balances each keep an account untied', () => {
  const { call, importRows } = space();
  importRows([['2026-01-10', -500, 'CAFE']]);
  importRows([['2026-03-10', -500, 'CAFE']], { opening: -900 });
  importRows([['2026-01-10', -600, 'INN']], CARD);
  importRows([['2026-01-10', 700, 'INTEREST']], { account: 'Savings 2200', opening: null });
  const { through, accounts } = call('gl_close_checklist');
  expect(through).toBe('2026-03-31');
  expect(accounts.flatMap(({ issues }: { issues: string[] }) => issues)).toEqual([
    'Checking 1100: a statement is missing from 2026-02-01 to 2026-02-28.',
    'Checking 1100: the books are $4.00 off its statement of 2026-03-31.',
    'Visa 4421: no statement with balances covers the days after 2026-01-31.',
    'Savings 2200: no statement with balances checks its rows.',
  ]);
  expect(call('gl_report', { report: 'ask-client' }).lines.at(-1).cells).toContain(
    'Please send this statement.',
  );
});

test('a first or last month that only other accounts have is asked for, and noted on reports', () => {
  const { call, importRows } = space();
  const february = [['2026-02-10', -500, 'CAFE']] as Parameters<typeof importRows>[0];
  importRows(february, { periodStart: '2025-12-10', periodEnd: '2026-03-31' });
  importRows(february, { ...CARD, opening: -900 });
  importRows(february, { account: 'Opened 2200', opening: 0, periodEnd: '2026-03-14' });
  importRows(february, { account: 'Emptied 3300', opening: 500, periodStart: '2026-01-15' });
  expect(call('gl_ask_client').missing).toEqual([
    { account: 'Visa 4421', from: '2026-01-01', to: '2026-01-31' },
    { account: 'Visa 4421', from: '2026-03-01', to: '2026-03-31' },
    { account: 'Opened 2200', from: '2026-03-15', to: '2026-03-31' },
  ]);
  const january = { from: '2026-01-01', to: '2026-01-31' };
  expect(call('gl_report', { report: 'profit-and-loss', ...january }).notes).toEqual([
    'Visa 4421: a statement is missing from January 1, 2026 to January 31, 2026.',
  ]);
  expect(call('gl_close_checklist', { through: '2026-02-28' }).accounts[1]).toMatchObject({
    issues: [],
    late_start: expect.stringContaining('2026-01-01 to 2026-01-31'),
  });
});

test('a break between two statements names their files', () => {
  const { call } = space();
  const take = (name: string, day: string, opening: number) =>
    call('purch_import_statement', { name, text: statementText([[day, -500, 'CAFE']], { opening }) });
  take('jan.pdf', '2026-01-10', 0);
  take('feb.pdf', '2026-02-10', -600);
  expect(call('gl_close_checklist').accounts[0].issues[0]).toContain(
    'jan.pdf leads to -$5.00, but feb.pdf opens',
  );
});

test('of a split row, the client is asked only about the part in question', () => {
  const { call, importRows } = space();
  importRows([['2026-01-10', -500, 'BIG STORE']]);
  const parts = [
    { category: 'Meals', amount: -300 },
    { category: 'Ask client', amount: -200, note: 'A gift?' },
  ];
  call('purch_split_transaction', { transaction_id: 'T-1', parts });
  expect(call('gl_ask_client').items).toMatchObject([
    { id: 'T-0001', amount: -200, note: 'A gift?', split: true },
  ]);
});
