import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ledgerSpace } from '../testing/figures.ts';
import { argumentsFor, randomCall } from '../testing/random-calls.ts';
import { recordOf } from '../testing/state.ts';
import { CARD } from '../testing/statements.ts';

const LOCKED = { from: '2026-01-01', to: '2026-01-20' };
/** These take the lock off, or change only how an account is spelled. */
const MAY_CHANGE_IT = ['gl_reopen_period', 'purch_rename_category', 'core_undo'];

const one = fc.constantFrom;
const payee = one('Fern Cafe', 'Oak Paper', 'Lark Studio', 'Elm');
const row = one('T-1', 'T-2', 'T-3', 'T-4', 'T-5', 'T-6', 'T-7');
const entry_id = one('JE-1', 'JE-2', 'JE-3');
const date = one('2026-01-10', '2026-01-25', '2026-03-31');
const owed = one('Accounts payable', 'Accounts receivable');
const lines = fc
  .tuple(owed, one('Repairs', 'Sales', 'Cash'), one(true, false))
  .map(([debt, other, rises]) => [
    { account: rises ? other : debt, debit: 700, payee: 'Elm' },
    { account: rises ? debt : other, credit: 700 },
  ]);
const ledgerCall = fc.oneof(
  ...Object.entries({
    gl_set_payee: { rows: fc.array(row, { minLength: 1, maxLength: 3 }), payee },
    gl_merge_payees: { from: payee, into: payee },
    gl_split_payee: { payee, into: payee, rows: fc.tuple(row) },
    gl_record_entry: { date, memo: one('Billed'), lines },
    gl_update_entry: { entry_id, date, lines },
    gl_repeat_entry: { entry_id, through: date },
    gl_update_account: { account: one('Repairs', 'Rent'), subtype: one('expense', 'cost_of_goods') },
    gl_delete_account: { account: one('Repairs', 'Rent', 'Meals', 'Accounts payable') },
    gl_set_opening_balance: { account: owed, date, amount: one(0, 900) },
    gl_set_fiscal_year: { start_month: one(1, 7) },
    purch_update_account: { account_id: one(CARD.account), kind: one('card', 'bank', 'loan') },
    purch_review_transaction: { transaction_id: row, category: owed, vendor: payee },
  }).map(([tool, args]) => fc.record({ tool: one(tool), args: fc.record(args) })),
);

function lockedBooks() {
  const made = ledgerSpace();
  const { call, code, entry, importRows } = made;
  call('gl_add_account', { name: 'Accounts payable', type: 'liability' });
  call('gl_set_opening_balance', { account: 'Accounts receivable', date: '2026-01-01', amount: 4000 });
  entry('2026-01-02', { Repairs: 2000, 'Accounts payable': -2000 }, { payee: 'Oak Paper' });
  entry('2026-01-31', { Depreciation: 9, 'Fixed assets': -9 });
  importRows([
    ['2026-01-03', -1001, 'CHECK 1041'],
    ['2026-01-04', 5000, 'LARK STUDIO'],
    ['2026-01-05', -333, 'FERN CAFE'],
    ['2026-01-25', -333, 'FERN CAFE'],
    ['2026-01-26', 1001, 'DEPOSIT'],
  ]);
  importRows(
    [
      ['2026-01-06', -77, 'OAK PAPER'],
      ['2026-01-27', -1001, 'OAK PAPER'],
    ],
    { ...CARD, opening: null },
  );
  code('T-1', 'Accounts payable');
  code('T-3', 'Meals');
  call('core_set_company_profile', { name: 'Birch Works', currency: 'USD' });
  const customer_id = call('core_create_customer', { name: 'Lark Studio', address: '1 Quay Road' }).id;
  const invoice_id = call('solo_draft_invoice', {
    customer_id,
    lines: [{ description: 'Work', rate: 7000 }],
  }).id;
  call('solo_issue_invoice', { invoice_id, issued_on: '2026-01-02' });
  call('solo_record_payment', { customer_id, amount: 1001, received_at: '2026-01-08' });
  made.lock(LOCKED.to);
  const papers = () =>
    (['accrual', 'cash'] as const).flatMap((basis) =>
      (['profit-and-loss', 'balance-sheet', 'general-ledger'] as const).map((report) =>
        made.cells(report, { ...LOCKED, basis, currency: 'USD' }),
      ),
    );
  return { ...made, papers };
}

const RUNS = Number(process.env.BOOKS_PROPERTY_RUNS ?? 6);

test(
  'no run of calls changes the reports of a locked period, and each is undone whole',
  { timeout: RUNS * 5000 },
  async () => {
    const calls = fc.oneof(
      ledgerCall,
      randomCall.filter(({ tool }) => !MAY_CHANGE_IT.includes(tool)),
    );
    await fc.assert(
      fc.property(fc.array(calls, { minLength: 25, maxLength: 35 }), (run) => {
        const { answer, books, call, papers } = lockedBooks();
        const [printed, stored] = [papers(), recordOf(books)];
        const written = run.filter((one) => {
          const given = answer(
            one.tool,
            'args' in one ? one.args : argumentsFor(books, one.tool, one.numbers),
          );
          expect(given.unexplained).toBeUndefined();
          return given._meta.hostel.undo;
        });
        expect(papers()).toEqual(printed);
        for (const _ of written) call('core_undo');
        expect(recordOf(books)).toEqual(stored);
      }),
      { seed: 11, numRuns: RUNS, endOnFailure: true },
    );
  },
);
