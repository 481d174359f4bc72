// Equal sums are common, so a deposit that was matched earlier may hold the very payment or invoice that a later row
// plainly is. That row is proposed it, if the earlier deposit is as well explained by what still waits,
// or had only its amount to go by. Files come in any order, so the same goes for a customer's deposit whose invoice
// went to a later one of theirs.
import { addDays, daysApart } from '../ledger/dates.ts';
import { lockedThrough } from '../ledger/lock.ts';
import { sum } from '../registry/wording.ts';
import type { BareRow } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { applicationsOf } from './applications.ts';
import { areRivals } from './find-payments.ts';
import { invoicesWhere } from './invoice.ts';
import { type Item, itemKey, owed, type Reading, recordedItems, type Share } from './items.ts';
import { byTariff, type NearReading, rankOf, WAYS } from './readings.ts';
import { type Search, searcher, UNCOVERED } from './search.ts';

/** How many earlier deposits one row may move, each taking from the next. */
const LONGEST_CHAIN = 3;
/** How far from a row that quotes no invoice the deposit may be that it takes from. */
const NEAR_DAYS = 45;
/** A row that is nearer than this to a deposit may be that very deposit, from another file. */
const TWIN_DAYS = 7;

export interface Move {
  row: BareRow;
  /** With no items, the row goes back to Review. */
  reading: Reading;
}

interface Holder {
  row: BareRow;
  shares: Share[];
}

/** What is left of each item, by its key. */
type Room = ReadonlyMap<string, number>;

function changed(room: Room, shares: Share[], sign: 1 | -1): Room {
  const left = new Map(room);
  for (const share of shares) left.set(itemKey(share), (left.get(itemKey(share)) ?? 0) + sign * share.amount);
  return left;
}

/** Deposits in the open period whose payments are all accounted for by their shares. */
function holdersOf(books: Books): Holder[] {
  const payments = books.all<BareRow & Record<'payment_id' | 'paid' | 'from_row', number>>(
    `SELECT txn.id, account_id, txn.currency, date, txn.amount, description, from_row, payment.id AS payment_id, payment.amount AS paid
     FROM payment JOIN txn ON txn.id = txn_id WHERE payment.amount > 0 AND coalesce(posted_on, date) > ?
       AND NOT EXISTS (SELECT 1 FROM payment back WHERE back.gives_back_id = payment.id AND back.void_reason IS NULL)`,
    lockedThrough(books) ?? '',
  );
  return [...Map.groupBy(payments, ({ id }) => id).values()]
    .map((own) => ({
      row: own[0]!,
      paid: sum(own, ({ paid }) => paid),
      shares: own.flatMap(({ payment_id: id, from_row, paid }): Share[] =>
        from_row
          ? applicationsOf(books, { id }).map((one) => ({
              kind: 'invoice',
              id: one.invoice_id,
              amount: one.amount,
            }))
          : [{ kind: 'payment', id, amount: paid }],
      ),
    }))
    .filter(({ row, paid, shares }) => paid >= row.amount && sum(shares, ({ amount }) => amount) === paid);
}

/** It pays an invoice that was not yet issued, which is seldom so. */
export const isAhead = ({ date }: BareRow, { items }: Reading) =>
  items.some((item) => item.kind === 'invoice' && item.date > date);

const isOwedWhole = (row: BareRow, reading: Reading) =>
  reading.fee === 0 &&
  !isAhead(row, reading) &&
  reading.items.every(({ kind, isPart }) => kind === 'invoice' && !isPart);

function readingWithin(whole: Search, room: Room): NearReading | undefined {
  const items = whole.items.flatMap((item) => {
    const amount = room.get(item.key) ?? 0;
    return amount > 0 ? [{ ...item, amount }] : [];
  });
  const search = { ...whole, items };
  for (const way of WAYS.filter((one) => one.convinces && one.suits(search))) {
    const [best, ...others] = way.find(search).filter((reading) => way.convinces!(search, reading));
    if (!best) continue;
    const isClear = best.items.every(({ kind }) => kind !== 'credit');
    return isClear && !others.some((other) => areRivals(search, best, other)) ? best : undefined;
  }
  return undefined;
}

