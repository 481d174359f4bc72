import { expect, test } from 'vitest';
import { balanceOn, doubtsOf, settle, untied } from '../testing/doubts.ts';
import { space } from '../testing/space.ts';
import type { Line } from '../testing/statements.ts';

const CHECK = {
  date: '2026-01-28',
  amount: -150_000,
  description: 'Quay Estates',
  check_number: '1041',
  category: 'Rent',
};
const DEPOSIT = { date: '2026-01-31', amount: 80_000, description: 'Market takings' };

function afterJanuary() {
  const books = space();
  books.importRows([['2026-01-05', -1000, 'OAK PAPER']], { opening: 501_000 });
  return {
    ...books,
    enter: (...rows: object[]) => books.call('purch_add_outstanding', { account_id: 'Checking', rows }),
    february: (...lines: Line[]) => books.importRows(lines, { opening: 500_000 }),
    outstanding: (as_of?: string) =>
      books.call('purch_outstanding', { as_of }).items.map(({ amount }) => amount),
  };
}

test('what is entered is carried as outstanding, and the reconciliation lists it', () => {
  const books = afterJanuary();
  expect(books.enter(CHECK, DEPOSIT)).toMatchObject({ outstanding: 2, cleared: 0 });
  expect([balanceOn(books, '2026-01-31'), untied(books, '2026-01-31'), doubtsOf(books)]).toEqual([
    430_000,
    [],
    [],
  ]);
  const report = JSON.stringify(
    books.call('gl_report', { report: 'reconciliation', from: '2026-01-01', to: '2026-01-31' }),
  );
  expect(report).toMatch(/Outstanding check 1041, 2026-01-28: Quay Estates.*Deposit in transit, 2026-01-31/);
});

test.each(['before', 'after'])(
  'a check entered %s its row arrives is one row, of the day it was written',
  (when) => {
    const books = afterJanuary();
    if (when === 'before') books.enter(CHECK);
    books.february(['2026-02-19', -150_000, 'CHECK 1041'], ['2026-02-20', -150_000, 'CHECK 1042']);
    if (when === 'after') expect(books.enter(CHECK)).toMatchObject({ outstanding: 0, cleared: 1 });
    expect(books.rows().slice(1)).toMatchObject([
      { date: '2026-01-28', vendor: 'Quay Estates', category: 'Rent' },
      { description: 'CHECK 1042' },
    ]);
    expect([books.outstanding('2026-01-31'), books.outstanding()]).toEqual([[-150_000], []]);
    expect([untied(books, '2026-01-31'), untied(books, '2026-02-28'), doubtsOf(books)]).toEqual([[], [], []]);
    expect(books.enter(CHECK)).toMatchObject({ outstanding: 0, rows_skipped: 1 });
    books.call('purch_discard_source', { source_id: 'SRC-0002', reason: 'Wrong file' });
    expect(books.outstanding()).toEqual([-150_000]);
  },
);

test.each([
  ['same', 650_000],
  ['different', 800_000],
])('deposits that add up to one bank row are in doubt until the answer is %s', (answer, balance) => {
  const books = afterJanuary();
  books.enter(
    { ...DEPOSIT, date: '2026-02-26', amount: 100_000 },
    { ...DEPOSIT, date: '2026-02-27', amount: 50_000 },
  );
  books.february(['2026-02-28', 150_000, 'BRANCH DEPOSIT']);
  expect(doubtsOf(books)).toMatchObject([{ kind: 'duplicate', from: '2026-02-26' }]);
  settle(books, answer);
  expect([balanceOn(books, '2026-02-28'), doubtsOf(books)]).toEqual([balance, []]);
});

test('a deposit has no number, so the person says that it has cleared', () => {
  const books = afterJanuary();
  books.enter(DEPOSIT);
  books.february(['2026-02-02', 80_000, 'DEPOSIT']);
  expect(doubtsOf(books)).toMatchObject([{ from: '2026-02-02', answers: [{ label: 'It has cleared' }, {}] }]);
  settle(books, 'same');
  expect([balanceOn(books, '2026-02-28'), books.outstanding(), untied(books, '2026-02-28')]).toEqual([
    580_000,
    [],
    [],
  ]);
});

test('a check that was paid for another amount is a doubt', () => {
  const books = afterJanuary();
  books.enter(CHECK);
  books.february(['2026-02-03', -105_000, 'CHECK 1041']);
  settle(books, 'same');
  expect(books.rows().slice(1)).toMatchObject([
    { amount: -105_000, category: 'Rent', vendor: 'Quay Estates' },
  ]);
});

test('a check of a locked month clears without changing it, and one never cashed can be discarded', () => {
  const books = afterJanuary();
  books.enter(CHECK);
  books.call('gl_close_period', { through: '2026-01-31', reason: 'Done' });
  expect(books.february(['2026-02-03', -150_000, 'CHECK 1041']).rows_in).toBe(0);
  const { ids } = books.enter({ ...CHECK, date: '2026-02-10', check_number: '1042' });
  books.call('purch_discard_transaction', { transaction_id: ids[0], reason: 'Voided' });
  expect([balanceOn(books, '2026-01-31'), books.outstanding(), untied(books, '2026-02-28')]).toEqual([
    350_000,
    [],
    [],
  ]);
});

test('a deposit that the next statement lacks is a doubt, while a check may take longer', () => {
  const books = afterJanuary();
  books.enter(CHECK, DEPOSIT);
  books.february(['2026-02-03', -700, 'OAK PAPER']);
  expect(doubtsOf(books)).toMatchObject([{ kind: 'unlisted', sides: [{ words: 'Market takings' }, {}] }]);
  settle(books, 'remove');
  expect([books.outstanding(), doubtsOf(books)]).toEqual([[-150_000], []]);
});

test.each(['CHECK 1041', 'QUAY ESTATES'])(
  'a check that clears most of a year late as %s is a doubt',
  (words) => {
    const books = afterJanuary();
    books.enter(CHECK);
    books.importRows([['2026-10-05', -150_000, words]], { opening: 500_000 });
    expect(doubtsOf(books)).toMatchObject([{ kind: 'duplicate' }]);
    settle(books, 'same');
    expect([balanceOn(books, '2026-10-31'), books.outstanding()]).toEqual([350_000, []]);
  },
);

test.each([false, true])('a check entered again for another amount is a doubt (cleared: %s)', (cleared) => {
  const books = afterJanuary();
  books.enter(CHECK);
  books.enter({ ...CHECK, amount: -105_000 });
  if (cleared) books.february(['2026-02-03', -105_000, 'CHECK 1041']);
  expect(doubtsOf(books)).toMatchObject([{ kind: 'duplicate', from: '2026-01-28' }]);
  settle(books, 'same');
  expect([balanceOn(books, '2026-01-31'), doubtsOf(books)]).toEqual([395_000, []]);
});
