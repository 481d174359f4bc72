// The only way into the journal.
import { payeeOfCustomer } from '../payees/payees.ts';
import { sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { numberIn } from '../store/ids.ts';

export const BASES = ['accrual', 'cash'] as const;
export type Basis = (typeof BASES)[number];

export interface Leg {
  account_id: number;
  /** A debit is positive. */
  amount: number;
  /** Set when the leg counts on one basis only. */
  basis?: Basis | null;
  /** For a leg in transit: the bank or card account at its other end. */
  other_id?: number | null;
  note?: string | null | undefined;
  /** Whose line it is. A row's lines are its payee's, unless they say otherwise. */
  payee_id?: number | null | undefined;
}

type Owner = { txn_id?: number; entry_id?: number; opening_of?: number };

export function post(books: Books, owner: Owner, date: string, currency: string, legs: Leg[]): void {
  for (const basis of BASES) {
    const gap = sum(legs, (leg) => ((leg.basis ?? basis) === basis ? leg.amount : 0));
    if (gap !== 0) throw new Error(`Postings are out of balance by ${gap} on the ${basis} basis.`);
  }
  for (const leg of legs) {
    books.run(
      `INSERT INTO posting (txn_id, entry_id, opening_of, date, account_id, currency, amount, basis, other_id, note, payee_id)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      owner.txn_id ?? null,
      owner.entry_id ?? null,
      owner.opening_of ?? null,
      date,
      leg.account_id,
      currency,
      leg.amount,
      leg.basis ?? null,
      leg.other_id ?? null,
      leg.note ?? null,
      leg.payee_id ?? null,
    );
  }
}

/** Posts the newest rows, from `firstId` on, between their own account and one other. */
export function postNewRows(books: Books, firstId: number, otherId: number): void {
  books.run(
    `INSERT INTO posting (txn_id, date, account_id, currency, amount)
     SELECT id, coalesce(posted_on, date), account_id, currency, amount FROM txn WHERE id >= @firstId
     UNION ALL SELECT id, coalesce(posted_on, date), @otherId, currency, -amount FROM txn WHERE id >= @firstId`,
    { firstId, otherId },
  );
}

export interface Entry {
  id: number;
  kind: 'manual' | 'invoice' | 'payment' | 'application' | 'credit' | 'match' | 'bill' | 'reversal' | 'void';
  date: string;
  memo: string;
  /** The id of the invoice or payment behind it. */
  subject: string | null;
  reverses_id: number | null;
  /** The entry that it repeats, a number of months on. */
  repeats_id: number | null;
  /** The processor's report or payroll journal that made it. */
  document_id: number | null;
}

type NewEntry = Pick<Entry, 'kind' | 'date' | 'memo'> &
  Partial<Pick<Entry, 'subject' | 'reverses_id' | 'repeats_id' | 'document_id'>>;

/** The customer of the invoice or payment with that id. */
function payeeBehind(books: Books, subject: string): number | undefined {
  const found = books.get<{ customer_id: number }>(
    'SELECT customer_id FROM invoice WHERE id = ? UNION SELECT customer_id FROM payment WHERE id = ?',
    numberIn('invoice', subject) ?? null,
    numberIn('payment', subject) ?? null,
  );
  return found && payeeOfCustomer(books, found.customer_id).id;
}

export function postEntry(books: Books, entry: NewEntry, currency: string, legs: Leg[]): number {
  const id = books.insert('entry', entry);
  const payee_id = entry.subject ? payeeBehind(books, entry.subject) : undefined;
  post(
    books,
    { entry_id: id },
    entry.date,
    currency,
    legs.filter((leg) => leg.amount !== 0).map((leg) => ({ payee_id, ...leg })),
  );
  return id;
}

/** Cancels an entry by its opposite, so that the journal's past stays as it was. */
export function reverseEntry(
  books: Books,
  entry: Entry,
  date: string,
  memo: string,
  kind: 'reversal' | 'void' = 'reversal',
): number {
  const legs = books.all<Leg & { currency: string }>('SELECT * FROM posting WHERE entry_id = ?', entry.id);
  const reversal = { kind, date, memo, subject: entry.subject, reverses_id: entry.id };
  return postEntry(
    books,
    reversal,
    legs[0]?.currency ?? '',
    legs.map((leg) => ({ ...leg, amount: -leg.amount })),
  );
}
