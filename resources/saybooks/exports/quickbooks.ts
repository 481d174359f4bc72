// The CSV files that QuickBooks Online imports. Dates are month first.
import { plainAmount } from '../../../src/statements/money.ts';
import type { Account, AccountType, Role } from '../ledger/accounts.ts';
import type { JournalLine } from '../ledger/journal.ts';
import type { Asked } from '../reports/report-tool.ts';
import type { Books } from '../store/books.ts';
import { numberIn } from '../store/ids.ts';
import { codedChart, codedLines, lineWords } from './coded-journal.ts';
import { csv } from './csv.ts';
import { rowsOfOneAccount } from './rows.ts';

type Types = [type: string, detail: string];

const BY_TYPE: Record<AccountType, Types> = {
  asset: ['Other Current Assets', 'Other Current Assets'],
  liability: ['Other Current Liabilities', 'Other Current Liabilities'],
  equity: ['Equity', "Owner's Equity"],
  income: ['Income', 'Other Primary Income'],
  expense: ['Expenses', 'Other Business Expenses'],
};
const BY_ROLE: Partial<Record<Role, Types>> = {
  receivable: ['Accounts receivable (A/R)', 'Accounts Receivable (A/R)'],
  fees: ['Expenses', 'Bank Charges'],
  interest: ['Expenses', 'Interest Paid'],
  subscriptions: ['Expenses', 'Dues & subscriptions'],
  'interest-earned': ['Other Income', 'Interest Earned'],
};

function typesOf({ kind, role, type }: Account): Types {
  if (kind) return kind === 'card' ? ['Credit Card', 'Credit Card'] : ['Bank', 'Checking'];
  return (role && BY_ROLE[role]) ?? BY_TYPE[type];
}

const monthFirst = (day: string) => `${day.slice(5, 7)}/${day.slice(8)}/${day.slice(0, 4)}`;

export const quickbooksChart = (books: Books) =>
  csv(
    ['Account Number', 'Account Name', 'Type', 'Detail Type'],
    [...codedChart(books).values()].map((account) => [account.code, account.name, ...typesOf(account)]),
  );

function customerBehind(books: Books, { subject }: JournalLine): string | null {
  const found = books.get<{ name: string }>(
    `SELECT name FROM customer WHERE id IN
       (SELECT customer_id FROM invoice WHERE id = ? UNION SELECT customer_id FROM payment WHERE id = ?)`,
    numberIn('invoice', subject ?? '') ?? null,
    numberIn('payment', subject ?? '') ?? null,
  );
  return found?.name ?? null;
}

/** Name must be one that QuickBooks knows, so it is given only where it is required: on a receivable. */
export function quickbooksJournal(books: Books, asked: Asked): string {
  const chart = codedChart(books);
  return csv(
    ['Journal No.', 'Journal Date', 'Account Name', 'Debits', 'Credits', 'Description', 'Name'],
    codedLines(books, asked).map((line) => {
      const { name, role } = chart.get(line.account_id)!;
      const size = plainAmount(Math.abs(line.amount), line.currency);
      const sides = line.amount > 0 ? [size, null] : [null, size];
      return [
        line.id,
        monthFirst(line.date),
        name,
        ...sides,
        lineWords(line),
        role === 'receivable' ? customerBehind(books, line) : null,
      ];
    }),
  );
}

export const quickbooksBank = (books: Books, asked: Asked) =>
  csv(
    ['Date', 'Description', 'Amount'],
    rowsOfOneAccount(books, asked).map((row) => [
      monthFirst(row.date),
      row.description,
      plainAmount(row.amount, row.currency),
    ]),
  );
