// Making a row the payments that the person says it is.
import { firstOpenDay, isLockedRow } from '../ledger/lock.ts';
import { type Leg, postEntry } from '../ledger/postings.ts';
import { flag, type Remark } from '../registry/remark.ts';
import { sum } from '../registry/wording.ts';
import { type Categories, categoriesOf } from '../review/categories.ts';
import { codeRow, type Part, partsOf } from '../review/coding.ts';
import { postedOn, storedParts, type Txn } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { type Payment, paymentById } from './applications.ts';
import { readingsIn } from './find-payments.ts';
import { type Share, waitingItems } from './items.ts';
import { mayBePayment, tie, tieWaiting, untie } from './ties.ts';

/** The parts of a split that are no customer's money, such as a fee. A match leaves them as they are. */
export function otherParts(books: Books, categories: Categories, row: Txn): Part[] {
  const parts = row.split ? partsOf(books, categories, row) : [];
  return parts.some(mayBePayment) ? parts.filter((part) => !mayBePayment(part)) : [];
}

/** The change of coding as an entry on the first open day. Money into Accounts receivable was sales on the cash basis. */
function postStandIn(books: Books, categories: Categories, row: Txn, parts: Part[]): void {
  const legs = (some: Part[], sign: number) =>
    some.flatMap(({ category: { account }, amount }): Leg[] => [
      { account_id: account.id, amount: sign * amount, basis: 'accrual' },
      {
        account_id: account.role === 'receivable' ? categories.forRole('sales').account.id : account.id,
        amount: sign * amount,
        basis: 'cash',
      },
    ]);
  const subject = idOf('txn', row.id);
  const memo = `${subject} of ${row.date} was a customer's payment: ${row.description}`;
  postEntry(books, { kind: 'match', date: firstOpenDay(books, postedOn(row)), memo, subject }, row.currency, [
    ...legs(partsOf(books, categories, row), 1),
    ...legs(parts, -1),
  ]);
}

/** What the shares come to over the row and its `kept` parts is a fee. */
export function matchRow(
  books: Books,
  categories: Categories,
  row: Txn,
  shares: Share[],
  { by, kept = [] }: { by: string; kept?: Part[] },
): Remark[] {
  const gross = sum(shares, ({ amount }) => amount);
  const fee = gross + sum(kept, ({ amount }) => amount) - row.amount;
  const parts = [
    { category: categories.forRole('undeposited'), amount: gross },
    ...kept,
    ...(fee === 0 ? [] : [{ category: categories.forRole('fees'), amount: -fee }]),
  ];
  untie(books, row);
  const flags = tie(books, row, shares);
  if (row.status === 'unreviewed' || !isLockedRow(books, row.id))
    return [...flags, ...codeRow(books, categories, row.id, parts, { by })];
  postStandIn(books, categories, row, parts);
  const day = firstOpenDay(books, postedOn(row));
  return [...flags, flag('deposit-matched', `The row is in a locked period, so it is put right on ${day}.`)];
}

export function unreview(books: Books, rowId: number): Remark[] {
  const categories = categoriesOf(books);
  return codeRow(books, categories, rowId, categories.forRole('uncategorised'), { by: '' });
}

export type CodedRow = Txn & { counted: number };

/** Rows from that day on that are tied to no payment, with how much of each is coded as `mayBePayment` says. */
export const codedAsIncome = (books: Books, from: string) =>
  books.all<CodedRow>(
    `SELECT txn.*, -sum(posting.amount) AS counted FROM account CROSS JOIN posting ON posting.account_id = account.id
       JOIN txn ON txn.id = txn_id
     WHERE ((type = 'income' AND role IS NOT 'interest-earned') OR role IN ('receivable', 'undeposited')
         OR (role = 'prepaid' AND posting.amount > 0))
       AND posting.date >= ? AND NOT EXISTS (SELECT 1 FROM payment WHERE payment.txn_id = txn.id)
     GROUP BY txn.id ORDER BY txn.date, txn.id`,
    from,
  );

/** For a payment just recorded: finds a row that waits for it in Undeposited funds, or says which may count it again. */
export function meetDeposit(books: Books, payment: Payment): Remark[] {
  const items = waitingItems(books);
  const { from, to } = items.find(({ id }) => id === payment.id)!;
  const rows = codedAsIncome(books, from).filter(({ date }) => date <= to);
  const held = categoriesOf(books).forRole('undeposited').account.id;
  const matched = rows.flatMap((row) => {
    const amount = sum(storedParts(books, row), (part) => (part.account_id === held ? part.amount : 0));
    return amount === 0 ? [] : tieWaiting(books, row, amount);
  });
  if (paymentById(books, payment.id).txn_id) return matched;
  const readingsOf = readingsIn(books, items);
  const like = rows.findLast((row) =>
    readingsOf({ ...row, amount: row.counted }).some((one) => one.items.some(({ id }) => id === payment.id)),
  );
  if (!like) return matched;
  const words = `${idOf('txn', like.id)} of ${like.date} is coded already, and may be this same money. It is listed among the doubts.`;
  return [...matched, flag('possible-payment', words)];
}
