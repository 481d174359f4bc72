// In Review: a row that only looks like a payout or a payroll's withdrawal is proposed as one.
import type { Categories } from '../review/categories.ts';
import type { Match } from '../review/matches.ts';
import type { Txn } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { channelsOf } from './expected.ts';

type Row = Pick<Txn, 'id' | 'date' | 'amount' | 'currency' | 'description' | 'payee_id'>;

/** By row id. A processor's later deposits are payouts too, whose report is still to come. */
export function clearingMatches(books: Books, categories: Categories, rows: Row[]): Map<number, Match> {
  const matches = new Map<number, Match>();
  for (const channel of channelsOf(books)) {
    const open = Map.groupBy(
      channel.expected.filter(({ row }) => !row),
      ({ amount }) => amount,
    );
    const since = channel.expected[0]?.date;
    for (const row of rows) {
      const like = open.get(row.amount)?.find((one) => {
        const [from, to] = channel.window(one);
        return one.currency === row.currency && row.date >= from && row.date <= to;
      });
      const source = like
        ? `Has the amount of ${like.words} of ${like.date}`
        : !channel.isPayroll &&
          since &&
          row.date > since &&
          row.amount > 0 &&
          channel.names(row) &&
          `Reads as a payout from ${channel.name}`;
      if (source)
        matches.set(row.id, { category: categories.stored(channel.account.id)!, source, sure: false });
    }
  }
  return matches;
}
