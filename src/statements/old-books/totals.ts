// The totals that a report prints, checked against the lines above them.
import type { GridRecord } from '../grid/cells.ts';
import { displayAmount } from '../money.ts';
import { ReadError } from '../read-error.ts';

export const SAYS_TOTAL = /^(?:grand |sub ?)?totals?\b/i;
/** No account is called just this, though one may be called "Total Tools loan". */
export const IS_TOTAL = /^(?:grand |sub ?)?totals?(?: for .*)?:?$/i;

export type Sides = [debit: number, credit: number];

/** A spreadsheet's sum that was saved before it was worked out. */
export const isFormula = (cell: string) => cell.startsWith('=') && /[a-z]/i.test(cell);

export function runningTotals(currency: string | null) {
  const run: Sides = [0, 0];
  const starts: Sides[] = [[0, 0]];
  const isFrom = (start: Sides, [debit, credit]: Sides) => {
    const [debits, credits] = [run[0] - start[0], run[1] - start[1]];
    // Some reports net the two sides of a total.
    return (
      (debits === debit && credits === credit) || ((!debit || !credit) && debits - credits === debit - credit)
    );
  };
  const fits = (sides: Sides) =>
    isFrom(starts[0]!, sides) || starts.findLastIndex((start) => isFrom(start, sides)) >= 0;
  const mark = () => void starts.push([...run]);
  return {
    add(this: void, [debit, credit]: Sides): void {
      run[0] += debit;
      run[1] += credit;
    },
    /** A heading or a total, after which a new group may begin. */
    mark,
    /** Whether it is the total of the lines since some heading or total. */
    fits,
    check({ line }: GridRecord, sides: Sides): void {
      if (sides.some(Boolean) && !fits(sides)) {
        const start =
          starts.findLast(([debit, credit]) => debit !== run[0] || credit !== run[1]) ?? starts[0]!;
        const side = sides[0] === run[0] - start[0] || sides[0] === run[0] ? 1 : 0;
        const since = run[side] - start[side];
        const nearer = Math.abs(since - sides[side]) < Math.abs(run[side] - sides[side]) ? since : run[side];
        const [printed, added] = [sides[side], nearer].map((amount) => displayAmount(amount, currency));
        throw new ReadError(
          'refused',
          `Line ${line}: the total is ${printed}, but the lines above it come to ${added}.`,
        );
      }
      mark();
    },
  };
}
