// Which lines of an export are rows, and for how much.
import { expect, test } from 'vitest';
import { readText } from '../read-text.ts';
import { brief, text } from '../testing/brief.ts';

const STATUS =
  'Date,Name,Status,Amount,Balance\n2024-03-01,A,Posted,-1.00,99.00\n2024-03-02,B,Posted,-2.00,97.00\n';
const FEE =
  'Date,Name,Amount,Service fee\n2024-03-01,A,-50.00,1.00\n2024-03-02,B,20.00,0.50\n2024-03-03,C,-5.00,0.00';

test.each<[name: string, file: string, reading: string]>([
  [
    'a shop named as a balance, first of the rows',
    'Date,Name,Amount\n2024-03-01,New Balance,-90.00\n2024-03-02,Deli,-2.00',
    'unchecked: 2024-03-01 -9000, 2024-03-02 -200',
  ],
  [
    'a shop named as a balance, which the running balance counts',
    'Date,Name,Amount,Balance\n2024-03-01,Deli,-2.00,98.00\n2024-03-02,The Balance,-30.00,68.00',
    'reconciled: 2024-03-01 -200, 2024-03-02 -3000',
  ],
  [
    'the shop and the balance of one name',
    'Date,Name,Amount\n2024-03-01,Previous balance,100.00\n2024-03-02,NEW BALANCE,90.00\n2024-03-03,Payment,-100.00\n2024-03-31,New balance,90.00',
    'reconciled: 2024-03-02 -9000, 2024-03-03 10000',
  ],
  [
    'a pending row that the balance counts, amid the rows',
    `${STATUS}2024-03-03,C,Pending,-3.00,94.00\n2024-03-04,D,Posted,-4.00,90.00`,
    'reconciled: 2024-03-01 -100, 2024-03-02 -200, 2024-03-03 -300, 2024-03-04 -400',
  ],
  [
    'a pending row that only the next balance counts, beside one that is declined',
    `${STATUS}2024-03-03,C,Pending,-3.00,\n2024-03-03,E,Declined,-7.00,\n2024-03-04,D,Posted,-4.00,90.00`,
    'reconciled: 2024-03-01 -100, 2024-03-02 -200, 2024-03-03 -300, 2024-03-04 -400',
  ],
  [
    'a pending row that the balance counts, at the top of a list that starts with the newest',
    'Date,Name,Status,Amount,Balance\n2024-03-03,C,Pending,-3.00,94.00\n2024-03-02,B,Posted,-2.00,97.00\n2024-03-01,A,Posted,-1.00,99.00',
    'reconciled: 2024-03-01 -100, 2024-03-02 -200, 2024-03-03 -300',
  ],
  [
    'a pending row that the balance counts, before all others',
    'Date,Name,Status,Amount,Balance\n2024-03-01,A,Pending,-1.00,99.00\n2024-03-02,B,Posted,-2.00,97.00\n2024-03-03,C,Pending,-3.00,94.00',
    'reconciled: 2024-03-01 -100, 2024-03-02 -200, 2024-03-03 -300',
  ],
  [
    'a pending row that the balance does not count',
    `${STATUS}2024-03-02,C,Pending,-3.00,97.00`,
    'reconciled: 2024-03-01 -100, 2024-03-02 -200',
  ],
  [
    'a pending row that the running balance counts, and the closing balance does not',
    `Opening balance,100.00\nClosing balance,97.00\n${STATUS}2024-03-03,C,Pending,-3.00,94.00`,
    'reconciled: 2024-03-01 -100, 2024-03-02 -200',
  ],
  [
    'authorisations, with no balance',
    'Date,Name,Type,Amount\n2024-03-01,Inn,Card authorisation,-80.00\n2024-03-02,Inn,Card payment,-74.00\n2024-03-03,Gas,Pre-authorized debit,-9.00',
    'unchecked: 2024-03-02 -7400, 2024-03-03 -900',
  ],
  [
    'a line that moves no balance, and does not say why',
    `${STATUS}2024-03-03,C,Posted,-3.00,97.00\n2024-03-04,D,Posted,-4.00,93.00`,
    'reconciled: 2024-03-01 -100, 2024-03-02 -200, 2024-03-04 -400 | asks left-out',
  ],
  [
    'quotes that are not doubled',
    '"2024-03-01";"Pipe 3/4"; brass";"-4,00"\n"2024-03-02";"The "Swan"";"-2,00"\n"2024-03-03";"Deli";"-1,00"',
    'unchecked: 2024-03-01 -400, 2024-03-02 -200, 2024-03-03 -100',
  ],
  [
    'a quote that opens on one row and closes on a later one',
    'Date,Name,Amount\n2024-03-01,"Big Al,-4.00\n2024-03-02,Deli,-2.00\n2024-03-03,Pipe 3",-1.00',
    'unchecked: 2024-03-01 -400, 2024-03-02 -200, 2024-03-03 -100',
  ],
  [
    'a fee that nothing places',
    FEE,
    'unchecked: 2024-03-01 -5100, 2024-03-02 1950, 2024-03-03 -500 | asks fees',
  ],
  [
    'a fee that the stated balances show to be included',
    `Opening balance,100.00\nClosing balance,65.00\n${FEE}`,
    'reconciled: 2024-03-01 -5000, 2024-03-02 2000, 2024-03-03 -500',
  ],
  [
    'gross and a fee, with one fee given back and one by itself',
    'Date,Name,Gross,Fee\n2024-03-01,A,50.00,-1.50\n2024-03-02,A,-50.00,1.20\n2024-03-03,Monthly,,-5.00',
    'unchecked: 2024-03-01 4850, 2024-03-02 -4880, 2024-03-03 -500',
  ],
  [
    'a charge beside the amount, which the balance counts',
    'Date,Name,Amount,Charge,Balance\n2024-03-01,A,100.00,0.00,100.00\n2024-03-02,B,-20.00,0.50,79.50\n2024-03-03,C,-4.50,0.10,74.90',
    'reconciled: 2024-03-01 10000, 2024-03-02 -2050, 2024-03-03 -460',
  ],
  [
    'a fee on the first row only, of which the balance shows nothing',
    'Date,Name,Amount,Fee,Balance\n2024-03-01,A,-50.00,1.00,149.00\n2024-03-02,B,-4.00,0.00,145.00',
    'reconciled: 2024-03-01 -5100, 2024-03-02 -400 | asks fees',
  ],
  [
    'a till’s cash, which is no running balance',
    'Date,Item,Takings,Cash,Fees,Net Total\n2024-03-01,Loaf,40.00,0.00,-1.00,39.00\n2024-03-02,Cake,10.00,10.00,0.00,10.00',
    'unchecked: 2024-03-01 3900, 2024-03-02 1000',
  ],
  [
    'a lone balance amid the rows',
    'Date,Name,Amount\n2024-03-01,Deli,-4.00\n2024-03-02,BALANCE,-30.00\n2024-03-03,Deli,-2.00',
    'unchecked: 2024-03-01 -400, 2024-03-03 -200 | asks unread',
  ],
  [
    'a commission that is part of a foreign purchase',
    'Date,Name,Amount,Foreign amount,Commission,Exchange rate\n2024-03-01,Inn,-51.50,60.00,1.50,1.2\n2024-03-02,Deli,-2.00,,,',
    'unchecked: 2024-03-01 -5150, 2024-03-02 -200',
  ],
  [
    'a till’s many columns, of which one is what the fees leave',
    text`
    Date,Item,Sales,Net Sales,Tax,Takings,Card,Processing fee,Banked
    2024-03-01,Loaf,10.00,9.00,0.72,9.72,9.72,-0.25,9.47
    2024-03-02,Cake,30.00,30.00,2.40,32.40,32.40,-0.84,31.56`,
    'unchecked: 2024-03-01 947, 2024-03-02 3156',
  ],
])('%s', (_, file, reading) => expect(brief(readText(file))).toBe(reading));

test('the answer about fees changes the reading', () => {
  expect(brief(readText(FEE, { answers: { fees: 'included' } }))).toBe(
    'unchecked: 2024-03-01 -5000, 2024-03-02 2000, 2024-03-03 -500',
  );
});

test.each([
  [['XXXX-4421', 'XXXX-4421'], 'Card 4421'],
  [['421', '421'], 'Card 0421'],
  [['4421', '9001'], null],
])('the cards %s in a column name the account %s', (cards, account) => {
  const rows = cards.map((card, day) => `2024-03-0${day + 1},${card},Deli,2.00,`);
  const { statements } = readText(['Date,Card Last 4,Description,Debit,Credit', ...rows].join('\n'));
  expect(statements).toMatchObject([{ account, kind: 'card' }]);
});
