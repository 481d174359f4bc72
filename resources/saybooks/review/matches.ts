// Rows that are the other half of something in the books: the payment of an invoice, a bill or a loan, or a transfer.
import { acceptBills, type BillMatch, billMatches } from '../bills/pay.ts';
import { acceptPayments, type PaymentMatch, proposedPayments } from '../invoices/proposals.ts';
import { isLockedRow } from '../ledger/lock.ts';
import { loanMatches } from '../loans/splits.ts';
import type { Remark } from '../registry/remark.ts';
import type { Books } from '../store/books.ts';
import { type Categories, categoriesOf, type Category } from './categories.ts';
import { codeRow, type Part } from './coding.ts';
import { type BareRow, type Txn } from './rows.ts';
import { likelyPairs, type MaybeSide } from './transfer-likeness.ts';
import { inTransit, pair } from './transfers.ts';
import { rowsApart } from './unmatched.ts';
import type { Waiting } from './waiting.ts';

export interface Match {
  category: Category;
  /** The reason, in the person's words. */
  source: string;
  sure: boolean;
  parts?: Part[];
  /** What `applyMatch` takes. A transfer has none, since coding its sides pairs them. */
  match?: string;
}

/** SQL, for a `txn`: it was matched on its own, so a choice for its payee must leave it be. */
export const MATCHED =
  '(txn.pair_id IS NOT NULL OR EXISTS (SELECT 1 FROM payment WHERE payment.txn_id = txn.id))';

const PAIRED = 'Paired transfer';

/** By row id. Rows compete for invoices, so give all that are unreviewed. */
export function paymentMatches(books: Books, categories: Categories, rows: Waiting[]): Map<number, Match> {
  const category = categories.forRole('undeposited');
  const loans = new Map(loanMatches(books, categories));
  const others = rows.filter(({ id }) => !loans.has(id));
  return new Map([
    ...loans,
    ...proposedPayments(books, others).map(({ rowId, source, sure, match }): [number, Match] => [
      rowId,
      { category, source, sure, match: JSON.stringify(match) },
    ]),
    ...billMatches(books, categories, others),
  ]);
}

export function applyMatch(
  books: Books,
  categories: Categories,
  { id }: { id: number },
  match: string,
): Remark[] {
  const stored = JSON.parse(match) as PaymentMatch | BillMatch;
  return 'bills' in stored
    ? acceptBills(books, categories, id, stored)
    : acceptPayments(books, categories, id, stored);
}

/** By row id. Leave out rows whose payee is known as something else: a transfer never outranks that. */
export function transferMatches(books: Books, categories: Categories, rows: BareRow[]): Map<number, Match> {
  const accountOf = (id: number) => categories.stored(id)!.account;
  const pairs = likelyPairs<MaybeSide>([...rows, ...inTransit(books)], accountOf, rowsApart(books));
  const toward = (row: MaybeSide, other: MaybeSide, sure: boolean): [number, Match][] =>
    row.category_id
      ? []
      : [[row.id, { category: categories.stored(other.account_id)!, source: PAIRED, sure }]];
  return new Map(
    pairs.flatMap(({ out, into, sure }) => [...toward(out, into, sure), ...toward(into, out, sure)]),
  );
}

/** A side that is in transit already stays as it is posted, so it may be in a locked period. */
export function codeAsPair(books: Books, out: Txn, into: Txn): Remark[] {
  const categories = categoriesOf(books);
  const waiting = new Set(inTransit(books).map(({ id }) => id));
  const toward = (row: Txn, other: Txn) =>
    waiting.has(row.id) && isLockedRow(books, row.id)
      ? []
      : codeRow(books, categories, row.id, categories.stored(other.account_id)!, {
          by: PAIRED,
          pairsItself: true,
        });
  const flags = [...toward(out, into), ...toward(into, out)];
  pair(books, out, into);
  return flags;
}
