import { expect, test } from 'vitest';
import { readBytes } from '../../../src/statements/read-bytes.ts';
import * as old from '../../../src/statements/testing/old-books.ts';
import { BALANCES, ENTRIES } from '../../../src/statements/testing/old-firm.ts';
import { doubtsOf } from '../testing/doubts.ts';
import { heldOn, moveIn, sentWith, THEIRS } from '../testing/moving-in.ts';
import { space } from '../testing/space.ts';
import { twoYears } from '../testing/year.ts';

const THIS_YEAR = ENTRIES.slice(1);

test.for(Object.keys(old.JOURNALS))('the journal "%s" alone gives their trial balance', (layout) => {
  const books = space();
  const { proofs } = moveIn(books, old.JOURNALS[layout]());
  expect(heldOn(books, '2026-06-30')).toEqual(THEIRS);
  expect(proofs).toMatchObject([{ against: 'journal', agrees: true }]);
  expect(books.call('purch_accounts').items.map(({ name, kind, balance }) => [name, kind, balance])).toEqual([
    ['Checking', 'bank', 1_042_885],
    ['Company Visa', 'card', 0],
  ]);
});

test('the preview writes nothing, the move is one step, and undo takes all of it back', async () => {
  const books = space();
  const dump = () =>
    ['account', 'txn', 'entry', 'posting', 'opening', 'payee', 'alias', 'vendor', 'move', 'document'].map(
      (table) => books.books.all(`SELECT * FROM ${table}`),
    );
  const [before, caller] = [
    dump(),
    await sentWith(old.classicJournal(), old.quickbooksBalance(), old.quickbooksChart()),
  ];
  const preview = books.call('gl_preview_move_in', { text: '@0' }, caller);
  expect(dump()).toEqual(before);
  const moved = books.call('gl_move_in', { text: '@0' }, caller);
  expect(moved).toMatchObject({
    entries: 13,
    rows: 10,
    journal_entries: 4,
    accounts: preview.accounts,
    proofs: preview.proofs,
  });
  expect(moved.proofs).toMatchObject([{ against: 'trial-balance', day: '2026-06-30', agrees: true }]);
  expect(moved.accounts.filter(({ guess }) => guess)).toEqual([]);
  expect(
    books.books.get(
      "SELECT parent.name FROM account JOIN account parent ON parent.id = account.parent_id WHERE account.code = '6120'",
    ),
  ).toEqual({ name: 'Motoring' });
  expect(books.books.get("SELECT 1 FROM account WHERE name = 'Meals'")).toBeUndefined();
  expect(() => books.call('gl_move_in', { text: '@0' }, caller)).toThrow('in the books already');
  books.call('core_undo');
  expect(dump()).toEqual(before);
});

test.for([
  [0, 1, 2],
  [1, 2, 0],
  [2, 0, 1],
])(
  'this year’s journal, the trial balance and the chart give the same books in the order %i, %i, %i',
  (order) => {
    const [books, files] = [
      space(),
      [old.classicJournal(THIS_YEAR), old.xeroBalance(), old.quickbooksChart()],
    ];
    for (const at of order) moveIn(books, files[at]);
    expect(heldOn(books, '2026-06-30')).toEqual(THEIRS);
    const { proofs, guesses } = books.call('gl_move_in_proof');
    expect(proofs[0].lines.find(({ account }) => account === 'Checking')).toMatchObject({
      brought_forward: 800_000,
      difference: 0,
    });
    expect(guesses).toEqual([]);
  },
);

test('a journal that falls short of the trial balance is refused, unless the person says so', () => {
  const books = space();
  moveIn(books, old.classicJournal(ENTRIES.slice(0, -1)));
  expect(() => moveIn(books, old.quickbooksBalance())).toThrow(
    'on 2 accounts: Checking by $276.00; Plants by $276.00.',
  );
  expect(moveIn(books, old.quickbooksBalance(), { anyway: true }).proofs[0].agrees).toBe(false);
});

test('their trial balance shows when their fiscal year begins', () => {
  const books = space();
  moveIn(books, old.classicJournal());
  const sinceApril = {
    ...BALANCES,
    Gardening: -365_075,
    Plants: 27_600,
    'Motoring:Fuel': 0,
    'Retained Earnings': -1_570_410,
  };
  expect(moveIn(books, old.quickbooksBalance(sinceApril)).proofs[0].agrees).toBe(true);
  expect(books.call('gl_client').fiscal_year_start_month).toBe(4);
});

