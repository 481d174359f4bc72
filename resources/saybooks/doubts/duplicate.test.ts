import { expect, test } from 'vitest';
import { addDays } from '../ledger/dates.ts';
import { doubtsOf, settle, untied } from '../testing/doubts.ts';
import { space } from '../testing/space.ts';
import { CARD, type Line } from '../testing/statements.ts';

const EXPORT = { opening: null };
const jan = (day: number) => addDays('2025-12-31', day);

function twoInDoubt() {
  const books = space();
  books.importRows([[jan(8), -1240, 'SQ *FERN']], EXPORT);
  books.code('T-0001', 'Meals');
  const { meta } = books.importRows([[jan(10), -1240, 'Fern Cafe']], EXPORT);
  return { ...books, flags: meta.flags };
}

test('a likeness keeps both rows, and says why with both sides', () => {
  const books = twoInDoubt();
  expect(books.flags).toEqual([expect.stringMatching(/1 row may be in the books twice/)]);
  expect(books.rows()).toHaveLength(2);
  expect(doubtsOf(books)).toMatchObject([
    {
      kind: 'duplicate',
      why: expect.stringContaining('2 days apart, in like words'),
      sides: [{ id: 'T-0001', words: 'SQ *FERN' }, { id: 'T-0002' }],
      answers: [{ value: 'same' }, { value: 'different', label: 'These are different' }],
    },
  ]);
});

test.each([
  ['same', 1],
  ['different', 2],
])('the answer %s holds through later imports, and can be undone', (answer, count) => {
  const books = twoInDoubt();
  const { id } = settle(books, answer);
  expect(() => books.call('purch_settle_doubt', { id, answer })).toThrow(/settled already|no open doubt/);
  books.call('core_undo');
  expect([books.rows().length, doubtsOf(books).length]).toEqual([2, 1]);
  settle(books, answer);
  books.importRows([[jan(70), -100, 'OAK PAPER']], EXPORT);
  expect(doubtsOf(books)).toEqual([]);
  expect(books.rows({ to: jan(31) })).toHaveLength(count);
  expect(books.rows()[0]!.category).toBe('Meals');
});

test('only a person settles a doubt, and only with one of its answers', () => {
  const books = twoInDoubt();
  const { id } = doubtsOf(books)[0]!;
  expect(() => books.call('purch_settle_doubt', { id, answer: 'same' }, { actor: 'model' })).toThrow(
    /person's act/,
  );
  expect(() => settle(books, 'remove')).toThrow(/one of same, different/);
});

test.each([1, 2])('the statement closes the doubt by itself, and keeps its %i', (count) => {
  const books = twoInDoubt();
  books.importRows([8, 10].slice(-count).map((day): Line => [jan(day), -1240, 'FERN CAFE PORTLAND']));
  expect([books.rows().length, doubtsOf(books), untied(books, jan(31))]).toEqual([count, [], []]);
  expect(books.rows()[0]!.category).toBe('Meals');
});

test('where one export ends and the next begins, other checks and other payees are other rows', () => {
  const books = space();
  const day = (check: number, who: string): Line[] => [
    [jan(20), -150_000, `CHECK ${check}`],
    [jan(20), -20_000, `ZELLE TO ${who}`],
  ];
  books.importRows([[jan(3), -100, 'OAK PAPER'], ...day(1041, 'ALICE')], EXPORT);
  expect(books.importRows([...day(1042, 'BOB'), [jan(30), -100, 'OAK PAPER']], EXPORT).rows_in).toBe(3);
  expect(doubtsOf(books).map(({ sides }) => sides.map(({ words }) => words))).toEqual([
    ['ZELLE TO ALICE', 'ZELLE TO BOB'],
  ]);
  expect(books.importRows([day(1043, '')[0]!], EXPORT).rows_in).toBe(1);
});

test('a check number or a cardholder in its own column tells rows of the same words apart', () => {
  for (const column of ['check_number', 'cardholder']) {
    const books = space();
    for (const value of ['17', '18'])
      books.call('purch_import_statement', {
        rows: [{ date: jan(5), amount: -900, description: 'PAID', [column]: value }],
      });
    expect([books.rows().length, doubtsOf(books)]).toEqual([2, []]);
  }
});

