// A mistyped or misread year, told by how far it stands from the other rows of its file.
import { answersOf, doubtId } from '../doubts/doubt.ts';
import { addDays, daysBetween, today } from '../ledger/dates.ts';
import { type Txn, txnById } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import type { StoredStatement } from './stored.ts';

/** A card bills a purchase late now and then, but not this late. */
const FAR_DAYS = 60;
/** Under a year, so that the wrong year is caught; over a half, for an account that only earns interest. */
const LONGEST_SILENCE_DAYS = 240;

/** A check may be dated ahead, and a computer's clock may be behind. */
export const lastLikelyDay = () => addDays(today(), 366);

/** The dates, in order, less the few that lie far from the rest. A file's period is taken from these. */
export function ordinaryDates(dates: string[]): string[] {
  const sorted = dates.toSorted();
  const last = lastLikelyDay();
  const likely = sorted.filter((date) => date <= last);
  const days = [...new Set(likely)];
  const gaps = days.slice(1).map((day, index) => daysBetween(days[index]!, day));
  const usual = gaps.toSorted((a, b) => a - b)[(gaps.length - 1) >> 1] ?? 0;
  const silence = Math.min(Math.max(FAR_DAYS, 10 * usual), LONGEST_SILENCE_DAYS);
  const starts = days.filter((_day, index) => index === 0 || gaps[index - 1]! > silence);
  const runs = Map.groupBy(likely, (date) => starts.findLastIndex((start) => start <= date));
  const few = Math.min(Math.max(2, likely.length / 20), (likely.length - 1) / 2);
  const body = runs.values().find((run) => likely.length - run.length <= few) ?? likely;
  return body.length > 0 ? body : sorted;
}

export const oddDateId = ({ id, date }: Txn) => doubtId('date', idOf('txn', id), date);

/** Rows dated far from their file's period or far in the future, less those that the person has said are right. */
export function oddRows(books: Books): { row: Txn; statement: StoredStatement }[] {
  const answered = answersOf(books);
  const listed = (when: string) =>
    `SELECT statement_id, txn_id FROM statement CROSS JOIN listing INDEXED BY listing_date ON statement_id = statement.id AND ${when}
       CROSS JOIN txn ON txn.id = txn_id AND txn.date = listing.date`;
  const found = books
    .all<{ statement_id: number; txn_id: number }>(
      `${listed(`listing.date < date(period_start, '-${FAR_DAYS} days')`)} UNION ALL
       ${listed(`listing.date > min(coalesce(date(period_end, '+${FAR_DAYS} days'), @last), @last)`)}`,
      { last: lastLikelyDay() },
    )
    .map(({ statement_id, txn_id }) => ({
      row: txnById(books, txn_id),
      statement: books.get<StoredStatement>('SELECT * FROM statement WHERE id = ?', statement_id)!,
    }))
    .filter(({ row }) => !answered(oddDateId(row)));
  return [...new Map(found.map((odd) => [odd.row.id, odd])).values()];
}

/** SQL, for the id of a row whose date is not in doubt. A report's usual period goes by these. */
export const wellDated = (books: Books, id: string) =>
  `coalesce(${id}, 0) NOT IN (${oddRows(books)
    .map(({ row }) => row.id)
    .join()})`;
