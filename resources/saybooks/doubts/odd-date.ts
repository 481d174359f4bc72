// A row dated far from its file's period, or far in the future.
import { accountById, type BankAccount } from '../ledger/accounts.ts';
import { addMonths, daysApart, earliest, latest, today } from '../ledger/dates.ts';
import { isLockedRow, refuseLocked } from '../ledger/lock.ts';
import type { Txn } from '../review/rows.ts';
import { lastLikelyDay, oddDateId, oddRows } from '../statements/odd-dates.ts';
import { regroup } from '../statements/regroup.ts';
import { settleRows, type StoredStatement } from '../statements/stored.ts';
import type { Books } from '../store/books.ts';
import { claim } from '../store/changes.ts';
import { type Doubt, type DoubtKind, rowSide, statementSide } from './doubt.ts';

/** What is nearest to the file's period: the same day of another year, or the day and month the other way round. */
function likelyDay(date: string, { period_end }: StoredStatement): string {
  const near = period_end > lastLikelyDay() ? today() : period_end;
  const [year, month, day] = date.split('-') as [string, string, string];
  const years = Number(near.slice(0, 4)) - Number(year);
  return [
    ...[years - 1, years, years + 1].map((shift) => addMonths(date, 12 * shift)),
    ...(day <= '12' ? [`${year}-${day}-${month}`] : []),
  ]
    .filter((other) => other !== date)
    .sort((a, b) => daysApart(a, near) - daysApart(b, near))[0]!;
}

function redate(books: Books, row: Txn, statement: StoredStatement, date: string) {
  if (isLockedRow(books, row.id)) refuseLocked(books);
  claim(books, 'statements of', row.account_id);
  books.run('UPDATE listing SET date = ? WHERE txn_id = ? AND date = ?', date, row.id, row.date);
  // An export's period is no more than the days of its rows.
  if (!statement.reconciled)
    books.run(
      `UPDATE statement SET period_start = min(period_start, @date),
         period_end = iif(period_end = @was, (SELECT max(date) FROM listing WHERE statement_id = @id), max(period_end, @date))
       WHERE id = @id`,
      { id: statement.id, date, was: row.date },
    );
  settleRows(books, [row.id]);
  return regroup(books, accountById(books, row.account_id) as BankAccount).flags;
}

function doubtOf(books: Books, row: Txn, statement: StoredStatement): Doubt {
  const { name, period_start, period_end } = statement;
  const likely = likelyDay(row.date, statement);
  const outside = row.date < period_start || row.date > period_end;
  return {
    id: oddDateId(row),
    kind: 'date',
    why: outside
      ? `This row is dated ${row.date}, but the rest of ${name} runs from ${period_start} to ${period_end}.`
      : `This row is dated ${row.date}, more than a year from now.`,
    from: earliest(earliest(row.date, likely), period_end),
    to: latest(row.date, likely),
    sides: [rowSide(books, row), statementSide(books, statement)],
    answers: [
      {
        value: 'redate',
        label: `Date it ${likely}`,
        settle: ({ date = likely }) => redate(books, row, statement, date),
      },
      { value: 'different', label: 'These are different: the date is right' },
    ],
  };
}

export const oddDates: DoubtKind = (books) =>
  oddRows(books).map(({ row, statement }) => doubtOf(books, row, statement));
