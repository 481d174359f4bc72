// What a balance takes in. For most of the journal that goes by date, but a row belongs with the statement that
// lists it, whatever day it is dated or posted on, and an outstanding check is in no balance at all.
import { addDays, dayNumber } from '../ledger/dates.ts';
import { sum } from '../registry/wording.ts';
import type { Txn } from '../review/rows.ts';
import { overlapping } from '../statements/overlap/facts.ts';
import { covers, type File, filesOf, NEAR_DAYS, provenDays } from '../statements/overlap/sightings.ts';
import type { Books } from '../store/books.ts';
import type { Evidence, Holding } from './evidence.ts';

/** A row whose day of posting does not say which balances have it. */
export interface Straddling {
  id: number;
  amount: number;
  posted: string;
  /** The day on which the bank took it in; Infinity if it has not. */
  banked: number;
  /** Reconciled ones first. */
  files: File[];
}

function straddlingIds(books: Books, accountId: number, files: File[], until: string): number[] {
  const shared = new Set(overlapping(files).flat());
  const ids = (sql: string, parameters: Record<string, string | number>) =>
    books.all<{ id: number }>(sql, parameters).map(({ id }) => id);
  const listed = 'SELECT txn_id AS id FROM listing WHERE statement_id = @id';
  const period = (end: string) => `(SELECT ${end} FROM statement WHERE id = @id)`;
  return [
    ...files.flatMap((file) => {
      const { id } = file;
      if (file.start > dayNumber(until)) return ids(`${listed} AND date <= @until`, { id, until });
      if (!file.reconciled || shared.has(file)) return ids(listed, { id });
      return ids(
        `${listed} AND date <= ${period('period_start')} UNION ALL ${listed} AND date >= ${period('period_end')}`,
        { id },
      );
    }),
    ...ids(
      `SELECT id FROM txn INDEXED BY txn_late WHERE account_id = @accountId AND posted_on IS NOT NULL UNION ALL
       SELECT id FROM txn INDEXED BY txn_entered WHERE account_id = @accountId AND entered_on IS NOT NULL`,
      { accountId },
    ),
  ];
}

function straddlingRows(books: Books, accountId: number, until: string): Straddling[] {
  const files = filesOf(books, accountId);
  const proven = provenDays(files);
  const rank = new Map(files.map(({ id }, index) => [id, index]));
  const listings = books.all<{
    id: number;
    amount: number;
    posted: string;
    file: number | null;
    date: string;
  }>(
    `SELECT txn.id, amount, coalesce(posted_on, txn.date) AS posted, statement_id AS file, listing.date
     FROM txn LEFT JOIN listing ON txn_id = txn.id WHERE txn.id IN (SELECT value FROM json_each(?))`,
    JSON.stringify(straddlingIds(books, accountId, files, until)),
  );
  const banked = (file: File, date: string) => {
    const day = Math.min(Math.max(dayNumber(date), file.start), file.end);
    const lacking = file.reconciled ? undefined : proven.find((run) => covers(run, day));
    if (!lacking) return day;
    return day + NEAR_DAYS > lacking.end ? lacking.end + 1 : Infinity;
  };
  return [...Map.groupBy(listings, ({ id }) => id).values()].map((own) => {
    const { id, amount, posted } = own[0]!;
    const listed = own
      .flatMap(({ file, date }) => (file === null ? [] : [{ at: rank.get(file)!, date }]))
      .sort((a, b) => a.at - b.at);
    const [best] = listed;
    const day = best ? banked(files[best.at]!, best.date) : Infinity;
    return { id, amount, posted, banked: day, files: listed.map(({ at }) => files[at]!) };
  });
}

/** Returns the test of whether this balance has a row. */
export function takenInBy({ statement, edge, through }: Evidence): (row: Straddling) => boolean {
  const last = dayNumber(through);
  if (!statement) return ({ banked }) => banked <= last;
  const [start, end] = [dayNumber(statement.period_start), dayNumber(statement.period_end)];
  return ({ files, banked }) => {
    if (files.some(({ id }) => id === statement.id)) return edge === 'closing';
    const [own] = files;
    // On days that two statements share, a row that only one of them lists is on that one's side.
    if (statement.reconciled && own?.reconciled) {
      if (own.start < start && (own.end <= end || banked <= start)) return true;
      if (own.end > end && (own.start >= start || banked >= end)) return false;
    }
    return banked <= last;
  };
}

/** What was posted to the account after one day and up to another, opening balances apart. */
export function postedBetween(
  books: Books,
  { account, currency }: Holding,
  after: string,
  through: string,
): number {
  const within =
    "account_id = @id AND currency = @currency AND date > @after AND date <= @through AND basis IS NOT 'cash'";
  return books.number(
    `SELECT (SELECT coalesce(sum(amount), 0) FROM posting WHERE ${within})
          - (SELECT coalesce(sum(amount), 0) FROM posting INDEXED BY posting_opening WHERE opening_of = @id AND ${within})`,
    { id: account.id, currency, after, through },
  );
}

export interface Weighed {
  evidence: Evidence;
  /** The sum of what it takes in. Where that can be read in several ways, each of them, the likeliest first. */
  readings: number[];
}

/** `all` is in order of date. */
export function weigh(
  books: Books,
  holding: Holding,
  all: Evidence[],
): { weighed: Weighed[]; rows: Straddling[] } {
  const until = all.at(-1)?.through;
  const rows = until && holding.account.kind ? straddlingRows(books, holding.account.id, until) : [];
  let [reached, posted] = ['', 0];
  const weighed = all.map((evidence) => {
    const { through, statement, pending } = evidence;
    posted += postedBetween(books, holding, reached, through);
    reached = through;
    const by = (has: (row: Straddling) => boolean) =>
      posted + sum(rows, (row) => row.amount * (Number(has(row)) - Number(row.posted <= through)));
    const usual = by(takenInBy(evidence));
    if (pending) return { evidence, readings: [usual - pending, usual] };
    if (!statement || statement.reconciled || evidence.edge === 'opening')
      return { evidence, readings: [usual] };
    // A download may give its balance by the bank's dates and not its own, or be made before its last days were whole.
    const byDate = by(takenInBy({ ...evidence, statement: undefined }));
    const notYet = books.number(
      `SELECT sum(amount) FROM txn WHERE account_id = @account AND date > @from AND date <= @through
       AND EXISTS (SELECT 1 FROM listing JOIN statement ON statement.id = statement_id WHERE txn_id = txn.id AND period_end > @through)
       AND NOT EXISTS (SELECT 1 FROM listing WHERE txn_id = txn.id AND statement_id = @file)`,
      { account: holding.account.id, from: addDays(through, -NEAR_DAYS), through, file: statement.id },
    );
    return { evidence, readings: [usual, byDate, usual - notYet] };
  });
  return { weighed, rows };
}

/** Less those that were voided by that day, and what cancels them. */
export const stillOut = (books: Books, rows: Straddling[], day: string) =>
  books.all<Txn>(
    `SELECT * FROM txn WHERE id IN (SELECT value FROM json_each(?))
       AND NOT EXISTS (SELECT 1 FROM txn other WHERE other.id = txn.void_id AND other.date <= ?) ORDER BY date, id`,
    JSON.stringify(rows.map(({ id }) => id)),
    day,
  );

/** Rows posted by that day which the bank had not taken in. */
export const uncleared = (books: Books, accountId: number, day: string) =>
  stillOut(
    books,
    straddlingRows(books, accountId, day).filter(
      ({ posted, banked }) => posted <= day && banked > dayNumber(day),
    ),
    day,
  );
