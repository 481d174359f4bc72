// What happens to a row's coding, note, receipt and ties when another row takes its place.
import { carryTies, lastInvoiced, tiedTo } from '../invoices/ties.ts';
import { isLockedRow } from '../ledger/lock.ts';
import { flag, type Remark } from '../registry/remark.ts';
import { money } from '../registry/wording.ts';
import type { Categories } from '../review/categories.ts';
import { codeRow, codingOf, partsOf, release } from '../review/coding.ts';
import { type Txn, txnById } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'coded-twice': { id: string };
  }
}

/** A transfer to the account that the row is now on has lost its other side. */
export const partsOn = (books: Books, categories: Categories, row: Txn, accountId: number) =>
  partsOf(books, categories, row).map((part) =>
    part.category.account.id === accountId ? { ...part, category: categories.forRole('transit') } : part,
  );

/** Tells the other side of a transfer which account its partner is on now. */
export function pointAt(books: Books, categories: Categories, partner: Txn, accountId: number): void {
  if (partner.account_id !== accountId) books.update('txn', partner.id, { category_id: accountId });
  else codeRow(books, categories, partner.id, categories.forRole('transit'), codingOf(partner));
}

/** Gives a row what it lacks of the one that it stands in for; `leaving`, also its receipt and payments. */
export function handOver(
  books: Books,
  categories: Categories,
  from: Txn,
  toId: number,
  leaving: boolean,
): void {
  const to = txnById(books, toId);
  if (leaving && !books.get('SELECT 1 FROM receipt WHERE txn_id = ?', toId))
    books.run('UPDATE receipt SET txn_id = ? WHERE txn_id = ?', toId, from.id);
  if (leaving) books.run('UPDATE client_answer SET txn_id = ? WHERE txn_id = ?', toId, from.id);
  if (leaving) books.run('UPDATE OR IGNORE question_sent SET txn_id = ? WHERE txn_id = ?', toId, from.id);
  const note = [...new Set([to.note, from.note])].filter(Boolean).join('\n') || null;
  if (note !== to.note) books.update('txn', toId, { note });
  if (isLockedRow(books, toId)) return;
  const takesCoding = from.status !== 'unreviewed' && to.status === 'unreviewed';
  if (from.payee_id && (takesCoding || !to.payee_id))
    books.update('txn', toId, { vendor: from.vendor, payee_id: from.payee_id });
  if (!takesCoding) return;
  const parts = partsOn(books, categories, from, to.account_id);
  if (parts.length > 1 && from.amount !== to.amount) return;
  if (leaving && from.pair_id) pointAt(books, categories, txnById(books, from.pair_id), to.account_id);
  if (leaving && from.amount === to.amount) carryTies(books, from, toId);
  if (leaving) release(books, from);
  codeRow(books, categories, toId, parts.length === 1 ? parts[0]!.category : parts, {
    ...codingOf(from),
    note,
  });
}

export function removeRow(books: Books, id: number): void {
  release(books, txnById(books, id));
  books.run('UPDATE receipt SET txn_id = NULL WHERE txn_id = ?', id);
  books.run('DELETE FROM posting WHERE txn_id = ?', id);
  books.run('DELETE FROM txn WHERE id = ?', id);
}

/** Of rows that are one, the one that most hangs on. Failing that, the first. */
export function rowToKeep(books: Books, ids: number[]): number {
  const isTied = (id: number) => txnById(books, id).pair_id !== null || tiedTo(books, id).length > 0;
  return (
    ids.find((id) => isLockedRow(books, id)) ??
    ids.find((id) => txnById(books, id).move_id) ??
    ids.filter(isTied).sort((a, b) => lastInvoiced(books, b) - lastInvoiced(books, a))[0] ??
    ids.find((id) => txnById(books, id).entered_on) ??
    ids[0]!
  );
}

/** Removes a row that no file lists any more, in favour of its twin. */
export function absorbRow(books: Books, categories: Categories, from: Txn, intoId: number): Remark[] {
  const into = txnById(books, intoId);
  if (from.entered_on) {
    const words = isLockedRow(books, intoId) ? undefined : from.description;
    const check_number = from.check_number ?? into.check_number;
    books.update('txn', intoId, { entered_on: from.entered_on, description: words, check_number });
  }
  const [lost, kept] = [from, into].map((row) =>
    row.status === 'unreviewed'
      ? undefined
      : partsOf(books, categories, row)
          .map(({ category }) => category.name)
          .join(' and '),
  );
  handOver(books, categories, from, intoId, true);
  removeRow(books, from.id);
  if (!lost || !kept || lost === kept) return [];
  const id = idOf('txn', intoId);
  const text = `${into.vendor}, ${money(into.amount, into.currency)} on ${into.date} (${id}), was in the books twice, as ${kept} and as ${lost}. It is now there once, as ${kept}.`;
  return [flag('coded-twice', text, { data: { id } })];
}
