// The rows of a payroll's table, each with its pay date, and the totals among them.
import type { GridRecord } from '../grid/cells.ts';
import { datesAmong, fullDate } from '../kinds/labelled.ts';
import type { Column, Table } from '../kinds/table.ts';
import { displayAmount } from '../money.ts';
import { ReadError } from '../read-error.ts';
import { fold, onlyOf } from '../vocabulary/fold.ts';
import type { PayLine } from './journal.ts';

export const DATE = {
  label: 'the pay date',
  names: [
    onlyOf('(?:check|cheque|pay|payment) (?:date|day), payday, date paid'),
    onlyOf('(?:journal )?date'),
  ],
  asked: true,
} satisfies Column;

export const PAY_DATE = /(?:^| {2})(?:check|cheque|pay|payment) ?(?:date|day)\b\W*/i;
export const TOTAL = /^(?:\w+ ){0,2}(?:sub)?totals?\b/;

export type Dated = { date: string; line: PayLine };

/** The date of a title line such as "Check date: 03/13/2026", in one cell or two. */
export function payDateIn({ cells }: GridRecord): string | undefined {
  const [date, another] = datesAmong(
    cells.filter(Boolean).join('  ').split(PAY_DATE)[1]?.split('  ')[0] ?? '',
  );
  return another ? undefined : date?.text;
}

/** Such as "Pay period:" and its days, which may stand under any column. */
const isTitle = ({ cells }: GridRecord) =>
  !TOTAL.test(fold(cells[0] ?? '')) && Boolean(cells[0]?.endsWith(':'));

const isNamed = ({ cells }: GridRecord) => cells.some((cell) => /\p{L}{2}/u.test(cell));
const ENDS_IN_TOTAL = /(?:^| )(?:sub)?totals?$/;

/** It says so, or it has neither the name nor the date that the `first` row has. */
const isTotalRow = (row: GridRecord, first: GridRecord | undefined) =>
  TOTAL.test(fold(row.cells.find(Boolean)!)) ||
  row.cells.some((cell) => ENDS_IN_TOTAL.test(fold(cell))) ||
  (first !== undefined && isNamed(first) && !isNamed(row) && !row.cells.some(fullDate));

/** The rows that have one of `keys`. A row's date is its own, else that of the row or title line above it. */
export function dated<Key extends string>(table: Table<Key | 'date'>, ...keys: Key[]) {
  let day: string | undefined;
  const rows: { row: GridRecord; date: string; isTotal: boolean }[] = [];
  for (const row of table.rows.length > 0 ? [...table.above, ...table.rows] : []) {
    const titled = payDateIn(row);
    if (titled) day = table.dateOf(titled);
    if (titled || table.above.includes(row) || isTitle(row) || !keys.some((key) => table.text(row, key)))
      continue;
    const isTotal = isTotalRow(row, rows[0]?.row);
    if (!isTotal) day = table.date(row, 'date') ?? day;
    if (!day)
      throw new ReadError('refused', `Line ${row.line} has no pay date, in a column or in a line above it.`);
    rows.push({ row, date: day, isTotal });
  }
  return rows;
}

/** A total is of the rows since the last one, or of all. */
export function checkTotals(
  rows: ReturnType<typeof dated>,
  figure: (row: GridRecord) => number,
  currency: string | null,
) {
  let [since, ever] = [0, 0];
  for (const { row, isTotal } of rows) {
    if (!isTotal) [since, ever] = [since + figure(row), ever + figure(row)];
    else if (figure(row) === since || figure(row) === ever) since = 0;
    else
      throw new ReadError(
        'refused',
        `Line ${row.line} gives a total of ${displayAmount(figure(row), currency)}, but the lines above it come to ${displayAmount(since, currency)}.`,
      );
  }
}
