// The signs, within a reading, that a recogniser misread something.
import { sum } from '../statements/counting.ts';
import type { Reading, Row, Statement } from '../statements/statement.ts';

/** The rows at which the running balance breaks, each with the rows back to the balance before. */
export function rowsAtBreaks({ opening, rows }: Statement): Row[] {
  let running = opening;
  let since = 0;
  return rows.flatMap((row, index) => {
    if (running !== null) running += row.amount;
    if (row.balance === undefined) return [];
    const stretch =
      running === null || running === row.balance ? [] : rows.slice(Math.max(0, since - 1), index + 1);
    [running, since] = [row.balance, index + 1];
    return stretch;
  });
}

/** Rows whose date does not lie between those of neighbours that are in order. */
export function rowsOutOfTurn({ rows }: Statement): Row[] {
  return rows.filter(({ date }, index) => {
    const [before, after] = [rows[index - 1]?.date ?? '', rows[index + 1]?.date ?? '~'];
    return before <= after && (date < before || date > after);
  });
}

const WEIGHTS = { reconciled: 0, mismatch: 1, unchecked: 3 };

/** How far a reading is from standing up by itself. Below 1, at most the order of its dates is odd. */
export function faultsOf({ statements, questions }: Reading): number {
  if (!statements.length) return Infinity;
  const ofSums = sum(
    statements,
    (each) => WEIGHTS[each.check] + rowsAtBreaks(each).length + (each.mismatch?.gap ? 2 : 0),
  );
  return questions.length + ofSums + sum(statements, (each) => rowsOutOfTurn(each).length) / 1024;
}
