import { expect, test } from 'vitest';
import * as old from '../../../src/statements/testing/old-books.ts';
import { ENTRIES } from '../../../src/statements/testing/old-firm.ts';
import { balanceOn, doubtsOf, settle, untied } from '../testing/doubts.ts';
import { heldOn, moveIn, THEIRS } from '../testing/moving-in.ts';
import { space } from '../testing/space.ts';
import { CARD } from '../testing/statements.ts';

const BANK = { account: 'Alder Business Account 7731' };
const MONTHS = {
  december: [
    [
      ['2025-12-10', 50_000, 'LAST YEAR’S CUSTOMER'],
      ['2025-12-31', -2000, 'YEAR END FEE'],
    ],
    752_000,
  ],
  january: [[['2026-01-21', 240_000, 'REMOTE DEPOSIT']], 800_000],
  june: [
    [
      ['2026-06-02', -90_000, 'ACH OKE PROP MGMT'],
      ['2026-06-15', -35_000, 'ELMFIN AUTOPAY'],
      ['2026-06-19', 315_075, 'BRANCH DEPOSIT'],
    ],
    880_410,
  ],
  july: [
    [
      ['2026-07-01', -90_000, 'ACH OKE PROP MGMT'],
      ['2026-07-06', -27_600, 'CHECK 202'],
      ['2026-07-20', -12_000, 'FERN NURSERY'],
    ],
    1_070_485,
  ],
};
const bring = (books, month, more) =>
  books.importRows(MONTHS[month][0], { ...BANK, opening: MONTHS[month][1], ...more });

function movedIn(entries = ENTRIES) {
  const books = space();
  moveIn(books, old.quickbooksChart());
  moveIn(books, old.classicJournal(entries));
  return books;
}

test.for([
  ['june july'],
  ['july june'],
  ['history june july'],
  ['june history july'],
  ['july june history'],
  ['january december june july'],
])('statements and history in the order "%s" give each row once', ([order]) => {
  const books = order.includes('history') ? space() : movedIn();
  for (const step of order.split(' '))
    if (step === 'history') moveIn(books, old.JOURNALS.iif());
    else bring(books, step, {});
  expect(Object.values(heldOn(books, '2026-06-30')).sort((a, b) => a - b)).toEqual(
    Object.values(THEIRS).sort((a, b) => a - b),
  );
  expect([balanceOn(books, '2026-07-31'), doubtsOf(books).filter(({ from }) => from > '2026-06')]).toEqual([
    940_885,
    [],
  ]);
  expect(
    books
      .rows({ status: 'unreviewed' })
      .map(({ date }) => date)
      .sort(),
  ).toEqual(['2026-07-01', '2026-07-20']);
  expect(books.call('purch_outstanding', { as_of: '2026-06-30' }).items.map(({ amount }) => amount)).toEqual([
    -27_600,
  ]);
});

test('the month after the move is ready once it is coded, and discarding its statement leaves the history whole', () => {
  const books = movedIn();
  const { source } = bring(books, 'july', { account: 'Checking 7731' });
  books.importRows([], { ...CARD, opening: 0, periodStart: '2026-07-01', periodEnd: '2026-07-31' });
  expect([untied(books, '2026-07-31'), doubtsOf(books)]).toEqual([[], []]);
  expect(
    books.call('gl_close_checklist', { through: '2026-07-31' }).blockers.map(({ kind }) => kind),
  ).toEqual(['unreviewed']);
  books.call('purch_discard_source', { source_id: source, reason: 'Wrong file' });
  expect([heldOn(books, '2026-07-31'), books.call('purch_outstanding').items]).toEqual([THEIRS, []]);
});

test('Review proposes their coding, under the bank’s own words for a payee', () => {
  const books = movedIn();
  bring(books, 'june');
  bring(books, 'july');
  books.importRows([['2026-07-09', -7100, 'QGS FORECOURT 0077']], { ...CARD, opening: 0 });
  const lines = books.call('purch_review_queue').lines.map(({ vendor, category }) => [vendor, category]);
  expect(Object.fromEntries(lines)).toEqual({
    'Oak Estates': 'Yard Rent',
    'Fern Nursery': 'Plants',
    'Quill Garage': 'Fuel',
  });
});

