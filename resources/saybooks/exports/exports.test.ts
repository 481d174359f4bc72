import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { expect, test, type TestContext } from 'vitest';
import { sum } from '../registry/wording.ts';
import { FORMULA, twoYears } from '../testing/year.ts';

const table = (text: string) =>
  Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;
const cents = (figure = '') => Math.round(Number.parseFloat(figure || '0') * 100);

function need(program: string, { skip }: TestContext) {
  if (!process.env.CI && spawnSync(program, ['--version']).error) skip(`${program} is not installed`);
}

test.for([{}, { from: '2026-01-01' }, { from: '2026-01-10', to: '2026-01-31' }, { basis: 'cash' }])(
  'hledger accepts the journal of %o, and its statements agree with ours',
  (scope, context) => {
    need('hledger', context);
    const { call, file } = twoYears();
    const journal = file('hledger', scope);
    const hledger = (...args: string[]) =>
      execFileSync('hledger', ['-f', journal, ...args], {
        encoding: 'utf8',
        env: { ...process.env, LC_ALL: 'C.UTF-8' },
      });
    const theirs = (report: string) =>
      Papa.parse<string[]>(hledger(report, '-O', 'csv')).data.flatMap(([name = '', figure]) =>
        /^(Assets|Liabilities|Income|Expenses):/.test(name) && cents(figure)
          ? [[name.split(':')[1], cents(figure)]]
          : [],
      );
    const ours = (...lines: { account: string; amount: number }[]) =>
      Object.fromEntries(lines.map(({ account, amount }) => [account, amount]));

    hledger('check', '--strict', 'ordereddates');
    const { profit_and_loss: profit, balance_sheet: sheet } = call('bridge_financials', scope);
    expect(Object.fromEntries(theirs('incomestatement'))).toEqual(ours(...profit.income, ...profit.expenses));
    expect(Object.fromEntries(theirs('balancesheet'))).toEqual(ours(...sheet.assets, ...sheet.liabilities));
  },
);

test('ofxdump reads every row and both balances', (context) => {
  need('ofxdump', context);
  const { file, rows } = twoYears();
  const { status, stdout, stderr } = spawnSync('ofxdump', [file('ofx')], { encoding: 'utf8' });
  expect([status, stderr.match(/.*ERROR.*/g)]).toEqual([0, null]);
  const figures = (label: string) =>
    [...stdout.matchAll(new RegExp(`${label}: (\\S+)`, 'g'))].map(([, figure]) => cents(figure));
  expect(figures('Total money amount')).toEqual(
    rows()
      .sort((a: { id: string }, b: { id: string }) => a.id.localeCompare(b.id))
      .map(({ amount }: { amount: number }) => amount),
  );
  expect(figures('Ledger balance')).toEqual([647_450, -11_999]);
  expect(stdout).toContain(FORMULA);
});

test('the CSV has every row, reviewed or not, between the dates', () => {
  const rows = table(twoYears().exported('csv', { from: '2026-01-20' }));
  expect(rows.map((row) => [row.Date, row.Amount, row.Category, row.Split])).toEqual([
    ['2026-01-20', '-100.00', 'Split', 'Equipment -70.00; Meals -30.00'],
    ['2026-01-30', '-80.00', 'Visa 4421', ''],
    ['2026-02-02', '80.00', 'Checking 1100', ''],
    ['2026-02-10', '-19.99', '', ''],
  ]);
});

