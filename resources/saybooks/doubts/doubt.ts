// A doubt is worked out from the books each time, so one that later facts answer is gone. Only answers are stored.
import { accountById, type BankAccount } from '../ledger/accounts.ts';
import type { Remark } from '../registry/remark.ts';
import type { Txn } from '../review/rows.ts';
import type { StoredStatement } from '../statements/stored.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';

export const DOUBT_KINDS = [
  'date',
  'duplicate',
  'unlisted',
  'balance',
  'transfer',
  'payment',
  'account',
  'bill',
  'loan',
  'counted-twice',
] as const;

/** One of the things compared: a row, a statement, a balance or an invoice. */
export interface Side {
  id: string | null;
  date: string;
  words: string;
  amount: number;
  currency: string;
  /** Its account, and the file that it came from. */
  where: string;
}

export interface Answer {
  value: string;
  label: string;
  /** Makes the change, and returns what needs the person's eye. Without one, the answer is stored instead. */
  settle?(given: { date?: string | undefined }): Remark[] | void;
}

export interface Doubt {
  /** The same for as long as the question is the same. */
  id: string;
  kind: (typeof DOUBT_KINDS)[number];
  why: string;
  /** The days whose figures it could change. */
  from: string;
  to: string;
  sides: Side[];
  /** The likeliest first. `DIFFERENT` is added, unless the kind gives its own. */
  answers: Answer[];
}

/** `answered` gives the answer to a doubt that was settled; `earlier` are the open doubts of the kinds before. */
export type DoubtKind = (
  books: Books,
  answered: (id: string) => string | undefined,
  earlier: readonly Doubt[],
) => Doubt[];

export const DIFFERENT: Answer = { value: 'different', label: 'These are different' };

export const doubtId = (kind: Doubt['kind'], ...about: (string | number)[]) => [kind, ...about].join(':');

export const keepAnswer = (books: Books, doubt: string, answer: string) =>
  void books.insert('answer', { doubt, answer });

export function answersOf(books: Books): (id: string) => string | undefined {
  const stored = books.all<{ doubt: string; answer: string }>('SELECT doubt, answer FROM answer');
  const answers = new Map(stored.map(({ doubt, answer }) => [doubt, answer]));
  return (id) => answers.get(id);
}

export function rowSide(books: Books, row: Txn): Side {
  const file = books.get<{ name: string }>(
    'SELECT name FROM listing JOIN statement ON statement.id = statement_id WHERE txn_id = ? ORDER BY reconciled DESC, statement_id',
    row.id,
  );
  return {
    id: idOf('txn', row.id),
    date: row.date,
    words: row.description,
    amount: row.amount,
    currency: row.currency,
    where: `${accountById(books, row.account_id).name} · ${file?.name ?? 'outstanding'}`,
  };
}

export function statementSide(books: Books, statement: StoredStatement): Side {
  const { name, currency } = accountById(books, statement.account_id) as BankAccount;
  return {
    id: idOf('statement', statement.id),
    date: statement.period_end,
    words: `Net of the rows from ${statement.period_start} to ${statement.period_end}`,
    amount: books.number(
      'SELECT sum(amount) FROM listing JOIN txn ON txn.id = txn_id WHERE statement_id = ?',
      statement.id,
    ),
    currency,
    where: `${name} · ${statement.name}`,
  };
}
