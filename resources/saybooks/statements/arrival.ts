// What the person should hear of rows that have just come in.
import { answersOf } from '../doubts/doubt.ts';
import type { BankAccount } from '../ledger/accounts.ts';
import { flag, type Remark } from '../registry/remark.ts';
import { counted, money } from '../registry/wording.ts';
import type { Txn } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { oddRows } from './odd-dates.ts';
import { twinsElsewhere } from './overlap/elsewhere.ts';
import type { Regrouped } from './regroup.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'posted-late': { rows: string[]; posted_on: string };
    'in-doubt': { count: number };
  }
}

const NAMED = 3;

function postedLate(books: Books, ids: number[]): Remark[] {
  const late = books.all<Txn>(
    'SELECT * FROM txn INDEXED BY txn_late WHERE posted_on IS NOT NULL AND id IN (SELECT value FROM json_each(?)) ORDER BY date, id',
    JSON.stringify(ids),
  );
  if (late.length === 0) return [];
  const posted_on = late[0]!.posted_on!;
  const examples = late
    .slice(0, NAMED)
    .map((row) => `${row.vendor} ${money(row.amount, row.currency)} of ${row.date}`);
  const text = `${counted(late.length, 'row is', 'rows are')} dated in the locked period, and posted on ${posted_on}: ${examples.join('; ')}${late.length > NAMED ? '; …' : '.'}`;
  return [
    flag('posted-late', text, {
      mend: 'nobody',
      data: { rows: late.slice(0, 100).map(({ id }) => idOf('txn', id)), posted_on },
    }),
  ];
}

const doubtFlag = (count: number, one: string, many: string) =>
  count > 0
    ? [flag('in-doubt', `${counted(count, one, many)}. See Doubts, in Review.`, { data: { count } })]
    : [];

/** `unchecked` are those of the rows that are new and on no reconciled statement. */
export function arrivalFlags(
  books: Books,
  account: BankAccount,
  { ids, flags, inDoubt }: Regrouped,
  unchecked: number[] = [],
): Remark[] {
  const answered = answersOf(books);
  const twice = new Set([
    ...inDoubt(),
    ...twinsElsewhere(books, account, unchecked, answered).map(([{ id }]) => id),
  ]);
  const odd = new Set(oddRows(books).map(({ row }) => row.id));
  const among = (found: Set<number>) => ids.filter((id) => found.has(id)).length;
  return [
    ...flags.slice(-20),
    ...postedLate(books, ids),
    ...doubtFlag(among(odd), 'row has an odd date', 'rows have odd dates'),
    ...doubtFlag(among(twice), 'row may be in the books twice', 'rows may be in the books twice'),
  ];
}
