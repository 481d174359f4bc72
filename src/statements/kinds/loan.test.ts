import { expect, test } from 'vitest';
import { LOAN } from './testing/papers.ts';
import { readKind } from './testing/read.ts';

const brief = ({ date, principal, interest, escrow, fees }) => [date, principal, interest, escrow, fees];
const PAID = [
  ['2026-01-15', 53_000, 12_000, 0, 0],
  ['2026-02-15', 53_265, 11_735, 0, 0],
];

test('a lender’s statement gives its balance, rate and payments, and keeps four digits of its number', () => {
  const { kind, data, asked, fault } = readKind(LOAN);
  expect([kind, asked, fault, data.payments.map(brief)]).toEqual(['loan', [], undefined, PAID]);
  expect(data).toMatchObject({
    lender: 'Alder Equipment Finance',
    last4: '7761',
    rate: 6,
    from: '2026-01-01',
    to: '2026-02-28',
    closing: 2_293_735,
  });
});

test('spaces that do not break are spaces', () => {
  expect(readKind(LOAN.replaceAll(' ', '\u00A0')).data).toEqual(readKind(LOAN).data);
});

test('a download is read newest first, and with minus signs', () => {
  const { data, fault } = readKind(
    'Date,Description,Amount,Principal,Interest,Fees,Balance\n2026-02-15,Payment,-650.00,-532.65,-117.35,,22937.35\n2026-01-15,Payment,-650.00,-530.00,-120.00,0.00,23470.00',
  );
  expect([data.payments.map(brief), data.closing, fault]).toEqual([PAID, 2_293_735, undefined]);
});

test('on a page with empty cells, the balance says whether a payment was principal or interest', () => {
  const { data, fault } = readKind(
    `${LOAN.replace('$22,937.35', '$24,437.35')}\n02/18/2026    Extra    500.00    500.00    22,437.35\n02/19/2026    Extra    40.00    40.00    22,437.35\n02/20/2026    Advance    2,000.00    24,437.35`,
  );
  expect([fault, ...data.payments.slice(2).map(brief)]).toEqual([
    undefined,
    ['2026-02-18', 50_000, 0, 0, 0],
    ['2026-02-19', 0, 4000, 0, 0],
    ['2026-02-20', -200_000, 0, 0, 0],
  ]);
});

test.each([
  'Principal paid    530.00\nInterest paid    120.00\n01/15/2026    Payment, thank you    650.00',
  '01/15/2026    Principal payment    -530.00\n01/15/2026    Interest payment    -120.00',
  'Date    Description    Principal    Interest    Total    Principal balance\n01/01/2026    Balance forward    24,000.00\n01/15/2026    Payment    530.00    120.00    650.00    23,470.00',
])('a payment is parted in layout %#', (body) => {
  const { data, fault } = readKind(
    `Harbor Bank term loan 4410\nStatement date: 01/31/2026\nBeginning principal balance    24,000.00\n${body}\nEnding principal balance    23,470.00`,
  );
  expect([data.lender, data.payments.map(brief), fault]).toEqual(['Harbor Bank', [PAID[0]], undefined]);
});

test('a billing statement gives the last payment and the next', () => {
  const { kind, data } = readKind(`Harbor Mortgage
Statement date: March 20, 2026
Payment due date: April 1, 2026
Outstanding principal    $180,000.00
Interest rate    5%
Explanation of amount due
Principal    250.00
Interest    750.00
Escrow (taxes and insurance)    200.00
Last payment received: March 2, 2026
Principal    248.96
Interest    751.04
Escrow    200.00`);
  expect([kind, data.closing, data.to, brief(data.due), data.payments.map(brief)]).toEqual([
    'loan',
    18_000_000,
    '2026-03-20',
    ['2026-04-01', 25_000, 75_000, 20_000, 0],
    [['2026-03-02', 24_896, 75_104, 20_000, 0]],
  ]);
});

test.each([
  ['120.00', '210.00', /On line 10, .* do not come to the payment/],
  ['23,470.00', '23,740.00', /Line 10 gives a balance of 23,740.00/],
  [/\n02\/15.*/, '', /leave 23,470.00 of principal, but it says that 22,937.35/],
])('figures that disagree hold it back: %s', (from, to, fault) => {
  expect(readKind(LOAN.replace(from, to)).fault).toMatch(fault);
});

test('an unknown layout asks, and a checking account with empty loan columns is a statement', () => {
  const text = 'Fecha,Amortiza,Costo\n2026-01-15,530.00,120.00';
  expect(readKind(text, { kind: 'loan' }).asked).toEqual([
    'column-date',
    'column-principal',
    'column-interest',
    'column-balance',
  ]);
  const answers = { 'column-date': 'Fecha', 'column-principal': 'Amortiza', 'column-interest': 'Costo' };
  expect(readKind(text, { kind: 'loan', answers }).data.payments.map(brief)).toEqual([PAID[0]]);
  expect(readKind('Date,Description,Amount,Principal,Interest\n2026-01-15,FERN CAFE,-6.50,0.00,').kind).toBe(
    'statement',
  );
});

test('a schedule is known by its title or its columns, and asked about where it only numbers its payments', () => {
  const table = (first) =>
    `${first},Date,Payment,Principal,Interest,Balance\n1,2026-01-15,650.00,530.00,120.00,23470.00`;
  const taken = (text, options) => [
    readKind(text, options).data.isSchedule,
    ...readKind(text, options).asked,
  ];
  expect(taken(`Amortization Schedule\n${table('No')}`)).toEqual([true]);
  expect(taken(table('No').replace('Payment', 'Scheduled Payment'))).toEqual([true]);
  expect(taken(table('No'))).toEqual([true, 'schedule']);
  expect(taken(table('No'), { answers: { schedule: 'made' } })).toEqual([undefined]);
  expect(taken(`Payment history\n${table('No')}`)).toEqual([undefined]);
});
