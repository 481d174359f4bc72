// The CSV files that Xero imports.
import { plainAmount } from '../../../src/statements/money.ts';
import type { AccountType } from '../ledger/accounts.ts';
import { type Subtype, subtypeOf } from '../ledger/subtypes.ts';
import { payeeOfRow, withPayee } from '../payees/wording.ts';
import { folded } from '../registry/names.ts';
import type { Asked } from '../reports/report-tool.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { codedChart, codedEntries, lineWords } from './coded-journal.ts';
import { customsOf } from './country.ts';
import { csv } from './csv.ts';
import type { Sheet } from './parts.ts';
import { rowsOfOneAccount } from './rows.ts';

type Taxed = Asked & { tax_rate?: string | undefined };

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

/** Every organisation has accounts of these names, which Xero keeps itself. */
const SYSTEM_ACCOUNTS = [
  'Accounts Receivable',
  'Accounts Payable',
  'Retained Earnings',
  'Current Year Earnings',
  'Historical Adjustment',
  'Rounding',
  'Unpaid Expense Claims',
  'Wages Payable',
];

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** Xero reads figures by the organisation's country, and a named month alike everywhere. */
const dated = (iso: string) => `${iso.slice(8)} ${MONTHS[Number(iso.slice(5, 7)) - 1]} ${iso.slice(0, 4)}`;

export function xeroChart(books: Books, asked: Taxed): Sheet {
  const { noTax, salesTax } = customsOf(books);
  const taken = new Set([...SYSTEM_ACCOUNTS, salesTax].map(folded));
  return {
    service: 'Xero',
    header: ['*Code', '*Name', '*Type', '*Tax Code', 'Description'],
    entries: [...codedChart(books).values()].map((account) => [
      [
        account.code,
        taken.has(folded(account.name)) ? `${account.name} (imported)` : account.name,
        BY_KIND[subtypeOf(account)] ?? TYPES[account.type],
        asked.tax_rate ?? noTax,
        account.about,
      ],
    ]),
    // Each part would replace the one before it.
    mostLines: Infinity,
    warnings: [
      'Importing a chart into Xero replaces the chart that the organisation has. To keep its accounts, export its chart there, add these lines to that file, and import the two together.',
    ],
  };
}

/** Xero makes one journal of the lines that share a narration and a date, so each narration starts with its id. */
export function xeroJournal(books: Books, { tax_rate = customsOf(books).noTax, ...asked }: Taxed): Sheet {
  const chart = codedChart(books);
  return {
    service: 'Xero',
    header: ['Narration', 'Date', 'Description', 'AccountCode', 'TaxRate', 'Amount'],
    entries: codedEntries(books, asked).map((lines) =>
      lines.map((line) => [
        `${line.id} ${line.description}`,
        dated(line.date),
        withPayee(lineWords(line), line.payee),
        chart.get(line.account_id)!.code,
        tax_rate,
        plainAmount(line.amount, line.currency),
      ]),
    ),
    mostLines: 300,
  };
}

export const xeroBank = (books: Books, asked: Asked) =>
  csv(
    ['Date', 'Amount', 'Payee', 'Description', 'Reference', 'Check Number'],
    rowsOfOneAccount(books, asked).map((row) => [
      dated(row.date),
      plainAmount(row.amount, row.currency),
      payeeOfRow(row),
      row.description,
      idOf('txn', row.id),
      row.check_number,
    ]),
  );
