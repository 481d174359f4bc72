import { expect, test } from 'vitest';
import { readText } from '../read-text.ts';
import { brief } from '../testing/brief.ts';

const DOUBTFUL: [name: string, file: string, reading: string][] = [
  [
    'day and month left open',
    'Date,Payee,Amount\n01/02/2024,A,-1.00\n03/02/2024,B,-2.00',
    'unchecked: 2024-02-01 -100, 2024-02-03 -200 | asks date-order',
  ],
  [
    'day first on one row and month first on another',
    'Date,Payee,Amount\n13/02/2024,A,-1.00\n02/14/2024,B,-2.00',
    'unchecked: 2024-02-13 -100, 2024-02-14 -200 | asks date-order',
  ],
  [
    'no sign anywhere',
    'Date,Payee,Amount\n2024-03-01,Lantern,1.00\n2024-03-02,Oakline,2.00',
    'unchecked: 2024-03-01 -100, 2024-03-02 -200 | asks signs',
  ],
  [
    'a date that no calendar has',
    'Date,Payee,Amount\n2024-02-28,A,-1.00\n2024-02-31,B,-2.00',
    'unchecked: 2024-02-28 -100 | asks unread',
  ],
  [
    'an amount that is none',
    'Date,Payee,Amount\n2024-02-27,A,-1.00\n2024-02-28,B,-2.0O',
    'unchecked: 2024-02-27 -100 | asks unread',
  ],
  [
    'a last line cut short',
    'Date,Payee,Amount\n2024-02-27,A,-1.00\n2024-02-28,Bak',
    'unchecked: 2024-02-27 -100 | asks unread',
  ],
  [
    'a point that may part thousands',
    'Date;Payee;Amount\n2024-03-01;A;-1.250\n2024-03-02;B;-2.500',
    'unchecked: 2024-03-01 -125000, 2024-03-02 -250000 | asks number-format',
  ],
  [
    'two columns that may be the amount',
    '2024-03-01,A,-1.00,-1.10\n2024-03-02,B,-2.00,-2.20',
    'unchecked: 2024-03-01 -100, 2024-03-02 -200 | asks amount-column',
  ],
  [
    'fractions of a cent',
    'Date,Payee,Amount\n2024-03-01,A,-1.00\n2024-03-02,B,-0.125',
    'unchecked: 2024-03-01 -100, 2024-03-02 -13 | asks decimals',
  ],
  [
    'a total that the rows miss',
    'Date,Payee,Amount\n2024-03-01,A,-1.00\n2024-03-02,B,-2.00\n,Total,-7.00',
    'unchecked: 2024-03-01 -100, 2024-03-02 -200 | asks total',
  ],
  [
    'a first row that is lost to a running balance that holds',
    'Date,Payee,Amount,Balance\n2024-03-01,A,#REF!,99.00\n2024-03-02,B,-2.00,97.00\n2024-03-04,D,-4.00,93.00',
    'reconciled: 2024-03-02 -200, 2024-03-04 -400 | asks unread',
  ],
  [
    'purchases that raise the balance',
    'Date,Payee,Amount,Balance\n2024-03-01,Cafe,1.00,1.00\n2024-03-02,Hotel,2.00,3.00\n2024-03-04,Taxi,4.00,7.00',
    'reconciled: 2024-03-01 100, 2024-03-02 200, 2024-03-04 400 | asks side',
  ],
  [
    'a missing row',
    'Date,Payee,Amount,Balance\n2024-03-01,A,-1.00,99.00\n2024-03-02,B,-2.00,97.00\n2024-03-04,D,-4.00,90.00',
    'mismatch: 2024-03-01 -100, 2024-03-02 -200, 2024-03-04 -400',
  ],
  [
    'a sign that its balance denies',
    'Date,Payee,Amount,Balance\n2024-03-01,A,-1.00,99.00\n2024-03-02,B,2.00,97.00\n2024-03-04,D,-4.00,93.00',
    'mismatch: 2024-03-01 -100, 2024-03-02 200, 2024-03-04 -400',
  ],
];

test.each(DOUBTFUL)('is loud about %s', (_, file, reading) => expect(brief(readText(file))).toBe(reading));

test.each(DOUBTFUL.filter(([, , reading]) => reading.includes('asks')))(
  'every answer settles %s',
  (_, file) => {
    const [question] = readText(file).questions;
    for (const { value } of question!.choices)
      expect(readText(file, { answers: { [question!.id]: value } }).questions).toEqual([]);
  },
);

test('an answer changes the reading', () => {
  const read = (name: string, answers: Record<string, string>) =>
    brief(readText(DOUBTFUL.find(([each]) => each === name)![1], { answers }));
  expect(read('day and month left open', { 'date-order': 'mdy' })).toBe(
    'unchecked: 2024-01-02 -100, 2024-03-02 -200',
  );
  expect(read('no sign anywhere', { signs: 'as-printed' })).toBe('unchecked: 2024-03-01 100, 2024-03-02 200');
  expect(read('two columns that may be the amount', { 'amount-column': '2' })).toBe(
    'unchecked: 2024-03-01 -110, 2024-03-02 -220',
  );
});

test('accepting one file’s doubt does not settle another’s', () => {
  const [first, second] = ['2024-02-30', '2024-02-31'].map(
    (date) => `Date,Payee,Amount\n2024-02-28,A,-1.00\n${date},B,-2.00`,
  );
  const answers = { [readText(first!).questions[0]!.id]: 'accept' };
  expect(readText(second!, { answers }).questions).toHaveLength(1);
});
