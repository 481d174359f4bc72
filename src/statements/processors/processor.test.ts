import { expect, test } from 'vitest';
import { readBytes } from '../read-bytes.ts';

async function read(lines, options = {}) {
  const { identity, document } = await readBytes(Buffer.from(lines.join('\n')), options);
  return { ...identity, ...document, lines: document?.data?.lines };
}

const WALLET = 'Date,TimeZone,Name,Type,Status,Currency,Gross,Fee,Net,Transaction ID,Sales Tax,Balance';
const WALLET_ROWS = [
  '03/02/2026,PST,Ann Reed,Website Payment,Completed,USD,108.00,-3.60,104.40,W1,8.00,124.40',
  '03/05/2026,PST,Tape Depot,Express Checkout Payment,Completed,USD,-200.00,0.00,-200.00,W2,,-75.60',
  '03/05/2026,PST,,Bank Deposit to PP Account,Pending,USD,200.00,0.00,200.00,W3,,124.40',
  '03/09/2026,PST,Bo Lund,Website Payment,Pending,USD,50.00,-1.80,48.20,W4,,124.40',
  '03/16/2026,PST,Ann Reed,Payment Refund,Completed,USD,-54.00,1.60,-52.40,W5,4.00,72.00',
  '03/20/2026,PST,,General Withdrawal,Pending,USD,-70.00,0.00,-70.00,W6,,2.00',
];

test.each([[WALLET_ROWS], [WALLET_ROWS.toReversed()]])(
  'a wallet’s balance says which lines count, from either end',
  async (rows) => {
    const { kind, data, lines, notes } = await read([WALLET, ...rows]);
    expect([kind, data.processor, data.openings]).toEqual([
      'processor',
      'PayPal',
      [{ currency: 'USD', amount: 2000 }],
    ]);
    expect(lines.map(({ parts, paid }) => paid ?? parts)).toEqual([
      { sales: 10000, tax: 800, fees: -360 },
      { refunds: -5000, tax: -400, fees: 160 },
      7000,
    ]);
    expect(notes).toHaveLength(2);
  },
);

test('a shop’s lines name the payouts that carry them, once those are made', async () => {
  const { data, lines } = await read([
    'Transaction Date,Type,Order,Payout Status,Payout Date,Payout ID,Amount,Fee,Net',
    '2026-03-02 09:14:00 -0500,charge,#1001,paid,2026-03-04,9001,80.00,2.62,77.38',
    '2026-03-03 09:14:00 -0500,refund,#1001,paid,2026-03-04,9001,-20.00,0.00,-20.00',
    '2026-03-30 09:14:00 -0500,charge,#1002,pending,2026-04-01,,10.00,0.59,9.41',
  ]);
  expect(data.processor).toBe('Shopify');
  expect(lines.map(({ parts, payout }) => [parts, payout?.date])).toEqual([
    [{ sales: 8000, fees: -262 }, '2026-03-04'],
    [{ refunds: -2000 }, '2026-03-04'],
    [{ sales: 1000, fees: -59 }, undefined],
  ]);
});

test.each([
  [
    ['Date,Gross,Fee,Net', '2026-03-02,10.00,0.50,9.00'],
    'Line 2 does not add up: Net is not Gross less Fee, by 0.50.',
  ],
  [['Date,Gross,Fee,Net', '2026-03-02,10.00,0.50,9.50', 'Total,30.00,1.50,28.50'], 'Line 3 does not add up'],
  [
    ['Date,Gross,Fee,Net', '2026-03-02,10.00,0.50,9.50', ',30.00,1.50,28.50'],
    'Line 3 has an amount, but no date.',
  ],
  [
    ['Date,Net Sales,Tax,Total Collected,Fees,Net Total', '2026-03-02,10.00,0.80,11.80,-0.30,11.50'],
    'miss Total Collected, by 1.00',
  ],
  [[WALLET, ...WALLET_ROWS.toSpliced(4, 1)], 'the balance breaks'],
])('what does not add up is named: %#', async (lines, fault) => {
  expect(await read(lines)).toMatchObject({ kind: 'processor', fault: expect.stringContaining(fault) });
});

