import Papa from 'papaparse';
import { plainAmount } from '../../../src/statements/money.ts';
import type { Report } from '../reports/report.ts';

/** What a spreadsheet would run as a formula. A negative figure is left a number. */
const FORMULA = /^(?!-\d+(\.\d+)?$)(\s*[=+\-@]|[\t\r])/;

export const csv = (header: string[], rows: (string | null)[][]) =>
  `${Papa.unparse([header, ...rows], { escapeFormulae: FORMULA })}\r\n`;

/** Starts with a byte-order mark, without which Excel misreads accents. */
export function reportCsv({ title, about, columns, lines, notes, currency }: Report, owner: string): string {
  const across = (words: string) => columns.map((_, index) => (index === 0 ? words : null));
  const rows = lines.map(({ cells, ...line }) =>
    columns.map((_, index) => {
      const cell = cells[index] ?? null;
      return typeof cell === 'number' ? plainAmount(cell, line.currency ?? currency) : cell;
    }),
  );
  const foot = ['', `${owner} · ${title} · ${about}`, ...notes].map(across);
  return (
    Papa.BYTE_ORDER_MARK +
    csv(
      columns.map((column) => column.title),
      [...rows, ...foot],
    )
  );
}
