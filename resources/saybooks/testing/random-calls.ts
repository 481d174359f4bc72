// Random calls for property tests. The arguments are drawn from a small world, so that most calls find their mark.
import * as fc from 'fast-check';
import { addDays } from '../ledger/dates.ts';
import type { Json } from '../registry/tool.ts';
import type { Books } from '../store/books.ts';
import { idOf, type Table } from '../store/ids.ts';
import { type Line, statementText } from './statements.ts';

const ACCOUNTS = [
  { account: 'Checking 1100', kind: 'bank', currency: 'USD' },
  { account: 'Visa 4421', kind: 'card', currency: 'USD' },
  { account: 'Savings 2200', kind: 'bank', currency: 'USD' },
  { account: 'Tokyo 3300', kind: 'bank', currency: 'JPY' },
  { account: 'Kuwait 5500', kind: 'bank', currency: 'KWD' },
] as const;
const WORDS = [
  'FERN CAFE',
  'OAK PAPER #12',
  'PAYMENT THANK YOU',
  'TRANSFER TO SAVINGS',
  'MONTHLY FEE',
  'LARK STUDIO',
  'INTEREST',
];
const CATEGORIES = [
  'Meals',
  'Sales',
  'Sales',
  'Loans',
  'Bank fees',
  'Not sure',
  'In transit',
  'Visa 4421',
  'Checking',
  'Travel',
  'Software',
];
const AMOUNTS = [-1001, -1001, -333, 1001, 1001, 5000, -5000, 77];

/** Draws from a fixed list of numbers, so that a failure shrinks and replays. */
function dice(books: Books, numbers: number[]) {
  let at = 0;
  const upTo = (count: number) =>
    (numbers[at % numbers.length]! + Math.floor(at++ / numbers.length)) % Math.max(count, 1);
  const pick = <T>(items: readonly T[]) => items[upTo(items.length)]!;
  const id = (table: Table, where = '1') =>
    idOf(table, pick(books.all<{ id: number }>(`SELECT id FROM ${table} WHERE ${where}`))?.id ?? 0);
  const date = () => addDays('2026-01-01', upTo(59));
  const statement = () => {
    const start = pick(['2026-01-01', '2026-02-01']);
    const lines = Array.from({ length: 1 + upTo(5) }, (): Line => [
      addDays(start, upTo(9)),
      pick(AMOUNTS),
      pick(WORDS),
    ]);
    return statementText(lines, {
      ...ACCOUNTS[pick([0, 0, 1, 1, 2, 3, 4])],
      opening: pick([null, 0, 12_345]),
    });
  };
  return {
    upTo,
    pick,
    id,
    date,
    statement,
    category: () => pick(CATEGORIES),
    bank: () => id('account', 'kind IS NOT NULL'),
  };
}

const reason = 'A test';
const UNCHECKED =
  'id IN (SELECT txn_id FROM listing JOIN statement ON statement.id = statement_id WHERE NOT reconciled)';

