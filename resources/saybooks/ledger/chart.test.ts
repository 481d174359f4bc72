import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ledgerSpace } from '../testing/figures.ts';
import { inTurn } from '../testing/space.ts';

test('money in Ask client is neither income nor expense, and every report says that it waits', () => {
  const { call, code, importRows, profit, sheet } = ledgerSpace();
  importRows([
    ['2026-01-05', 5_000_000, 'WIRE FROM R OKONKWO'],
    ['2026-01-06', -2500, 'FERN CAFE'],
  ]);
  code('T-1', 'Ask client');
  code('T-2', 'Not sure');
  expect([profit(), profit({ basis: 'cash' })]).toEqual([{}, {}]);
  expect(sheet()['Ask client']).toBe(-4_997_500);
  const note = 'Waiting in Ask client, and not yet income or expense: $25.00 out, $50,000.00 in.';
  expect(call('gl_profit_and_loss', {}, inTurn('1')).note).toContain(note);
  expect(call('gl_report', { report: 'profit-and-loss' }).notes).toContain(note);
  expect(call('gl_profit_and_loss', { period: '2026-02' }).note).not.toContain('Ask client');
});

test('two accounts cannot have one code, by adding, changing or undoing', () => {
  const { call } = ledgerSpace();
  call('gl_update_account', { account: 'Rent', code: '6100a' });
  const taken = /Rent already has the code 6100a/;
  expect(() => call('gl_add_account', { name: 'Storage', type: 'expense', code: ' 6100A ' })).toThrow(taken);
  expect(() => call('gl_update_account', { account: 'Meals', code: '6100a' })).toThrow(taken);
  const { undo } = call('gl_update_account', { account: 'Rent', code: '' }).meta;
  call('gl_update_account', { account: 'Travel', code: '' });
  call('gl_update_account', { account: 'Meals', code: '6100a' });
  expect(() => call('core_undo', undo.arguments)).toThrow(/cannot be undone/);
});

test('a name that is a term of the trade gives its kind, which is said, unless another is asked for', () => {
  const { call } = ledgerSpace();
  const added = (name: string, more = {}) => call('gl_add_account', { name, type: 'liability', ...more });
  const kinds = {
    'Trade creditors': 'payable',
    'Interest payable': 'accrual',
    'Payroll taxes payable': 'payroll_liability',
    'VAT payable': 'current_liability',
    'Notes payable': 'long_term_debt',
    'Gift cards': 'current_liability',
  };
  expect(Object.keys(kinds).map((name) => added(name).subtype)).toEqual(Object.values(kinds));
  expect(added('Accounts payable').meta.summary).toContain('as liability (payable)');
  expect(added('Rent payable', { subtype: 'current_liability' }).subtype).toBe('current_liability');
});

function withParents() {
  const made = ledgerSpace();
  for (const name of ['Fuel', 'Tolls'])
    made.call('gl_add_account', { name, type: 'expense', parent: 'Vehicle' });
  made.call('gl_add_account', { name: 'Accumulated depreciation', type: 'asset' });
  made.entry('2026-01-01', { Cash: 1000, 'Fixed assets': 9000, Loans: -10_000 });
  made.entry('2026-01-10', { Cash: 5050, Sales: -5000, 'Interest earned': -50 });
  made.entry('2026-01-20', { 'Cost of goods': 2000, Vehicle: 10, Fuel: 300, Tolls: 40, Cash: -2350 });
  made.entry('2026-01-31', { Depreciation: 150, 'Accumulated depreciation': -150 });
  return made;
}

