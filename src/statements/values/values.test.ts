import { expect, test } from 'vitest';
import { parseFigure, signed } from './figure.ts';
import { dayUnder, parseDate } from './printed-date.ts';

test.each(
  Object.entries({
    '1,234.56': 1234.56,
    '1.234,56': 1234.56,
    '1\u202f234,56 $': 1234.56,
    '1,23,456.78': 123456.78,
    "CHF 1'234.50": 1234.5,
    '.15': 0.15,
    '1935.3': 1935.3,
    '-10,7': -10.7,
    '79': 79,
    '79.-': 79,
    '($12.40)': -12.4,
    '12.40-': -12.4,
    '−12.40': -12.4,
    '$-12.40': -12.4,
    '+ £1,100.00': 1100,
    '90,350 CR': 90350,
    '12.40Dr': -12.4,
    '80,00 S': -80,
    'Rs.500.00': 500,
    'R$ 1.234,56': 1234.56,
    '1,250 €': 1250,
    '0,125': 0.125,
  }),
)('the figure %s is %d', (text, value) =>
  expect(signed(parseFigure(text, '.')!)).toBe(Math.round(value * 1000)),
);

test.each(['', '-', '12.5%', '1,2,3', '12.40.1', '555-0100', 'A12', '(12.40', '1'.repeat(20)])(
  '%j is no figure',
  (text) => {
    expect(parseFigure(text, '.')).toBeUndefined();
  },
);

test.each([
  '2024-03-04',
  '2024-03-04T23:59:00-08:00',
  '20240304',
  '20240304120000[0:GMT]',
  '2024年3月4日',
  '04/03/2024',
  '4.3.24',
  "4/3'24",
  '04-Mar-2024',
  '04MAR24',
  '4th March 2024',
  'Mon, 4 Mar 2024 9:05 pm',
  'March 4, 2024',
  '4 mars 2024',
  '4. März 2024',
  '4 de marzo de 2024',
  '4 mrt. 24',
])('%s is 4 March 2024', (text) =>
  expect(dayUnder(parseDate(text)!, 'dmy')).toEqual({ day: 4, month: 3, year: 2024 }),
);

test.each(['2023-02-29', '13/13/2024', '4 Marks 2024', '12345678', 'March 2024'])('%s is no date', (text) =>
  expect(parseDate(text)).toBeUndefined(),
);
