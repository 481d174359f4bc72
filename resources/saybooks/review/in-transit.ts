// Which transfers had only one side in the books on a given day.
import { accountFor } from '../ledger/accounts.ts';
import { LAST_DAY } from '../ledger/dates.ts';
import type { Books } from '../store/books.ts';
import type { Txn } from './rows.ts';

/** `moving` is the part of the row that is in transit, signed as the row is. */
export type Moving = Txn & { moving: number; other_id: number | null };

const faces = (row: Moving, other: Moving) =>
  row.account_id !== other.account_id && (row.other_id ?? other.account_id) === other.account_id;

/** Sides that cancel are not in transit, though they are not paired: they may be weeks apart, or parts of a split. */
function withoutOpposites(rows: Moving[]): Moving[] {
  const waiting = new Map<number, Moving[]>();
  const left = new Set(rows);
  for (const row of rows) {
    const others = waiting.get(-row.moving) ?? [];
    const at = others.findIndex((other) => faces(row, other) && faces(other, row));
    if (at >= 0) for (const side of [row, ...others.splice(at, 1)]) left.delete(side);
    else if (waiting.has(row.moving)) waiting.get(row.moving)!.push(row);
    else waiting.set(row.moving, [row]);
  }
  return [...left];
}

/** Those after the last point at which they add up to nothing, as one transfer that arrived in two parts does. */
function sinceNothing(rows: Moving[]): Moving[] {
  let running = 0;
  return rows.slice(rows.map(({ moving }) => (running += moving)).lastIndexOf(0) + 1);
}

export function inTransitOn(books: Books, day = LAST_DAY): Moving[] {
  const bound = { transit: accountFor(books, 'transit').id, day };
  const unpaired = books.all<Moving>(
    `SELECT txn.*, -posting.amount AS moving, other_id FROM posting JOIN txn ON txn.id = txn_id
     WHERE posting.account_id = @transit AND posting.date <= @day
       AND NOT EXISTS (SELECT 1 FROM posting other WHERE other.txn_id = txn.pair_id AND +other.date <= @day)
     ORDER BY posting.date, txn.id`,
    bound,
  );
  const held = books.all<{ currency: string }>(
    'SELECT currency FROM posting WHERE account_id = @transit AND date <= @day GROUP BY currency HAVING sum(amount) <> 0',
    bound,
  );
  const route = ({ account_id, other_id }: Moving) =>
    [account_id, other_id ?? 0].sort((a, b) => a - b).join();
  const left = new Set(
    held.flatMap(({ currency }) => {
      const single = withoutOpposites(unpaired.filter((row) => row.currency === currency));
      const open = new Set([...Map.groupBy(single, route).values()].flatMap(sinceNothing));
      return sinceNothing(single.filter((row) => open.has(row)));
    }),
  );
  return unpaired.filter((row) => left.has(row));
}
