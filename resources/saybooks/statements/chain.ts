// Whether an account's statements follow on from one another, in dates and in balances.
import { z } from 'zod';
import type { BankAccount } from '../ledger/accounts.ts';
import { addDays, daysBetween } from '../ledger/dates.ts';
import { flag } from '../registry/remark.ts';
import { type Filled, string } from '../registry/shapes.ts';
import { counted, money } from '../registry/wording.ts';
import type { Txn } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { STRAY } from './overlap.ts';
import type { StoredStatement } from './stored.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'chain-issue': Pick<ChainIssue, 'kind' | 'from' | 'to'>;
  }
}

/** A period taken from an export's first and last rows falls short of its month by the quiet days at each end. */
const QUIET_DAYS = 27;

export const CHAIN_ISSUE = {
  kind: z.enum(['missing', 'broken', 'left-over']),
  from: string,
  to: string,
  text: string,
  /** For a place that names the account already. It calls a statement by its file, not its id. */
  brief: string,
};
export type ChainIssue = Filled<typeof CHAIN_ISSUE>;

export const chainFlag = ({ kind, from, to, text }: ChainIssue) =>
  flag('chain-issue', text, { data: { kind, from, to } });

export const statementsOf = (books: Books, accountId: number) =>
  books.all<StoredStatement>(
    'SELECT * FROM statement WHERE account_id = ? ORDER BY period_start, period_end, id',
    accountId,
  );

/** Rows from an unchecked export that the reconciled statement of their days does not have. */
const leftOver = (books: Books, accountId: number) =>
  books.all<Txn>(
    `SELECT * FROM txn WHERE id IN (SELECT txn_id FROM listing WHERE statement_id IN
       (SELECT id FROM statement WHERE account_id = ? AND NOT reconciled)) AND ${STRAY} ORDER BY date, id`,
    accountId,
  );

export function chainIssues(books: Books, account: BankAccount): ChainIssue[] {
  const statements = statementsOf(books, account.id);
  const missing = gaps(account, statements);
  const issues = [
    ...missing,
    ...breaks(
      books,
      account,
      statements.filter(({ reconciled }) => reconciled),
      missing,
    ),
  ];
  const strays = leftOver(books, account.id);
  if (strays.length === 0) return issues;
  const examples = strays
    .slice(0, 3)
    .map((row) => `${idOf('txn', row.id)} ${row.vendor} ${money(row.amount, row.currency)}`);
  const brief = `${counted(strays.length, 'row')} left over from an export, on no reconciled statement (${examples.join('; ')}).`;
  const text = `${account.name}: ${brief}`;
  return [...issues, { kind: 'left-over', from: strays[0]!.date, to: strays.at(-1)!.date, text, brief }];
}

function gaps(account: BankAccount, [first, ...later]: StoredStatement[]): ChainIssue[] {
  if (!first) return [];
  let reached = first;
  return later.flatMap((next) => {
    const before = reached;
    if (next.period_end > reached.period_end) reached = next;
    const uncovered = daysBetween(before.period_end, next.period_start) - 1;
    const jumps = before.closing !== null && next.opening !== null && before.closing !== next.opening;
    const follows = before.closing !== null && before.closing === next.opening;
    if (uncovered <= (jumps ? 7 : QUIET_DAYS)) return [];
    const [from, to] = [addDays(before.period_end, 1), addDays(next.period_start, -1)];
    const brief = `a statement is missing from ${from} to ${to}${follows ? ', though the balances follow on' : ''}.`;
    return [{ kind: 'missing' as const, from, to, text: `${account.name}: ${brief}`, brief }];
  });
}

/** From one closing balance, the rows stored since must lead to the next. */
function breaks(
  books: Books,
  account: BankAccount,
  reconciled: StoredStatement[],
  missing: ChainIssue[],
): ChainIssue[] {
  return reconciled.slice(1).flatMap((next, index) => {
    const before = reconciled[index]!;
    const [from, to] = [before.period_end, next.period_start];
    if (missing.some((gap) => from < gap.from && gap.to < to)) return [];
    const carried =
      before.closing! + (to <= from ? overlapChange(books, before, next) : rowsBetween(books, before, next));
    const reported = to <= from ? next.closing! : next.opening!;
    if (carried === reported) return [];
    const shown = (amount: number) => money(amount, account.currency);
    const words = (first: string, second: string) =>
      `the chain of balances is broken. ${first} leads to ${shown(carried)}, but ${second} ${to <= from ? 'closes' : 'opens'} at ${shown(reported)}: a gap of ${shown(reported - carried)}.`;
    const text = `${account.name}: ${words(idOf('statement', before.id), idOf('statement', next.id))}`;
    return [
      { kind: 'broken' as const, from, to: next.period_end, text, brief: words(before.name, next.name) },
    ];
  });
}

/** Rows that only exports list, in the days between two statements. */
function rowsBetween(books: Books, before: StoredStatement, next: StoredStatement): number {
  return books.number(
    `SELECT sum(amount) FROM txn WHERE account_id = ? AND date > ? AND date < ?
     AND NOT EXISTS (SELECT 1 FROM listing WHERE txn_id = txn.id AND statement_id IN (?, ?))`,
    before.account_id,
    before.period_end,
    next.period_start,
    before.id,
    next.id,
  );
}

/** What a statement adds to one that it overlaps, less what that one has after it ends. */
function overlapChange(books: Books, before: StoredStatement, next: StoredStatement): number {
  const onlyOn = (own: StoredStatement, other: StoredStatement, after: string) =>
    books.number(
      `SELECT sum(amount) FROM listing own JOIN txn ON txn.id = own.txn_id WHERE own.statement_id = ? AND txn.date > ?
       AND NOT EXISTS (SELECT 1 FROM listing WHERE txn_id = txn.id AND statement_id = ?)`,
      own.id,
      after,
      other.id,
    );
  return onlyOn(next, before, '') - onlyOn(before, next, next.period_end);
}
