// The lines of the journal behind a figure. Each figure reads what its report reads, so the two agree.
import { clientOf } from '../client/client.ts';
import { isProfitAndLoss } from '../ledger/accounts.ts';
import { postingsOn } from '../ledger/cash-basis.ts';
import { bounds } from '../ledger/dates.ts';
import { sum } from '../registry/wording.ts';
import { SPENT } from '../spending/spend.ts';
import type { Books } from '../store/books.ts';

import type { Question } from './question.ts';
import type { Named } from './records.ts';
import { accountsOf, namesOf } from './subject.ts';

export interface Line {
  txn_id: number | null;
  entry_id: number | null;
  date: string;
  currency: string;
  /** As it counts in the figure. For `rows`, money out is negative. */
  amount: number;
  category_id: number;
  /** The bank or card account of its row. */
  through_id: number | null;
  payee: string;
}

const among = (list: string) => `IN (SELECT value FROM json_each(@${list}))`;
const ofAccounts = (where: string) => `posting.account_id IN (SELECT id FROM account WHERE ${where})`;
const PAYEE = "coalesce(payee.name, txn.vendor, '')";

/** Where a figure's postings come from, which of them count, and with what sign. */
function sourceOf(books: Books, { figure, records }: Question) {
  const rows = {
    from: 'posting',
    where: "posting.account_id <> txn.account_id AND posting.basis IS NOT 'cash'",
    category: 'coalesce(posting.other_id, posting.account_id)',
    sign: figure === 'spent' ? 1 : -1,
  };
  const category = 'posting.account_id';
  // A draw or a loan is neither spending nor income, but has its own money out and in.
  if (figure === 'rows' || accountsOf(records, 'category').some(({ type }) => !isProfitAndLoss(type)))
    return rows;
  if (figure === 'spent') return { ...rows, where: SPENT };
  if (figure === 'profit')
    return {
      ...rows,
      category,
      from: postingsOn(books, clientOf(books).basis),
      where: ofAccounts("type IN ('income', 'expense')"),
    };
  // A customer's payment is income on its own day, and comes to an account only with its deposit.
  if (accountsOf(records, 'account').length > 0)
    return {
      ...rows,
      where: `${rows.where} AND ${ofAccounts("type = 'income' OR role IN ('undeposited', 'receivable')")}`,
    };
  return { ...rows, category, from: postingsOn(books, 'cash'), where: ofAccounts("type = 'income'") };
}

/** A payee beside a category narrows it, unless the payee has nothing there: then both are meant. */
export function areApart(books: Books, { records }: Pick<Question, 'records'>): boolean {
  const [categories, payees] = [
    accountsOf(records, 'category').map(({ id }) => id),
    namesOf(records, 'payee'),
  ];
  return (
    categories.length > 0 &&
    payees.length > 0 &&
    !books.get(
      `SELECT 1 FROM posting LEFT JOIN txn ON txn.id = txn_id LEFT JOIN payee ON payee.id = posting.payee_id
       WHERE posting.account_id ${among('categories')} AND ${PAYEE} ${among('payees')}`,
      { categories: JSON.stringify(categories), payees: JSON.stringify(payees) },
    )
  );
}

/** The lines of each row or entry, in date order. */
export const eventsOf = (lines: Line[]) =>
  [...Map.groupBy(lines, ({ txn_id, entry_id }) => txn_id ?? -(entry_id ?? 0)).values()].map((own) => ({
    ...own[0]!,
    amount: totalOf(own),
    lines: own,
  }));
export type Event = ReturnType<typeof eventsOf>[number];

export const totalOf = (lines: { amount: number }[]) => sum(lines, ({ amount }) => amount);

export function linesOf(books: Books, question: Question): Line[] {
  const { records, period, min = 0, max = Infinity } = question;
  const { from, where, category, sign } = sourceOf(books, question);
  const [named, narrowing] = [
    records.filter(({ narrows }) => !narrows),
    records.filter(({ narrows }) => narrows),
  ];
  const idsOf = (some: Named[]) => some.flatMap((one) => ('ids' in one ? one.ids : []));
  const lists = {
    categories: accountsOf(records, 'category').map(({ id }) => id),
    accounts: accountsOf(records, 'account').map(({ id }) => id),
    payees: namesOf(records, 'payee'),
    ids: idsOf(named),
    words: namesOf(named, 'words'),
    throughIds: idsOf(narrowing),
    throughWords: namesOf(narrowing, 'words'),
  };
  const test = (list: keyof typeof lists, sql: string) => (lists[list].length > 0 ? [sql] : []);
  const any = (tests: string[]) => (tests.length > 0 ? [`(${tests.join(' OR ')})`] : []);
  const what = test('categories', `${category} ${among('categories')}`);
  // In books with no checks, "checks" names no rows, which is not the same as naming nothing.
  const rowsAmong = (some: Named[], ids: keyof typeof lists, words: keyof typeof lists) => [
    ...(some.some((one) => 'ids' in one) ? [`txn.id ${among(ids)}`] : []),
    ...test(
      words,
      `EXISTS (SELECT 1 FROM json_each(@${words}) WHERE instr(lower(concat_ws(' ', txn.description, txn.note, txn.memo)), lower(value)))`,
    ),
  ];
  const who = any([...test('payees', `${PAYEE} ${among('payees')}`), ...rowsAmong(named, 'ids', 'words')]);
  const tests = [
    where,
    ...(areApart(books, question) ? any([...what, ...who]) : [...what, ...who]),
    ...any([
      ...test('accounts', `txn.account_id ${among('accounts')}`),
      ...rowsAmong(narrowing, 'throughIds', 'throughWords'),
    ]),
  ];
  const lines = books.all<Line>(
    `SELECT posting.txn_id, posting.entry_id, posting.date, posting.currency, ${sign} * posting.amount AS amount,
       ${category} AS category_id, txn.account_id AS through_id, ${PAYEE} AS payee
     FROM ${from} LEFT JOIN txn ON txn.id = posting.txn_id LEFT JOIN payee ON payee.id = posting.payee_id
     WHERE posting.date BETWEEN @from AND @to AND ${tests.join(' AND ')} ORDER BY posting.date, posting.txn_id, posting.id`,
    {
      ...bounds(period),
      categoryId: null,
      ...Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, JSON.stringify(list)])),
    },
  );
  if (min === 0 && max === Infinity) return lines;
  return eventsOf(lines).flatMap((event) =>
    min <= Math.abs(event.amount) && Math.abs(event.amount) <= max ? event.lines : [],
  );
}
