// Coding a row: the one place that changes what a row posts to.
import { followCoding, untie } from '../invoices/ties.ts';
import { holdsQuestions, isSpentOn } from '../ledger/accounts.ts';
import { hasOwnRows } from '../ledger/loans.ts';
import { refuse } from '../registry/refusal.ts';
import type { Remark } from '../registry/remark.ts';
import { sum } from '../registry/wording.ts';
import { post } from '../ledger/postings.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { type Categories, type Category, isTransfer } from './categories.ts';
import { type Cadence, postedOn, type Status, storedParts, type Txn, txnById } from './rows.ts';
import { pairIfWaiting } from './transfers.ts';

/** Signed as the row is: the parts of a row add up to its amount. */
export interface Part {
  category: Category;
  amount: number;
  note?: string | null | undefined;
}

export interface Coding {
  /** Where the decision came from, in the person's words. */
  by: string;
  /** Without one, the status follows from the category. */
  status?: Status | undefined;
  cadence?: Cadence | null | undefined;
  note?: string | null | undefined;
  /** The caller knows the other side of this transfer, so none is looked for. */
  pairsItself?: boolean;
  /** It is for this row only, and stands when the row's vendor is given another category. */
  alone?: boolean;
}

export function statusFor({ category: { account }, amount }: Part): Status {
  if (account.role === 'uncategorised') return 'unreviewed';
  if (account.role === 'ignored') return 'ignored';
  if (account.role === 'undeposited') return amount >= 0 ? 'income' : 'refund';
  if (account.type === 'income') return amount >= 0 ? 'income' : 'refund';
  if (!isSpentOn(account)) return 'transfer';
  if (amount > 0) return account.role === 'ask' ? 'income' : 'refund';
  if (account.role === 'fees' || account.role === 'interest') return 'fee';
  return account.role === 'subscriptions' ? 'recurring' : 'purchase';
}

/** A refund lessens spending; money in that nobody has explained does not. */
export const spentOn = ({ category: { account }, amount }: Part) =>
  !isSpentOn(account) || (holdsQuestions(account) && amount > 0) ? 0 : -amount;

function unpair(books: Books, row: Txn): void {
  if (row.pair_id) books.run('UPDATE txn SET pair_id = NULL WHERE id IN (?, ?)', row.id, row.pair_id);
}

/** Frees whatever was tied to the row: the other side of its transfer, and payments matched to it. */
export function release(books: Books, row: Txn): void {
  unpair(books, row);
  untie(books, row);
}

/** Codes a row to one category, or to several parts. Returns what needs the person's eye. */
export function codeRow(
  books: Books,
  categories: Categories,
  id: number,
  to: Category | Part[],
  coding: Coding,
): Remark[] {
  const row = txnById(books, id);
  const asked = Array.isArray(to) ? to : [{ category: to, amount: row.amount }];
  if (asked.some(({ category }) => category.account.id === row.account_id)) {
    refuse(
      'wrong-account',
      `${idOf('txn', id)} is on that account itself. A transfer's category is the other account.`,
      { field: 'category' },
    );
  }
  unpair(books, row);
  const { parts, flags } = followCoding(books, categories, row, asked);

  books.run('DELETE FROM posting WHERE txn_id = ?', id);
  const transit = categories.forRole('transit').account.id;
  post(books, { txn_id: id }, postedOn(row), row.currency, [
    { account_id: row.account_id, amount: row.amount },
    // The other account has its own row for a transfer, so each side posts to In transit, where the two cancel.
    ...parts.map(({ category: { account }, amount, note }) => ({
      ...(hasOwnRows(books, account, row.date)
        ? { account_id: transit, other_id: account.id }
        : { account_id: account.id }),
      amount: 0 - amount,
      note,
    })),
  ]);

  const whole = parts.length === 1 ? parts[0]!.category : undefined;
  const status = coding.status ?? statusFor(leadingPart(parts, row));
  books.update('txn', id, {
    status,
    category_id: whole && status !== 'unreviewed' ? whole.account.id : null,
    elsewhere: whole?.elsewhere ?? null,
    split: Number(!whole),
    spent: sum(parts, spentOn),
    cadence: status === 'recurring' ? (coding.cadence ?? row.cadence) : null,
    note: coding.note,
    coded_by: status === 'unreviewed' ? null : coding.by,
    alone: Number(coding.alone ?? false),
    revision: row.revision + 1,
  });
  if (whole && isTransfer(whole) && !coding.pairsItself) pairIfWaiting(books, txnById(books, id), whole);
  return flags;
}

/** The largest part that goes the row's own way speaks for a split. */
export const leadingPart = (parts: Part[], row: Pick<Txn, 'amount'>) =>
  parts.reduce((best, part) => ((part.amount - best.amount) * row.amount > 0 ? part : best));

/** A row's present parts, to code it or another row with again. */
export function partsOf(books: Books, categories: Categories, row: Txn): Part[] {
  const whole = categories.stored(row.category_id, row.elsewhere);
  if (whole) return [{ category: whole, amount: row.amount }];
  return storedParts(books, row).map(({ account_id, amount, note }) => ({
    category: categories.stored(account_id) as Category,
    amount,
    note,
  }));
}

export const codingOf = (row: Txn): Coding => ({
  by: row.coded_by ?? '',
  status: row.status,
  cadence: row.cadence,
  note: row.note,
  alone: row.alone === 1,
});

/**
 * Makes this the category that the vendor's next rows are proposed with. Doubt is not remembered. The rows that are
 * coded otherwise by now are counted, so that only later ones can outweigh the choice.
 */
export function remember(
  books: Books,
  { vendor, amount }: Pick<Txn, 'vendor' | 'amount'>,
  category: Category,
): boolean {
  if (!canRemember(category)) return false;
  books.run(
    `INSERT INTO vendor (name, category_id, elsewhere, exceptions)
     SELECT @vendor, @id, @elsewhere, count(*) FROM txn
       WHERE vendor = @vendor AND status <> 'unreviewed' AND (amount < 0) = @out AND category_id IS NOT @id
     ON CONFLICT (name) DO UPDATE SET
       category_id = excluded.category_id, elsewhere = excluded.elsewhere, exceptions = excluded.exceptions
     WHERE (category_id, elsewhere, exceptions) IS NOT (excluded.category_id, excluded.elsewhere, excluded.exceptions)`,
    { vendor, id: category.account.id, elsewhere: category.elsewhere, out: Number(amount < 0) },
  );
  return true;
}

export const canRemember = ({ account: { role } }: Category) =>
  role !== 'ask' && role !== 'uncategorised' && role !== 'undeposited';
