// What an account's earlier files and answers have settled is not asked again for that account in the same books.
import type { DateOrder, Reading, ReadOptions } from '../../statements/statement.ts';
import { recallAnswers, rememberAnswers } from '../store/attachments.ts';
import type { Database } from '../store/database.ts';

/** The books that a file is read for, if any, and a way to learn their country. */
export interface Client {
  space: string | null;
  country: () => Promise<string | null | undefined>;
}

const ORDERS = ['dmy', 'mdy'] as const;
/** Kept among the answers, one for each order, so that files which disagree settle nothing. */
const shownKey = (order: DateOrder) => `date-order-shown-${order}`;

/** Where the month comes first: the United States, its territories and associated states, and the Philippines. */
const MONTH_FIRST = ['US', 'AS', 'GU', 'MP', 'PR', 'VI', 'FM', 'MH', 'PW', 'PH'];

/** How a country, given by its ISO code, writes a date. Canadian banks write it both ways. */
function orderIn(country: string | null | undefined): DateOrder | undefined {
  const code = country?.toUpperCase();
  if (code?.length !== 2 || code === 'CA') return undefined;
  return MONTH_FIRST.includes(code) ? 'mdy' : 'dmy';
}

/** Reads with `options`, and once more if what is known of the account or the client bears on an open question. */
export async function readWithAnswers(
  db: Database,
  { space, country }: Client,
  options: ReadOptions,
  read: (options: ReadOptions) => Promise<Reading>,
): Promise<Reading> {
  const reading = await read(options);
  const account = reading.statements[0]?.account;
  const given = { ...options.answers, ...(options.dateOrder && { 'date-order': options.dateOrder }) };
  const proven = reading.dateOrder && { [shownKey(reading.dateOrder)]: 'yes' };
  if (account) rememberAnswers(db, space ?? '', account, { ...given, ...proven });
  const recalled = account ? recallAnswers(db, space ?? '', account) : {};
  const settled = Object.fromEntries(
    reading.questions.flatMap(({ id, choices }) =>
      choices.filter(({ value }) => value === recalled[id]).map(({ value }) => [id, value] as const),
    ),
  );
  const answers = { ...given, ...settled };

  if (!settled['date-order'] && reading.questions.some(({ id }) => id === 'date-order')) {
    const [shown, other] = ORDERS.filter((order) => recalled[shownKey(order)]);
    // Outside any client's books, only its number tells an account from another client's.
    if (shown && !other && (space || /\d{3}/.test(account!))) {
      const again = await read({ ...options, answers: { ...answers, 'date-order': shown } });
      const note = `The ${shown === 'dmy' ? 'day' : 'month'} was taken to come first, as in this account’s earlier files.`;
      return { ...again, notes: [...(again.notes ?? []), note] };
    }
    const likelyDateOrder = orderIn(await country());
    if (likelyDateOrder) return read({ ...options, answers, likelyDateOrder });
  }
  return Object.keys(settled).length ? read({ ...options, answers }) : reading;
}
