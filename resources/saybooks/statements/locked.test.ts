import { expect, test } from 'vitest';
import { balanceOn, doubtsOf, untied } from '../testing/doubts.ts';
import { space } from '../testing/space.ts';
import { CARD, type Line, statementText } from '../testing/statements.ts';

const DECEMBER: Line[] = [['2025-12-09', -1000, 'OAK PAPER']];

function lockedDecember(details = {}) {
  const books = space();
  books.importRows(DECEMBER, { ...CARD, opening: -500, ...details });
  books.call('gl_close_period', { through: '2025-12-31', reason: 'Year end' });
  const year = () => [
    books.call('gl_trial_balance', { as_of: '2025-12-31' }),
    books.rows({ from: '2025-12-09', to: '2025-12-09' }),
  ];
  return { ...books, year, before: year() };
}

const JANUARY = { ...CARD, opening: -1500, periodStart: '2026-01-01', periodEnd: '2026-01-31' };

test('a row of a locked day posts on the first open one, keeps its date, and says so', () => {
  const books = lockedDecember();
  const { meta } = books.importRows([['2025-12-30', -4200, 'FERN CAFE']], JANUARY);
  expect(meta.flags).toEqual([
    expect.stringMatching(/posted on 2026-01-01: Fern Cafe -\$42\.00 of 2025-12-30/),
  ]);
  expect(books.call('purch_review_queue').lines).toHaveLength(1);
  books.code('T-0002', 'Meals');
  expect(books.rows()[1]).toMatchObject({ date: '2025-12-30', posted_on: '2026-01-01', category: 'Meals' });
  expect(books.year()).toEqual(books.before);
  expect(books.call('gl_ledger', { account: 'Meals' }).items[0]!.description).toBe(
    'FERN CAFE (dated 2025-12-30)',
  );
  expect(books.call('purch_spend', { from: '2026-01-01' }).by_vendor).toMatchObject([{ amount: 4200 }]);
  expect(books.call('gl_profit_and_loss', { period: '2026-01' }).net_profit).toBe(-4200);
  expect([untied(books, '2025-12-31'), untied(books, '2026-01-31')]).toEqual([[], []]);

  books.call('gl_reopen_period', { reason: 'A late row' });
  expect([books.rows()[1]!.posted_on, balanceOn(books, '2025-12-31')]).toEqual([undefined, -5700]);
  books.call('core_undo');
  expect(books.year()).toEqual(books.before);
});

test('an earlier statement, or a new account, leaves the locked figures and still ties', () => {
  const books = lockedDecember();
  books.importRows([['2025-11-09', -300, 'FERN CAFE']], { ...CARD, opening: -200 });
  books.importRows([['2025-12-09', 900, 'LARK STUDIO']], { opening: 7000, periodEnd: '2026-01-31' });
  books.importRows([], JANUARY);
  expect(books.year()[0]).toEqual(books.before[0]);
  expect(books.call('purch_accounts').items.map(({ balance }) => balance)).toEqual([-1500, 7900]);
  expect([untied(books, '2026-01-31'), doubtsOf(books)]).toEqual([[], []]);
  expect(() =>
    books.call('gl_set_opening_balance', { account: 'Loans', date: '2025-01-01', amount: 5 }),
  ).toThrow(/locked/);
});

test('a locked month is as ready after an earlier statement as it was before', () => {
  const books = space();
  books.importRows([['2025-12-09', -1000, 'OAK PAPER']], { ...CARD, opening: -500 });
  books.code('T-0001', 'Meals');
  books.call('gl_close_period', { through: '2025-12-31', reason: 'Year end' });
  books.importRows([['2025-11-09', -300, 'FERN CAFE']], { ...CARD, opening: -200 });
  books.code('T-0002', 'Meals');
  expect(books.call('gl_close_checklist', { through: '2025-12-31' }).blockers).toEqual([]);
});

test('a statement of a locked export changes neither the date nor the words of its rows', () => {
  const books = lockedDecember({ opening: null });
  expect(books.importRows([['2025-12-11', -1000, 'Oakppr Portland']], CARD).rows_in).toBe(0);
  expect(books.year()).toEqual(books.before);
});

test('replacing a locked statement changes no payee, and takes no row away', () => {
  const books = lockedDecember();
  const replace = (source_id: string, line: Line) =>
    books.call('purch_replace_source', {
      source_id,
      text: statementText([line], { ...CARD, opening: -500 }),
    });
  expect(replace('SRC-0001', ['2025-12-09', -1000, 'SWIFT RAIL']).rows_in).toBe(0);
  expect(books.year()).toEqual(books.before);
  expect(() => replace('SRC-0002', ['2025-12-09', -1001, 'OAK PAPER'])).toThrow(/locked/);
});

test('undoing an unlock puts the locked opening back, though it was worked out again meanwhile', () => {
  const books = lockedDecember();
  books.importRows([['2025-11-09', -300, 'FERN CAFE']], { ...CARD, opening: -200 });
  books.call('gl_reopen_period', { reason: 'November came' });
  books.importRows([['2025-10-09', -100, 'FERN CAFE']], { ...CARD, opening: -100 });
  books.call('core_undo');
  books.call('core_undo');
  expect(books.year()).toEqual(books.before);
});
