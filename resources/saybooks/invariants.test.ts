import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ResultMeta } from '../../src/contract/meta.ts';
import { argumentsFor, RANDOM_TOOLS, randomCall } from './testing/random-calls.ts';
import { space } from './testing/space.ts';
import { recordOf } from './testing/state.ts';
import { CARD } from './testing/statements.ts';

type Space = ReturnType<typeof space>;

const total = <T>(items: T[], amountOf: (item: T) => number) =>
  items.reduce((sum, item) => sum + amountOf(item), 0);

/** Queries that must find nothing. */
const FAULTS = {
  'a row, entry or opening out of balance': `SELECT 1 FROM posting, (SELECT 'cash' AS side UNION SELECT 'accrual')
    WHERE coalesce(basis, side) = side GROUP BY side, txn_id, entry_id, opening_of, currency HAVING sum(amount) <> 0`,
  'a statement that does not tie to its rows': `SELECT 1 FROM statement WHERE reconciled AND closing - opening <>
    (SELECT coalesce(sum(amount), 0) FROM listing JOIN txn ON txn.id = txn_id WHERE statement_id = statement.id)`,
  'a row on no statement of its account': `SELECT 1 FROM txn WHERE NOT EXISTS
    (SELECT 1 FROM listing JOIN statement ON statement.id = statement_id WHERE txn_id = txn.id AND statement.account_id = txn.account_id)`,
  'a posting apart from its row':
    'SELECT 1 FROM posting JOIN txn ON txn.id = txn_id WHERE posting.date <> coalesce(posted_on, txn.date) OR posting.currency <> txn.currency',
  'a row that is not under its payee’s name':
    'SELECT 1 FROM txn JOIN payee ON payee.id = payee_id WHERE vendor <> name COLLATE BINARY',
  'a transfer to its own account': 'SELECT 1 FROM txn WHERE category_id = account_id',
  'a pair that is not one': `SELECT 1 FROM txn a JOIN txn b ON b.id = a.pair_id
    WHERE b.pair_id IS NOT a.id OR a.amount <> -b.amount OR a.currency <> b.currency OR a.category_id IS NOT b.account_id`,
  'a payment applied beyond its amount':
    'SELECT 1 FROM payment WHERE amount < (SELECT sum(amount) FROM application WHERE payment_id = payment.id)',
  'a dangling reference': 'SELECT 1 FROM pragma_foreign_key_check',
};

function expectSound({ books, call, rows }: Space): void {
  expect(Object.entries(FAULTS).flatMap(([fault, sql]) => (books.get(sql) ? [fault] : []))).toEqual([]);
  const all = rows();
  for (const account of call('purch_accounts').items) {
    const opening = books.number(
      'SELECT amount FROM posting JOIN account ON account.id = opening_of AND opening_of = account_id WHERE name = ?',
      account.name,
    );
    expect(account.balance).toBe(
      opening +
        total(
          all.filter((row) => row.account === account.name),
          (row) => row.amount,
        ),
    );
  }
  const types = new Map(call('gl_chart').items.map(({ name, type }) => [name, type]));
  const spend = call('purch_spend');
  const owed = call('solo_outstanding');
  for (const currency of ['USD', 'JPY', 'KWD']) {
    const inCurrency = (items) => items.filter((item) => item.currency === currency);
    const parts = inCurrency(all).flatMap((row) => row.parts ?? [row]);
    const spent = parts.filter(
      ({ category, amount }) =>
        types.get(category) === 'expense' || (category === 'Ask client' && amount < 0),
    );
    for (const grouping of ['by_currency', 'by_category', 'by_month', 'by_vendor']) {
      expect(total(inCurrency(spend[grouping]), ({ amount }) => amount)).toBe(
        0 - total(spent, ({ amount }) => amount),
      );
    }
    for (const basis of ['cash', 'accrual']) {
      const { profit_and_loss: profit, balance_sheet: sheet } = call('bridge_financials', {
        currency,
        basis,
      });
      const lines = (section) => total(section, ({ amount }) => amount);
      expect(lines(sheet.assets)).toBe(lines(sheet.liabilities) + lines(sheet.equity));
      expect(lines(profit.income) - lines(profit.expenses)).toBe(profit.net_profit);
      const held = (name: string) => sheet.assets.find(({ account }) => account === name)?.amount ?? 0;
      expect(held('Uncategorised')).toBe(
        0 -
          total(
            parts.filter(({ status }) => status === 'unreviewed'),
            ({ amount }) => amount,
          ),
      );
      expect(held('Accounts receivable')).toBe(
        basis === 'cash' ? 0 : total(inCurrency(owed.invoices), ({ open }) => open),
      );
    }
  }
  if (spend.by_currency.length > 1) expect(spend.total).toBeNull();
}

