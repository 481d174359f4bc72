// What is owed to vendors, worked out from the postings to every payable account. So it always equals the balance
// sheet, and meets payments with bills just as the cash basis does.
import { type Account, allAccounts } from '../ledger/accounts.ts';
import { daysBetween, LAST_DAY } from '../ledger/dates.ts';
import { ROW_WORDS } from '../ledger/journal.ts';
import { type OpenItem, settle } from '../ledger/open-items.ts';
import { subtypeOf } from '../ledger/subtypes.ts';
import type { Books } from '../store/books.ts';
import { billsPaidBy } from './paid-by.ts';

export const isPayable = (account: Account) => !account.kind && subtypeOf(account) === 'payable';

/** A bill, or whatever else stands on a payable account: an opening balance, an entry, or a payment of no bill. */
export interface Payable {
  bill_id: number | null;
  account_id: number;
  txn_id: number | null;
  vendor: string | null;
  payee_id: number | null;
  number: string | null;
  memo: string;
  date: string;
  due_on: string;
  days_late: number;
  currency: string;
  /** What is owed is positive, here and in `open`. */
  total: number;
  open: number;
  /** The rows and entries that were set against it. */
  settled_by: { txn_id: number | null; entry_id: number | null; date: string; amount: number }[];
}

type Posted = Omit<Payable, 'days_late' | 'total' | 'open' | 'settled_by'> &
  Record<'entry_id' | 'reverses_id', number | null> & { amount: number };

/** Settled ones too, in the order of posting. */
export function payablesThrough(books: Books, day = LAST_DAY): Payable[] {
  const accounts = allAccounts(books).filter(isPayable);
  if (accounts.length === 0) return [];
  const postings = books.all<Posted>(
    `SELECT bill.id AS bill_id, posting.account_id, txn_id, posting.entry_id, reverses_id, payee.name AS vendor, payee.id AS payee_id,
       number, coalesce(${ROW_WORDS}, entry.memo, 'Opening balance') AS memo, coalesce(bill.date, posting.date) AS date,
       coalesce(due_on, posting.date) AS due_on, posting.currency, posting.amount
     FROM posting LEFT JOIN entry ON entry.id = posting.entry_id LEFT JOIN bill ON bill.entry_id = entry.id
       LEFT JOIN txn ON txn.id = txn_id LEFT JOIN payee ON payee.id = coalesce(posting.payee_id, txn.payee_id)
     WHERE posting.account_id IN (SELECT value FROM json_each(?)) AND posting.date <= ? AND basis IS NOT 'cash'
     ORDER BY posting.date, txn_id, posting.entry_id, opening_of, posting.id`,
    JSON.stringify(accounts.map(({ id }) => id)),
    day,
  );
  const partsOf = billsPaidBy(books);
  const all = new Map<OpenItem, Posted & Pick<Payable, 'settled_by'>>();
  for (const own of Map.groupBy(postings, (one) => `${one.account_id} ${one.currency}`).values()) {
    const queue: OpenItem[] = [];
    for (const posted of own.flatMap(partsOf)) {
      const item = {
        entry_id: posted.entry_id,
        party: posted.payee_id,
        amount: posted.amount,
        counted: false,
        shares: [],
      };
      all.set(item, { ...posted, settled_by: [] });
      const note = (one: OpenItem, by: OpenItem, amount: number) => {
        const { txn_id, entry_id, date } = all.get(by)!;
        all.get(one)!.settled_by.push({ txn_id, entry_id, date, amount });
      };
      settle(
        queue,
        item,
        posted.pays ?? posted.reverses_id,
        (other, met) => (note(other, item, met), note(item, other, -met)),
      );
    }
  }
  return [...all].map(([item, { amount, entry_id: _entry, reverses_id: _reverses, ...posted }]) => ({
    ...posted,
    total: 0 - amount,
    open: 0 - item.amount,
    days_late: day === LAST_DAY ? 0 : Math.max(daysBetween(posted.due_on, day), 0),
  }));
}

/** What stood open at the end of that day, the first due first. */
export const payablesOn = (books: Books, day: string) =>
  payablesThrough(books, day)
    .filter(({ open }) => open !== 0)
    .sort((a, b) => a.due_on.localeCompare(b.due_on));

export type OpenBill = Payable & { bill_id: number; vendor: string };

export const openBills = (books: Books) =>
  books.get('SELECT 1 FROM bill')
    ? (payablesOn(books, LAST_DAY).filter(({ bill_id, open }) => bill_id && open > 0) as OpenBill[])
    : [];

export const billWords = ({ number, vendor, date }: Pick<Payable, 'number' | 'vendor' | 'date'>) =>
  `bill ${number ?? `of ${date}`} from ${vendor}`;