test("an account's digits in a transfer are no check number", () => {
  const books = space();
  books.importRows([[jan(5), -900, 'TRANSFER TO CHK 2200']], EXPORT);
  expect(books.importRows([[jan(36), -900, 'TRANSFER TO CHK 2200']], EXPORT).rows_in).toBe(1);
});

test.each([
  ['with no balances', EXPORT, 1],
  ['each with its own total', { periodStart: jan(1) }, 2],
])("two cardholders' files %s keep their equal charges", (_how, details, doubts) => {
  const books = space();
  const month = (words: string, other: number): Line[] => [
    [jan(2), other, `${words} ONE`],
    [jan(14), -2000, words],
    [jan(29), other, `${words} TWO`],
  ];
  books.importRows(month('CITY PARKING', -1), { ...CARD, ...details });
  expect(books.importRows(month('OPENAI', -2), { ...CARD, ...details }).rows_in).toBe(3);
  expect(doubtsOf(books).length).toBeGreaterThanOrEqual(doubts);
});

test('two cycles whose rows overlap by their dates each keep their own charge', () => {
  const books = space();
  const cycle = { ...CARD, periodStart: null, periodEnd: null };
  books.importRows(
    [
      [jan(2), -100, 'OAK PAPER'],
      [jan(15), -50_000, 'GOOGLE ADS'],
    ],
    cycle,
  );
  books.importRows(
    [
      [jan(14), -50_000, 'GOOGLE ADS'],
      [jan(45), -100, 'OAK PAPER'],
    ],
    { ...cycle, opening: -50_100 },
  );
  expect([books.rows().length, doubtsOf(books), untied(books, jan(31))]).toEqual([4, [], []]);
});

test.each([
  ['each needs its own', 50_000, 2],
  ['both print the one', 100_000, 1],
])('of a row on the day that two statements share, the balances say that %s', (_what, opening, count) => {
  for (const order of [
    [0, 1],
    [1, 0],
  ]) {
    const books = space();
    const row: Line = [jan(31), -50_000, 'E-TRANSFER'];
    const files = [{ opening: 100_000 }, { opening, periodStart: jan(31), periodEnd: jan(59) }];
    for (const index of order) books.importRows([row], files[index]);
    expect([books.rows().length, doubtsOf(books), untied(books, jan(59))]).toEqual([count, [], []]);
  }
});

test('a download with running balances shares its rows with the statements on both sides, in any words', () => {
  const books = space();
  books.importRows([
    [jan(5), -100, 'Oak Paper'],
    [jan(25), -200, 'Swift Rail'],
  ]);
  books.importRows(
    [
      [jan(35), -200, 'Swift Rail'],
      [jan(55), -400, 'Oak Paper'],
    ],
    { opening: -300 },
  );
  const between = { opening: -100, periodStart: jan(15), periodEnd: jan(45) };
  expect(
    books.importRows(
      [
        [jan(24), -200, 'POS 7731'],
        [jan(34), -200, 'POS 9914'],
      ],
      between,
    ).rows_in,
  ).toBe(0);
  expect([doubtsOf(books), untied(books, jan(59))]).toEqual([[], []]);
});

test("a left-over row is not taken for next month's row of another payee", () => {
  const books = space();
  books.importRows(
    [
      [jan(9), -100, 'OAK PAPER'],
      [jan(30), -5000, 'BISTRO'],
    ],
    EXPORT,
  );
  books.code('T-0002', 'Meals');
  books.importRows([[jan(9), -100, 'OAK PAPER']]);
  books.importRows([[jan(33), -5000, 'SHELL']], { opening: -100 });
  expect(books.rows().slice(1)).toMatchObject([
    { vendor: 'Bistro', category: 'Meals' },
    { vendor: 'Shell', category: 'Uncategorised' },
  ]);
  settle(books, 'different');
  expect(doubtsOf(books)).toMatchObject([
    { kind: 'unlisted', sides: [{ id: 'T-0002' }, { id: 'SRC-0002' }] },
  ]);
  settle(books, 'remove');
  expect([books.rows().length, untied(books, jan(59))]).toEqual([2, []]);
  books.call('core_undo');
  settle(books, 'different');
  expect([books.rows().length, doubtsOf(books), untied(books, jan(59))]).toEqual([3, [], []]);
});

