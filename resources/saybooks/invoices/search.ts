// Which items one row is to be read against, and how near each is to it.
import { allAccounts } from '../ledger/accounts.ts';
import { addDays, dayNumber } from '../ledger/dates.ts';
import { plainly } from '../review/plain-rows.ts';
import type { BareRow } from '../review/rows.ts';
import { keptApart } from '../review/unmatched.ts';
import type { Books } from '../store/books.ts';
import { clueReader, type Clues } from './clues.ts';
import { LARGEST_RETURN_FEE, largestFee } from './fees.ts';
import { type Item, itemKey } from './items.ts';

/** An item as one row sees it: `days` from the item to the row, and a `rank` that is lower for the likelier. */
export type Near = Item & { key: string; days: number; rank: number };

export interface Search {
  amount: number;
  clues: Clues;
  /** Oldest first. Where the row names a customer or an invoice, only theirs. */
  items: Near[];
  isNamed: boolean;
  /** The row's words point elsewhere, so a reading is worth a doubt and never a proposal. */
  isFarFetched: boolean;
}

/** Past this age, an invoice is tried only against a row that names it or equals it. */
export const UNPAID_DAYS = 120;

const AHEAD_DAYS = 60;

/** The least rank of an item that is older than the statements in hand. */
export const UNCOVERED = 5000;

/** Returns a function from a row to the first day of the unbroken run of statements that it is in. */
function coverage(books: Books, quietDays: number) {
  const runs: { account_id: number; from: string; to: string }[] = [];
  const periods = books.all<(typeof runs)[number]>(
    'SELECT account_id, period_start AS "from", period_end AS "to" FROM statement ORDER BY account_id, period_start',
  );
  for (const period of periods) {
    const last = runs.at(-1);
    if (last?.account_id !== period.account_id || addDays(last.to, quietDays + 1) < period.from)
      runs.push(period);
    else if (period.to > last.to) last.to = period.to;
  }
  return ({ account_id, date }: BareRow) =>
    runs.findLast((run) => run.account_id === account_id && run.from <= date)?.from ?? date;
}

/**
 * A payment of the last few days comes first, and of equal invoices the oldest. What is older than the statements
 * in hand comes last, since its own deposit may be on one that is still to come.
 */
function rank({ kind, date }: Item, days: number, coveredFrom: string): number {
  if (kind !== 'invoice' && Math.abs(days - 2) <= 5) return days < 0 ? 200 - days : days;
  if (days < 0) return 10_000 - days;
  if (date < coveredFrom) return UNCOVERED + days;
  return kind === 'invoice' ? 4000 - days : 10 + days;
}

export function searcher(books: Books, items: Item[]): (row: BareRow) => Search | undefined {
  const [cluesIn, coveredFrom, isApart] = [clueReader(books), coverage(books, 6), keptApart(books)];
  // A customer's recorded payment may have been banked in the very days that two exports leave out.
  const whollyCoveredFrom = coverage(books, 0);
  const accounts = new Map(allAccounts(books).map((account) => [account.id, account]));
  const dated = items.map((item) => ({ item, day: dayNumber(item.date), key: itemKey(item) }));
  const coming = dated.filter(({ item }) => item.kind === 'payment' || item.kind === 'invoice');
  const going = dated.filter(({ item }) => item.amount < 0);
  // Format 2 kept only that a row was none of the payments.
  const saidNone = new Set(
    books
      .all<{ id: number }>("SELECT txn_id AS id FROM unmatched WHERE other = 'any payment'")
      .map(({ id }) => id),
  );

  return (row) => {
    const { amount } = row;
    const account = accounts.get(row.account_id)!;
    if (amount === 0 || account.type !== 'asset' || saidNone.has(row.id)) return undefined;
    const pool = (amount > 0 ? coming : going).filter(
      ({ item, key }) => item.currency === row.currency && !isApart(row.id, key),
    );
    if (pool.length === 0) return undefined;
    const [clues, since, day] = [cluesIn(row.description), coveredFrom(row), dayNumber(row.date)];
    const search = (some: typeof pool, isNamed: boolean, isFarFetched: boolean): Search => ({
      amount,
      clues,
      isNamed,
      isFarFetched,
      items: some.map(({ item, key, day: own }) => ({
        key,
        days: day - own,
        rank: rank(item, day - own, isNamed && item.kind === 'payment' ? whollyCoveredFrom(row) : since),
        ...item,
      })),
    });

    const quotes = clues.invoices.length > 0;
    const quoted = quotes
      ? pool.filter(({ item }) => item.invoices.some((one) => clues.invoices.includes(one)))
      : [];
    if (quoted.length > 0) return search(quoted, true, false);
    const timely = pool.filter(({ item }) => item.from <= row.date && row.date <= item.to);
    const theirs = timely.filter(({ item }) => clues.customers.includes(item.customer_id));
    if (theirs.length > 0) return search(theirs, true, quotes);
    // A customer may pay before the invoice is written.
    const ahead = pool.filter(
      ({ item, day: own }) =>
        item.kind === 'invoice' &&
        item.amount === amount &&
        own > day &&
        own - day <= AHEAD_DAYS &&
        clues.customers.includes(item.customer_id),
    );
    if (ahead.length > 0) return search(ahead, true, true);

    const isElsewhere = quotes || clues.customers.length > 0 || plainly(row, account) !== undefined;
    const most =
      amount > 0 ? amount + largestFee(amount) : amount + (clues.saysReturned ? LARGEST_RETURN_FEE : 0);
    const fits = ({ item, day: own }: (typeof pool)[number]) =>
      item.amount === amount ||
      (item.amount <= most && (item.kind !== 'invoice' || day - own <= UNPAID_DAYS));
    // A bare number is a clue only where the amount agrees.
    const numbered = timely
      .filter(fits)
      .filter(
        ({ item }) => item.amount >= amount && [...item.invoices, item.reference ?? ''].some(clues.holds),
      );
    if (numbered.length > 0) return search(numbered, true, isElsewhere);
    // A deposit that names nobody may also be a part of any recent invoice.
    const mayBePart = ({ item, day: own }: (typeof pool)[number]) =>
      clues.party === 'nobody' && item.kind === 'invoice' && day - own <= UNPAID_DAYS;
    return search(
      timely.filter((one) => fits(one) || mayBePart(one)),
      false,
      isElsewhere,
    );
  };
}
