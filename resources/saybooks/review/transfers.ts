// The two sides of a move between own accounts.
import { type Account, takesStatements } from '../ledger/accounts.ts';
import { addDays, daysApart } from '../ledger/dates.ts';
import { folded } from '../registry/names.ts';
import type { Books } from '../store/books.ts';
import type { Category } from './categories.ts';
import { isCardPayment, saysTransfer } from './plain-rows.ts';
import type { Txn } from './rows.ts';

export const TRANSFER_DAYS = 10;

/** SQL, for a `txn`: coded as a transfer, with no other side yet. */
export const IN_TRANSIT = `status = 'transfer' AND pair_id IS NULL
  AND category_id IN (SELECT id FROM account WHERE kind IS NOT NULL OR role = 'transit')`;

export const inTransit = (books: Books) =>
  books.all<Txn>(`SELECT * FROM txn WHERE ${IN_TRANSIT} ORDER BY date, id`);

export function pair(books: Books, a: Txn, b: Txn): void {
  books.update('txn', a.id, { pair_id: b.id, category_id: b.account_id, elsewhere: null });
  books.update('txn', b.id, { pair_id: a.id, category_id: a.account_id, elsewhere: null });
}

/** Pairs a row just coded as a transfer with the nearest opposite one that is in transit. */
export function pairIfWaiting(books: Books, row: Txn, category: Category): void {
  const other = books.get<Txn>(
    `SELECT * FROM txn WHERE ${IN_TRANSIT} AND currency = @currency AND amount = @amount AND date BETWEEN @from AND @to
       AND account_id <> @own AND account_id = coalesce(@named, account_id)
       AND category_id IN (@own, (SELECT id FROM account WHERE role = 'transit'))
     ORDER BY abs(julianday(date) - julianday(@date)), id`,
    {
      currency: row.currency,
      amount: -row.amount,
      date: row.date,
      from: addDays(row.date, -TRANSFER_DAYS),
      to: addDays(row.date, TRANSFER_DAYS),
      own: row.account_id,
      named: takesStatements(category.account) ? category.account.id : null,
    },
  );
  if (other) pair(books, row, other);
}

const MIGHT_MOVE = /pay|pmt|pymt|\b(card|crd|visa|mastercard|amex|deposit|withdrawal|savings?|checking)\b/i;

/** Whether the row's words name that account, by its last digits or a word of its name. */
function mentions(row: Txn, account: Account): boolean {
  const words = new Set(folded(row.description).split(' '));
  const named = folded(account.name)
    .split(' ')
    .some((word) => word.length > 3 && words.has(word));
  return named || (account.last4 !== null && row.description.includes(account.last4));
}

/**
 * Likely pairs among unreviewed rows and those in transit. Equal amounts alone are chance: one side must plainly
 * be a transfer, and the other must read like one.
 */
export function likelyPairs(rows: Txn[], accountOf: (id: number) => Account): [out: Txn, into: Txn][] {
  const sure = (row: Txn) =>
    row.status === 'transfer' || saysTransfer(row) || isCardPayment(row, accountOf(row.account_id));
  const fits = (row: Txn, other: Txn) => {
    const named = row.category_id === null ? undefined : accountOf(row.category_id);
    if (named && takesStatements(named)) return named.id === other.account_id;
    return sure(row) || MIGHT_MOVE.test(row.description) || mentions(row, accountOf(other.account_id));
  };
  const bySize = Map.groupBy(rows, (row) => `${row.currency} ${row.amount}`);
  const links = rows.filter(sure).flatMap((row) =>
    (bySize.get(`${row.currency} ${-row.amount}`) ?? [])
      .filter(
        (other) => other.account_id !== row.account_id && daysApart(row.date, other.date) <= TRANSFER_DAYS,
      )
      .filter((other) => fits(row, other) && fits(other, row))
      .map((other) => {
        const clear = sure(other) || mentions(other, accountOf(row.account_id));
        return { row, other, cost: daysApart(row.date, other.date) + (clear ? 0 : TRANSFER_DAYS) };
      }),
  );
  const taken = new Set<Txn>();
  return links
    .sort((a, b) => a.cost - b.cost)
    .flatMap(({ row, other }): [Txn, Txn][] => {
      if (taken.has(row) || taken.has(other)) return [];
      taken.add(row).add(other);
      return [row.amount < 0 ? [row, other] : [other, row]];
    });
}
