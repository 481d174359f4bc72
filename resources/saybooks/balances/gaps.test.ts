import { expect, test } from 'vitest';
import { balanceOn, doubtsOf, settle, untied } from '../testing/doubts.ts';
import { space } from '../testing/space.ts';
import { CARD, type Line } from '../testing/statements.ts';

const EXPORT = { opening: null };
const JANUARY: Line[] = [
  ['2026-01-02', -100_000, 'QUAY ESTATES'],
  ['2026-01-30', 300_000, 'LARK STUDIO'],
];

function withHoleInFebruary(stated: boolean) {
  const books = space();
  books.importRows(JANUARY, EXPORT);
  if (stated)
    books.call('gl_set_opening_balance', { account: 'Checking', date: '2026-01-01', amount: 1_000_000 });
  books.importRows([['2026-02-27', -500, 'FERN CAFE']], EXPORT);
  books.importRows([['2026-03-09', -700, 'OAK PAPER']], { opening: 799_500 });
  return books;
}

test('rows that were left out show as a gap with its dates, and do not move a stated opening', () => {
  const books = withHoleInFebruary(true);
  expect(balanceOn(books, '2026-01-01')).toBe(1_000_000);
  expect(doubtsOf(books)).toMatchObject([
    {
      kind: 'balance',
      from: '2026-01-01',
      to: '2026-02-28',
      why: expect.stringContaining('a gap of -$4,000.00'),
    },
  ]);
  settle(books, 'different');
  expect(untied(books, '2026-03-31')).toContainEqual(expect.stringContaining('$4,000.00 off'));
  books.importRows([['2026-02-10', -400_000, 'CHECK 1041']], EXPORT);
  expect([untied(books, '2026-03-31'), balanceOn(books, '2026-03-31')]).toEqual([[], 798_800]);
});

test('an opening that is worked back over unchecked rows needs the person’s word', () => {
  const books = withHoleInFebruary(false);
  expect(doubtsOf(books)).toMatchObject([{ answers: [{ label: 'The account began with $6,000.00' }, {}] }]);
  settle(books, 'different');
  expect(untied(books, '2026-03-31')).toEqual([expect.stringContaining('worked back')]);
  books.call('gl_set_opening_balance', { account: 'Checking', date: '2026-01-01', amount: 1_000_000 });
  expect(doubtsOf(books)).toMatchObject([{ why: expect.stringContaining('a gap of -$4,000.00') }]);
});

test('earlier rows do not move the balance that was stated for a later day', () => {
  const books = space();
  books.importRows([['2026-03-09', -700, 'OAK PAPER']], EXPORT);
  books.call('gl_set_opening_balance', { account: 'Checking', date: '2026-03-01', amount: 1_000_000 });
  books.call('gl_set_opening_balance', { account: 'Loans', date: '2026-03-01', amount: 500_000 });
  books.importRows(
    [
      ['2026-02-10', 650_000, 'LARK STUDIO'],
      ['2026-02-12', -50_000, 'LOAN PAYMENT'],
    ],
    EXPORT,
  );
  books.code('T-0003', 'Loans');
  expect([balanceOn(books, '2026-03-31'), balanceOn(books, '2026-02-10')]).toEqual([999_300, 1_050_000]);
  expect(
    books.call('gl_record_balance', { account: 'Loans', date: '2026-03-31', amount: 500_000 }).agrees,
  ).toBe(true);
});

test("a download's balance is the account's, and two of them show a row that came twice", () => {
  const books = space();
  const download = (lines: Line[], periodStart: string, periodEnd: string, closing: number) =>
    books.importFile(lines, { ...EXPORT, periodStart, periodEnd, closing });
  download(
    [
      ['2026-01-05', 400_000, 'LARK', 'a1'],
      ['2026-01-31', -200_000, 'RENT', 'a2'],
    ],
    '2026-01-01',
    '2026-01-31',
    1_200_000,
  );
  expect(balanceOn(books, '2026-01-31')).toBe(1_200_000);
  settle(books, 'opening');
  expect(untied(books, '2026-01-31')).toEqual([]);
  download([['2026-02-09', -200_000, 'Quay Estates', 'b1']], '2026-02-01', '2026-02-28', 1_200_000);
  expect(doubtsOf(books)).toMatchObject([
    { from: '2026-02-01', to: '2026-02-28', why: expect.stringContaining('a gap of $2,000.00') },
  ]);
  expect(books.call('gl_balance_sheet').note).toContain(
    'Checking 1100 is $2,000.00 off a balance of 2026-02-28.',
  );
  settle(books, 'withdraw');
  expect(untied(books, '2026-02-28')).toEqual([expect.stringContaining('after 2026-01-31')]);
});