test('an unknown layout is asked about: its kind, and then its columns', async () => {
  const lines = [
    'Day,Taken,Kept,Sent',
    '2026-03-02,100.00,2.00,98.00',
    '2026-03-03,50.00,1.00,49.00',
    '2026-03-04,25.00,0.50,24.50',
  ];
  expect((await read(lines)).question.choices.map(({ value }) => value)).toEqual(['processor', 'statement']);
  const { questions } = await read(lines, { kind: 'processor' });
  const said = { 'column-date': 'Day', 'column-total': 'Taken', 'column-fee': 'Kept', 'column-net': 'Sent' };
  expect(questions.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(said)));
  expect(await read(lines, { kind: 'processor', answers: said })).toMatchObject({
    questions: [],
    facts: [
      ['Sales', '175.00'],
      ['Fees', '3.50'],
    ],
  });
});

test('a bank’s file with a column of fees is a statement', async () => {
  const lines = [
    'Date,Description,Amount,Fee,Balance',
    '2026-03-02,Wire to Oak Ltd,-500.00,15.00,985.00',
    '2026-03-03,Rent,-100.00,0.00,885.00',
  ];
  expect(await read(lines)).toMatchObject({ kind: 'statement' });
});

test('a till’s line is a sale or a refund by its own columns, whatever its type', async () => {
  const { lines } = await read([
    'Date,Type,Net Sales,Tax,Total Collected,Cash,Fees,Net Total',
    '2026-03-02,Walk-in,10.00,0.80,10.80,10.80,0.00,10.80',
    '2026-03-03,Exchange,-5.00,-0.40,-5.40,0.00,0.00,-5.40',
  ]);
  expect(lines.map(({ parts }) => parts)).toEqual([
    { sales: 1000, tax: 80, cash: -1080 },
    { refunds: -500, tax: -40 },
  ]);
});

const partsIn = async (lines, options) =>
  (await read(lines, options)).lines.map(({ parts, paid }) => paid ?? parts);

test('money back for a purchase is no refund given, and money won back from a dispute is', async () => {
  expect(
    await partsIn([
      'Date,Type,Gross,Fee,Net',
      '2026-03-02,General Payment,-85.00,0.00,-85.00',
      '2026-03-03,Payment Refund,20.00,0.00,20.00',
      '2026-03-04,Payment Reversal,30.00,0.00,30.00',
      '2026-03-05,Chargeback Reversal,40.00,0.00,40.00',
      '2026-03-06,Payment Refund,60.00,0.00,60.00',
      '2026-03-06,Credit Card Withdrawal,-60.00,0.00,-60.00',
      '2026-03-07,Financing payout,900.00,0.00,900.00',
    ]),
  ).toEqual([
    { unexplained: -8500 },
    { unexplained: 2000 },
    { unexplained: 3000 },
    { refunds: 4000 },
    { unexplained: 90000 },
  ]);
});

test('amounts with no signs are asked about', async () => {
  const lines = [
    'Date,Type,Gross,Fee,Net',
    '2026-03-02,Sale,100.00,3.00,97.00',
    '2026-03-03,Refund,50.00,1.50,48.50',
  ];
  expect((await read(lines)).questions).toMatchObject([{ id: 'unsigned' }]);
  expect((await partsIn(lines, { answers: { unsigned: 'out' } }))[1]).toEqual({ refunds: -5000, fees: 150 });
});

test.each([
  ['Date,Amount,Our cut', 'column-fee'],
  ['Date,Amount,Total', 'column-total'],
  ['Date,Amount,Amount Refunded', expect.stringMatching(/^refunded-/)],
])('under %s, the third column is not passed over', async (header, id) => {
  const answers = header.endsWith('Refunded') ? { 'column-fee': 'none' } : {};
  const { questions } = await read([header, '2026-03-02,100.00,3.00'], { kind: 'processor', answers });
  expect(questions.map((one) => one.id)).toContainEqual(id);
});
