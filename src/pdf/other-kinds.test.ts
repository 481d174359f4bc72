import { expect, test } from 'vitest';
import { pdfOf } from '../statements/testing/files.ts';
import { readDocument } from './document.ts';

/** Bars part the cells. Those from the third on end at their column's edge, as figures do. */
const pageOf = (lines, shift = 0) =>
  lines.flatMap((line, row) =>
    line.split('|').flatMap((text, column) =>
      text
        ? {
            text,
            x: column < 2 ? 30 + column * 90 : 150 + shift + column * 70,
            y: 40 + row * 12,
            set: column < 2 ? 'left' : 'right',
            size: 8,
          }
        : [],
    ),
  );

async function read(...pages) {
  const { identity, document } = await readDocument(await pdfOf(pages), {});
  return { kind: identity.kind, ...document };
}

const HEADER = 'Date|Description|Gross|Fee|Net';
const report = (closing) => [
  pageOf([
    'PayPal',
    'Beginning balance||100.00',
    `Ending balance||${closing}`,
    HEADER,
    '03/02/2026|Website Payment|500.00|-15.00|485.00',
    '|ID: 1AB234',
    'Page 1 of 2',
  ]),
  pageOf(
    [HEADER, '03/16/2026|Payment Refund|-50.00||-50.00', '03/20/2026|General Withdrawal|-400.00||-400.00'],
    70,
  ),
];

test('a processor’s report is read over its pages, and held to its balances', async () => {
  const { kind, data, fault } = await read(...report('135.00'));
  expect([kind, data.processor, fault, data.openings[0].amount]).toEqual([
    'processor',
    'PayPal',
    undefined,
    10000,
  ]);
  expect(data.lines.map(({ parts, paid }) => paid ?? parts)).toEqual([
    { sales: 50000, fees: -1500 },
    { refunds: -5000 },
    40000,
  ]);
  expect((await read(...report('235.00'))).fault).toMatch(/balance of 135.00, but it gives 235.00/);
});

const amountsIn = ({ data }) => data.runs.map(({ date, lines }) => [date, lines.map(({ amount }) => amount)]);

test('a payroll’s debits and credits are told apart by where they stand', async () => {
  const page = pageOf([
    'Check date: 03/13/2026',
    'Account Type|Description|Debit|Credit',
    'RegularWages|Wages|900.00',
    'DebitNetPay|Net pay||900.00',
    '|Totals|900.00|900.00',
  ]);
  expect(amountsIn(await read(page))).toEqual([['2026-03-13', [90000, -90000]]]);
});

test('a payroll register may have its headers on two lines', async () => {
  const page = pageOf([
    'Fern Studio||Pay date: 03/13/2026',
    'Employee||Gross|Employee||Net|Employer',
    'Name||Pay|Taxes|Deductions|Pay|Taxes',
    'Ann Reed||1,000.00|150.00||850.00|76.50',
  ]);
  expect(amountsIn(await read(page))).toEqual([['2026-03-13', [100000, 7650, -85000, -22650]]]);
});
