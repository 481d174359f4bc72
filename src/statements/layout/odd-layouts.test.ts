import { expect, test } from 'vitest';
import { readText } from '../read-text.ts';
import { brief, text } from '../testing/brief.ts';
import { readPages } from './read-layout.ts';

/** Typed lines as a page. Those after a carriage return are printed over the line before. */
function printed(file: string) {
  const words = file.split('\n').flatMap((line, row) =>
    line.split('\r').flatMap((pass) =>
      Array.from(pass.matchAll(/\S+/g), ({ 0: text, index }) => ({
        text,
        x: index * 6,
        y: row * 12,
        width: text.length * 6,
        height: 10,
      })),
    ),
  );
  return readPages([{ width: 700, height: 800, words, scanned: false }], {});
}

const days = (count: number) =>
  Array.from({ length: count }, (_, at) => {
    const [day, balance] = [`2024-03-${10 + count - at}`, 100 - count + at];
    return `${day}   Closing balance              ${balance}.00\n${day}   Kiosk              -1.00     ${balance}.00\n${day}   Opening balance              ${balance + 1}.00`;
  }).join('\n');

test.each<[name: string, file: string, reading: string]>([
  [
    'headings inside rules, in one table',
    text`
    Date         Description          Amount
    ==============Deposits==================
    2024-03-04   Acme                 500.00
    * * * * * * *  Withdrawals * * * * * * *
    2024-03-05   Larkspur              40.00
    - - - - - - - Other credits - - - - - - -
    2024-03-06   Birch                  7.00
    ************ Service fees ************
    2024-03-07   Monthly                3.00`,
    'unchecked: 2024-03-04 50000, 2024-03-05 -4000, 2024-03-06 700, 2024-03-07 -300',
  ],
  [
    'a label that wraps above its figure, and one below',
    text`
    Opening
    balance            100.00

    Ending              92.00
    balance

    Date         Description     Amount
    2024-03-02   Oakline          -8.00`,
    'reconciled: 2024-03-02 -800',
  ],
  [
    'newest first, with each day opened and closed',
    `Date         Description       Amount   Balance\n${days(2)}`,
    'reconciled: 2024-03-11 -100, 2024-03-12 -100',
  ],
  [
    'the newest day first, each from its opening to its closing balance',
    text`
    Date         Description       Amount
    2024-03-12   Opening balance             90.00
    2024-03-12   Kiosk              -3.00
    2024-03-12   Closing balance             87.00
    2024-03-11   Opening balance            100.00
    2024-03-11   Oakline           -10.00
    2024-03-11   Closing balance             90.00`,
    'reconciled: 2024-03-11 -1000, 2024-03-12 -300',
  ],
  [
    'the newest day first, each from its closing to its opening balance, with no running one',
    text`
    Date         Description       Amount
    2024-03-12   Closing balance             87.00
    2024-03-12   Kiosk              -3.00
    2024-03-12   Opening balance             90.00
    2024-03-11   Closing balance             90.00
    2024-03-11   Oakline           -10.00
    2024-03-11   Opening balance            100.00`,
    'reconciled: 2024-03-11 -1000, 2024-03-12 -300',
  ],
  [
    'labels that stand left of their figures',
    text`
    Date Details Paid out Paid in
    2024-03-02   Oakline Deli and Stores         8.00
    2024-03-03   Acme                                       500.00
    2024-03-04   Larkspur                       12.00`,
    'unchecked: 2024-03-02 -800, 2024-03-03 50000, 2024-03-04 -1200',
  ],
  [
    'labels that stand left of their figures, money in first',
    text`
    Date   Details   Credit   Debit
    2024-03-02   Oakline Deli and Stores                      8.00
    2024-03-03   Acme                          500.00
    2024-03-04   Larkspur                                    12.00`,
    'unchecked: 2024-03-02 -800, 2024-03-03 50000, 2024-03-04 -1200',
  ],
  [
    'a sum in the summary, where its rows are missing',
    text`
    2024-03-01   Opening balance      100.00
                 Money in             500.00
                 Money out            -40.00
    2024-03-31   Closing balance      560.00

    Date         Description          Amount
    2024-03-04   Acme                 500.00
    2024-03-05   Birch                -25.00`,
    'mismatch: 2024-03-04 50000, 2024-03-05 -2500',
  ],
  [
    'a section’s sum, where its rows are missing',
    text`
    Opening balance      100.00
    Closing balance      555.00
    Date         Description          Amount
    2024-03-04   Acme                 500.00
    2024-03-05   Birch                 -5.00
                 Checks paid          -40.00`,
    'mismatch: 2024-03-04 50000, 2024-03-05 -500',
  ],
  [
    'a dated sum in the summary, where its rows are missing',
    text`
    2024-03-01   Opening balance      100.00
    2024-03-31   Withdrawals          -40.00
    2024-03-31   Closing balance      555.00

    Date         Description          Amount
    2024-03-04   Acme                 500.00
    2024-03-05   Birch                 -5.00`,
    'mismatch: 2024-03-04 50000, 2024-03-05 -500',
  ],
  [
    'newest first, with a balance over each day',
    text`
    Date         Description           Amount
    2024-03-12   End of day balance     87.00
    2024-03-12   Kiosk                  -3.00
    2024-03-11   End of day balance     90.00
    2024-03-11   Oakline               -10.00`,
    'unchecked: 2024-03-11 -1000, 2024-03-12 -300',
  ],
  [
    'a shop named as a balance, last of the rows',
    text`
    Previous balance      0.00
    New balance          98.00
    Date         Description          Amount
    2024-03-04   OAKLINE                8.00
    2024-03-05   NEW BALANCE           90.00`,
    'reconciled: 2024-03-04 -800, 2024-03-05 -9000',
  ],
])('%s', (_, file, reading) => {
  expect(brief(readText(file))).toBe(reading);
  expect(brief(printed(file))).toBe(reading);
});

test('a month of days, newest first, is one statement', () => {
  const { statements, questions } = readText(`Date         Description       Amount   Balance\n${days(15)}`);
  expect(questions).toEqual([]);
  expect(statements).toMatchObject([
    { opening: 10_000, closing: 8500, check: 'reconciled', rows: { length: 15 } },
  ]);
});

test('underscores printed over a line are no part of it', () => {
  const rule = `\r${'_'.repeat(44)}`;
  const lines = [
    'Opening balance     100.00',
    'Closing balance      92.00',
    'Date         Description     Amount',
    '2024-03-02   Oakline          -8.00',
  ];
  const reading = printed(lines.map((line) => line + rule).join('\n'));
  expect(brief(reading)).toBe('reconciled: 2024-03-02 -800');
  expect(reading.statements[0]!.rows[0]!.description).toBe('Oakline');
});
