// What people ask of the books, as short forms for a small model to fill in. Each stands for one tool call.
import { oneOf } from '../registry/listing.ts';
import type { Json } from '../registry/tool.ts';
import { PICKS } from './question.ts';
import { ASKED_REPORTS } from './report.ts';

const words = { type: 'string' };
const number = { type: 'number' };
const flag = { type: 'boolean' };

const show = oneOf([
  ...['month', 'quarter', 'vendor', 'customer', 'category', 'account'].map((group) => `by ${group}`),
  ...PICKS,
]);
const figure = oneOf(['spent', 'received', 'profit', 'balance']);
const WHICH = { about: words, during: words };
const FLOW = { ...WHICH, over: number, show, under: number, versus: words };
const ROWS = {
  about: words,
  amount: number,
  during: words,
  pick: oneOf(['any', 'largest', 'smallest', 'latest', 'first']),
};
const PARTS = {
  type: 'array',
  items: { type: 'object', properties: { amount: number, category: words, percent: number } },
};
const LINES = {
  type: 'array',
  maxItems: 8,
  items: {
    type: 'object',
    properties: { price: number, quantity: number, work: words },
    required: ['price'],
  },
};
const PAPER = { during: words, of: words, type: oneOf(['pdf', 'csv', 'excel']) };
const PAPER_NAMES = { of: 'about', type: 'as' };

interface Form {
  /** Its button, where it was the second likeliest reading. */
  title: string;
  tool: string;
  /** The arguments that the form itself settles. */
  fixed?: Json;
  fields?: Json;
  required?: string[];
  renames?: Record<string, string>;
  check?: string;
  carries?: string;
  doubts?: Record<string, string>;
  quotes?: string[];
}

const asking = (title: string, name: string, fields: Json): Form => ({
  title,
  tool: 'books_ask',
  fixed: { figure: name },
  required: Object.keys(fields).filter((field) => field in WHICH),
  renames: { over: 'min', under: 'max' },
  fields,
});
const change = (title: string, what: string, fields: Json): Form => ({
  title,
  tool: 'books_change',
  fixed: { what },
  required: 'during' in fields ? [...Object.keys(WHICH), 'pick'] : ['about'],
  fields,
});
/** A model writes these as `report`. By themselves they are buttons, and a message's likeness can choose one. */
const paper = (title: string, report: (typeof ASKED_REPORTS)[number]): Form => ({
  title,
  tool: 'books_report',
  fixed: { report },
  fields: PAPER,
  required: ['during'],
  renames: PAPER_NAMES,
});

export const FORMS = {
  spent: asking('What was spent', 'spent', FLOW),
  income: asking('What came in', 'received', FLOW),
  profit: asking('The profit', 'profit', { during: words, show, versus: words }),
  balance: asking('A balance', 'balance', { about: words, during: words }),
  unpaid_invoices: asking('What customers owe', 'owed_to_us', { about: words }),
  debts: asking('What we owe', 'owed_by_us', { about: words }),
  find: asking('Find the rows', 'rows', FLOW),
  subscriptions: asking('The subscriptions', 'subscriptions', {}),
  why: {
    title: 'Explain a figure',
    tool: 'books_explain',
    fields: { ...WHICH, figure },
    required: [...Object.keys(WHICH), 'figure'],
  },
  compare: {
    title: 'Compare two periods',
    tool: 'books_ask',
    fields: { ...WHICH, figure, versus: words },
    required: [...Object.keys(WHICH), 'figure', 'versus'],
  },
  move: change('Change a category', 'category', { ...ROWS, to: words }),
  rule: change('Make a rule', 'rule', { about: words, to: words }),
  payee: change('Name the payee', 'payee', { ...ROWS, to: words }),
  note: { ...change('Add a note', 'note', { ...ROWS, to: words }), quotes: ['to'] },
  split: change('Split a row', 'split', { ...ROWS, parts: PARTS }),
  yes: {
    title: 'Save it',
    tool: 'books_save',
    check: 'tell you to go ahead now',
    carries: 'move',
    fields: { about: words, to: words },
    required: ['about', 'to'],
  },
  undo: { title: 'Undo the last change', tool: 'core_undo', check: 'ask to undo a change' },
  todo: { title: 'What needs doing', tool: 'books_todo' },
  report: {
    title: 'Make a report',
    tool: 'books_report',
    fields: { document: oneOf(ASKED_REPORTS), ...PAPER },
    required: ['document'],
    renames: { document: 'report', ...PAPER_NAMES },
  },
  report_aging: paper('The aging of what is owed', 'receivables-aging'),
  report_balance_sheet: paper('The balance sheet', 'balance-sheet'),
  report_ledger: paper('The general ledger', 'general-ledger'),
  report_quickbooks: paper('A file for QuickBooks', 'quickbooks'),
  report_transactions: paper('A file of the transactions', 'transactions'),
  report_trial_balance: paper('The trial balance', 'trial-balance'),
  report_xero: paper('A file for Xero', 'xero'),
  import: {
    title: 'Import the file',
    tool: 'purch_import_statement',
    check: 'ask to put the file in the books',
    fields: { text: { ...words, contentMediaType: 'text/plain' } },
    required: ['text'],
  },
  categorise: { title: 'Propose categories', tool: 'purch_propose_review' },
  bill: {
    title: 'Write an invoice',
    tool: 'books_invoice',
    check: 'ask for a new invoice, and not to correct an old one',
    fields: { customer: words, for: words, price: number, quantity: number, plus: LINES, to_issue: flag },
    required: ['customer', 'for', 'price', 'quantity'],
    renames: { for: 'work', to_issue: 'issue' },
    doubts: { to_issue: 'say "issue it" or "send it"' },
  },
  amend_invoice: { title: 'Change an invoice', tool: 'books_help', fixed: { topic: 'change_invoice' } },
  got_paid: {
    title: 'Record a payment',
    tool: 'books_payment',
    check: 'report that a customer has paid',
    fields: { amount: number, customer: words, invoice: words },
    required: ['customer'],
  },
  new_customer: {
    title: 'Add a customer',
    tool: 'core_create_customer',
    check: 'give a new customer',
    fields: { called: words, located: words, mail: words },
    required: ['called'],
    renames: { called: 'name', located: 'address', mail: 'email' },
  },
  my_company: {
    title: 'Save the company’s details',
    tool: 'core_set_company_profile',
    check: 'give their own business details',
    fields: {
      business: words,
      business_address: words,
      country: words,
      currency: words,
      paid_by: words,
      sales_tax: flag,
    },
    required: ['business'],
    renames: {
      business: 'name',
      business_address: 'address',
      paid_by: 'payment_instructions',
      sales_tax: 'tax_registered',
    },
  },
  chat: {
    title: 'Nothing to do',
    tool: 'books_help',
    fields: { topic: oneOf(['hello', 'thanks', 'wait', 'help']) },
    required: ['topic'],
  },
  what_if: { title: 'Only wondering', tool: 'books_help', fixed: { topic: 'what_if' } },
  forecast: { title: 'A forecast', tool: 'books_help', fixed: { topic: 'forecast' } },
  cannot: {
    title: 'Something else',
    tool: 'books_help',
    fields: { topic: oneOf(['send', 'pay', 'file_taxes', 'advice', 'forecast', 'other']) },
    required: ['topic'],
  },
} satisfies Record<string, Form>;
