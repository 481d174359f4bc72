// What the close says of bills.
import { billWords, type Payable, payablesOn } from '../bills/payables.ts';
import { accountById } from '../ledger/accounts.ts';
import { counted, money, moneyByCurrency } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import type { Check, Finding } from './finding.ts';

const LONG_OVERDUE_DAYS = 30;

const byAccount = (books: Books, some: Payable[], through: string) =>
  [...Map.groupBy(some, ({ account_id }) => account_id)].map(([id, own]) => ({
    own,
    rows: { account: accountById(books, id).name, to: through },
    total: moneyByCurrency(own, ({ open }) => Math.abs(open)),
  }));

/** Such a payment is in no expense, and hides among the bills that are owed. With none owed, the account is on the wrong side. */
export const paidWithNoBill: Check = (books, { through }) => {
  const open = payablesOn(books, through);
  const hidden = open.filter(
    (one) =>
      one.txn_id &&
      one.open < 0 &&
      open.some((other) => other.account_id === one.account_id && other.open > 0),
  );
  return byAccount(books, hidden, through).map(({ own, rows, total }): Finding => ({
    kind: 'paid-ahead',
    id: `paid-ahead:${own.map(({ txn_id, open: left }) => `${txn_id}=${left}`).join()}`,
    text: `${rows.account} holds ${counted(own.length, 'payment')} (${total}) that no bill accounts for.`,
    details: own.map(
      ({ date, memo, open: left, currency }) => `${date} · ${memo} · ${money(-left, currency)}`,
    ),
    rows,
  }));
};

/** It may have been paid in cash, or from an account that the books lack. */
export const overdueBills: Check = (books, { through }) =>
  byAccount(
    books,
    payablesOn(books, through).filter(
      ({ bill_id, open, days_late }) => bill_id && open > 0 && days_late > LONG_OVERDUE_DAYS,
    ),
    through,
  ).map(({ own, rows, total }): Finding => ({
    kind: 'overdue-bills',
    text: `${counted(own.length, 'bill')} (${total}) ${own.length === 1 ? 'is' : 'are'} more than ${LONG_OVERDUE_DAYS} days overdue.`,
    details: own.map(
      (bill) => `Due ${bill.due_on} · ${billWords(bill)} · ${money(bill.open, bill.currency)}`,
    ),
    rows,
  }));
