import { expect, test } from 'vitest';
import { space } from '../testing/space.ts';
import { TRADE_CHARTS, TRADES } from './trade-charts.ts';

const byName = (accounts) => accounts.toSorted((a, b) => a.name.localeCompare(b.name));

test('each trade adds its accounts to the business chart', () => {
  const { call } = space();
  for (const trade of TRADES) {
    const { meta } = call('gl_start_chart', { trade });
    const added = TRADE_CHARTS[trade].map(([name, subtype]) => ({ name, subtype }));
    expect(call('gl_chart').items.slice(-added.length)).toMatchObject(added);
    call('core_undo', meta.undo.arguments);
  }
});

test('a copied chart has the names, numbers and parents of the other, and none of its banks', () => {
  const from = space();
  from.importRows([['2026-01-05', 90_000, 'HILLTOP CATERING']]);
  from.call('gl_update_account', { account: 'Sales', name: 'Revenue', code: '4000' });
  from.call('gl_add_account', { name: 'Sales', type: 'income', parent: 'Revenue' });
  from.call('gl_delete_account', { account: 'Groceries' });
  from.call('gl_map_account', { account: 'Health', tax_line: 'benefits' });
  const { accounts } = from.call('gl_chart_to_copy');

  const to = space();
  to.call('gl_start_chart', { accounts });
  expect(byName(to.call('gl_chart_to_copy').accounts)).toEqual(byName(accounts));
  expect(accounts).toContainEqual(expect.objectContaining({ name: 'Health', tax_line: 'benefits' }));
  expect(to.call('purch_accounts').items).toEqual([]);
  expect(() => from.call('gl_start_chart', { accounts })).toThrow('in use');
});
