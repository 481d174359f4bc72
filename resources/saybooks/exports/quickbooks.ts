// The CSV files that QuickBooks Online imports.
import { plainAmount } from '../../../src/statements/money.ts';
import type { Account, Role } from '../ledger/accounts.ts';
import { pathOf } from '../ledger/chart-order.ts';
import { type Subtype, subtypeOf } from '../ledger/subtypes.ts';
import { payeeOfRow, withPayee } from '../payees/wording.ts';
import type { Asked } from '../reports/report-tool.ts';
import type { Books } from '../store/books.ts';
import { codedChart, codedEntries, lineWords } from './coded-journal.ts';
import { customsOf } from './country.ts';
import { csv } from './csv.ts';
import type { Sheet } from './parts.ts';
import { rowsOfOneAccount } from './rows.ts';

type Types = [type: string, detail: string];

const OTHER_ASSETS: Types = ['Other Current Assets', 'Other Current Assets'];
const OTHER_LIABILITIES: Types = ['Other Current Liabilities', 'Other Current Liabilities'];
const BY_KIND: Record<Subtype, Types> = {
  cash: ['Bank', 'Cash on hand'],
  receivable: ['Accounts receivable (A/R)', 'Accounts Receivable (A/R)'],
  accrued_income: OTHER_ASSETS,
  inventory: ['Other Current Assets', 'Inventory'],
  clearing: OTHER_ASSETS,
  suspense: OTHER_ASSETS,
  current_asset: OTHER_ASSETS,
  fixed_asset: ['Fixed Assets', 'Other fixed assets'],
  other_asset: ['Other Assets', 'Other Long-term Assets'],
  credit_card: ['Credit Card', 'Credit Card'],
  payable: ['Accounts payable (A/P)', 'Accounts Payable (A/P)'],
  accrual: OTHER_LIABILITIES,
  payroll_liability: ['Other Current Liabilities', 'Payroll Tax Payable'],
  current_liability: OTHER_LIABILITIES,
  long_term_debt: ['Long Term Liabilities', 'Notes Payable'],
  equity: ['Equity', "Owner's Equity"],
  retained_earnings: ['Equity', 'Retained Earnings'],
  income: ['Income', 'Other Primary Income'],
  other_income: ['Other Income', 'Other Miscellaneous Income'],
  cost_of_goods: ['Cost of Goods Sold', 'Supplies & Materials - COGS'],
  expense: ['Expenses', 'Other Business Expenses'],
  other_expense: ['Other Expense', 'Other Miscellaneous Expense'],
};
const BY_ROLE: Partial<Record<Role, Types>> = {
  fees: ['Expenses', 'Bank Charges'],
  interest: ['Expenses', 'Interest Paid'],
  subscriptions: ['Expenses', 'Dues & subscriptions'],
  'interest-earned': ['Other Income', 'Interest Earned'],
};

function typesOf(account: Account): Types {
  if (account.kind === 'bank') return ['Bank', 'Checking'];
  const [usual, own] = [BY_KIND[subtypeOf(account)], account.role && BY_ROLE[account.role]];
  return own?.[0] === usual[0] ? own : usual;
}

const SERVICE = { service: 'QuickBooks', mostLines: 1000 };

/** QuickBooks refuses a line on these accounts that names nobody. */
const NOBODY: Partial<Record<Subtype, string>> = {
  receivable: 'Unnamed customer',
  payable: 'Unnamed vendor',
};

function dateWriter(books: Books) {
  const { monthFirst } = customsOf(books);
  return (iso: string) => {
    const [year, month, day] = iso.split('-');
    return (monthFirst ? [month, day, year] : [day, month, year]).join('/');
  };
}

export const quickbooksChart = (books: Books) =>
  csv(
    ['Account Number', 'Account Name', 'Type', 'Detail Type'],
    [...codedChart(books).values()].map((account) => [account.code, pathOf(account), ...typesOf(account)]),
  );

export function quickbooksJournal(books: Books, asked: Asked): Sheet {
  const [chart, dated] = [codedChart(books), dateWriter(books)];
  const standIns = new Set<string>();
  const entries = codedEntries(books, asked).map((lines) =>
    lines.map((line) => {
      const account = chart.get(line.account_id)!;
      const size = plainAmount(Math.abs(line.amount), line.currency);
      const sides = line.amount > 0 ? [size, null] : [null, size];
      const standIn = line.payee ? undefined : NOBODY[subtypeOf(account)];
      if (standIn) standIns.add(standIn);
      return [
        line.id,
        dated(line.date),
        pathOf(account),
        ...sides,
        lineWords(line),
        line.payee ?? standIn ?? null,
      ];
    }),
  );
  return {
    ...SERVICE,
    header: ['Journal No.', 'Journal Date', 'Account Name', 'Debits', 'Credits', 'Description', 'Name'],
    entries,
    warnings: [
      'Turn account numbers off in QuickBooks while you import this journal.',
      ...[...standIns].map(
        (name) => `Add the name "${name}" there first: it stands in on lines that name nobody.`,
      ),
    ],
  };
}

export function quickbooksBank(books: Books, asked: Asked): Sheet {
  const dated = dateWriter(books);
  return {
    ...SERVICE,
    header: ['Date', 'Description', 'Amount'],
    entries: rowsOfOneAccount(books, asked).map((row) => [
      [dated(row.date), withPayee(row.description, payeeOfRow(row)), plainAmount(row.amount, row.currency)],
    ]),
  };
}
