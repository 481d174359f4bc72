// A processor's report is known by its columns: what was taken, the fee, and what was left.
import { count } from '../counting.ts';
import type { GridRecord } from '../grid/cells.ts';
import type { KindReader } from '../kinds/kind.ts';
import { inColumns } from '../kinds/printed-table.ts';
import { findHeader } from '../kinds/table.ts';
import { parseFigure } from '../values/figure.ts';
import { parseDate } from '../values/printed-date.ts';
import { fold } from '../vocabulary/fold.ts';
import { COLUMNS, makerOf } from './columns.ts';
import { readReport } from './read-report.ts';
import type { ProcessorReport } from './report.ts';

const FEWEST_ROWS = 2;
/** Above this a deduction is likelier to be a tax. */
const LARGEST_FEE = 0.06;
const MOST_FIGURES = 12;

/** Whether, under any headers, most dated rows have a sum, a small part of it, and the rest. */
function hasFeesTakenOff(records: GridRecord[]): boolean {
  const rows = records.filter(({ cells }) => cells.some((cell) => parseDate(cell)));
  const fitting = count(rows, ({ cells }) => {
    const sizes = cells.flatMap((cell) => parseFigure(cell, '.')?.size || []).slice(0, MOST_FIGURES);
    return sizes.some((whole) =>
      sizes.some((fee) => fee <= whole * LARGEST_FEE && sizes.includes(whole - fee)),
    );
  });
  return fitting >= FEWEST_ROWS && fitting * 4 >= rows.length * 3;
}

export const processor: KindReader<ProcessorReport> = {
  hasRows: true,
  recognise(file) {
    const { top } = inColumns(file, COLUMNS);
    const header = findHeader(top, COLUMNS);
    if (!header) return undefined;
    const { at, record, missing, sheet } = header;
    const has = (...keys: (keyof typeof at)[]) => keys.every((key) => at[key] !== undefined);
    const isGross = /gross|collected/.test(fold(record.cells[at.total ?? -1] ?? ''));
    if (missing.length === 0 && has('fee', 'net')) {
      // A broker's export has an amount, a commission and a net amount too.
      const sure = isGross || has('payout') || has('payoutDate') || makerOf(record.cells) !== null;
      return { sure, why: 'It has columns for what was taken, the fee and what was left.' };
    }
    if (missing.length === 0 && isGross && has('tax') && (has('cash') || has('tip')))
      return { sure: true, why: 'It has a till’s columns for sales and tax, and for tips or cash.' };
    const says = (words: RegExp) => record.cells.some((label) => words.test(fold(label)));
    if (says(/\b(employee|pay|wages)\b/) || has('balance')) return undefined;
    return (has('net') && says(/\b(fees?|commission)\b/)) || hasFeesTakenOff(top[sheet]!)
      ? { sure: false, why: 'Its rows have a sum, a fee and what is left.' }
      : undefined;
  },
  read: (file, options) => readReport(inColumns(file, COLUMNS), options),
};
