import { expect, test } from 'vitest';
import { space } from '../testing/space.ts';

test('new books assume nothing about the client but the calendar year and the accrual basis', () => {
  expect(space().call('gl_client')).toMatchObject({
    country: null,
    entity: null,
    basis: 'accrual',
    fiscal_year_start_month: 1,
    archived: false,
  });
  expect(space('household').call('gl_client').entity).toBe('household');
});

test('the details are those that the company profile and the fiscal year hold, whichever tool sets them', () => {
  const { call } = space();
  call('gl_set_client', { country: 'Canada', entity: 'partnership', fiscal_year_start_month: 4 });
  expect(call('gl_chart').fiscal_year_start_month).toBe(4);
  expect(call('core_company_profile').set).toBe(false);

  call('core_set_company_profile', { name: 'Alder' });
  expect(call('gl_client').country).toBe('CA');
  call('core_set_company_profile', { country: 'GB' });
  call('gl_set_fiscal_year', { start_month: 7 });
  expect(call('gl_client')).toMatchObject({ country: 'GB', fiscal_year_start_month: 7 });

  call('gl_set_client', { country: 'US' });
  expect(call('core_company_profile').country).toBe('US');
  expect(call('gl_client')).toMatchObject({ country: 'US', entity: 'partnership' });
});

test('a change of details can be undone, and a model cannot make one', () => {
  const { call } = space();
  const { meta } = call('gl_set_client', { basis: 'cash', archived: true });
  call('core_undo', (meta.undo as { arguments: object }).arguments);
  expect(call('gl_client')).toMatchObject({ basis: 'accrual', archived: false });
  expect(() => call('gl_set_client', { basis: 'cash' }, { actor: 'model' })).toThrow("a person's act");
});
