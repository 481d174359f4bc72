// Which bills a row was said to pay. That holds only while the row posts just their sum to a payable account.
import { sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';

/** Returns a function that parts a posting to a payable account by the bills that it pays. `pays` is a bill's entry. */
export function billsPaidBy(books: Books) {
  const said = Map.groupBy(
    books.all<{ txn_id: number | null; pays: number; amount: number }>(
      'SELECT txn_id, entry_id AS pays, amount FROM bill_payment JOIN bill ON bill.id = bill_id ORDER BY bill_payment.id',
    ),
    ({ txn_id }) => txn_id,
  );
  return <Posting extends { txn_id: number | null; amount: number }>(
    posting: Posting,
  ): (Posting & { pays?: number })[] => {
    const parts = said.get(posting.txn_id);
    return parts && sum(parts, ({ amount }) => amount) === posting.amount
      ? parts.map((part) => ({ ...posting, ...part }))
      : [posting];
  };
}

/** For a row that takes another's place. */
export const carryBills = (books: Books, fromId: number, toId: number) =>
  books.run('UPDATE bill_payment SET txn_id = ? WHERE txn_id = ?', toId, fromId);
