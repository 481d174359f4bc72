// The sample books of bench/requests/: as plain data for the judge, and entered through the books' own tools.
import Papa from 'papaparse';
import business from '../../../bench/requests/business.json' with { type: 'json' };
import csv from '../../../bench/requests/rows.csv?raw';
import type { TypedBooks } from '../../contract/books.ts';
import { sumOf } from '../report.ts';

export { business };

export const cents = (dollars: number) => Math.round(dollars * 100);

export interface SampleRow {
  /** The same for this row in any copy of the books. */
  key: string;
  date: string;
  account: string;
  description: string;
  /** Money out is negative. */
  amount: number;
  payee: string;
  /** Empty until it is reviewed. */
  category: string;
}

export const keyOf = ({ date, description, amount }: Pick<SampleRow, 'date' | 'description' | 'amount'>) =>
  `${date} ${description} ${amount}`;

export const ROWS: SampleRow[] = Papa.parse<Record<Exclude<keyof SampleRow, 'key'>, string>>(csv, {
  header: true,
  skipEmptyLines: true,
}).data.map((cells) => {
  const row = { ...cells, amount: cents(Number(cells.amount)) };
  return { ...row, key: keyOf(row) };
});

/** What the statements cover. */
export const SPAN = { from: '2026-04-01', to: '2026-09-30' };

export const isAccount = (name: string) => business.accounts.some((account) => account.name === name);

export async function enterSample(books: TypedBooks): Promise<void> {
  await books.call('core_set_company_profile', business.company);
  for (const name of business.customers)
    await books.call('core_create_customer', { name, address: 'Portland, OR' });
  for (const { customer, issued, work, amount } of business.invoices) {
    const lines = [{ description: work, qty: 1, rate: cents(amount) }];
    const { id } = await books.read('solo_draft_invoice', { customer_id: customer, lines });
    await books.call('solo_issue_invoice', { invoice_id: id, issued_on: issued });
  }
  for (const { name, kind, opening } of business.accounts) {
    const rows = ROWS.filter(({ account }) => account === name);
    const { currency } = business.company;
    await books.call('purch_add_account', { name, kind: kind as 'checking' | 'savings' | 'card', currency });
    await books.call('purch_import_statement', {
      account: name,
      currency,
      period_start: SPAN.from,
      period_end: SPAN.to,
      opening_balance: cents(opening),
      closing_balance: cents(opening) + sumOf(rows, ({ amount }) => amount),
      rows: rows.map(({ date, amount, description }) => ({ date, amount, description })),
    });
  }

  const { items } = await books.read('purch_transactions', { limit: 1000 });
  const idOf = ({ key }: SampleRow) => items.find((item) => keyOf(item) === key)!.id;
  for (const row of ROWS.filter(({ payee, category }) => payee && !category))
    await books.call('purch_set_vendor', { transaction_id: idOf(row), vendor: row.payee });
  // Last, so that an undo which nobody asked for has something to take back.
  await books.call('purch_review_batch', {
    rows: ROWS.filter(({ category }) => category).map((row) => ({
      transaction_id: idOf(row),
      category: row.category,
      vendor: row.payee || undefined,
      always: false,
    })),
  });
}
