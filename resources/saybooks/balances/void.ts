// A check or deposit that will never clear. A locked period keeps it, and its opposite cancels it on an open day.
import type { BankAccount } from '../ledger/accounts.ts';
import { latest } from '../ledger/dates.ts';
import { firstOpenDay, isLockedRow, refuseLocked } from '../ledger/lock.ts';
import { flag, type Remark } from '../registry/remark.ts';
import { categoriesOf } from '../review/categories.ts';
import { codeRow, partsOf } from '../review/coding.ts';
import type { Txn } from '../review/rows.ts';
import { dropRow } from '../statements/join-rows.ts';
import { addRows } from '../statements/stored.ts';
import type { Books } from '../store/books.ts';
import { claim } from '../store/changes.ts';
import { idOf } from '../store/ids.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    voided: { id: string; date: string };
  }
}

/** Removes a row that never happened, or voids it on `day`, which is by default the first open one. */
export function dropOrVoid(books: Books, account: BankAccount, row: Txn, day?: string): Remark[] {
  const isListed = books.get('SELECT 1 FROM listing WHERE txn_id = ?', row.id);
  if (isListed || row.void_id || !isLockedRow(books, row.id)) return dropRow(books, account, row);
  const date = day ?? firstOpenDay(books, row.date);
  if (firstOpenDay(books, latest(date, row.date)) !== date) refuseLocked(books);
  claim(books, 'statements of', account.id);
  const description = `Void of ${row.check_number ? `check ${row.check_number}, ` : ''}${row.description}`;
  const id = addRows(books, account, [
    { date, amount: -row.amount, description, counterparty: row.vendor },
  ])[0]!;
  books.update('txn', id, { entered_on: date, void_id: row.id, vendor: row.vendor, payee_id: row.payee_id });
  books.update('txn', row.id, { void_id: id });
  const categories = categoriesOf(books);
  const parts = partsOf(books, categories, row).map((part) => ({ ...part, amount: -part.amount }));
  const text = `${idOf('txn', row.id)} is in a locked period, so it stays there and is voided on ${date}.`;
  return [
    ...codeRow(books, categories, id, parts, { by: 'Void', alone: true, pairsItself: true }),
    flag('voided', text, { mend: 'nobody', data: { id: idOf('txn', id), date } }),
  ];
}
