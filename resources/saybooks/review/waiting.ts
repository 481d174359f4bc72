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
function columnsOf<Row>(
  books: Books,
  columns: Record<keyof Row, string>,
  where: string,
  only: number[] | undefined,
  ...given: string[]
) {
  const lists = Object.entries<string>(columns).map(([name, sql]) => `json_group_array(${sql}) AS ${name}`);
  const texts = books.get<Record<string, string>>(
    `SELECT ${lists.join()} FROM txn NOT INDEXED WHERE ${where} ${only ? 'AND id IN (SELECT value FROM json_each(?))' : ''}`,
    ...given,
    ...(only ? [JSON.stringify(only)] : []),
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

type Dated = Pick<Waiting, 'date' | 'id'>;
export const oldestFirst = (a: Dated, b: Dated) =>
  a.date === b.date ? a.id - b.id : a.date < b.date ? -1 : 1;
export const latestFirst = (a: Dated, b: Dated) => oldestFirst(b, a);

/** Unreviewed rows that are not locked, oldest first. */
export function waitingRows(books: Books, only?: number[]): (Waiting & Shaped)[] {
  const { id, account_id, currency, date, amount, description, payee, file_category, revision } = columnsOf<
    Stored & Pick<Waiting, 'account_id' | 'currency' | 'revision'>
  >(
    books,
    { ...SEEN, account_id: 'account_id', currency: 'currency', revision: 'revision' },
    `status = 'unreviewed' AND coalesce(posted_on, date) > ?`,
    only,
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
    .sort(oldestFirst);
}

/** An answer is an account's id, `@` and the name of an account elsewhere, or a split's ids with `+` between. */
const ANSWER = `CASE WHEN split THEN (SELECT group_concat(id, '+') FROM (
    SELECT DISTINCT coalesce(other_id, posting.account_id) AS id FROM posting
    WHERE txn_id = txn.id AND posting.account_id <> txn.account_id ORDER BY 1))
  ELSE coalesce('@' || elsewhere, category_id || '') END`;

const UNTAUGHT = "SELECT id FROM account WHERE role IN ('ask', 'asked', 'undeposited')";

/** The rows to learn from, the latest first: all that are coded, but for doubt, payments of invoices and bills, and what was forgotten. */
export function codedRows(books: Books, only?: number[]): Coded[] {
  const { id, date, amount, description, payee, file_category, answer } = columnsOf<
    Stored & Pick<Coded, 'answer'>
  >(
    books,
    { ...SEEN, answer: ANSWER },
    `status <> 'unreviewed' AND amount <> 0
       AND coalesce(category_id, 0) NOT IN (${UNTAUGHT})
       AND id NOT IN (SELECT txn_id FROM forgotten UNION SELECT txn_id FROM bill_payment)`,
    only,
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
    .sort(latestFirst);
}

/** All that decides what is read of a row, beside the row itself and what `noteTouches` watches with it. */
export const termsOfRows = (books: Books) => JSON.stringify([lockedThrough(books), books.all(UNTAUGHT)]);
