// Rows as proposing needs them. Tens of thousands are read at once, so only these columns are.
import { type Coded, type Seen, wordingOf } from '../coding/history.ts';
import { lockedThrough } from '../ledger/lock.ts';
import type { Books } from '../store/books.ts';
import type { Txn } from './rows.ts';

const COLUMNS = 'id, account_id, currency, date, amount, description, vendor, payee_id, file_category';

export type Waiting = Pick<
  Txn,
  | 'id'
  | 'account_id'
  | 'currency'
  | 'date'
  | 'amount'
  | 'description'
  | 'vendor'
  | 'payee_id'
  | 'file_category'
  | 'revision'
>;

/** One JSON text crosses from SQLite in far less time than an object for each row. */
function read<Row>(books: Books, last: string, rest: string, ...parameters: string[]): Row[] {
  const { rows } = books.get<{ rows: string }>(
    `SELECT json_group_array(json_array(${COLUMNS}, ${last})) AS rows FROM txn ${rest}`,
    ...parameters,
  )!;
  return JSON.parse(rows) as Row[];
}

type Stored<Last> = [
  number,
  number,
  string,
  string,
  number,
  string,
  string,
  number | null,
  string | null,
  Last,
];
const byDate = (a: { date: string; id: number }, b: { date: string; id: number }) =>
  a.date === b.date ? a.id - b.id : a.date < b.date ? -1 : 1;

/** Unreviewed rows that are not locked, oldest first. */
export const waitingRows = (books: Books): (Waiting & Seen)[] =>
  read<Stored<number>>(
    books,
    'revision',
    "NOT INDEXED WHERE status = 'unreviewed' AND coalesce(posted_on, date) > ?",
    lockedThrough(books) ?? '',
  )
    .map(
      ([id, account_id, currency, date, amount, description, vendor, payee_id, file_category, revision]) => ({
        id,
        account_id,
        currency,
        date,
        amount,
        description,
        vendor,
        payee_id,
        file_category,
        revision,
        wording: wordingOf(description),
      }),
    )
    .sort(byDate);

/** An answer is an account's id, `@` and the name of an account elsewhere, or a split's ids with `+` between. */
const ANSWER = `CASE WHEN split THEN (SELECT group_concat(id, '+') FROM (
    SELECT DISTINCT coalesce(other_id, posting.account_id) AS id FROM posting
    WHERE txn_id = txn.id AND posting.account_id <> txn.account_id ORDER BY 1))
  ELSE coalesce('@' || elsewhere, category_id || '') END`;

/** The rows to learn from, the latest first: all that are coded, but for doubt, payments of invoices and what was forgotten. */
export const codedRows = (books: Books): Coded[] =>
  read<Stored<string>>(
    books,
    ANSWER,
    `NOT INDEXED WHERE status <> 'unreviewed' AND amount <> 0
       AND coalesce(category_id, 0) NOT IN (SELECT id FROM account WHERE role IN ('ask', 'asked', 'undeposited'))
       AND id NOT IN (SELECT txn_id FROM forgotten)`,
  )
    .map(([id, , , date, amount, description, vendor, payee_id, file_category, answer]) => ({
      id,
      date,
      amount,
      description,
      vendor,
      payee_id,
      file_category,
      answer,
      wording: wordingOf(description),
    }))
    .sort((a, b) => byDate(b, a));