test('an opening balance shows what was outstanding: a payment that clears, and a check that does not yet', () => {
  const books = movedIn([
    ...ENTRIES,
    ['2026-06-30', 'Expense', '', 'Quill Garage', '', ['Checking', -4000], ['Motoring:Fuel', 4000]],
  ]);
  const { rows_in } = books.importRows([['2026-07-02', -4000, 'QGS 0042']], {
    account: 'Checking',
    opening: 1_070_485,
  });
  expect([rows_in, doubtsOf(books), untied(books, '2026-07-31')]).toEqual([
    0,
    [],
    [expect.stringMatching(/^Company Visa/)],
  ]);
  expect(books.call('purch_outstanding').items.map(({ check_number }) => check_number)).toEqual(['202']);
});

test('a like amount after the history is a new row if the balances say so, and a doubt if there are none', () => {
  const entries = ENTRIES.with(-1, ENTRIES.at(-1).with(2, ''));
  const [stated, bare] = [movedIn(entries), movedIn(entries)];
  stated.importRows([['2026-07-01', -27_600, 'FERN NURSERY']], { account: 'Checking', opening: 1_042_885 });
  expect([balanceOn(stated, '2026-07-31'), doubtsOf(stated)]).toEqual([1_015_285, []]);
  bare.importRows([['2026-07-01', -27_600, 'FERN NURSERY']], { account: 'Checking', opening: null });
  settle(bare, 'same');
  expect([heldOn(bare, '2026-06-30'), balanceOn(bare, '2026-07-31')]).toEqual([THEIRS, 1_042_885]);
});

test('an export with no balances matches the history of its days, and a row that the history lacks is new', () => {
  const books = movedIn();
  const { rows_in, account } = books.importRows([...MONTHS.june[0], ['2026-06-25', -1500, 'SERVICE FEE']], {
    account: null,
    opening: null,
  });
  expect([account, rows_in, balanceOn(books, '2026-06-30')]).toEqual(['Checking', 1, 1_041_385]);
});

test('a statement that nothing ties to an account of the old books is asked about', () => {
  const books = movedIn();
  books.call('purch_update_account', { account_id: 'Checking', name: 'Elm Operating' });
  expect(() => books.importRows([['2026-08-03', -100, 'TEA']], { ...BANK, opening: 777 })).toThrow(
    'may be an account of the old books',
  );
});

test('after a trial balance alone, the rows of its last month are in its balances already', () => {
  const books = space();
  moveIn(books, old.xeroBalance());
  const { meta } = books.importRows(
    [
      ['2026-06-10', 1000, 'OAK'],
      ['2026-06-30', -300, 'ELM'],
    ],
    { account: 'Checking', opening: 1_042_185 },
  );
  expect(meta.flagged.map(({ code }) => code)).toEqual(['before-history']);
  expect([heldOn(books, '2026-06-30'), doubtsOf(books)]).toEqual([THEIRS, []]);
});

test('a first deposit that the statement opens at is the opening balance', () => {
  const books = movedIn([
    ['2026-01-01', 'Deposit', '', '', '', ['Checking', 800_000], ['Retained Earnings', -800_000]],
    ...ENTRIES.slice(1, 3),
  ]);
  bring(books, 'january');
  expect([heldOn(books, '2026-01-31'), doubtsOf(books)]).toEqual([
    { Checking: 1_040_000, Gardening: -240_000, 'Retained Earnings': -800_000 },
    [],
  ]);
});

test.for([
  ['Checking', 'Alder 7731'],
  ['Alder 7731', 'Checking'],
])('a statement that went to a new account is matched when %s is merged into %s', ([from, to]) => {
  const books = movedIn();
  books.call('purch_add_account', { name: 'Alder 7731', kind: 'bank', currency: 'USD' });
  bring(books, 'june', { account: 'Alder 7731' });
  books.call('purch_merge_accounts', { from, into: to });
  expect([heldOn(books, '2026-06-30')[to], books.rows({ status: 'unreviewed' })]).toEqual([1_042_885, []]);
  expect(books.call('gl_move_in_proof').proofs[0].agrees).toBe(true);
  expect(() => moveIn(books, old.JOURNALS.flat())).toThrow('in the books already');
});

test('a check that the old books have is not entered again from a register', () => {
  const rows = [{ date: '2026-06-29', amount: -27_600, description: 'Fern', check_number: '202' }];
  expect(movedIn().call('purch_add_outstanding', { account_id: 'Checking', rows }).rows_skipped).toBe(1);
});
