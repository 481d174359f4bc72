// What only the client can settle: the rows coded to Ask client, the statements that never came, and missing W-9s.
import { dueStatements } from '../client/due.ts';
import { missingStatements } from '../closing/missing.ts';
import { bounds, monthEnd, type Period } from '../ledger/dates.ts';
import { monthsOf } from '../statements/months.ts';
import type { Books } from '../store/books.ts';
import { missingW9s } from '../tax/form-1099.ts';

export const STATES = ['unsent', 'out', 'answered'] as const;

export interface Question {
  id: number;
  date: string;
  account: string;
  vendor: string;
  payee_id: number | null;
  description: string;
  /** Of a split row, only the part in question. */
  amount: number;
  currency: string;
  note: string | null;
  split: number;
  question: string;
  /** A question that is worded anew is unsent again. */
  state: (typeof STATES)[number];
  sent_on: string | null;
}

/** A vendor's rows stand together, since one answer often settles them all. */
export const openQuestions = (books: Books, period: Period = {}) =>
  books.all<Question>(
    `WITH part AS (
       SELECT txn.id, txn.date, account.name AS account, vendor, txn.payee_id, description, -sum(posting.amount) AS amount,
         txn.currency, coalesce(max(posting.note), txn.note) AS note, split
       FROM posting JOIN txn ON txn.id = txn_id JOIN account ON account.id = txn.account_id
       WHERE posting.account_id IN (SELECT id FROM account WHERE role IN ('ask', 'asked'))
         AND posting.date BETWEEN @from AND @to GROUP BY txn.id),
     asked AS (
       SELECT *, coalesce(nullif(note, ''), iif(amount < 0, 'What was this for?', 'Where is this from?')) AS question FROM part)
     SELECT asked.*, sent_on, CASE
       WHEN EXISTS (SELECT 1 FROM client_answer WHERE txn_id = asked.id AND question = asked.question) THEN 'answered'
       WHEN sent_on IS NULL THEN 'unsent' ELSE 'out' END AS state
     FROM asked LEFT JOIN question_sent sent ON sent.txn_id = asked.id AND sent.question = asked.question
     ORDER BY vendor, date, asked.id`,
    bounds(period),
  );

/** How many of the rows in Ask client are in each state, and the day on which the oldest that is out was sent. */
export function questionStanding(books: Books) {
  const { unsent = [], out = [], answered = [] } = Object.groupBy(openQuestions(books), ({ state }) => state);
  const sent_on = out.map((one) => one.sent_on!).sort()[0] ?? null;
  return { unsent: unsent.length, out: out.length, answered: answered.length, sent_on };
}

/** A reply carries this back, which tells whose it is whatever the client is called by then. */
export const markOf = (books: Books) => books.get<{ mark: string }>('SELECT mark FROM books_mark')!.mark;

export const missingOf = (books: Books) =>
  missingStatements(books).map(({ account, from, to }) => ({ account: account.name, from, to }));

/** The statements that are due by the calendar, beyond those that the books show to be missing. */
function dueBeyond(books: Books, missing: ReturnType<typeof missingOf>) {
  return dueStatements(books).flatMap(({ account, months }) => {
    const known = missing.flatMap((gap) => (gap.account === account ? monthsOf(gap.from, gap.to) : []));
    const rest = months.filter((month) => !known.includes(month));
    return rest.length > 0 ? [{ account, from: `${rest[0]}-01`, to: monthEnd(`${rest.at(-1)}-01`) }] : [];
  });
}

/** What the next form asks. It leaves out what has been answered, and a W-9 that has come. */
export function toAsk(books: Books, questions = openQuestions(books)) {
  const hasCome = (id: number) =>
    books.get(
      'SELECT 1 FROM client_answer JOIN client_file ON answer_id = client_answer.id WHERE payee_id = ? AND unread',
      id,
    );
  const missing = missingOf(books);
  const due = dueBeyond(books, missing);
  return {
    missing,
    due,
    rows: questions.filter(({ state }) => state !== 'answered'),
    statements: [...missing, ...due].sort((a, b) => a.account.localeCompare(b.account)),
    w9s: missingW9s(books).filter(({ id }) => !hasCome(id)),
  };
}
export type ToAsk = ReturnType<typeof toAsk>;
