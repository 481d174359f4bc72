// What only the client can settle: the rows coded to Ask client, and the statements that never came.
import { accountFor } from '../ledger/accounts.ts';
import { bounds, longDate, type Period } from '../ledger/dates.ts';
import { payeeOfRow, withPayee } from '../payees/wording.ts';
import { paging } from '../registry/fields.ts';
import { pageOf } from '../registry/paging.ts';
import { boolean, int, objects, paged, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import { heading, type Line, type Report, type Scope } from '../reports/report.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { missingStatements } from './missing.ts';

interface Question {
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
}

/** A vendor's rows stand together, since one answer often settles them all. */
const questions = (books: Books, period: Period) =>
  books.all<Question>(
    `SELECT txn.id, txn.date, account.name AS account, vendor, txn.payee_id, description, -sum(posting.amount) AS amount, txn.currency,
       coalesce(max(posting.note), txn.note) AS note, split
     FROM posting JOIN txn ON txn.id = txn_id JOIN account ON account.id = txn.account_id
     WHERE posting.account_id IN (SELECT id FROM account WHERE role IN ('ask', 'asked'))
       AND posting.date BETWEEN @from AND @to GROUP BY txn.id ORDER BY vendor, txn.date, txn.id`,
    bounds(period),
  );

const wordingOf = ({ note, amount }: Pick<Question, 'note' | 'amount'>) =>
  note || (amount < 0 ? 'What was this for?' : 'Where is this from?');

export const questionCount = (books: Books, period: Period) => questions(books, period).length;

const missingOf = (books: Books) =>
  missingStatements(books).map(({ account, from, to }) => ({ account: account.name, from, to }));

export function askClientReport(books: Books, scope: Scope): Report {
  const rows = questions(books, scope);
  const mixed = rows.some(({ currency }) => currency !== scope.currency);
  const asked = rows.map((row): Line => ({
    style: 'item',
    currency: row.currency,
    cells: [
      row.date,
      mixed ? `${row.account} (${row.currency})` : row.account,
      withPayee(row.description, payeeOfRow(row)),
      row.amount,
      wordingOf(row),
      '',
    ],
  }));
  const missing = missingOf(books)
    .filter(({ from, to }) => from <= scope.to && to >= scope.from)
    .map(({ account, from, to }): Line => ({
      style: 'item',
      cells: [
        from,
        account,
        `Statement, ${longDate(from)} to ${longDate(to)}`,
        null,
        'Please send this statement.',
        '',
      ],
    }));
  return {
    title: 'Questions for you',
    about: `${counted(asked.length + missing.length, 'question')} · Money out is negative${mixed ? '' : ` · ${scope.currency}`}`,
    currency: scope.currency,
    columns: [
      { title: 'Date', kind: 'label' },
      { title: 'Account', kind: 'label' },
      { title: 'Description', kind: 'words' },
      { title: 'Amount', kind: 'money' },
      { title: 'Question', kind: 'words' },
      { title: 'Your answer', kind: 'words' },
    ],
    lines: [...asked, ...(missing.length > 0 ? [heading('Missing statements'), ...missing] : [])],
    notes: [],
  };
}

export const askClient = defineTool({
  name: 'gl_ask_client',
  title: 'List the questions for the client',
  module: 'gl',
  kind: 'read',
  personOnly: 'call',
  description:
    'For the person only: the rows coded to Ask client, by vendor, and the statements that are missing.',
  input: paging,
  output: {
    ...paged({
      id: string,
      date: string,
      account: string,
      vendor: string,
      description: string,
      amount: int,
      currency: string,
      note: string.nullable(),
      split: boolean,
      question: string,
    }),
    category: string,
    missing: objects({ account: string, from: string, to: string }),
  },
  run(books, args, call) {
    const rows = questions(books, {}).map(({ payee_id: _payee, ...row }) => ({
      ...row,
      id: idOf('txn', row.id),
      question: wordingOf(row),
      split: row.split === 1,
    }));
    return {
      result: {
        ...pageOf(call, args, rows),
        category: accountFor(books, 'ask').name,
        missing: missingOf(books),
      },
      summary: `Read ${counted(rows.length, 'question')} for the client.`,
    };
  },
});
