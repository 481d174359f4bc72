// Statement rows as they came, for a spreadsheet or a bank feed.
import { plainAmount } from '../../../src/statements/money.ts';
import { allAccounts, type BankAccount, bankAccounts, requireBankAccount } from '../ledger/accounts.ts';
import { bounds } from '../ledger/dates.ts';
import { refuse } from '../registry/refusal.ts';
import type { Asked } from '../reports/report-tool.ts';
import { storedParts, type Txn } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { csv } from './csv.ts';

export const accountsAsked = (books: Books, { account, currency }: Asked): BankAccount[] =>
  (account ? [requireBankAccount(books, account)] : bankAccounts(books)).filter(
    (one) => one.currency === (currency ?? one.currency),
  );

export const rowsOf = (books: Books, accounts: BankAccount[], asked: Asked) =>
  books.all<Txn>(
    'SELECT * FROM txn WHERE account_id IN (SELECT value FROM json_each(@ids)) AND date BETWEEN @from AND @to ORDER BY date, id',
    { ...bounds(asked), ids: JSON.stringify(accounts.map(({ id }) => id)) },
  );

/** A bank CSV has no column for the account, so it holds one. */
export function rowsOfOneAccount(books: Books, asked: Asked): Txn[] {
  const accounts = accountsAsked(books, asked);
  if (accounts.length > 1)
    refuse(
      'missing',
      `A bank CSV holds one account. Name one of: ${accounts.map(({ name }) => name).join(', ')}.`,
      { field: 'account' },
    );
  return rowsOf(books, accounts, asked);
}

export function rowsCsv(books: Books, asked: Asked): string {
  const names = new Map(allAccounts(books).map(({ id, name }) => [id, name]));
  const parts = (row: Txn) =>
    storedParts(books, row)
      .map(({ account_id, amount }) => `${names.get(account_id)} ${plainAmount(amount, row.currency)}`)
      .join('; ');
  return csv(
    [
      'Date',
      'Description',
      'Amount',
      'Currency',
      'Account',
      'Vendor',
      'Category',
      'Status',
      'Split',
      'Note',
      'ID',
    ],
    rowsOf(books, accountsAsked(books, asked), asked).map((row) => [
      row.date,
      row.description,
      plainAmount(row.amount, row.currency),
      row.currency,
      names.get(row.account_id)!,
      row.vendor,
      row.split ? 'Split' : (row.elsewhere ?? names.get(row.category_id ?? 0) ?? null),
      row.status,
      row.split ? parts(row) : null,
      row.note,
      idOf('txn', row.id),
    ]),
  );
}
