import { int, string } from '../registry/shapes.ts';
import { moneyByCurrency } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { postingsOn } from './cash-basis.ts';
import { bounds, type Period } from './dates.ts';
import type { Basis } from './postings.ts';

export interface Balance {
  account_id: number;
  currency: string;
  /** Debits less credits. */
  amount: number;
}

export function balances(books: Books, period: Period, basis: Basis = 'accrual'): Balance[] {
  return books.all<Balance>(
    `SELECT account_id, currency, sum(amount) AS amount FROM ${postingsOn(books, basis)}
     WHERE date BETWEEN @from AND @to GROUP BY account_id, currency`,
    bounds(period),
  );
}

export const LATE_ROWS = 'SELECT id FROM txn INDEXED BY txn_late WHERE posted_on IS NOT NULL';

/** SQL, for a `txn`. Few rows post after their date, so they are looked up, and an index answers for the rest. */
const POSTED_WITHIN = `iif(id IN (${LATE_ROWS}), id IN (${LATE_ROWS} AND posted_on BETWEEN @from AND @to), date BETWEEN @from AND @to)`;

export const unreviewedCount = (books: Books) =>
  books.number("SELECT count(*) FROM txn WHERE status = 'unreviewed'");

export const UNREVIEWED = {
  unreviewed: int,
  unreviewed_out: string.optional(),
  unreviewed_in: string.optional(),
};

/** What every report says about the rows that nobody has reviewed. */
export function unreviewedIn(books: Books, period: Period) {
  const found = books.all<{ currency: string; count: number; out: number; in: number }>(
    `SELECT currency, count(*) AS count, -sum(min(amount, 0)) AS out, sum(max(amount, 0)) AS "in"
     FROM txn WHERE status = 'unreviewed' AND ${POSTED_WITHIN} GROUP BY currency`,
    bounds(period),
  );
  if (found.length === 0) return { unreviewed: 0 };
  return {
    unreviewed: found.reduce((count, group) => count + group.count, 0),
    unreviewed_out: moneyByCurrency(found, (group) => group.out),
    unreviewed_in: moneyByCurrency(found, (group) => group.in),
  };
}
