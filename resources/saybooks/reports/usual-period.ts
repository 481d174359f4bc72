// The days that a report or a close takes when none are named.
import { addDays, addMonths, monthEnd, monthStart, today } from '../ledger/dates.ts';
import { lockedThrough } from '../ledger/lock.ts';
import { lastLikelyDay, wellDated } from '../statements/odd-dates.ts';
import type { Books } from '../store/books.ts';
import { fiscalYearStart } from './scope.ts';

/** Less what is dated far ahead, and the repeats and reversals whose day has not come. */
export function postedSpan(books: Books) {
  const span = books.get<{ first: string | null; last: string | null }>(
    `SELECT min(date) AS first, max(date) AS last FROM posting WHERE ${wellDated(books, 'txn_id')}
       AND (date <= @today OR entry_id IS NULL OR entry_id NOT IN
         (SELECT id FROM entry WHERE date > @last OR coalesce(repeats_id, reverses_id) IS NOT NULL))`,
    { today: today(), last: lastLikelyDay() },
  );
  return { first: span?.first ?? today(), last: span?.last ?? today() };
}

/** Statements run a little past a year's end, and the year at hand is then the one that just ended. */
function yearAtHand(books: Books, end: string): string {
  const yearStart = fiscalYearStart(books, end);
  const justBegun = end === monthEnd(yearStart) && postedSpan(books).first < addMonths(yearStart, -1);
  return justBegun ? addDays(yearStart, -1) : end;
}

export const usualReportEnd = (books: Books) => yearAtHand(books, monthEnd(postedSpan(books).last));

/** Spending is of statement rows, which an invoice or an entry may be a year ahead of. */
export function usualSpendingEnd(books: Books): string {
  const last = books.get<{ day: string | null }>(
    `SELECT max(date) AS day FROM txn WHERE ${wellDated(books, 'id')}`,
  )?.day;
  return last ? yearAtHand(books, monthEnd(last)) : usualReportEnd(books);
}

/** The last month's end that a statement reaches, or before it the end of a year that is still open. */
export function usualCloseDay(books: Books): string {
  const reached =
    books.get<{ day: string | null }>('SELECT max(period_end) AS day FROM statement')?.day ?? today();
  const end = reached === monthEnd(reached) ? reached : addDays(monthStart(reached), -1);
  const yearEnd = yearAtHand(books, end);
  return yearEnd > (lockedThrough(books) ?? '') ? yearEnd : end;
}

/** The fiscal years that have postings, latest first. */
export function fiscalYears(books: Books) {
  const { first, last } = postedSpan(books);
  const years = [];
  for (
    let from = fiscalYearStart(books, last);
    from >= fiscalYearStart(books, first);
    from = addMonths(from, -12)
  ) {
    const to = addDays(addMonths(from, 12), -1);
    years.push({ title: [...new Set([from, to].map((day) => day.slice(0, 4)))].join('–'), from, to });
  }
  return years;
}

/** The calendar years that have postings, latest first. */
export function calendarYears(books: Books): number[] {
  const { first, last } = postedSpan(books);
  const [earliest, latest] = [Number(first.slice(0, 4)), Number(last.slice(0, 4))];
  return Array.from({ length: latest - earliest + 1 }, (_, index) => latest - index);
}
