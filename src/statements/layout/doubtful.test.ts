import { expect, test } from 'vitest';
import { readText } from '../read-text.ts';
import { brief, text } from '../testing/brief.ts';
import { readPages } from './read-layout.ts';

const DOUBTFUL: [name: string, file: string, reading: string][] = [
  ['rows that were not found', 'Opening balance 92.00\nClosing balance 40.00', 'mismatch: '],
  [
    'a section that is missing, with its total left',
    text`
    March 1, 2024 through March 31, 2024
    Beginning balance      100.00
    Ending balance         560.00
    Deposits
    Date    Description       Amount
    03/04   Acme              500.00
    Total deposits            500.00
    Withdrawals
    Date    Description       Amount
    Total withdrawals          40.00`,
    'mismatch: 2024-03-04 50000',
  ],
  [
    'a month missing between two',
    text`
    Account number 00124421
    Opening balance 100.00
    2024-03-02   Oakline      -8.00
    Closing balance 92.00
    Account number 00124421
    Opening balance 50.00
    2024-05-02   Acme        500.00
    Closing balance 550.00`,
    'mismatch: 2024-03-02 -800, 2024-05-02 50000',
  ],
  [
    'rows a year off their period',
    'Statement period 1 March 2024 to 31 March 2024\n2023-03-02   Oakline   -8.00\n2023-03-03   Lantern   -2.00',
    'unchecked: 2023-03-02 -800, 2023-03-03 -200 | asks period',
  ],
  [
    'a year that may be either',
    'Totals for 2024\nDec 30   Oakline   -8.00\nJan 2    Lantern   -2.00',
    'unchecked: 2023-12-30 -800, 2024-01-02 -200 | asks year',
  ],
  [
    'a date that is none, under balances that hold',
    text`
    Date         Description     Amount    Balance
    2024-02-27   Oakline          -8.00      92.00
    2024-02-38   Lantern          -2.00      90.00
    2024-02-29   Kiosk            -1.00      89.00`,
    'reconciled: 2024-02-27 -800, 2024-02-27 -200, 2024-02-29 -100 | asks row-date',
  ],
  [
    'an unsigned first row with no balance before it',
    '2024-03-02 Larkspur 8.00 92.00\n2024-03-03 Lantern 2.00 90.00\n2024-03-04 Acme 5.00 95.00',
    'reconciled: 2024-03-02 -800, 2024-03-03 -200, 2024-03-04 500 | asks row-sign',
  ],
  [
    'a garbled amount',
    '2024-03-02   Oakline   -8.00\n2024-03-03   Lantern   -2.O0\n2024-03-04   Kiosk     -1.00',
    'unchecked: 2024-03-02 -800, 2024-03-04 -100 | asks unread',
  ],
];

test.each(DOUBTFUL)('is loud about %s', (_, file, reading) => expect(brief(readText(file))).toBe(reading));

test('takes the year that the person gives', () => {
  const file = 'Dec 30   Oakline   -8.00\nJan 2    Lantern   -2.00';
  const answers = { [readText(file).questions[0]!.id]: '2022' };
  expect(brief(readText(file, { answers }))).toBe('unchecked: 2021-12-30 -800, 2022-01-02 -200');
});

test.each([
  ['a day too late', '03 04 18 09 10', true, ['2024-03-18']],
  ['a day too early', '13 14 05 19 20', true, ['2024-03-05']],
  ['the last day', '13 14 15 19 02', true, ['2024-03-02']],
  ['newest first', '20 19 05 14 13', true, ['2024-03-05']],
  ['rows in order', '03 04 04 09 10', true, []],
  ['a row posted a day late', '03 05 04 09 10', true, []],
  ['two lists, each in order', '11 20 25 07 08 14', true, []],
  ['a payment above the purchases', '+20 07 08 14 16', true, []],
  ['rows that keep no order', '04 03 09 08 12 11 15', true, []],
  ['text, which is not misread', '03 04 18 09 10', false, []],
])('a date out of turn in a scan is asked about: %s', (_, days, scanned, asked) => {
  const words = days.split(' ').flatMap((day, row) =>
    [`2024-03-${day.slice(-2)}`, 'Oakline', day.startsWith('+') ? '8.00' : '-8.00'].map((text, column) => ({
      text,
      x: 100 * column,
      y: 20 * row,
      width: text.length * 6,
      height: 10,
    })),
  );
  const { statements, questions } = readPages([{ width: 600, height: 800, words, scanned }], {});
  expect(statements[0]!.rows).toHaveLength(days.split(' ').length);
  expect(questions.map(({ text }) => /"(\S+) Oakline" is out of order/.exec(text)?.[1])).toEqual(asked);
});
