// XLSX, XLS, and the HTML and XML tables that banks save under those names.
import { type CellObject, read, SSF, type WorkBook } from '@e965/xlsx';
import type { GridRecord } from '../grid/cells.ts';
import { readGrid } from '../grid/read-grid.ts';
import type { Opened } from '../kinds/identify.ts';
import { MAX_ROWS, refuseRows } from '../limits.ts';
import { ReadError } from '../read-error.ts';
import { together } from '../settle/settle.ts';
import type { ReadOptions } from '../statement.ts';
import { currencyIn } from '../values/currency.ts';

interface Formats {
  is_date(format: string): boolean;
  parse_date_code(value: number, options: { date1904?: boolean }): { y: number; m: number; d: number } | null;
}
const formats = SSF as Formats;

/** A cell's value, not its display: a date in ISO form, and a number that no locale could take for another. */
function textOf(cell: CellObject | undefined, date1904: boolean | undefined): string {
  // QuickBooks writes an amount as a formula, such as =2250, and leaves 0 as its value.
  if (cell?.f && !cell.v && /^-?\d+(\.\d+)?$/.test(cell.f))
    return textOf({ t: 'n', v: Number(cell.f), z: '0.00' }, date1904);
  if (cell?.t === 'e') return cell.w ?? '#ERROR';
  if (typeof cell?.v !== 'number')
    return cell?.v === undefined ? (cell?.f ? `=${cell.f}` : '') : String(cell.v).replace(/\s+/g, ' ').trim();
  const format = String(cell.z ?? '');
  const day = cell.v >= 1 && formats.is_date(format) && formats.parse_date_code(cell.v, { date1904 });
  if (day) return [day.y, day.m, day.d].map((part) => String(part).padStart(2, '0')).join('-');
  const number =
    Number.isInteger(cell.v) && !/0\.00/.test(format) ? String(cell.v) : cell.v.toFixed(4).replace(/00$/, '');
  const currency = currencyIn(format);
  return currency ? `${number} ${currency}` : number;
}

function open(bytes: Uint8Array | string): WorkBook {
  try {
    const type = typeof bytes === 'string' ? 'string' : 'array';
    return read(bytes, {
      type,
      dense: true,
      raw: true,
      cellNF: true,
      cellHTML: false,
      sheetRows: MAX_ROWS * 2 + 2,
    });
  } catch (error) {
    const why = error instanceof Error ? error.message : String(error);
    if (/password/i.test(why))
      throw new ReadError('refused', 'The spreadsheet has a password. Save a copy without one.');
    throw new ReadError(
      'refused',
      `The file is not a spreadsheet that can be read, or it is damaged (${why}).`,
    );
  }
}

export function openWorkbook(bytes: Uint8Array | string, options: ReadOptions): Opened {
  const book = open(bytes);
  const lines: string[] = [];
  const sheets = book.SheetNames.filter((_, index) => !book.Workbook?.Sheets?.[index]?.Hidden).map((name) => {
    const rows = (book.Sheets[name]?.['!data'] ?? []) as (CellObject[] | undefined)[];
    refuseRows(Math.floor(rows.length / 2));
    return Array.from(rows, (row): GridRecord => {
      const cells = Array.from(row ?? [], (cell) => textOf(cell, book.Workbook?.WBProps?.date1904));
      return { line: lines.push(cells.join('\t')), cells };
    });
  });
  // The tables of a web page are parts of one statement; the sheets of a workbook stand alone.
  const grids = typeof bytes === 'string' ? [sheets.flat()] : sheets;
  const text = lines.join('\n');
  const asStatement = () => ({
    ...together(
      grids.map((records) => readGrid(records, options)),
      options,
    ),
    text,
    pages: 0,
  });
  return { form: 'cells', text, sheets: grids, asStatement };
}
