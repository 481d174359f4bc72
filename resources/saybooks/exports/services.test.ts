import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { extractSync } from 'tar';
import { expect, test } from 'vitest';
import { sum } from '../registry/wording.ts';
import { space, temporaryFolder } from '../testing/space.ts';
import { twoYears } from '../testing/year.ts';

const table = (text: string) =>
  Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;

function oneRow(country?: string, currency = 'USD') {
  const { call, importRows } = space();
  if (country) call('gl_set_client', { country });
  importRows([['2026-02-03', -500, 'TEA']], { currency });
  return (format) => table(readFileSync(call('gl_export', { format }).path, 'utf8')).at(-1);
}

test.for([
  ['US', 'USD', '02/03/2026', 'Tax Exempt'],
  ['GB', 'USD', '03/02/2026', 'No VAT'],
  ['AU', 'AUD', '03/02/2026', 'BAS Excluded'],
  [undefined, 'NZD', '03/02/2026', 'No GST'],
])('a client in %s with books in %s has the date %s and the rate %s', ([country, currency, date, rate]) => {
  const last = oneRow(country, currency);
  expect([last('quickbooks-journal')['Journal Date'], last('quickbooks-bank').Date]).toEqual([date, date]);
  expect([last('xero-journal').Date, last('xero-bank').Date]).toEqual(['03 Feb 2026', '03 Feb 2026']);
  expect([last('xero-journal').TaxRate, last('xero-chart')['*Tax Code']]).toEqual([rate, rate]);
});

test('the charts keep each kind, and the one for Xero spares its own accounts and warns', () => {
  const { call, exported } = twoYears();
  const types = (format, name, type) =>
    Object.fromEntries(table(exported(format)).map((one) => [one[name], one[type]]));
  expect(types('quickbooks-chart', 'Account Name', 'Type')).toMatchObject({
    'Fixed assets': 'Fixed Assets',
    'Cost of goods': 'Cost of Goods Sold',
  });
  const xero = types('xero-chart', '*Name', '*Type');
  expect(xero).toMatchObject({
    'Cost of goods': 'Direct Costs',
    'Accounts receivable (imported)': 'Current Asset',
  });
  expect(xero['Accounts receivable']).toBeUndefined();
  expect(call('gl_export', { format: 'xero-chart' }).meta.flags).toEqual([
    expect.stringContaining('replaces the chart'),
  ]);
});

test('every receivable line for QuickBooks has a name', () => {
  const { call, exported } = twoYears();
  call('gl_set_opening_balance', { account: 'Accounts receivable', date: '2025-12-01', amount: 4000 });
  const lines = table(exported('quickbooks-journal')).filter(
    (line) => line['Account Name'] === 'Accounts receivable',
  );
  expect(lines.map((line) => line.Name)).toEqual(['Unnamed customer', 'Cedar Books']);
  expect(call('gl_export', { format: 'quickbooks-journal' }).meta.flags.join()).toMatch(
    /numbers off.*Unnamed customer/,
  );
});

test('a long journal is cut between entries, into files that each fit and balance', () => {
  const { call, importRows } = space();
  importRows(
    Array.from({ length: 320 }, (_, index) => ['2026-02-03', -100 - index, `SHOP ${index}`]),
    { opening: 0 },
  );
  const made = (part) => call('gl_export', { format: 'xero-journal', part });
  const whole = made(undefined);
  expect(whole.meta.flagged).toMatchObject([{ code: 'over-line-limit', data: { parts: 3 } }]);

  const parts = [1, 2, 3].map((part) => readFileSync(made(part).path, 'utf8'));
  expect(parts.flatMap(table)).toEqual(table(readFileSync(whole.path, 'utf8')));
  expect(parts.map((part) => table(part).length)).toEqual([298, 298, 44]);
  expect(parts.map((part) => sum(table(part), (line) => Math.round(Number(line.Amount) * 100)))).toEqual([
    0, 0, 0,
  ]);
  expect(() => made(4)).toThrow('only 3 parts');

  const [archive, cwd] = [made('all'), temporaryFolder()];
  extractSync({ file: archive.path, cwd });
  expect(archive.name).toMatch(/Xero journal\.tgz$/);
  expect(readdirSync(cwd).map((name) => readFileSync(join(cwd, name), 'utf8'))).toEqual(parts);
});
