// Rows from an export that the reconciled statement of their day does not have.
import { answersOf, doubtId } from '../doubts/doubt.ts';
import { dayNumber } from '../ledger/dates.ts';
import type { Txn } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { whileUnchanged } from '../store/unchanged.ts';
import { covers, filesOf, provenDays } from './overlap/sightings.ts';
import { type StoredStatement, statementsOf } from './stored.ts';

export const unlistedId = ({ id }: Txn) => doubtId('unlisted', idOf('txn', id));

/** Less those that the person has said are real. */
export const leftOver = (books: Books, accountId: number) =>
  whileUnchanged(books, `left over ${accountId}`, () => leftOverNow(books, accountId));

function leftOverNow(books: Books, accountId: number): { row: Txn; statement: StoredStatement }[] {
  const statements = statementsOf(books, accountId).filter(({ reconciled }) => reconciled);
  if (statements.length === 0) return [];
  const proven = provenDays(filesOf(books, accountId));
  const answered = answersOf(books);
  return books
    .all<Txn & { listed_on: string }>(
      `SELECT txn.*, min(listing.date) AS listed_on FROM statement CROSS JOIN listing ON statement_id = statement.id
         CROSS JOIN txn ON txn.id = txn_id
       WHERE statement.account_id = ? AND NOT reconciled AND NOT EXISTS
         (SELECT 1 FROM listing l JOIN statement s ON s.id = l.statement_id WHERE l.txn_id = txn.id AND s.reconciled)
       GROUP BY txn.id ORDER BY listed_on, txn.id`,
      accountId,
    )
    .filter(
      (row) => proven.some((run) => covers(run, dayNumber(row.listed_on))) && !answered(unlistedId(row)),
    )
    .map((row) => ({ row, statement: statements.find(({ period_end }) => period_end >= row.listed_on)! }));
}