test('a formula stays text in every CSV, and a negative amount a number', () => {
  const { exported } = twoYears();
  const account = 'Checking 1100';
  const texts = [
    ...['csv', 'quickbooks-bank', 'xero-bank'].map((format) => exported(format, { account })),
    ...['quickbooks-journal', 'xero-journal', 'general-ledger', 'ask-client'].map((format) =>
      exported(format, { from: '2026-01-01' }),
    ),
  ];
  for (const text of texts) {
    const cells = Papa.parse<string[]>(text).data.flat();
    expect(cells.some((cell) => cell.startsWith(`'${FORMULA}`))).toBe(true);
    expect(cells.filter((cell) => /^(=|'-\d)/.test(cell))).toEqual([]);
  }
});

test('each journal for QuickBooks and Xero balances, on accounts of the exported chart', () => {
  const { exported } = twoYears();
  const [quickbooks, xero] = [table(exported('quickbooks-journal')), table(exported('xero-journal'))];
  for (const lines of Map.groupBy(quickbooks, (line) => line['Journal No.']).values())
    expect(sum(lines, (line) => cents(line.Debits) - cents(line.Credits))).toBe(0);
  for (const lines of Map.groupBy(xero, (line) => line.Narration).values())
    expect(sum(lines, (line) => cents(line.Amount))).toBe(0);

  const names = new Map(
    table(exported('xero-chart')).map((account) => [
      account['*Code'],
      account['*Name'].replace(' (imported)', ''),
    ]),
  );
  expect(xero.map((line) => names.get(line.AccountCode))).toEqual(
    quickbooks.map((line) => line['Account Name']),
  );
  expect(table(exported('quickbooks-chart')).map((account) => account['Account Name'])).toEqual([
    ...names.values(),
  ]);
  expect(quickbooks.find((line) => line['Account Name'] === 'Accounts receivable')).toMatchObject({
    'Journal Date': '02/03/2026',
    'Account Name': 'Accounts receivable',
    Debits: '250.00',
    Name: 'Cedar Books',
  });
  expect(xero.at(-1)).toMatchObject({ Date: '10 Feb 2026', Amount: '19.99', TaxRate: 'Tax Exempt' });
});

test('a form with no column for the account or the currency asks which', () => {
  const { exported, importRows } = twoYears();
  importRows([['2026-01-04', -500, 'RAMEN']], { account: 'Tokyo 7001', currency: 'JPY' });
  expect(() => exported('xero-bank')).toThrow('Name one of: Checking 1100, Visa 4421, Tokyo 7001');
  expect(() => exported('quickbooks-journal')).toThrow('Name one of: USD, JPY');
  expect(table(exported('xero-journal', { currency: 'JPY' })).map((line) => line.Amount)).toEqual([
    '-500',
    '500',
  ]);
  expect(() => exported('csv', { from: '2026-02-01', to: '2026-01-01' })).toThrow('is after to');
});

test('a PDF too wide for a page goes on to the next, and loses no month', async () => {
  const path = twoYears().file('profit-and-loss', { from: '2024-01-01', to: '2026-12-31', pdf: true });
  const pdf = await getDocument({ data: new Uint8Array(readFileSync(path)) }).promise;
  let words = '';
  for (let page = 1; page <= pdf.numPages; page++) {
    const { items } = await (await pdf.getPage(page)).getTextContent();
    words += items.map((item) => ('str' in item ? item.str : '')).join('|');
  }
  expect(words.match(/\b[A-Z][a-z]{2} 202\d/g)).toHaveLength(36);
  expect(words).toContain('5,750.00');
  expect(words).toContain(`Page ${pdf.numPages} of ${pdf.numPages}`);
});

test('a year by month, with its note, takes one page', async () => {
  const path = twoYears().file('profit-and-loss', { to: '2026-12-31', pdf: true });
  expect((await getDocument({ data: new Uint8Array(readFileSync(path)) }).promise).numPages).toBe(1);
});

test('a PDF of a period that was closed anyway prints what was open', async () => {
  const { call, file } = twoYears();
  call('gl_close_period', { through: '2026-01-31', reason: 'The bank wants it' });
  const path = file('balance-sheet', { to: '2026-01-31', pdf: true });
  const pdf = await getDocument({ data: new Uint8Array(readFileSync(path)) }).promise;
  const { items } = await (await pdf.getPage(pdf.numPages)).getTextContent();
  expect(
    items
      .map(({ str }) => str)
      .join(' ')
      .replace(/\s+/g, ' '),
  ).toMatch(/closed before it was ready \(The bank wants it\).*Ask client holds 1 row/);
});
