import { z } from 'zod';
import { allAccounts } from '../ledger/accounts.ts';
import { figures, forPerson, int, objects, optional, string } from '../registry/shapes.ts';
import type { Caller } from '../registry/tool.ts';
import { money, shortened } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { idOf, requireById } from '../store/ids.ts';

export const STATUSES = [
  'unreviewed',
  'purchase',
  'recurring',
  'transfer',
  'income',
  'fee',
  'refund',
  'ignored',
] as const;
export type Status = (typeof STATUSES)[number];

export const CADENCES = ['weekly', 'monthly', 'quarterly', 'yearly'] as const;
export type Cadence = (typeof CADENCES)[number];

/** One row of a statement. */
export interface Txn {
  id: number;
  account_id: number;
  currency: string;
  date: string;
  /** Set where its own day was locked when it came. */
  posted_on: string | null;
  /** The day of a check or deposit that was entered before a file listed it. */
  entered_on: string | null;
  /** Set on a row that came from another program's books. */
  move_id: number | null;
  amount: number;
  description: string;
  /** Its payee's name. With no payee, a label such as "Check 1042". */
  vendor: string;
  payee_id: number | null;
  bank_id: string | null;
  memo: string | null;
  check_number: string | null;
  cardholder: string | null;
  /** The file's own category for the row, or its merchant category code. */
  file_category: string | null;
  status: Status;
  /** Null when unreviewed or split. For a transfer, the other account. */
  category_id: number | null;
  /** For a transfer, the other account's name while these books do not have it. */
  elsewhere: string | null;
  split: number;
  /** Its part in spending, kept here so that a report by vendor needs no join. */
  spent: number;
  cadence: Cadence | null;
  note: string | null;
  coded_by: string | null;
  /** Its category was chosen for this row only. */
  alone: number;
  pair_id: number | null;
  /** For an entered row that was voided, the row that cancels it; and the other way about. */
  void_id: number | null;
  /** Moves on with each coding, so that a proposal can tell a row that changed since. */
  revision: number;
}

/** The day on which a row stands in the journal. */
export const postedOn = (row: Pick<Txn, 'date' | 'posted_on'>) => row.posted_on ?? row.date;

/** As much of a row as it takes to say what it may be. */
export type BareRow = Pick<Txn, 'id' | 'account_id' | 'currency' | 'date' | 'amount' | 'description'>;

export const txnById = (books: Books, id: number) =>
  books.get<Txn>('SELECT * FROM txn WHERE id = ?', id) as Txn;

export const requireTxn = (books: Books, id: string) => requireById<Txn>(books, 'txn', id);

/** What a row was coded to, signed as the row is. A part in transit names the other account. */
export const storedParts = (books: Books, row: Txn) =>
  books.all<{ account_id: number; amount: number; note: string | null }>(
    `SELECT coalesce(other_id, account_id) AS account_id, -amount AS amount, note FROM posting
     WHERE txn_id = ? AND account_id <> ? ORDER BY id`,
    row.id,
    row.account_id,
  );

export const ROW = {
  id: string,
  date: string,
  ...figures('amount'),
  description: string,
  status: z.enum(STATUSES),
  category: string,
  parts: objects({ category: string, amount: int, note: string.optional() }).optional(),
  ...forPerson({ vendor: string, currency: string, account: string, account_id: string }),
  ...optional({ posted_on: string, payee_id: string, coded_by: string, note: string, paired_with: string }),
};

/** Returns a function that gives a row as every list shows it. */
export function rowLister(books: Books, { actor }: Caller) {
  const accounts = allAccounts(books);
  const names = new Map(accounts.map(({ id, name }) => [id, name]));
  const uncategorised = accounts.find(({ role }) => role === 'uncategorised')!.name;
  return (row: Txn) => ({
    id: idOf('txn', row.id),
    date: row.date,
    posted_on: row.posted_on ?? undefined,
    amount: row.amount,
    amount_display: money(row.amount, row.currency),
    description: actor === 'person' ? row.description : shortened(row.description, 200),
    status: row.status,
    category: row.split ? 'Split' : (row.elsewhere ?? names.get(row.category_id ?? 0) ?? uncategorised),
    ...(row.split === 1 && {
      parts: storedParts(books, row).map(({ account_id, amount, note }) => ({
        category: names.get(account_id)!,
        amount,
        note: note ?? undefined,
      })),
    }),
    ...(actor === 'person' && {
      vendor: row.vendor,
      payee_id: row.payee_id ? idOf('payee', row.payee_id) : undefined,
      currency: row.currency,
      account: names.get(row.account_id)!,
      account_id: idOf('account', row.account_id),
      coded_by: row.coded_by ?? undefined,
      note: row.note ?? undefined,
      paired_with: row.pair_id ? idOf('txn', row.pair_id) : undefined,
    }),
  });
}
