// Which rows of a statement are customers' payments. A likeness only proposes or asks; ties.ts does the writing.
import { allAccounts } from '../ledger/accounts.ts';
import { addDays } from '../ledger/dates.ts';
import { money, sum } from '../registry/wording.ts';
import { plainly } from '../review/plain-rows.ts';
import type { BareRow } from '../review/rows.ts';
import { keptApart } from '../review/unmatched.ts';
import type { Books } from '../store/books.ts';
import { clueReader, type Clues } from './clues.ts';
import { largestFee } from './fees.ts';
import { type Item, itemKey, openItems, type Reading } from './items.ts';
import { type Near, type NearReading, rankOf, type Search, WAYS } from './readings.ts';

const dayNumber = (day: string) => Date.parse(day) / 86_400_000;

/** Returns a function from a row to the first day of the unbroken run of statements that it is in. */
function coverage(books: Books) {
  const runs: { account_id: number; from: string; to: string }[] = [];
  const periods = books.all<(typeof runs)[number]>(
    'SELECT account_id, period_start AS "from", period_end AS "to" FROM statement ORDER BY account_id, period_start',
  );
  for (const period of periods) {
    const last = runs.at(-1);
    if (last?.account_id !== period.account_id || addDays(last.to, 7) < period.from) runs.push(period);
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
  if (kind !== 'invoice' && Math.abs(days - 2) <= 5) return days < 0 ? 7 - days : days;
  if (days < 0) return 10_000 - days;
  if (date < coveredFrom) return 5000 + days;
  return kind === 'invoice' ? 4000 - days : 10 + days;
}

const GIVES_BACK = /refund/i;

/** Looks at rows against `items`. It is cheap for a row that can be none of them. */
function searcher(books: Books, items: Item[]) {
  const [cluesIn, coveredFrom, isApart] = [clueReader(books), coverage(books), keptApart(books)];
  const accounts = new Map(allAccounts(books).map((account) => [account.id, account]));
  const dated = items.map((item) => ({ item, day: dayNumber(item.date) }));
  const [coming, going] = [
    dated.filter(({ item }) => item.kind === 'payment' || item.kind === 'invoice'),
    dated.filter(({ item }) => item.amount < 0),
  ];
  const said = new Set(books.all<{ id: number }>(SAID_NONE).map(({ id }) => id));
  const clues = new Map<BareRow, Clues>();

  return (row: BareRow): Search | undefined => {
    const account = accounts.get(row.account_id)!;
    if (row.amount === 0 || account.type !== 'asset' || said.has(row.id)) return undefined;
    const [pool, day] = [row.amount > 0 ? coming : going, dayNumber(row.date)];
    if (pool.length === 0) return undefined;
    if (!clues.has(row)) clues.set(row, cluesIn(row.description));
    const told = clues.get(row)!;
    const isQuoted = (item: Item) => item.invoices.some((number) => told.invoices.includes(number));
    const since = coveredFrom(row);
    const near = pool
      .filter(({ item }) => item.amount !== 0 && item.currency === row.currency)
      .filter(({ item }) => (item.from <= row.date && row.date <= item.to) || isQuoted(item))
      .filter(({ item }) => !isApart(row.id, itemKey(item)))
      .map(({ item, day: own }): Near => ({ ...item, days: day - own, rank: rank(item, day - own, since) }));
    const named = (some: Near[]) => ({ amount: row.amount, clues: told, items: some, isNamed: true });

    if (told.invoices.length > 0) return named(near.filter(isQuoted));
    if (told.customers.length > 0)
      return named(near.filter(({ customer_id }) => told.customers.includes(customer_id)));
    if (plainly(row, account)) return undefined;
    // A bare number is a clue only where the amount agrees.
    const numbered = near.filter(
      ({ amount, invoices, reference }) =>
        amount >= row.amount &&
        amount <= row.amount + largestFee(Math.max(row.amount, 0)) &&
        [...invoices, reference ?? ''].some(told.holds),
    );
    return numbered.length > 0 ? named(numbered) : { ...named(near), isNamed: false };
  };
}

/** Format 2 kept only that a row was none of the payments. */
const SAID_NONE = 'SELECT id FROM txn WHERE no_payment';

const keyOf = ({ items }: Reading) => items.map((item) => `${item.kind} ${item.id}`).join();

/** Returns a function that gives every reading of a row, the likeliest first. */
export function readingsIn(
  books: Books,
  items = openItems(books),
  { convincing = false } = {},
): (row: BareRow) => Reading[] {
  if (items.length === 0) return () => [];
  const searchFor = searcher(books, items);
  return (row) => {
    const search = searchFor(row);
    const found = search
      ? WAYS.flatMap((way) => way.find(search).filter((one) => !convincing || way.convinces(search, one)))
      : [];
    return [...Map.groupBy(found, keyOf).values()].map(([first]) => first!);
  };
}

/** What the choice of a reading decides. Recorded payments can stand for one another, as one customer's invoices can. */
const effectOf = ({ items, fee }: Reading) =>
  [
    fee,
    ...[...new Set(items.flatMap((item) => (item.kind === 'payment' ? [] : item.customer_id)))].sort(
      (a, b) => a - b,
    ),
  ].join();

export interface Proposed extends Reading {
  /** The row names its payer and the amount is exact. */
  sure: boolean;
}

/** A reading for each row that has one with no rival. No item is used twice. */
export function proposedReadings(books: Books, rows: BareRow[]): Map<number, Proposed> {
  const proposed = new Map<number, Proposed>();
  const items = openItems(books);
  if (items.length === 0) return proposed;
  const searchFor = searcher(books, items);
  const going = new Set(items.map(({ amount }) => amount));
  const hasCredit = items.some(({ kind }) => kind === 'refund');
  const waiting = new Map(
    rows
      .filter(
        (row) => row.amount > 0 || going.has(row.amount) || (hasCredit && GIVES_BACK.test(row.description)),
      )
      .sort((a, b) => a.date.localeCompare(b.date) || a.id - b.id)
      .flatMap((row) => {
        const search = searchFor(row);
        return search?.items.length ? [[row, search] as const] : [];
      }),
  );
  const taken = new Map<string, { amount: number; by: BareRow }>();
  const left = (search: Search): Search => ({
    ...search,
    items: search.items.flatMap((item) => {
      const amount = item.amount - (taken.get(itemKey(item) + Math.sign(item.amount))?.amount ?? 0);
      return amount === item.amount ? item : amount * item.amount > 0 ? { ...item, amount } : [];
    }),
  });

  for (const way of WAYS) {
    const readingsOf = (search: Search) =>
      way.find(left(search)).filter((reading) => way.convinces(search, reading));
    // A recorded payment goes to the nearest row, and invoices go to rows in the order of their dates.
    const turnOf = (reading: NearReading) => Math.min(rankOf(reading), 1000);
    const wanting = [...waiting]
      .flatMap(([row, search]) =>
        readingsOf(search)
          .slice(0, 1)
          .map((first) => ({ row, search, first })),
      )
      .sort((a, b) => turnOf(a.first) - turnOf(b.first));
    for (const { row, search, first } of wanting) {
      const [best, ...others] = readingsOf(search);
      if (!best) {
        // Either of two rows that name nobody may be the payment, and across months the choice moves a figure.
        const rivals = first.items.flatMap(
          (item) => taken.get(itemKey(item) + Math.sign(item.amount))?.by ?? [],
        );
        const isAsLikely = first.items.every(({ kind, days }) => kind === 'invoice' || days <= 7);
        for (const rival of !search.isNamed && isAsLikely && first.items.length === 1 ? rivals : [])
          if (rival.date.slice(0, 7) !== row.date.slice(0, 7)) proposed.delete(rival.id);
        continue;
      }
      waiting.delete(row);
      const isRival = (other: Reading) =>
        search.isNamed
          ? other.items[0]!.customer_id !== best.items[0]!.customer_id
          : effectOf(other) !== effectOf(best);
      if (others.some(isRival)) continue;
      for (const item of best.items.filter(({ kind }) => kind !== 'credit')) {
        const key = itemKey(item) + Math.sign(item.amount);
        taken.set(key, { amount: item.amount + (taken.get(key)?.amount ?? 0), by: row });
      }
      const isExact = best.fee === 0 && best.items.every(({ kind, isPart }) => kind !== 'credit' && !isPart);
      proposed.set(row.id, {
        ...best,
        sure: search.isNamed && isExact && others.length === 0 && row.amount > 0,
      });
    }
  }
  return proposed;
}

const listed = new Intl.ListFormat('en-GB');

/** As a bookkeeper would say it: "Payment of invoice 1042, less a fee of $58.30". */
export function readingWords({ items, fee }: Reading): string {
  const [{ kind, amount, customer, currency }] = items as [Item];
  if (kind === 'return') return `Returned payment from ${customer}`;
  if (items.length === 1 && amount < 0) return `Refund to ${customer}`;
  const numbers = [...new Set(items.flatMap(({ invoices }) => invoices))];
  const payers = [
    ...new Set(items.filter(({ invoices }) => invoices.length === 0).map((item) => item.customer)),
  ];
  const few = (names: string[]) =>
    listed.format(names.length > 5 ? [...names.slice(0, 4), `${names.length - 4} more`] : names);
  const over = sum(items, (item) => (item.kind === 'credit' ? item.amount : 0));
  const what = [
    numbers.length > 0 && `of ${numbers.length === 1 ? 'invoice' : 'invoices'} ${few(numbers)}`,
    payers.length > 0 && `from ${few(payers)}`,
  ];
  return [
    `Payment ${what.filter(Boolean).join(', and ')}`,
    items.some(({ isPart }) => isPart) && 'in part',
    over > 0 && `with ${money(over, currency)} over`,
    fee > 0 && `less a fee of ${money(fee, currency)}`,
  ]
    .filter(Boolean)
    .join(', ');
}