function cardFromExport() {
  const books = space();
  books.importRows(
    [
      ['2026-01-05', -4000, 'OAK PAPER'],
      ['2026-01-30', -1000, 'FERN CAFE'],
    ],
    { ...CARD, ...EXPORT },
  );
  const type = (amount: number, date = '2026-01-31') =>
    books.call('gl_record_balance', { account: 'Visa', date, amount });
  return { ...books, type };
}

test('a card that came with no balances ties to a typed one, which posts nothing', () => {
  const books = cardFromExport();
  expect(untied(books, '2026-01-31')).toHaveLength(1);
  expect(books.type(-7000)).toMatchObject({ agrees: false, gap: -2000 });
  expect(balanceOn(books, '2026-01-31')).toBe(-5000);
  expect(books.call('gl_balances').items).toMatchObject([
    { source: 'typed', gap: -2000, gap_from: '2026-01-05' },
  ]);
  expect([books.type(-5000).agrees, untied(books, '2026-01-31'), doubtsOf(books)]).toEqual([true, [], []]);
  books.call('gl_remove_balance', { account: 'Visa', date: '2026-01-31' });
  expect(untied(books, '2026-01-31')).toHaveLength(1);
});

test.each([
  [-7000, 'opening', -7000],
  [-4000, 'pending', -5000],
])('a typed balance of %i is explained by the answer %s', (amount, answer, inBooks) => {
  const books = cardFromExport();
  books.type(amount);
  expect(doubtsOf(books)[0]!.answers[0]!.value).toBe(answer);
  settle(books, answer);
  expect([untied(books, '2026-01-31'), doubtsOf(books), balanceOn(books, '2026-01-31')]).toEqual([
    [],
    [],
    inBooks,
  ]);
  expect(books.type(inBooks, '2026-02-28').agrees).toBe(true);
});

test('a balance typed for the day before the first row can be the opening', () => {
  const books = cardFromExport();
  books.type(-2000, '2025-12-31');
  books.type(-7000);
  settle(books, 'opening');
  expect([untied(books, '2025-12-31'), untied(books, '2026-01-31'), doubtsOf(books)]).toEqual([[], [], []]);
});

test('one mistyped balance between two statements is one doubt', () => {
  const books = space();
  books.importRows(JANUARY);
  books.call('gl_record_balance', { account: 'Checking', date: '2026-01-15', amount: -10_000 });
  expect(doubtsOf(books)).toHaveLength(1);
  settle(books, 'withdraw');
  expect([doubtsOf(books), untied(books, '2026-01-31')]).toEqual([[], []]);
});

test('sales tax and a loan are held to what the person types, and income takes no balance', () => {
  const books = space();
  books.importRows(JANUARY);
  books.call('gl_set_opening_balance', { account: 'Loans', date: '2026-01-01', amount: 2_500_000 });
  books.code('T-0001', 'Loans');
  const type = (account: string, amount: number) =>
    books.call('gl_record_balance', { account, date: '2026-01-31', amount });
  expect([type('Loans', 2_410_000).gap, type('Sales tax payable', 0).gap]).toEqual([10_000, 0]);
  expect(untied(books, '2026-01-31')).toEqual([
    expect.stringMatching(/^Loans.*leads to \$24,000\.00.*gap of \$100\.00/),
  ]);
  expect(() => type('Sales', 1)).toThrow(/only an asset or a liability/);
});

test('a purchase dated before the first statement is one doubt, and its answer leaves the printed opening', () => {
  const books = space();
  books.importRows([['2025-12-30', -100_000, 'Quay Estates'], JANUARY[1]!], EXPORT);
  books.importRows(JANUARY, { opening: 500_000 });
  expect(doubtsOf(books)).toMatchObject([{ kind: 'duplicate' }]);
  settle(books, 'same');
  expect([balanceOn(books, '2026-01-01'), doubtsOf(books), untied(books, '2026-01-31')]).toEqual([
    500_000,
    [],
    [],
  ]);
});