const CALLS: Record<string, (d: ReturnType<typeof dice>, books: Books) => Json> = {
  purch_import_statement: (d) => ({ text: d.statement() }),
  purch_replace_source: (d) => ({ source_id: d.id('statement'), text: d.statement() }),
  purch_discard_source: (d) => ({ source_id: d.id('statement'), reason }),
  purch_discard_transaction: (d) => ({ transaction_id: d.id('txn', d.pick(['1', UNCHECKED])), reason }),
  purch_move_source: (d) => ({ source_id: d.id('statement'), account_id: d.bank() }),
  purch_merge_accounts: (d) => ({ from: d.bank(), into: d.bank() }),
  purch_propose_review: (d) => ({ categories: [{ vendor: d.id('txn'), category: d.category() }] }),
  purch_apply_proposal: (d) => ({
    corrections: [{ vendor: d.id('txn'), category: d.category(), always: true }],
  }),
  purch_review_transaction: (d) => ({ transaction_id: d.id('txn'), category: d.category() }),
  purch_split_transaction(d, books) {
    const transaction_id = d.id('txn');
    const amount = books.number('SELECT amount FROM txn WHERE id = ?', Number(transaction_id.slice(2)));
    const part = d.pick(AMOUNTS);
    return {
      transaction_id,
      parts: [
        { amount: part, category: d.category() },
        { amount: amount - part, category: d.category() },
      ],
    };
  },
  purch_pair_transfer: (d) => ({
    out_transaction_id: d.id('txn', 'amount = -1001'),
    in_transaction_id: d.id('txn', 'amount = 1001'),
  }),
  purch_rename_category: (d) => ({
    from: d.pick(['Meals', 'Travel']),
    to: d.pick(['Travel', 'Rent', 'Food']),
  }),
  purch_set_vendor: (d) => ({ transaction_id: d.id('txn'), vendor: d.pick(['Fern Cafe', 'Elm']) }),
  purch_add_receipt: (d) => ({ text: `Fern Cafe\n${d.date()}\nTotal 10.01` }),
  gl_record_entry: (d) => ({
    date: d.date(),
    memo: reason,
    reverse: d.upTo(2) === 0,
    lines: [
      { account: 'Depreciation', debit: 700 },
      { account: d.category(), credit: d.pick([700, 700, 701]) },
    ],
  }),
  gl_void_entry: (d) => ({ entry_id: d.id('entry', "kind = 'manual'"), reason }),
  gl_set_opening_balance: (d) => ({
    account: d.pick(['Loans', d.bank()]),
    date: d.date(),
    amount: d.pick(AMOUNTS),
  }),
  gl_close_period: (d) => ({ through: addDays('2025-12-28', d.upTo(8)), reason }),
  gl_reopen_period: () => ({ reason }),
  solo_draft_invoice: (d) => ({
    customer_id: 'C-0001',
    currency: d.pick(['USD', 'USD', 'JPY', 'KWD']),
    lines: [{ description: 'Work', qty: d.pick([1, 1.5, 0.333]), rate: 3001 }],
  }),
  solo_issue_invoice: (d) => ({ invoice_id: d.id('invoice', "state = 'draft'"), issued_on: d.date() }),
  solo_void_invoice: (d) => ({ invoice_id: d.id('invoice'), reason }),
  solo_credit_invoice: (d) => ({ invoice_id: d.id('invoice'), amount: 101, reason }),
  solo_record_payment: (d) => ({
    customer_id: 'C-0001',
    amount: d.pick([1001, 5000]),
    received_at: addDays('2026-01-01', d.upTo(9)),
  }),
  solo_apply_payment: (d) => ({ payment_id: d.id('payment'), invoice_id: d.id('invoice') }),
  solo_unapply_payment: (d) => ({ payment_id: d.id('payment'), reason }),
  solo_void_payment: (d) => ({ payment_id: d.id('payment'), reason }),
  core_undo: (d) => ({ id: d.id('audit', 'undo IS NOT NULL AND undone_by IS NULL AND id > 4') }),
};

export const RANDOM_TOOLS = Object.keys(CALLS);
const OFTEN = [
  'gl_reopen_period',
  'purch_propose_review',
  'purch_apply_proposal',
  'purch_import_statement',
  'purch_review_transaction',
  'solo_draft_invoice',
  'solo_issue_invoice',
  'solo_record_payment',
  'core_undo',
];

export const randomCall = fc.record({
  tool: fc.noBias(fc.constantFrom(...RANDOM_TOOLS, ...OFTEN, ...OFTEN)),
  numbers: fc.array(fc.noBias(fc.nat(9999)), { minLength: 20, maxLength: 20 }),
});

export const argumentsFor = (books: Books, tool: string, numbers: number[]) =>
  CALLS[tool]!(dice(books, numbers), books);
