import type { Reading, Row } from '../statement.ts';
import type { Ledger } from './ledger.ts';

/** Dates and amounts, in an order that no layout changes. */
const factsOf = (rows: readonly Row[]) => rows.map(({ date, amount }) => `${date} ${amount}`).sort();

/** `loud` is wrong with a mismatch, a question or no rows to show for it; `silent` is wrong without. */
export function outcomeOf(
  { statements, questions }: Reading,
  ledgers: readonly Ledger[],
): 'right' | 'asks' | 'loud' | 'silent' {
  const same =
    statements.length === ledgers.length &&
    statements.every(({ rows }, index) => factsOf(rows).join() === factsOf(ledgers[index]!.rows).join());
  const mismatch = statements.some(({ check }) => check === 'mismatch');
  if (same && !mismatch) return questions.length ? 'asks' : 'right';
  return mismatch || questions.length || !statements.length ? 'loud' : 'silent';
}
