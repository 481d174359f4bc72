import { expect, test } from 'vitest';
import { readKind } from '../kinds/testing/read.ts';
import { readText } from '../read-text.ts';

const ROWS = [
  '09/15/2026,Payment,-500.00,19500.00',
  '09/30/2026,Interest,120.00,19620.00',
  '10/15/2026,Payment,-500.00,19120.00',
];
const UNTITLED = ['Date,Description,Amount,Balance', ...ROWS].join('\n');

function read(text, answers) {
  const { statements, questions } = readText(text, { answers });
  return [statements[0].kind, statements[0].closing, ...questions.map(({ id }) => id)];
}

test('a loan that a title or a column names is owed', () => {
  const byColumn = ['Account,Date,Description,Amount,Balance', ...ROWS.map((row) => `Home Loan 7761,${row}`)];
  for (const text of [`Auto Loan x7761\n${UNTITLED}`, byColumn.join('\n')])
    expect(read(text)).toEqual(['loan', -1_912_000]);
});

test.each([UNTITLED, UNTITLED.replaceAll('-500', '500')])(
  'a loan that only its rows suggest is asked about: %#',
  (text) => {
    expect(read(text)).toEqual(['loan', -1_912_000, 'signs']);
  },
);

test('on the person’s word, or with rows of another sort, it is money in hand', () => {
  expect(read(UNTITLED, { signs: 'as-printed' })).toEqual(['bank', 1_912_000]);
  expect(read(UNTITLED.replaceAll('Payment', 'Transfer to checking'))).toEqual(['bank', 1_912_000]);
});

test('a status that is not known is asked about', () => {
  const text =
    'Date,Description,Amount,Status\n10/13/2026,Fuel,-20.00,Posted\n10/14/2026,Rent,-90.00,Awaiting signature';
  expect(readText(text).questions).toMatchObject([{ text: expect.stringContaining('“Awaiting signature”') }]);
  expect(readText(text.replace('Awaiting signature', 'Cleared')).questions).toEqual([]);
});

test('interest that is taxed at source is no payroll', () => {
  expect(
    readKind('Date,Description,Gross Amount,Tax Withheld,Net Amount\n2026-10-01,Interest,100.00,20.00,80.00')
      .kind,
  ).toBe('statement');
});

test('rows under "Payment", beside deposits, keep their check numbers and are not said to be left out', () => {
  const { statements, notes } = readText(
    'Date,Check #,Description,Payment,Deposit\n10/13/2026,1040,CHECK,240.00,\n10/20/2026,,Takings,,800.00',
  );
  expect([statements[0].rows[0], notes]).toMatchObject([
    { amount: -24_000, checkNumber: '1040', line: 2 },
    [],
  ]);
});