function newSpace(): Space {
  const made = space();
  made.call('core_set_company_profile', {
    name: 'Birch Works',
    currency: 'USD',
    currencies: 'JPY,KWD',
    tax_registered: true,
    tax_rate_bp: 825,
  });
  made.call('core_create_customer', { name: 'Lark Studio', address: '1 Quay Road' });
  made.importRows([
    ['2026-01-03', -1001, 'TRANSFER TO SAVINGS'],
    ['2026-01-04', 5000, 'LARK STUDIO'],
  ]);
  made.importRows(
    [
      ['2026-01-04', 1001, 'PAYMENT THANK YOU'],
      ['2026-01-04', -333, 'FERN CAFE'],
    ],
    CARD,
  );
  made.call('solo_draft_invoice', { customer_id: 'C-0001', lines: [{ description: 'Work', rate: 7000 }] });
  made.call('solo_issue_invoice', { invoice_id: 'INV-0001', issued_on: '2026-01-02' });
  made.call('solo_record_payment', {
    customer_id: 'C-0001',
    amount: 5000,
    received_at: '2026-01-03',
    apply: false,
  });
  made.call('gl_record_entry', {
    date: '2026-01-31',
    memo: 'Wear',
    lines: [
      { account: 'Depreciation', debit: 9 },
      { account: 'Fixed assets', credit: 9 },
    ],
  });
  return made;
}

const runs = fc.array(randomCall, { minLength: 30, maxLength: 45 });
const RUNS = Number(process.env.BOOKS_PROPERTY_RUNS ?? 20);

test(
  'any run of calls leaves sound books, and a refusal changes nothing',
  { timeout: RUNS * 5000 },
  async () => {
    const succeeded = new Set<string>();
    await fc.assert(
      fc.property(runs, (calls) => {
        const made = newSpace();
        for (const { tool, numbers } of calls) {
          const before = recordOf(made.books);
          const answer = made.answer(tool, argumentsFor(made.books, tool, numbers));
          expect(answer.unexplained).toBeUndefined();
          expect(ResultMeta.parse(answer._meta.hostel).summary).toBeTruthy();
          if (answer.isError) expect(recordOf(made.books)).toEqual(before);
          else expectSound(made);
          if (!answer.isError) succeeded.add(tool);
        }
      }),
      { seed: 6, numRuns: RUNS, endOnFailure: true },
    );
    expect(RANDOM_TOOLS.filter((tool) => !succeeded.has(tool))).toEqual([]);
  },
);

test(
  'undoing every write in turn passes back through each earlier state',
  { timeout: RUNS * 5000 },
  async () => {
    await fc.assert(
      fc.property(runs, (calls) => {
        const { books, answer, call } = newSpace();
        const earlier = calls.flatMap(({ tool, numbers }) => {
          const before = recordOf(books);
          return tool !== 'core_undo' && answer(tool, argumentsFor(books, tool, numbers))._meta.hostel.undo
            ? [before]
            : [];
        });
        for (const state of earlier.reverse()) {
          call('core_undo');
          expect(recordOf(books)).toEqual(state);
        }
      }),
      { seed: 7, numRuns: RUNS, endOnFailure: true },
    );
  },
);
