// The person's word that two rows are one, or that a row never happened.
import type { BankAccount } from '../ledger/accounts.ts';
import type { Remark } from '../registry/remark.ts';
import { categoriesOf } from '../review/categories.ts';
import type { Txn } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { claim } from '../store/changes.ts';
import { absorbRow, handOver, removeRow, rowToKeep } from './merge-rows.ts';
import { regroup } from './regroup.ts';
import { settleRows } from './stored.ts';

/** Their listings are pinned together, so no later file parts them. */
export function joinRows(books: Books, account: BankAccount, a: Txn, b: Txn): Remark[] {
  claim(books, 'statements of', account.id);
  const [kept, gone] = rowToKeep(books, [b.id, a.id]) === a.id ? [a, b] : [b, a];
  books.run('UPDATE listing SET txn_id = ?, pinned = 1 WHERE txn_id IN (?, ?)', kept.id, a.id, b.id);
  const flags = absorbRow(books, categoriesOf(books), gone, kept.id);
  settleRows(books, [kept.id]);
  return [...flags, ...regroup(books, account).flags];
}

/** Takes a row out of the books, and off the files that list it. `twin` is the row that it was a copy of. */
export function dropRow(books: Books, account: BankAccount, row: Txn, twin?: Txn): Remark[] {
  claim(books, 'statements of', account.id);
  books.run('DELETE FROM listing WHERE txn_id = ?', row.id);
  if (twin) handOver(books, categoriesOf(books), row, twin.id, true);
  removeRow(books, row.id);
  return regroup(books, account).flags;
}
