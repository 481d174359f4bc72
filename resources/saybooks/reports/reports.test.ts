import { readFileSync } from 'node:fs';
import { read } from '@e965/xlsx';
import { expect, test } from 'vitest';
import { MARCH, workshop, YEAR } from '../testing/workshop.ts';
import { FORMULA, twoYears } from '../testing/year.ts';
import { periodName, priorPeriod } from './periods.ts';

test('a month stands beside the month before, that of a year before and the year to date', () => {
  const { call, figures } = workshop();
  const asked = { report: 'profit-compared', ...MARCH };
  const titles = (some) => call('gl_report', some).columns.map(({ title }) => title);
  expect(titles(asked)).toEqual(['Account', 'Mar 2026', 'Feb 2026', 'Mar 2025', 'Year to date']);
  expect(figures(asked)).toMatchObject({
    'Total revenue': [9000, 5250, 4000, 16_250],
    'Gross profit': [6500, 4450, 4000, 12_950],
    'Operating profit': [4810, 3250, 3000, 10_060],
    'Net profit': [4825, 3250, 3000, 10_075],
  });
  expect(titles({ ...asked, ...YEAR })).toEqual(['Account', '2026', '2025', 'Change']);
  expect(figures({ ...asked, ...YEAR })['Net profit']).toEqual([10_075, 3000, 7075]);
});

test('a period before the books begin is left out, and not shown as zero', () => {
  const { lines, notes } = workshop().call('gl_report', {
    report: 'profit-compared',
    from: '2025-03-01',
    to: '2025-03-31',
  });
  expect(lines.at(-1).cells).toEqual(['Net profit', 300_000, 300_000]);
  expect(notes.join()).toContain('The books begin on');
});

test('an earlier period that the books have only part of says so', () => {
  const { notes } = workshop().call('gl_report', { report: 'profit-compared', ...YEAR });
  expect(notes.at(-1)).toMatch(
    /^The books begin on .+, so the figures under “2025” count only from that day/,
  );
});

test.each([
  ['2024-03-01', '2024-03-31', 'March 2024', 'February 2024', '2024-02-29'],
  ['2026-04-01', '2026-06-30', 'April–June 2026', 'January–March 2026', '2026-03-31'],
  ['2025-07-01', '2026-06-30', 'July 2025–June 2026', 'July 2024–June 2025', '2025-06-30'],
  [
    '2026-03-11',
    '2026-03-20',
    'March 11, 2026 to March 20, 2026',
    'March 1, 2026 to March 10, 2026',
    '2026-03-10',
  ],
])('%s to %s is %s, after %s', (from, to, name, before, end) => {
  const prior = priorPeriod({ from, to });
  expect([periodName({ from, to }), periodName(prior), prior.to]).toEqual([name, before, end]);
});

test('the cash flow leads from profit to the change in the bank’s balance', () => {
  expect(workshop().figures({ report: 'cash-flow', ...MARCH })).toEqual({
    'Net profit': [4825],
    'Depreciation and the like': [100],
    'Uncategorized, increase': [-40],
    'Visa 4421, increase': [300],
    'Cash from operating activities': [5185],
    'Fixed assets': [-6000],
    'Cash from investing activities': [-6000],
    Loans: [5000],
    "Owner's draw": [-700],
    'Cash from financing activities': [4300],
    'Net change in cash': [3485],
    'Cash at the start of March 1, 2026': [18_000],
    'Cash at the end of March 31, 2026': [21_485],
  });
});

test.each(['accrual', 'cash'])('on the %s basis, an opening balance is no flow of cash', (basis) => {
  const { figures } = workshop();
  expect(figures({ report: 'cash-flow', from: '2025-01-01', to: YEAR.to, basis })).toMatchObject({
    'Net profit': [basis === 'cash' ? 12_825 : 13_075],
    'Net change in cash': [11_485],
    'Cash at the start of January 1, 2025': [0],
    'Opening balances of accounts that began in the period': [10_000],
    'Cash at the end of December 31, 2026': [21_485],
  });
});

test('what an entry brings in against Opening balances was neither bought nor borrowed in the period', () => {
  const { call, figures } = workshop();
  call('gl_record_entry', {
    date: MARCH.from,
    memo: 'From the old books',
    lines: [
      { account: 'Fixed assets', debit: 90_000 },
      { account: 'Loans', credit: 50_000 },
      { account: 'Opening balances', credit: 40_000 },
    ],
  });
  expect(figures({ report: 'cash-flow', ...MARCH })).toMatchObject({
    'Cash from investing activities': [-6000],
    'Cash from financing activities': [4300],
  });
});

test('the reports by payee and by customer add up to expenses and income', () => {
  const { figures } = workshop();
  const quarter = { from: YEAR.from, to: MARCH.to };
  expect(figures({ report: 'by-payee', ...quarter })).toMatchObject({
    'Pine Mill': [0, 800, 2500, 3300],
    'Oak Yard': [0, 1200, 1200, 2400],
    'No payee': [0, 0, 100, 100],
    'Total expenses': [0, 2000, 4190, 6190],
  });
  expect(figures({ report: 'by-customer', ...quarter })).toMatchObject({
    'Birch Dental': [0, 5000, 9000, 14_000],
    'Cedar Books': [0, 250, 0, 250],
    'Total income': [2000, 5250, 9015, 16_265],
  });
});

test('an invoice ages from its due date, and the aging adds up to the receivable', () => {
  const { call, figures } = workshop();
  call('gl_set_opening_balance', { account: 'Accounts receivable', date: '2025-03-01', amount: 7000 });
  const aged = (to) => figures({ report: 'receivables-aging', to }).Total;
  expect(aged('2026-03-05')).toEqual([250, 0, 0, 0, 0, 320]);
  expect(aged('2026-04-04')).toEqual([0, 250, 0, 0, 0, 320]);
  expect(aged('2026-04-05')).toEqual([0, 0, 250, 0, 0, 320]);
});

test('a report takes the client’s basis, and is spelled as their country spells', () => {
  const [us, uk] = [workshop(), workshop('GB')];
  us.call('gl_set_client', { basis: 'cash' });
  for (const { code } of [us, uk]) code('T-14', 'Taxes and licences');
  const names = ({ figures }) => Object.keys(figures({ report: 'trial-balance' })).join();
  expect(names(us)).toMatch(/Uncategorized.*Taxes and licenses/);
  expect(names(uk)).toMatch(/Uncategorised.*Taxes and licences/);
  expect(us.call('gl_report', { report: 'balance-sheet' }).notes.join()).toContain('held in Uncategorized');
  expect([us, uk].map(({ call }) => call('gl_profit_and_loss', YEAR).net_profit)).toEqual([
    982_500, 1_007_500,
  ]);
  expect(us.figures({ report: 'profit-and-loss', ...YEAR })['Net profit'].at(-1)).toBe(9825);
});

test('a workbook holds figures as numbers, and words as text that is no formula', () => {
  const { file } = twoYears();
  const { Sheets } = read(readFileSync(file('general-ledger', { xlsx: true, from: '2026-01-01' })), {
    cellNF: true,
  });
  const cells = Object.values(Sheets['General ledger']);
  expect(cells).toContainEqual(expect.objectContaining({ t: 'n', v: 45.5, z: '#,##0.00' }));
  expect(cells).toContainEqual(expect.objectContaining({ t: 's', v: expect.stringContaining(FORMULA) }));
  expect(cells.filter((cell) => cell.f)).toEqual([]);
  expect(() => file('hledger', { xlsx: true })).toThrow('no Excel form');
});
