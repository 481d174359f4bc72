// The journal whole, for reports and exports.
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { postingsOn } from './cash-basis.ts';
import { bounds, type Period } from './dates.ts';
import type { Basis } from './postings.ts';

/** SQL, for a `txn`: its words in the journal, where one that posted late says its own date. */
export const ROW_WORDS = "txn.description || iif(txn.posted_on IS NULL, '', ' (dated ' || txn.date || ')')";

export interface JournalLine {
  /** The id of the row, entry or opened account that it belongs to. */
  id: string;
  date: string;
  description: string;
  account_id: number;
  currency: string;
  /** A debit is positive. */
  amount: number;
  note: string | null;
  unreviewed: number;
  payee: string | null;
}

export interface JournalScope extends Period {
  basis: Basis;
  currency?: string | undefined;
  accountId?: number | undefined;
}

type Stored = Omit<JournalLine, 'id'> & { owner: 'txn' | 'entry' | 'account'; number: number };

/** In date order, a day's opening balances first, and the lines of one entry together. */
export function journalLines(
  books: Books,
  { basis, currency, accountId, ...period }: JournalScope,
): JournalLine[] {
  return books
    .all<Stored>(
      `SELECT CASE WHEN txn_id THEN 'txn' WHEN entry_id THEN 'entry' ELSE 'account' END AS owner,
         coalesce(txn_id, entry_id, opening_of) AS number, posting.date, posting.account_id, posting.currency, posting.amount,
         coalesce(${ROW_WORDS}, entry.memo, 'Opening balance of ' || opened.name, '') AS description,
         coalesce(posting.note, txn.note) AS note, txn.status IS 'unreviewed' AS unreviewed, payee.name AS payee
       FROM ${postingsOn(books, basis)} LEFT JOIN txn ON txn.id = txn_id LEFT JOIN entry ON entry.id = entry_id
         LEFT JOIN account opened ON opened.id = opening_of
         LEFT JOIN payee ON payee.id = coalesce(posting.payee_id, txn.payee_id)
       WHERE posting.date BETWEEN @from AND @to
         AND posting.currency = coalesce(@currency, posting.currency) ${accountId ? 'AND posting.account_id = @accountId' : ''}
       ORDER BY posting.date, owner, number, posting.id`,
      { ...bounds(period), currency: currency ?? null, accountId: accountId ?? null },
    )
    .map(({ owner, number, ...line }) => Object.assign(line, { id: idOf(owner, number) }));
}

export type JournalEntry = [JournalLine, ...JournalLine[]];

export const journalEntries = (books: Books, scope: JournalScope) =>
  [
    ...Map.groupBy(journalLines(books, scope), ({ id, currency }) => id + currency).values(),
  ] as JournalEntry[];
