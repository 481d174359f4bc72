// Rows as proposing needs them. Tens of thousands are read at once, so only these columns are.
import { type Coded, type Shaped, wordReader } from '../coding/history.ts';
import { lockedThrough } from '../ledger/lock.ts';
import type { Books } from '../store/books.ts';
import type { Txn } from './rows.ts';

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

/** Each column crosses from SQLite as one JSON text, which takes far less time than an object for each row. */
function columnsOf<Row>(books: Books, columns: Record<keyof Row, string>, where: string, ...given: string[]) {
  const lists = Object.entries<string>(columns).map(([name, sql]) => `json_group_array(${sql}) AS ${name}`);
  const texts = books.get<Record<string, string>>(
    `SELECT ${lists.join()} FROM txn NOT INDEXED WHERE ${where}`,
    ...given,
  )!;
  return Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, JSON.parse(text)])) as {
    [Name in keyof Row]: Row[Name][];
  };
}

const SEEN = {
  id: 'id',
  date: 'date',
  amount: 'amount',
  description: 'description',
  payee: 'coalesce(payee_id, vendor)',
  file_category: 'file_category',
};
/** `payee` is its id, or else the row's label. */
type Stored = Pick<Waiting, Exclude<keyof typeof SEEN, 'payee'>> & { payee: number | string };

/** A row with a payee is under that payee's name, so each name is read once and its rows share it. */
function namerOf(books: Books) {
  const names: string[] = [];
  for (const { id, name } of books.all<{ id: number; name: string }>('SELECT id, name FROM payee'))
    names[id] = name;
  return (payee: Stored['payee']) => (typeof payee === 'string' ? payee : names[payee]!);
}
const payeeIdOf = (payee: Stored['payee']) => (typeof payee === 'string' ? null : payee);

const byDate = (a: { date: string; id: number }, b: { date: string; id: number }) =>
  a.date === b.date ? a.id - b.id : a.date < b.date ? -1 : 1;

const among = (ids?: number[]) => (ids ? ` AND id IN (${ids.join()})` : '');

/** Unreviewed rows that are not locked, oldest first. */
export function waitingRows(books: Books, only?: number[]): (Waiting & Shaped)[] {
  const { id, account_id, currency, date, amount, description, payee, file_category, revision } = columnsOf<
    Stored & Pick<Waiting, 'account_id' | 'currency' | 'revision'>
  >(
    books,
    { ...SEEN, account_id: 'account_id', currency: 'currency', revision: 'revision' },
    `status = 'unreviewed' AND coalesce(posted_on, date) > ?${among(only)}`,
    lockedThrough(books) ?? '',
  );
  const [nameOf, wordsOf] = [namerOf(books), wordReader()];
  return id
    .map((_, at) => {
      const { shape, wording } = wordsOf(description[at]!, payeeIdOf(payee[at]!));
      return {
        id: id[at]!,
        account_id: account_id[at]!,
        currency: currency[at]!,
        date: date[at]!,
        amount: amount[at]!,
        description: description[at]!,
        vendor: nameOf(payee[at]!),
        payee_id: payeeIdOf(payee[at]!),
        file_category: file_category[at] ?? null,
        revision: revision[at]!,
        shape,
        wording,
      };
    })
    .sort(byDate);
}

/** An answer is an account's id, `@` and the name of an account elsewhere, or a split's ids with `+` between. */
const ANSWER = `CASE WHEN split THEN (SELECT group_concat(id, '+') FROM (
    SELECT DISTINCT coalesce(other_id, posting.account_id) AS id FROM posting
    WHERE txn_id = txn.id AND posting.account_id <> txn.account_id ORDER BY 1))
  ELSE coalesce('@' || elsewhere, category_id || '') END`;

/** The rows to learn from, the latest first: all that are coded, but for doubt, payments of invoices and bills, and what was forgotten. */
export function codedRows(books: Books, only?: number[]): Coded[] {
  const { id, date, amount, description, payee, file_category, answer } = columnsOf<
    Stored & Pick<Coded, 'answer'>
  >(
    books,
    { ...SEEN, answer: ANSWER },
    `status <> 'unreviewed' AND amount <> 0
       AND coalesce(category_id, 0) NOT IN (SELECT id FROM account WHERE role IN ('ask', 'asked', 'undeposited'))
       AND id NOT IN (SELECT txn_id FROM forgotten UNION SELECT txn_id FROM bill_payment)${among(only)}`,
  );
  const [nameOf, wordsOf] = [namerOf(books), wordReader()];
  return id
    .map((_, at) => ({
      id: id[at]!,
      date: date[at]!,
      amount: amount[at]!,
      description: description[at]!,
      vendor: nameOf(payee[at]!),
      payee_id: payeeIdOf(payee[at]!),
      file_category: file_category[at] ?? null,
      answer: answer[at]!,
      wording: wordsOf(description[at]!, payeeIdOf(payee[at]!)).wording,
    }))
    .sort((a, b) => byDate(b, a));
}

export interface Rows {
  waiting: (Waiting & Shaped)[];
  coded: Coded[];
}

export const allRows = (books: Books): Rows => ({ waiting: waitingRows(books), coded: codedRows(books) });

/** What `allRows` would give, where only these rows have changed since it gave `earlier`. */
export function rowsAgain(books: Books, earlier: Rows, changed: number[]): Rows {
  const ids = new Set(changed);
  const stands = ({ id }: { id: number }) => !ids.has(id);
  return {
    waiting: earlier.waiting.filter(stands).concat(waitingRows(books, changed)).sort(byDate),
    coded: earlier.coded
      .filter(stands)
      .concat(codedRows(books, changed))
      .sort((a, b) => byDate(b, a)),
  };
}