test('a category is not carried to one of several rows that it could belong to', () => {
  const books = space();
  books.importRows([[jan(10), -5000, 'POS 7731']], EXPORT);
  books.code('T-0001', 'Meals');
  const { meta } = books.importRows([
    [jan(11), -5000, 'SHELL'],
    [jan(12), -5000, 'BISTRO'],
  ]);
  expect(meta.flags).toEqual([expect.stringContaining('back in Review')]);
  expect(books.rows().map(({ category }) => category)).toEqual(['Uncategorised', 'Uncategorised']);
});

test('a register imported as a statement doubles no check that the bank has paid', () => {
  const books = space();
  books.importRows([[jan(28), -150_000, 'CHECK # 001041']]);
  const rows = [{ date: '2025-12-20', amount: -150_000, description: 'Quay Estates', check_number: '1041' }];
  expect(books.call('purch_import_statement', { rows }).rows_in).toBe(0);
  books.call('purch_import_statement', { rows, account: 'Register' });
  expect(doubtsOf(books)).toMatchObject([
    { why: expect.stringContaining('Another account has the same row') },
  ]);
});

test("a sheet of questions imported as a statement has its other accounts' rows in doubt", () => {
  const books = space();
  const [bank, card]: Line[] = [
    [jan(5), -700, 'VENMO JO'],
    [jan(9), -900, 'SQ *KILN'],
  ];
  books.importRows([bank!]);
  books.importRows([card!], CARD);
  expect(books.importRows([bank!, card!], EXPORT).meta.flags![0]).toMatch(/may be in the books twice/);
  settle(books, 'same');
  expect([books.rows().map(({ account }) => account), doubtsOf(books)]).toEqual([
    ['Checking 1100', 'Visa 4421'],
    [],
  ]);
});

test('new ids on a repeated download double nothing, and on one shared day are a doubt', () => {
  const books = space();
  const download = (prefix: string, days: number[]) =>
    books.importFile(
      days.map((day): Line => [jan(day), -200_000, 'RENT', prefix + day]),
      EXPORT,
    ).rows_in;
  expect([download('a', [1, 32]), download('b', [1, 32, 60]), doubtsOf(books)]).toEqual([2, 1, []]);
  expect(download('c', [60, 91])).toBe(2);
  expect(doubtsOf(books)).toMatchObject([{ why: expect.stringContaining('different ids') }]);
});

test("a payee's two names, once the statement has tied them, also match across its end", () => {
  const books = space();
  books.importRows(
    [
      [jan(9), -1460, 'US Postal Service'],
      [jan(30), -890, 'US Postal Service'],
    ],
    EXPORT,
  );
  books.code('T-0002', 'Shipping');
  books.importRows([[jan(10), -1460, 'USPS PO 40249']]);
  books.importRows([[jan(33), -890, 'USPS PO 40250']], { opening: -1460 });
  expect([books.rows().map(({ category }) => category), doubtsOf(books)]).toEqual([
    ['Uncategorised', 'Shipping'],
    [],
  ]);
});

test('two exports of one day each, a day apart and in other words, are a doubt', () => {
  const books = space();
  books.importRows([[jan(9), -500, 'GATE 4']], EXPORT);
  books.importRows([[jan(10), -500, 'TOLL ROAD']], EXPORT);
  expect(doubtsOf(books)).toHaveLength(1);
});

test('where both statements print two equal rows on their shared day, the balances say how many are one', () => {
  const books = space();
  const twice = Array<Line>(2).fill([jan(31), -500, 'E-TRANSFER']);
  books.importRows(twice, { opening: 5000 });
  books.importRows(twice, { opening: 4500, periodStart: jan(31), periodEnd: jan(59) });
  expect([books.rows().length, doubtsOf(books)]).toEqual([3, []]);
});

test("a register's row that gives no number is in doubt against a later check of its amount", () => {
  const books = space();
  books.importRows(
    [
      [jan(2), -100, 'OAK PAPER'],
      [jan(25), -150_000, 'CHECK 1041'],
    ],
    EXPORT,
  );
  books.importRows([[jan(9), -150_000, 'Quay Estates']], EXPORT);
  expect(doubtsOf(books)).toMatchObject([{ why: expect.stringContaining('16 days apart') }]);
});
