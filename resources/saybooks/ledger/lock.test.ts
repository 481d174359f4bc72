import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ledgerSpace } from '../testing/figures.ts';

function lockedJanuary() {
  const made = ledgerSpace();
  const { call, code, entry, importRows } = made;
  importRows([
    ['2026-01-05', -1200, 'FERN CAFE'],
    ['2026-01-06', -700, 'OAK PAPER'],
    ['2026-01-07', -900, 'CHECK 1041'],
  ]);
  importRows([['2026-02-05', -1300, 'FERN CAFE']], { opening: -2800 });
  code('T-1', 'Meals');
  entry('2025-11-30', { Cash: 5000, Sales: -5000 }, { payee: 'Fern Cafe' });
  const earlier = [
    call('gl_set_fiscal_year', { start_month: 7 }),
    call('gl_update_account', { account: 'Meals', subtype: 'cost_of_goods' }),
    call('gl_set_payee', { rows: ['T-3'], payee: 'Alder Roofing' }),
  ].map(({ meta }) => meta.undo.arguments);
  made.lock('2026-01-31');
  const papers = () =>
    (['csv', 'quickbooks-journal', 'balance-sheet', 'profit-and-loss', 'general-ledger'] as const).map(
      (format) => readFileSync(call('gl_export', { format, to: '2026-01-31' }).path, 'utf8'),
    );
  return { ...made, earlier, papers, before: papers() };
}

test.for([
  ['purch_update_account', { account_id: 'Checking 1100', kind: 'card' }],
  ['purch_update_account', { account_id: 'Checking 1100', kind: 'other' }],
  ['gl_update_account', { account: 'Meals', subtype: 'expense' }],
  ['gl_set_fiscal_year', { start_month: 1 }],
  ['purch_set_vendor', { transaction_id: 'T-2', vendor: 'Elm' }],
  ['gl_set_payee', { rows: ['T-3'], payee: '' }],
  ['gl_split_payee', { payee: 'Fern Cafe', into: 'Elm', rows: ['T-1'] }],
  ['gl_split_payee', { payee: 'Fern Cafe', into: 'Elm', entries: ['JE-1'] }],
  ['gl_update_entry', { entry_id: 'JE-1', memo: 'Other words' }],
  ['gl_update_entry', { entry_id: 'JE-1', date: '2026-02-01' }],
  ['gl_repeat_entry', { entry_id: 'JE-1', through: '2026-03-31' }],
] as const)('a lock refuses %s %o', ([tool, args]) => {
  const { call } = lockedJanuary();
  expect(() => call(tool, args)).toThrow(/locked through 2026-01-31/);
});

test('a lock refuses to undo an earlier change of the fiscal year, a kind or a payee', () => {
  const { call, earlier } = lockedJanuary();
  for (const write of earlier) expect(() => call('core_undo', write)).toThrow(/locked through/);
});

test('naming or merging a payee changes its open rows only, and says so', () => {
  const { call, rows, papers, before } = lockedJanuary();
  const named = call('purch_set_vendor', { transaction_id: 'T-4', vendor: 'Fern Coffee' });
  expect(named.meta.flags[0]).toContain('Left as it was in the locked period: 1 row.');
  expect(call('gl_merge_payees', { from: 'Fern Cafe', into: 'Oak Paper' }).locked).toBe(2);
  expect(rows().map(({ vendor }) => vendor)).toEqual([
    'Fern Cafe',
    'Oak Paper',
    'Alder Roofing',
    'Fern Coffee',
  ]);
  expect(papers()).toEqual(before);
});

test('what leaves a locked period alone still goes through', () => {
  const { call, papers, before } = lockedJanuary();
  call('gl_set_fiscal_year', { start_month: 7 });
  call('purch_update_account', { account_id: 'Checking 1100', kind: 'savings', notes: 'At the branch' });
  call('gl_update_account', { account: 'Meals', subtype: 'cost_of_goods', about: 'food for resale' });
  call('gl_update_account', { account: 'Shipping', subtype: 'cost_of_goods' });
  expect(papers()).toEqual(before);
});

test('a row that arrives for a locked period stays out of its journal', () => {
  const { call, importRows } = lockedJanuary();
  const journal = (scope: object) => call('core_journal', scope).items.map(({ id, date }) => `${id} ${date}`);
  const before = journal({ to: '2026-01-31' });
  importRows([['2026-01-30', -450, 'ELM KIOSK']], { account: 'Visa 4421', kind: 'card', opening: null });
  expect(journal({ to: '2026-01-31' })).toEqual(before);
  expect(journal({ from: '2026-02-01' })).toEqual(['T-0005 2026-02-01', 'T-0004 2026-02-05']);
  expect(call('core_journal', { from: '2026-02-01' }).unreviewed).toBe(2);
});
