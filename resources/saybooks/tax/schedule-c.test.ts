import { expect, test } from 'vitest';
import { workshop, YEAR } from '../testing/workshop.ts';

const ASKED = { report: 'tax-lines', ...YEAR };

test('accounts go to their lines, one with no line is flagged, and the total leads to the books’ profit', () => {
  const { call, figures } = workshop();
  expect(figures(ASKED)).toMatchObject({
    '1 Gross receipts or sales': [16_250],
    '4 Cost of goods sold': [3300],
    '5 Gross profit': [12_950],
    '6 Other income': [15],
    '7 Gross income': [12_965],
    '13 Depreciation': [100],
    '20b Rent of other property': [2400],
    '24b Meals': [300],
    '28 Total expenses': [2800],
    '31 Net profit or loss, before any use of a home': [10_165],
    'Not mapped to a line': [-90],
    'Net profit in the books': [10_075],
  });
  const flagged = () => call('gl_export', { format: 'tax-lines', ...YEAR }).meta.flagged;
  expect(flagged()).toMatchObject([{ code: 'unmapped', text: expect.stringContaining('Groceries') }]);

  call('gl_map_account', { account: 'Groceries', tax_line: 'supplies' });
  call('gl_map_account', { account: 'Interest earned', tax_line: 'none' });
  expect(flagged()).toBeUndefined();
  expect(figures(ASKED)).toMatchObject({
    '22 Supplies': [90],
    '31 Net profit or loss, before any use of a home': [10_060],
    'Kept off Schedule C': [15],
    'Net profit in the books': [10_075],
  });
});

test('an account with no default follows the one above it, and a choice above outranks a default', () => {
  const { call } = workshop();
  call('gl_add_account', { name: 'Tyres', type: 'expense', parent: 'Vehicle' });
  call('gl_add_account', { name: 'Van insurance', type: 'expense', parent: 'Vehicle' });
  const lines = () =>
    call('gl_tax_accounts').items.flatMap(({ depth, tax_line }) => (depth > 0 ? tax_line.key : []));
  expect(lines()).toEqual(['vehicle', 'insurance']);
  call('gl_map_account', { account: 'Vehicle', tax_line: 'travel' });
  expect(lines()).toEqual(['travel', 'travel']);
});

test.each([
  [2024, '16b', '16b', '27a'],
  [2025, '16b', '16b', '27b'],
  [2026, '16b', '16c', '27b'],
])('in %i the lines are numbered as on that year’s form', (year, ...numbers) => {
  const { tax_line } = workshop().call('gl_tax_accounts', { year }).choices;
  const numberOf = (wanted) => tax_line.find(({ key }) => key === wanted).title.split(' ')[0];
  expect(['vehicle_interest', 'other_interest', 'other'].map(numberOf)).toEqual(numbers);
});

test('a client who files no Schedule C is told so', () => {
  const { call } = workshop();
  const notes = () => call('gl_report', ASKED).notes.join();
  expect(notes()).not.toContain('is not one');
  call('gl_set_client', { entity: 'partnership' });
  expect(notes()).toContain('is not one');
});