/**
 * For rows that have no reading, or one that is ahead: each with the one that it would have, followed by the deposits that must then be matched
 * anew. `open` is what waits, and `spokenFor` what each row's own reading takes of it.
 */
export function withRoomMade(
  books: Books,
  rows: BareRow[],
  open: Item[],
  spokenFor: Map<number, Share[]>,
): Move[][] {
  const waiting = open.filter(({ kind, amount }) => amount > 0 && (kind === 'payment' || kind === 'invoice'));
  const deposits = rows.filter(({ amount }) => amount > 0);
  let holders = deposits.length > 0 ? holdersOf(books) : [];
  if (holders.length === 0) return [];

  let room = changed(changed(new Map(), waiting, 1), [...spokenFor.values()].flat(), -1);
  const whole = changed(
    room,
    [...holders.flatMap(({ shares }) => shares), ...deposits.flatMap(({ id }) => spokenFor.get(id) ?? [])],
    1,
  );
  const items = [...recordedItems(books), ...invoicesWhere(books, "state = 'issued'").map(owed)]
    .map((item) => ({ ...item, amount: whole.get(itemKey(item)) ?? 0 }))
    .filter(({ amount }) => amount > 0)
    .sort((a, b) => a.date.localeCompare(b.date) || a.id - b.id);
  const searchFor = searcher(books, items);

  function place(row: BareRow, left: Room, others: Holder[], most: number): Move[] | undefined {
    const search = searchFor(row);
    if (!search || search.isFarFetched) return undefined;
    const isFirst = most === LONGEST_CHAIN;
    const quotes = search.isNamed && search.clues.invoices.length > 0;
    // A name and an amount only put a customer's deposits in the order of their dates.
    const reorders = isFirst && search.isNamed && !quotes && search.clues.party !== 'processor';
    // A deposit that is moved gains no fee, and takes nothing whose own deposit may be still to come.
    const counts = (reading: NearReading | undefined): reading is NearReading =>
      reading !== undefined &&
      (isFirst
        ? quotes || (reorders ? isOwedWhole(row, reading) : reading.fee > 0 && byTariff(reading))
        : reading.fee === 0 && (quotes || rankOf(reading) < UNCOVERED));
    if (isFirst && !search.isNamed && search.clues.party !== 'processor') return undefined;
    const plain = isFirst ? undefined : readingWithin(search, left);
    if (counts(plain)) return [{ row, reading: plain }];
    if (most === 0 || !(isFirst || search.isNamed)) return undefined;

    const wanted = new Set(search.items.filter(({ amount }) => amount >= row.amount).map(({ key }) => key));
    const isNear = ({ row: { date } }: Holder) =>
      quotes || (reorders ? date > addDays(row.date, TWIN_DAYS) : daysApart(date, row.date) <= NEAR_DAYS);
    for (const holder of others.filter(
      (one) => isNear(one) && one.shares.some((share) => wanted.has(itemKey(share))),
    )) {
      const freed = changed(left, holder.shares, 1);
      const reading = readingWithin(search, freed);
      if (!counts(reading)) continue;
      const after = changed(freed, reading.items, -1);
      const isNeeded = holder.shares.some((share) => after.get(itemKey(share))! < share.amount);
      const rest =
        isNeeded &&
        place(
          holder.row,
          after,
          others.filter((one) => one !== holder),
          most - 1,
        );
      if (rest) return [{ row, reading }, ...rest];
      // An amount can fit by chance, and an invoice's number cannot.
      if (isNeeded && quotes && reading.fee === 0 && !searchFor(holder.row)?.isNamed)
        return [
          { row, reading },
          { row: holder.row, reading: { items: [], fee: 0 } },
        ];
    }
    return undefined;
  }

  return deposits.flatMap((row) => {
    const own = spokenFor.get(row.id);
    const left = own ? changed(room, own, 1) : room;
    const moves = place(row, left, holders, LONGEST_CHAIN);
    if (!moves) return [];
    // What a move sets free is not there until it is accepted, so no other proposal may count on it.
    room = changed(
      left,
      moves.flatMap(({ reading }) => reading.items),
      -1,
    );
    holders = holders.filter((holder) => !moves.some((move) => move.row.id === holder.row.id));
    return [moves];
  });
}
