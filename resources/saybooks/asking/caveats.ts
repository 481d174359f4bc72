// What a figure leaves out or rests on, said with it.
import { gapNotes } from '../balances/gaps.ts';
import { clientOf } from '../client/client.ts';
import { missingStatements } from '../closing/missing.ts';
import { accountById, accountFor, allAccounts, takesStatements } from '../ledger/accounts.ts';
import { balances } from '../ledger/balances.ts';
import {
  bounds,
  longDate,
  monthEnd,
  monthStart,
  type Period,
  today,
  withLongDates,
} from '../ledger/dates.ts';
import { askedNotes } from '../ledger/suspense.ts';
import { counted, money, moneyByCurrency } from '../registry/wording.ts';
import { wellDated } from '../statements/odd-dates.ts';
import type { Books } from '../store/books.ts';
import { eventsOf, type Line, linesOf, totalOf } from './lines.ts';
import type { Question } from './question.ts';
import { listed } from './reply.ts';
import { periodTitle, type Span } from './spans.ts';
import { accountsOf } from './subject.ts';

const MOST_NOTES = 3;

/** From the first row or entry to the last. */
export function booksSpan(books: Books): Span {
  const span = books.get<{ first: string | null; last: string | null }>(
    `SELECT min(date) AS first, max(date) AS last FROM (SELECT date FROM txn WHERE ${wellDated(books, 'id')} UNION ALL SELECT date FROM entry)`,
  );
  return { from: span?.first ?? today(), to: span?.last ?? today() };
}

/** Where the statements do not cover the period. */
export function coverageNotes(
  books: Books,
  { period, records }: Pick<Question, 'period' | 'records'>,
): string[] {
  const span = booksSpan(books);
  const { from, to } = bounds(period);
  const named = accountsOf(records, 'account').map(({ id }) => id);
  const isOutside =
    (period.from && from < monthStart(span.from)) ||
    (period.to && to > monthEnd(span.to)) ||
    from > span.to ||
    to < span.from;
  const missing = missingStatements(books).filter(
    (gap) => gap.from <= to && gap.to >= from && (named.length === 0 || named.includes(gap.account.id)),
  );
  return [
    ...(isOutside ? [`The books run only from ${periodTitle(span)}.`] : []),
    ...missing.slice(0, MOST_NOTES).map(({ text }) => withLongDates(text)),
  ];
}

export const balanceNotes = (books: Books, day: string, names: string[]) =>
  gapNotes(books, day)
    .filter((note) => names.some((name) => note.startsWith(name)))
    .slice(0, MOST_NOTES)
    .map(withLongDates);

/** The rows that the question's names and sizes take in, but its figure does not count. */
export function uncounted(books: Books, question: Question, lines: Line[]): Line[] {
  const { figure, records } = question;
  const uncategorised = accountFor(books, 'uncategorised').id;
  const others = records.filter(({ kind }) => kind !== 'category');
  const waiting = {
    kind: 'category' as const,
    name: '',
    used: true,
    account: accountById(books, uncategorised),
  };
  const isWhole = others.length === records.length && others.length > 0;
  const countedIn = new Set(lines.map(({ txn_id, category_id }) => `${txn_id} ${category_id}`));
  return linesOf(books, {
    ...question,
    figure: 'rows',
    records: isWhole ? others : [...others.filter(({ kind }) => kind === 'account'), waiting],
  }).filter(
    ({ txn_id, category_id, amount }) =>
      !countedIn.has(`${txn_id} ${category_id}`) &&
      (figure === 'profit' || amount < 0 === (figure === 'spent')) &&
      // The deposit of a payment that is counted already.
      (category_id === uncategorised || accountById(books, category_id).role !== 'undeposited'),
  );
}

function leftOutNotes(books: Books, question: Question, lines: Line[]): string[] {
  const uncategorised = accountFor(books, 'uncategorised').id;
  const left = Object.groupBy(uncounted(books, question, lines), ({ category_id }) =>
    category_id === uncategorised ? 'waiting' : 'other',
  );
  const size = (some: Line[]) => moneyByCurrency(some, ({ amount }) => Math.abs(amount));
  const flows = (some: Line[]) =>
    Object.entries(Object.groupBy(some, ({ amount }) => (amount < 0 ? 'out' : 'in')))
      .map(([way, own]) => `${size(own)} ${way}`)
      .join(', ');
  const places = [...new Set(left.other?.map(({ category_id }) => category_id))].map((id) => {
    const account = accountById(books, id);
    return takesStatements(account) || account.role === 'transit' ? 'transfers' : account.name;
  });
  return [
    ...(left.waiting
      ? [`Not counted: ${counted(left.waiting.length, 'row')} not yet reviewed (${flows(left.waiting)}).`]
      : []),
    ...(left.other
      ? [`Not counted: ${flows(left.other)} as ${listed([...new Set(places)].slice(0, 5))}.`]
      : []),
  ];
}

/** Where the profit and loss has another figure under the same name, because of invoices, bills or entries. */
function reportNotes(books: Books, question: Question, lines: Line[], currency: string): string[] {
  const { figure, records, period, min, max } = question;
  const type = figure === 'spent' ? 'expense' : 'income';
  const named = accountsOf(records, 'category');
  if (min || max || named.length < records.length || named.some((one) => one.type !== type)) return [];
  const ids = new Set(
    (named.length > 0 ? named : allAccounts(books).filter((one) => one.type === type)).map(({ id }) => id),
  );
  const debits = totalOf(
    balances(books, period, clientOf(books).basis).filter(
      (one) => one.currency === currency && ids.has(one.account_id),
    ),
  );
  const reported = figure === 'spent' ? debits : 0 - debits;
  if (reported === totalOf(lines.filter(({ category_id }) => ids.has(category_id)))) return [];
  const why = figure === 'spent' ? 'bills and journal entries' : 'invoices when they are issued';
  return [`The profit and loss has ${money(reported, currency)}, since it counts ${why}.`];
}

export function flowNotes(books: Books, question: Question, lines: Line[], currency: string): string[] {
  const { figure, period, records } = question;
  const own = lines.filter((line) => line.currency === currency);
  const foreign = lines.filter((line) => line.currency !== currency);
  const ask = accountFor(books, 'ask');
  const asked = own.filter(({ category_id }) => category_id === ask.id);
  return [
    ...(foreign.length > 0
      ? [
          `Also ${moneyByCurrency(foreign, ({ amount }) => amount)}, in ${counted(eventsOf(foreign).length, 'row')}. Currencies are not added together.`,
        ]
      : []),
    ...(figure === 'rows' ? [] : leftOutNotes(books, question, lines)),
    ...(figure === 'spent' && asked.length > 0 && asked.length < own.length
      ? [`Of this, ${money(totalOf(asked), currency)} is waiting in ${ask.name}.`]
      : []),
    ...(figure === 'profit' && records.length === 0 ? askedNotes(books, period) : []),
    ...(figure === 'spent' || figure === 'received' ? reportNotes(books, question, own, currency) : []),
    ...coverageNotes(books, question),
  ];
}

/** A balance is only as late as the last statement. */
export function staleNotes(books: Books, ids: number[], { to }: Period): string[] {
  const { day } = books.get<{ day: string | null }>(
    'SELECT max(period_end) AS day FROM statement WHERE account_id IN (SELECT value FROM json_each(?))',
    JSON.stringify(ids),
  )!;
  return day && day < (to ?? today())
    ? [`The latest statement ends on ${longDate(day)}, so nothing after that is counted.`]
    : [];
}