test('reports have a subtotal for each parent and each kind, and gross profit', () => {
  const { call, cells } = withParents();
  expect(cells('profit-and-loss').map(([label, figure]) => [label, figure].join(' ').trim())).toEqual([
    'Income',
    'Sales 5000',
    'Total revenue 5000',
    'Interest earned 50',
    'Total other income 50',
    'Total income 5050',
    'Expenses',
    'Cost of goods 2000',
    'Total cost of goods 2000',
    'Gross profit 3000',
    'Depreciation 150',
    'Vehicle 10',
    'Fuel 300',
    'Tolls 40',
    'Total Vehicle 350',
    'Total operating expenses 500',
    'Total expenses 2500',
    'Net profit 2550',
  ]);
  expect(call('gl_profit_and_loss')).toMatchObject({ gross_profit: 3000, total_expenses: 2500 });
  expect(cells('balance-sheet').slice(1, 7)).toEqual([
    ['Cash', 3700],
    ['Total current assets', 3700],
    ['Fixed assets', 9000],
    ['Accumulated depreciation', -150],
    ['Total fixed assets', 8850],
    ['Total assets', 12_550],
  ]);
});

test('other programs are told each account’s kind and parent', () => {
  const { call } = withParents();
  const exported = (format) => readFileSync(call('gl_export', { format }).path, 'utf8');
  for (const line of [
    ',Vehicle:Fuel,Expenses,',
    ',Cost of goods,Cost of Goods Sold,',
    ',Loans,Long Term Liabilities,',
  ])
    expect(exported('quickbooks-chart')).toContain(line);
  expect(exported('quickbooks-journal')).toContain(',Vehicle:Fuel,3.00,');
  expect(exported('xero-chart')).toContain(',Fixed assets,Fixed Asset,');
  expect(exported('hledger')).toMatch(/^ +Expenses:Vehicle:Fuel +3\.00/m);
});

test('an account stands under one of its own kind, and never under itself', () => {
  const { call } = withParents();
  const change = (account: string, patch: object) => () => call('gl_update_account', { account, ...patch });
  expect(change('Vehicle', { parent: 'Fuel' })).toThrow(/cannot stand under itself/);
  expect(change('Fuel', { parent: 'Sales' })).toThrow(/among operating expenses and Sales among revenue/);
  expect(change('Vehicle', { subtype: 'cost_of_goods' })).toThrow(/one cannot stand under the other/);
  expect(change('Rent', { subtype: 'payable' })).toThrow(/payable is a kind of liability/);
  expect(change('Ask client', { subtype: 'current_asset' })).toThrow(/The books rely on/);

  const { undo } = change('Fuel', { parent: '' })().meta;
  call('gl_update_account', { account: 'Tolls', parent: 'Rent' });
  change('Vehicle', { parent: 'Fuel' })();
  expect(() => call('core_undo', undo.arguments)).toThrow(/later work depends on it/);
});

test('merging a parent away leaves the accounts under it in the reports', () => {
  const { call, profit, cells } = withParents();
  call('purch_rename_category', { from: 'Vehicle', to: 'Fuel' });
  expect(profit()).toMatchObject({ Fuel: 310, Tolls: 40 });
  expect(cells('profit-and-loss')).toContainEqual(['Tolls', 40, 40]);
});

test('an unused account can be deleted, and one in use says what keeps it', () => {
  const { call, code, importRows } = withParents();
  const remove = (account: string) => () => call('gl_delete_account', { account });
  const names = () => call('gl_chart').items.map(({ name }) => name);
  const { source } = importRows([['2026-02-03', -900, 'OAK PAPER']]);
  code('T-1', 'Training');
  call('gl_add_account', { name: 'Permits', type: 'expense', parent: 'Travel' });
  expect(remove('Checking 1100')).toThrow(/has a statement/);
  expect(remove('Training')).toThrow(/has rows/);
  expect(remove('Travel')).toThrow(/has accounts under it/);
  expect(remove('Ignored')).toThrow(/renamed but not deleted/);
  expect(() => call('gl_delete_account', { account: 'Meals' }, inTurn('1'))).toThrow(/person's act/);

  call('purch_discard_source', { source_id: source, reason: 'Not ours' });
  remove('Checking 1100')();
  remove('Training')();
  expect(names().filter((name) => ['Checking 1100', 'Training'].includes(name))).toEqual([]);
  call('core_undo');
  expect(names()).toContain('Training');
});
