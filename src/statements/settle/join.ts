import { checked } from '../check.ts';
import { runsOf } from '../counting.ts';
import type { Statement } from '../statement.ts';

/**
 * Consecutive statements of one account as one. Each later opening balance is held against the rows before it,
 * so a statement that is missing between two shows as a mismatch.
 */
function joined(run: readonly Statement[]): Statement {
  const [first, last] = [run[0]!, run.at(-1)!];
  if (run.length === 1) return first;
  const rows = run.flatMap(({ rows: own, closing, check }) =>
    check === 'mismatch' && own.length && closing !== null
      ? own.with(-1, { balance: closing, ...own.at(-1)! })
      : own,
  );
  const { datedBalance: _earlier, ...head } = first;
  return checked({
    ...head,
    ...(last.datedBalance && { datedBalance: last.datedBalance }),
    periodEnd: last.periodEnd,
    closing: last.closing,
    rows,
  });
}

/** Joins neighbours that `continues` takes for one account, and tells the rest apart by name. */
export function joinedWhere(
  statements: readonly Statement[],
  continues: (before: Statement, after: Statement) => boolean,
): Statement[] {
  const accounts = runsOf(statements, (before, after) => !continues(before, after)).map(joined);
  return accounts.map((statement, index) => {
    const namesakes = accounts
      .slice(0, index)
      .filter(({ account }) => account !== null && account === statement.account);
    const suffix = namesakes.every(({ currency }) => currency !== statement.currency)
      ? statement.currency
      : `(${namesakes.length + 1})`;
    return namesakes.length
      ? { ...statement, account: `${statement.account} ${suffix ?? '(2)'}` }
      : statement;
  });
}
