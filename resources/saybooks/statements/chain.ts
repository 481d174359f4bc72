// Whether an account's statements follow on from one another, in dates and in balances.
import { z } from 'zod';
import { gapWords, prove } from '../balances/gaps.ts';
import type { BankAccount } from '../ledger/accounts.ts';
import { addDays, daysBetween } from '../ledger/dates.ts';
import { flag } from '../registry/remark.ts';
import { type Filled, string } from '../registry/shapes.ts';
import { counted, money } from '../registry/wording.ts';
import type { Txn } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { leftOver } from './left-over.ts';
import { statementsOf, type StoredStatement } from './stored.ts';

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
  /** For a place that names the account already. */
  brief: string,
};
export type ChainIssue = Filled<typeof CHAIN_ISSUE>;

export const chainFlag = ({ kind, from, to, text }: ChainIssue) =>
  flag('chain-issue', text, { data: { kind, from, to } });

export { statementsOf };

export function chainIssues(
  books: Books,
  account: BankAccount,
  proved = prove(books, { account, currency: account.currency }),
): ChainIssue[] {
  const missing = gaps(account, statementsOf(books, account.id));
  const unexplained = proved.gaps.filter(
    ({ from, to }) => !missing.some((gap) => from <= gap.from && gap.to <= to),
  );
  return [
    ...missing,
    ...unexplained.map((gap) =>
      issueOf(account, 'broken', gap, `the chain of balances is broken. ${gapWords(proved.holding, gap)}`),
    ),
    ...strays(
      account,
      leftOver(books, account.id).map(({ row }) => row),
    ),
  ];
}

const issueOf = (
  { name }: BankAccount,
  kind: ChainIssue['kind'],
  { from, to }: { from: string; to: string },
  brief: string,
) => ({
  kind,
  from,
  to,
  text: `${name}: ${brief}`,
  brief,
});

function strays(account: BankAccount, rows: Txn[]): ChainIssue[] {
  if (rows.length === 0) return [];
  const examples = rows
    .slice(0, 3)
    .map((row) => `${idOf('txn', row.id)} ${row.vendor} ${money(row.amount, row.currency)}`);
  const brief = `${counted(rows.length, 'row')} left over from an export, on no reconciled statement (${examples.join('; ')}).`;
  return [issueOf(account, 'left-over', { from: rows[0]!.date, to: rows.at(-1)!.date }, brief)];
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
    return [issueOf(account, 'missing', { from, to }, brief)];
  });
}
