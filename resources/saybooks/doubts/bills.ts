// A row that was coded as spending while a bill that it may have paid is open, so that the cost may count twice.
import { billReadings, type Paid, paidWords } from '../bills/find-payments.ts';
import { payBills } from '../bills/pay.ts';
import { billWords, type OpenBill, openBills } from '../bills/payables.ts';
import { voidBill } from '../bills/void.ts';
import { addDays, earliest, latest } from '../ledger/dates.ts';
import { isLockedRow } from '../ledger/lock.ts';
import { categoriesOf } from '../review/categories.ts';
import type { Txn } from '../review/rows.ts';
import { keepApart } from '../review/unmatched.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { type Answer, DIFFERENT, type Doubt, doubtId, type DoubtKind, rowSide, type Side } from './doubt.ts';

const MOST_READINGS = 3;
const DAYS_BEFORE = 7;

const billSide = (bill: OpenBill): Side => ({
  id: idOf('bill', bill.bill_id),
  date: bill.date,
  words: `The ${billWords(bill)}`,
  amount: -bill.open,
  currency: bill.currency,
  where: 'Open in Bills',
});

/** A locked row has counted the cost already, so there it is the bill that goes. */
function answerOf(books: Books, row: Txn, paid: Paid[]): Omit<Answer, 'value'> {
  const isWhole = paid.every(({ bill, amount }) => amount === bill.total);
  if (!isWhole || !isLockedRow(books, row.id))
    return { label: paidWords(paid), settle: () => payBills(books, categoriesOf(books), row, paid) };
  const reason = `${idOf('txn', row.id)} paid it, and counted its cost, in a locked period`;
  return {
    label: `${paidWords(paid)}. The row is locked, so void the bill`,
    settle: () => paid.forEach(({ bill }) => voidBill(books, bill.bill_id, reason)),
  };
}

function doubtOf(books: Books, row: Txn, readings: Paid[][]): Doubt {
  const shown = readings.slice(0, MOST_READINGS);
  const billsIn = (some: Paid[][]) => [...new Set(some.flat().map(({ bill }) => bill))];
  const bills = billsIn(shown);
  return {
    id: doubtId('bill', idOf('txn', row.id), ...bills.map(({ bill_id }) => idOf('bill', bill_id))),
    kind: 'bill',
    why: 'This row was coded on its own, but looks like the payment of a bill. If it is, the cost is counted twice.',
    from: latest(row.date, bills.map(({ date }) => date).reduce(earliest)),
    to: bills.map(({ date }) => date).reduce(latest, row.date),
    sides: [rowSide(books, row), ...bills.map(billSide)],
    answers: [
      ...shown.map((paid, at) => ({
        value: at === 0 ? 'same' : `same-${at + 1}`,
        ...answerOf(books, row, paid),
      })),
      {
        ...DIFFERENT,
        settle: () =>
          keepApart(
            books,
            row.id,
            billsIn(readings).map(({ bill_id }) => `bill ${bill_id}`),
          ),
      },
    ],
  };
}

export const possibleBillPayments: DoubtKind = (books) => {
  const open = openBills(books);
  if (open.length === 0) return [];
  const readingsOf = billReadings(books, open);
  return books
    .all<Txn>(
      `SELECT * FROM txn WHERE date >= ? AND amount < 0 AND status <> 'unreviewed' AND pair_id IS NULL AND void_id IS NULL
         AND EXISTS (SELECT 1 FROM posting JOIN account ON account.id = posting.account_id WHERE txn_id = txn.id AND posting.amount > 0
           AND (type = 'expense' OR subtype IN ('inventory', 'fixed_asset') OR (type = 'asset' AND subtype IS NULL AND kind IS NULL)))
         AND NOT EXISTS (SELECT 1 FROM posting JOIN account ON account.id = posting.account_id WHERE txn_id = txn.id AND subtype = 'payable')`,
      addDays(open.map(({ date }) => date).reduce(earliest), -DAYS_BEFORE),
    )
    .flatMap((row) => {
      const readings = readingsOf(row);
      return readings.length > 0 ? [doubtOf(books, row, readings)] : [];
    });
};