test('journals that overlap put each entry in once, and an entry that was edited since is refused', () => {
  const books = space();
  moveIn(books, old.classicJournal(ENTRIES.slice(0, 8)));
  const edited = ENTRIES.with(5, ENTRIES[5].with(0, '2026-03-15'));
  expect(() => moveIn(books, old.classicJournal(edited))).toThrow(
    'the first of 2026-03-14, is not in this journal',
  );
  expect(moveIn(books, old.JOURNALS.flat())).toMatchObject({ entries: 5, entries_skipped: 8 });
  expect(() => moveIn(books, old.JOURNALS.desktop())).toThrow('in the books already');
  expect(heldOn(books, '2026-06-30')).toEqual(THEIRS);
});

test('guessed kinds are flagged, a weak one is a doubt, and the answer moves the figure', () => {
  const books = space();
  const { meta } = moveIn(
    books,
    old.classicJournal([
      ...ENTRIES,
      ['2026-06-30', 'Expense', '', '', '', ['Checking', -70_000], ['Kubota', 70_000]],
    ]),
  );
  expect(meta.flagged.map(({ code }) => code)).toEqual(['kinds-guessed']);
  const spent = () => books.books.number('SELECT sum(spent) FROM txn');
  const [before, { id }] = [spent(), doubtsOf(books).find(({ sides }) => sides[0].words === 'Kubota')];
  books.call('purch_settle_doubt', { id, answer: 'fixed_asset' });
  expect(before - spent()).toBe(70_000);
  expect(() =>
    books.call('gl_settle_guessed_kinds', { accounts: [{ account: 'Van', kind: 'bank' }] }),
  ).toThrow('Undo the move');
  books.call('gl_settle_guessed_kinds', {
    accounts: books.call('gl_move_in_proof').guesses.map(({ id: account }) => ({ account })),
  });
  expect([books.call('gl_move_in_proof').guesses, doubtsOf(books)]).toEqual([[], []]);
});

test('an entry with several bank lines gives a row for each, and nothing stays in transit', () => {
  const books = space();
  moveIn(
    books,
    old.classicJournal([
      [
        '2026-01-15',
        'Journal Entry',
        '',
        '',
        '',
        ['Wages', 100_000],
        ['Payroll Taxes', 8000],
        ['Checking', -80_000],
        ['Checking', -28_000],
      ],
      ['2026-01-16', 'Transfer', '', '', '', ['Checking', -10_500], ['Savings', 10_000], ['Wire Fees', 500]],
    ]),
  );
  expect(
    books
      .rows()
      .map(({ amount }) => amount)
      .sort((a, b) => a - b),
  ).toEqual([-80_000, -28_000, -10_500, 10_000]);
  expect(heldOn(books, '2026-01-31')).toEqual({
    Checking: -118_500,
    Savings: 10_000,
    Wages: 100_000,
    'Payroll Taxes': 8000,
    'Wire Fees': 500,
  });
});

test.for([
  ['quickbooks-journal'],
  ['quickbooks-chart', 'quickbooks-journal'],
  ['xero-chart', 'xero-journal'],
])('our own export %s, moved in again, gives the same trial balance', async (formats) => {
  const [first, second] = [twoYears(), space()];
  const caller = await sentWith(
    ...[...formats, 'trial-balance'].map((format) =>
      first.exported(format, format === 'trial-balance' ? { to: '2026-02-28' } : {}),
    ),
  );
  expect(second.call('gl_move_in', { text: '@0' }, caller).proofs).toMatchObject([
    { against: 'trial-balance', day: '2026-02-28', agrees: true },
  ]);
  expect(Object.values(heldOn(second, '2026-02-28')).sort((a, b) => a - b)).toEqual(
    Object.values(heldOn(first, '2026-02-28')).sort((a, b) => a - b),
  );
  expect(second.rows({ status: 'unreviewed' })).toHaveLength(1);
});

test('our other exports are known as ours, and are no statements', async () => {
  const { exported } = twoYears();
  for (const format of ['csv', 'hledger', 'general-ledger', 'profit-and-loss'])
    expect([format, (await readBytes(Buffer.from(exported(format)), {})).identity.kind]).toEqual([
      format,
      'export',
    ]);
});
