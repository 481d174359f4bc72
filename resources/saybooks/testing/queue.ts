// Review by hand, on real books.
import { addDays } from '../ledger/dates.ts';
import type { Json } from '../registry/tool.ts';
import { space } from './space.ts';

export type Paid = [description: string, amount: number, category?: string];

export function reviewing() {
  const books = space();
  let days = 0;
  /** Imports each on a day of its own, and codes those that have a category. Returns their ids. */
  function pay(paid: Paid[], more: Json = { always: false }): string[] {
    const rows = paid.map(([description, amount]) => ({
      date: addDays('2026-01-01', days++),
      description,
      amount,
    }));
    books.call('purch_import_statement', { account: 'Checking', rows });
    const ids = books.rows({ from: rows[0]!.date, limit: 1000 }).map(({ id }: { id: string }) => id);
    paid.forEach(([, , category], at) => category && books.code(ids[at]!, category, more));
    return ids;
  }
  const queue = (args: Json = {}) => books.call('purch_review_queue', args).lines;
  const lineOf = (id: string) =>
    queue().find(({ rows }: { rows: Json[] }) => rows.some((row) => row.id === id));
  return {
    ...books,
    pay,
    queue,
    /** The line that each of these new rows is on. */
    proposed: (...paid: Paid[]) => pay(paid).map(lineOf),
    decide: (line: { rows: { id: string }[] }, category: string, more: Json = {}) =>
      books.call('purch_decide_review', {
        decisions: [{ rows: line.rows.map(({ id }) => id), category, ...more }],
      }),
  };
}

export const times = (count: number, one: (at: number) => Paid): Paid[] =>
  Array.from({ length: count }, (_, at) => one(at));
