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

const isOfLayout = ([id]: [string, string]) => id === 'kind' || id.startsWith('column-');

type Read = (options: ReadOptions) => Promise<Reading>;

/** What a file is, and which column is which, hold for a client's other files with the same headers. */
async function readAsItsLayout(db: Database, space: string | null, options: ReadOptions, read: Read) {
  const reading = await read(options);
  const layout = reading.identity?.layout;
  if (!space || !layout) return { options, reading };
  const said = Object.entries({ ...options.answers, ...(options.kind && { kind: options.kind }) }).filter(
    isOfLayout,
  );
  rememberAnswers(db, space, layout, Object.fromEntries(said));
  const recalled = Object.entries(recallAnswers(db, space, layout)).filter(
    (answer) => isOfLayout(answer) && !said.some(([id]) => id === answer[0]),
  );
  // A bank's file may have the same headers, but it names its account or adds up.
  const isBanks = reading.statements.some(({ account, check }) => account || check === 'reconciled');
  if (recalled.length === 0 || isBanks) return { options, reading };
  const known = { ...options, answers: { ...Object.fromEntries(recalled), ...options.answers } };
  return { options: known, reading: await read(known) };
}

/** Reads with `told`, and once more if what is known of the layout, the account or the client bears on the file. */
export async function readWithAnswers(
  db: Database,
  { space, country }: Client,
  told: ReadOptions,
  read: Read,
): Promise<Reading> {
  const { options, reading } = await readAsItsLayout(db, space, told, read);
  // Any other kind of file has no account, and its layout stands for one.
  const account = reading.document ? space && reading.identity?.layout : reading.statements[0]?.account;
  const given = {
    ...options.answers,
    ...(options.kind && { kind: options.kind }),
    ...(options.dateOrder && { 'date-order': options.dateOrder }),
  };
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
      const note = `The ${shown === 'dmy' ? 'day' : 'month'} was taken to come first, as in ${reading.document ? 'earlier files like it' : 'this account’s earlier files'}.`;
      return { ...again, notes: [...(again.notes ?? []), note] };
    }
    const likelyDateOrder = orderIn(await country());
    if (likelyDateOrder) return read({ ...options, answers, likelyDateOrder });
  }
  return Object.keys(settled).length ? read({ ...options, answers }) : reading;
}
