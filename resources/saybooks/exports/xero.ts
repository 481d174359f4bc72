// The CSV files that Xero imports. Dates are day first.
import { plainAmount } from '../../../src/statements/money.ts';
import type { AccountType } from '../ledger/accounts.ts';
import { type Subtype, subtypeOf } from '../ledger/subtypes.ts';
import { payeeOfRow, withPayee } from '../payees/wording.ts';
import type { Asked } from '../reports/report-tool.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { codedChart, codedLines, lineWords } from './coded-journal.ts';
import { csv } from './csv.ts';
import { rowsOfOneAccount } from './rows.ts';

type Taxed = Asked & { tax_rate?: string | undefined };

const NO_TAX = 'Tax Exempt';

/** Xero lets no manual journal post to an account of its Bank or Accounts Receivable types. */
const TYPES: Record<AccountType, string> = {
  asset: 'Current Asset',
  liability: 'Current Liability',
  equity: 'Equity',
  income: 'Revenue',
  expense: 'Expense',
};

const BY_KIND: Partial<Record<Subtype, string>> = {
  fixed_asset: 'Fixed Asset',
  other_asset: 'Non-current Asset',
  long_term_debt: 'Non-current Liability',
  other_income: 'Other Income',
  cost_of_goods: 'Direct Costs',
};

const dayFirst = (day: string) => day.split('-').reverse().join('/');

export const xeroChart = (books: Books, { tax_rate = NO_TAX }: Taxed) =>
  csv(
    ['*Code', '*Name', '*Type', '*Tax Code', 'Description'],
    [...codedChart(books).values()].map((account) => [
      account.code,
      account.name,
      BY_KIND[subtypeOf(account)] ?? TYPES[account.type],
      tax_rate,
      account.about,
    ]),
  );

/** Xero makes one journal of the lines that share a narration and a date, so each narration starts with its id. */
export function xeroJournal(books: Books, { tax_rate = NO_TAX, ...asked }: Taxed): string {
  const chart = codedChart(books);
  return csv(
    ['Narration', 'Date', 'Description', 'AccountCode', 'TaxRate', 'Amount'],
    codedLines(books, asked).map((line) => [
      `${line.id} ${line.description}`,
      dayFirst(line.date),
      withPayee(lineWords(line), line.payee),
      chart.get(line.account_id)!.code,
      tax_rate,
      plainAmount(line.amount, line.currency),
    ]),
  );
}

export const xeroBank = (books: Books, asked: Asked) =>
  csv(
    ['Date', 'Amount', 'Payee', 'Description', 'Reference', 'Check Number'],
    rowsOfOneAccount(books, asked).map((row) => [
      dayFirst(row.date),
      plainAmount(row.amount, row.currency),
      payeeOfRow(row),
      row.description,
      idOf('txn', row.id),
      row.check_number,
    ]),
  );
