// Making a row the payment of bills.
import { givePayee } from '../payees/payees.ts';
import { refuse } from '../registry/refusal.ts';
import type { Remark } from '../registry/remark.ts';
import { sum } from '../registry/wording.ts';
import type { Categories, Category } from '../review/categories.ts';
import { codeRow } from '../review/coding.ts';
import type { Match } from '../review/matches.ts';
import { type Txn, txnById } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { claim } from '../store/changes.ts';
import { idOf } from '../store/ids.ts';
import { type Paid, paidWords, type Paying, proposedBills } from './find-payments.ts';
import { openBills } from './payables.ts';

/** What the row has over the bills goes to `rest`. The row becomes the vendor's, so that a check counts towards a 1099. */
export function payBills(
  books: Books,
  categories: Categories,
  row: Txn,
  paid: Paid[],
  rest?: Category,
): Remark[] {
  const [{ bill }] = paid as [Paid];
  const total = sum(paid, ({ amount }) => amount);
  books.run('DELETE FROM bill_payment WHERE txn_id = ?', row.id);
  for (const one of paid) {
    books.insert('bill_payment', { txn_id: row.id, bill_id: one.bill.bill_id, amount: one.amount });
    claim(books, 'bill', one.bill.bill_id);
  }
  givePayee(books, [row.id], bill.vendor);
  const parts = [
    { category: categories.stored(bill.account_id)!, amount: -total },
    ...(rest && row.amount !== -total ? [{ category: rest, amount: row.amount + total }] : []),
  ];
  return codeRow(books, categories, row.id, parts, { by: paidWords(paid), alone: true });
}

export interface BillMatch {
  bills: [id: number, amount: number][];
}

/** By row id. Rows compete for bills, so give all that are unreviewed. */
export const billMatches = (books: Books, categories: Categories, rows: Paying[]) =>
  [...proposedBills(books, rows, openBills(books))].map(([rowId, { paid, sure }]): [number, Match] => {
    const match: BillMatch = { bills: paid.map(({ bill, amount }) => [bill.bill_id, amount]) };
    const category = categories.stored(paid[0]!.bill.account_id)!;
    return [rowId, { category, source: paidWords(paid), sure, match: JSON.stringify(match) }];
  });

export function acceptBills(
  books: Books,
  categories: Categories,
  rowId: number,
  { bills }: BillMatch,
): Remark[] {
  const open = openBills(books);
  const paid = bills.map(([id, amount]) => ({
    amount,
    bill:
      open.find((bill) => bill.bill_id === id && bill.open >= amount) ??
      refuse(
        'wrong-state',
        `${idOf('txn', rowId)} was proposed as the payment of ${idOf('bill', id)}, but that has changed since. Propose the categories again.`,
      ),
  }));
  return payBills(books, categories, txnById(books, rowId), paid);
}
