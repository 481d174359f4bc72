// What a report's own columns cannot settle.
import { sum } from '../counting.ts';
import type { GridRecord } from '../grid/cells.ts';
import type { Table } from '../kinds/table.ts';
import { displayAmount } from '../money.ts';
import { answerTo, caution } from '../settle/questions.ts';
import type { Question, ReadOptions } from '../statement.ts';
import { type Key, makerOf } from './columns.ts';
import { isTill, statedBy } from './lines.ts';

const OUTGOING = ['refund', 'payout', 'fee'];

/** Some reports print every amount as positive, and leave the direction to the type. `out` has the rows to turn. */
export function unsignedRows(
  table: Table<Key>,
  rows: GridRecord[],
  currency: string | null,
  options: ReadOptions,
): { out: Set<GridRecord>; questions: Question[] } {
  const isSigned =
    isTill(table) || makerOf(table.labels) || rows.some((row) => table.money(row, 'total', currency) < 0);
  const outgoing = isSigned
    ? []
    : rows.filter(
        (row) =>
          OUTGOING.includes(statedBy(table.text(row, 'type')) ?? '') &&
          table.money(row, 'total', currency) > 0,
      );
  const questions = outgoing.slice(0, 1).map((row) => ({
    id: 'unsigned',
    text: `Its amounts have no signs. Is “${table.text(row, 'type')}” on line ${row.line} money that went out?`,
    choices: [
      { value: 'out', label: 'Yes: refunds, payouts and fees went out' },
      { value: 'in', label: 'No: every amount came in' },
    ],
  }));
  return { out: new Set(answerTo(options, 'unsigned', ['in']) ? [] : outgoing), questions };
}

/** A list of payments notes a refund beside its sale, without the day on which it was made. */
export function undatedRefunds(table: Table<Key>, rows: GridRecord[], currency: string | null): Question[] {
  const refunded = sum(rows, (row) =>
    /\d/.test(table.text(row, 'refunded')) ? Math.abs(table.money(row, 'refunded', currency)) : 0,
  );
  const text = `Its column “${table.label('refunded')}” holds ${displayAmount(refunded, currency)} of refunds that have no line of their own, and are not posted. A report of all transactions has them.`;
  return refunded > 0 ? [caution('refunded', text, 'Go on without them')] : [];
}
