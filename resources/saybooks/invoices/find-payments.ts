// Which rows of a statement are customers' payments. A likeness only proposes or asks; ties.ts does the writing.
import { money, sum } from '../registry/wording.ts';
import type { BareRow } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { type Item, openItems, type Reading } from './items.ts';
import { byTariff, type NearReading, rankOf, WAYS } from './readings.ts';
import { type Search, searcher, UNCOVERED } from './search.ts';

const GIVES_BACK = /refund/i;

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
      ? WAYS.filter((way) => way.suits(search)).flatMap((way) =>
          way.find(search).filter((one) => !convincing || way.convinces?.(search, one)),
        )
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

/** Whether it matters which of two readings is taken. */
export const areRivals = ({ isNamed }: Search, one: Reading, other: Reading) =>
  isNamed ? one.items[0]!.customer_id !== other.items[0]!.customer_id : effectOf(one) !== effectOf(other);

const USUAL_PAYER_ROWS = 3;

/** Where a payer keeps sending money that is no invoice's, one amount that fits is likely to be chance. */
const isChance = (books: Books, row: BareRow, { isNamed, clues }: Search, reading: Reading) =>
  !isNamed &&
  row.amount > 0 &&
  clues.party !== 'nobody' &&
  !(reading.fee > 0 && byTariff(reading)) &&
  !reading.items.every(({ method }) => method && clues.holds(method)) &&
  books.number(
    `SELECT count(*) FROM (SELECT 1 FROM txn WHERE vendor = (SELECT vendor FROM txn WHERE id = ?) AND amount > 0
       AND NOT EXISTS (SELECT 1 FROM payment WHERE txn_id = txn.id) LIMIT ${USUAL_PAYER_ROWS})`,
    row.id,
  ) === USUAL_PAYER_ROWS;

const isRecent = (reading: NearReading) =>
  rankOf(reading) < UNCOVERED && reading.items.every(({ kind }) => kind !== 'invoice');

export interface Proposed extends Reading {
  /** The row names its payer and the amount is exact. */
  sure: boolean;
}

/** A reading for each row that has one with no rival. No item is used twice. */
export function proposedReadings(books: Books, rows: BareRow[], items: Item[]): Map<number, Proposed> {
  const proposed = new Map<number, Proposed>();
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
        return search?.items.length && !search.isFarFetched ? [[row, search] as const] : [];
      }),
  );
  const taken = new Map<string, { amount: number; by: BareRow }>();
  const left = (search: Search): Search => ({
    ...search,
    items: search.items
      .filter(({ key, amount }) => Math.abs(taken.get(key)?.amount ?? 0) < Math.abs(amount))
      .map((item) =>
        taken.has(item.key) ? { ...item, amount: item.amount - taken.get(item.key)!.amount } : item,
      ),
  });

  for (const way of WAYS.filter(({ convinces }) => convinces)) {
    const readingsOf = (row: BareRow, search: Search) =>
      way
        .find(left(search))
        .filter((reading) => way.convinces!(search, reading) && !isChance(books, row, search, reading));
    const wanting = [...waiting]
      .filter(([, search]) => way.suits(search))
      .flatMap(([row, search]) =>
        readingsOf(row, search)
          .slice(0, 1)
          .map((first) => ({ row, search, first })),
      );
    // First each recorded payment goes to its nearest row. Then the other rows choose, in the order of their dates.
    const nearestFirst = wanting
      .filter(({ first }) => isRecent(first))
      .sort((a, b) => rankOf(a.first) - rankOf(b.first));
    for (const [turn, { row, search, first }] of [...nearestFirst, ...wanting].entries()) {
      if (!waiting.has(row)) continue;
      const [best, ...others] = readingsOf(row, search);
      if (best && turn < nearestFirst.length && !isRecent(best)) continue;
      if (!best) {
        // Either of two rows that name nobody may be the payment, and across months the choice moves a figure.
        const rivals = first.items.flatMap((item) => taken.get(item.key)?.by ?? []);
        const isAsLikely = first.items.every(({ kind, days }) => kind === 'invoice' || days <= 7);
        for (const rival of !search.isNamed && isAsLikely && first.items.length === 1 ? rivals : [])
          if (rival.date.slice(0, 7) !== row.date.slice(0, 7)) proposed.delete(rival.id);
        continue;
      }
      waiting.delete(row);
      // A row that lost its own item to another row may be that row's twin, and no older payment at all.
      const isSecondBest = rankOf(best) >= UNCOVERED && keyOf(best) !== keyOf(first);
      if (isSecondBest || others.some((other) => areRivals(search, best, other))) continue;
      for (const item of best.items.filter(({ kind }) => kind !== 'credit')) {
        taken.set(item.key, { amount: item.amount + (taken.get(item.key)?.amount ?? 0), by: row });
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
  if (kind === 'return')
    return `Returned payment from ${customer}${fee > 0 ? `, with a fee of ${money(fee, currency)}` : ''}`;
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
