import type { Row, Statement } from './statement.ts';

/** What came in and what went out; `moneyOut` is negative. */
export function totals(rows: readonly Pick<Row, 'amount'>[]): { moneyIn: number; moneyOut: number } {
  let moneyIn = 0;
  let moneyOut = 0;
  for (const { amount } of rows) {
    if (amount > 0) moneyIn += amount;
    else moneyOut += amount;
  }
  return { moneyIn, moneyOut };
}

/** The first row whose printed balance is not the one before it plus the rows between them. */
function firstBreak(opening: number | null, rows: readonly Row[]): number | null {
  let running = opening;
  for (const [index, { amount, balance }] of rows.entries()) {
    if (running !== null) running += amount;
    if (balance === undefined) continue;
    if (running !== null && running !== balance) return index;
    running = balance;
  }
  return null;
}

/**
 * The statement with `check` and `mismatch` worked out afresh from its balances and rows.
 * Running balances must hold too, so that two faults which cancel do not pass.
 */
export function checked(statement: Statement): Statement {
  const { mismatch: _stale, ...rest } = statement;
  const { opening, closing, rows } = statement;
  const { moneyIn, moneyOut } = totals(rows);
  const bounded = opening !== null && closing !== null;
  const gap = bounded ? closing - (opening + moneyIn + moneyOut) : 0;
  const row = firstBreak(opening, rows);
  if (gap !== 0 || row !== null) return { ...rest, check: 'mismatch', mismatch: { gap, row } };
  return { ...rest, check: bounded ? 'reconciled' : 'unchecked' };
}
