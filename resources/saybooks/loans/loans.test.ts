import { expect, test } from 'vitest';
import { LOAN } from '../../../src/statements/kinds/testing/papers.ts';
import { doubtsOf, settle } from '../testing/doubts.ts';
import { owing } from '../testing/owing.ts';

const NAME = 'Alder Equipment Finance loan 7761';
const TERMS = { account: 'Van loan', rate: 6, payment: 65_000, owed: 2_400_000, owed_on: '2026-01-01' };

function paying(...days) {
  const books = owing();
  const periodEnd =
    days.at(-1) > '2026-02-28' ? '2026-03-31' : days.at(-1) > '2026-01-31' ? '2026-02-28' : '2026-01-31';
  books.importRows(
    days.map((day) => [day, -65_000, 'ALDER EQUIPMENT FIN PMT']),
    { opening: 900_000, periodStart: '2026-01-01', periodEnd },
  );
  return {
    ...books,
    take: (text = LOAN, more = {}) => books.call('gl_import_loan_statement', { text, ...more }),
  };
}

test('payments are proposed as the lender parts them, and later ones by its rate', () => {
  const { take, reason, accept, sheet, profit, blockers, call } = paying(
    '2026-01-14',
    '2026-02-17',
    '2026-03-16',
  );
  take();
  expect(['T-0001', 'T-0003'].map(reason)).toEqual([
    `Payment of ${NAME}: $530.00 principal, $120.00 interest, by the lender’s statement`,
    `Payment of ${NAME}: $535.31 principal, $114.69 interest, by its terms`,
  ]);
  expect(blockers('2026-02-28')).toEqual(['untied', 'untied', 'unreviewed']);
  for (const id of ['T-0002', 'T-0001', 'T-0003']) accept(id);
  expect([sheet({ as_of: '2026-02-28' })[NAME], profit(), blockers('2026-03-31')]).toEqual([
    2_293_735,
    { 'Interest charged': 35_204 },
    [],
  ]);
  expect(call('gl_loans').items).toMatchObject([{ owed: 2_240_204, statements: [{ closing: 2_293_735 }] }]);
  expect(() => take(`${LOAN}\n`)).toThrow(/in the books already/);
});

test('typed terms part each payment, and the lender’s statement then corrects them', () => {
  const books = paying('2026-01-15', '2026-02-15');
  const { call, reason, accept, take, sheet, blockers } = books;
  call('gl_set_loan_terms', { ...TERMS, rate: 6.5 });
  expect(reason('T-0002')).toBe('Payment of Van loan: $522.82 principal, $127.18 interest, by its terms');
  for (const id of ['T-0001', 'T-0002']) accept(id);
  expect(call('gl_close_checklist', { through: '2026-02-28' })).toMatchObject({
    ready: true,
    notes: [{ kind: 'unchecked-debt' }],
  });
  expect(take().account).toBe('Van loan');
  expect(doubtsOf(books).map(({ kind }) => kind)).toEqual(['loan', 'loan', 'balance', 'balance']);
  settle(books, 'same');
  settle(books, 'same');
  expect([sheet()['Van loan'], blockers('2026-02-28')]).toEqual([2_293_735, []]);
});

test('a payment that was coded whole is a doubt once the terms are typed', () => {
  const books = paying('2026-01-15');
  books.code('T-0001', 'Loans');
  books.call('gl_set_loan_terms', { ...TERMS, account: 'Loans', escrow: 5000 });
  settle(books, 'same');
  expect([books.sheet(), doubtsOf(books)]).toMatchObject([{ Loans: 2_352_000, Escrow: 5000 }, []]);
});

test('a payment that the books lack holds back its own month, and not the one before', () => {
  const { take, accept, blockers, importRows, call } = paying('2026-01-15');
  take();
  accept('T-0001');
  expect(blockers('2026-01-31')).toEqual([]);
  importRows([], { opening: 835_000, periodStart: '2026-02-01', periodEnd: '2026-02-28' });
  expect([blockers('2026-01-31'), blockers('2026-02-28')]).toEqual([[], ['untied', 'doubt']]);
  const { id, gap } = call('gl_loans').items[0].statements[0];
  expect(gap).toBe(-53_265);
  call('gl_discard_loan_statement', { id });
  expect(take().payments).toBe(2);
});

test('a statement from before the books begin opens the loan at what was owed then', () => {
  const { call, importRows, accept, sheet, blockers } = owing();
  call('gl_import_loan_statement', { text: LOAN });
  importRows([['2026-02-15', -65_000, 'AEF ACH']], { opening: 900_000 });
  accept('T-0001');
  expect([sheet({ as_of: '2026-02-01' })[NAME], blockers('2026-02-28')]).toEqual([2_347_000, []]);
});

test('of two rows of the amount, only one that names the lender is proposed', () => {
  const { call, importRows, reason } = owing();
  call('gl_import_loan_statement', { text: LOAN });
  importRows([
    ['2026-01-15', -65_000, 'QUAY ESTATES'],
    ['2026-01-17', -65_000, 'ALDER EQUIPMENT'],
  ]);
  importRows([
    ['2026-02-15', -65_000, 'QUAY ESTATES'],
    ['2026-02-16', -65_000, 'AEF ACH'],
  ]);
  expect(['T-0001', 'T-0002', 'T-0003', 'T-0004'].map((id) => reason(id).startsWith('Payment of'))).toEqual([
    false,
    true,
    false,
    false,
  ]);
});

test('beside a debt that may be the same, the person says which loan it is', () => {
  const { call, take } = paying('2026-01-15');
  call('gl_set_opening_balance', { account: 'Loans', date: '2026-01-01', amount: 2_500_000 });
  expect(() => take()).toThrow(/statement of Loans, or of another loan/);
  expect(take(LOAN, { account: 'Loans' }).account).toBe('Loans');
});

test('terms that could never repay the loan are refused', () => {
  expect(() => owing().call('gl_set_loan_terms', { ...TERMS, rate: 60 })).toThrow(
    /interest alone is \$1,200.00/,
  );
});

test('a schedule parts payments and proves no balance, and the lender’s statement outranks it', () => {
  const { take, reason, call } = paying('2026-01-15', '2026-02-15', '2026-03-15');
  const schedule = `Amortization schedule
Date,Payment,Principal,Interest,Balance
2026-02-15,650.00,500.00,150.00,23000.00
2026-03-15,650.00,505.00,145.00,22495.00`;
  expect(take(schedule).meta.flags).toEqual([expect.stringMatching(/proves no balance/)]);
  expect(call('gl_loans').items).toMatchObject([{ owed: 0, statements: [{ closing: null }] }]);
  expect(reason('T-0002')).toMatch(/500.00 principal.*by its terms/);
  expect(() => take()).toThrow(/Is this the statement of Loan/);
  take(LOAN, { account: 'Loan' });
  expect([reason('T-0002'), reason('T-0003')]).toEqual([
    expect.stringMatching(/532.65 principal.*lender’s statement/),
    expect.stringMatching(/505.00 principal/),
  ]);
});
