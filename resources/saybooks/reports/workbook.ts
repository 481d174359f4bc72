// A report as an Excel workbook: figures are numbers, and words are text that no spreadsheet runs.
import { createRequire } from 'node:module';
import type * as Xlsx from '@e965/xlsx';
import { decimalsOf } from '../../../src/statements/money.ts';
import type { Cell, Report } from './report.ts';

const WIDTHS = { words: 44, label: 22, money: 15 };
const LONGEST_CELL = 32_767;

// Loaded on first use: most runs of the books write no workbook.
const xlsx = () => createRequire(import.meta.url)('@e965/xlsx') as typeof Xlsx;

function cellOf(cell: Cell, currency: string, indent: number): Xlsx.CellObject | null {
  if (cell === null) return null;
  if (typeof cell === 'string') return { t: 's', v: ('    '.repeat(indent) + cell).slice(0, LONGEST_CELL) };
  const decimals = decimalsOf(currency);
  return { t: 'n', v: cell / 10 ** decimals, z: `#,##${(0).toFixed(decimals)}` };
}

export function reportWorkbook(
  { title, about, columns, lines, notes, currency }: Report,
  owner: string,
): Buffer {
  const { utils, write } = xlsx();
  const words = (...texts: string[]) => texts.map((text) => cellOf(text, currency, 0));
  const sheet = utils.aoa_to_sheet([
    words(owner),
    words(title),
    words(about),
    [],
    words(...columns.map((column) => column.title)),
    ...lines.map(({ cells, depth = 0, currency: own = currency }) =>
      cells.map((cell, index) => cellOf(cell, own, index === 0 ? depth : 0)),
    ),
    [],
    ...notes.map((note) => words(note)),
  ]);
  sheet['!cols'] = columns.map(({ kind }) => ({ wch: WIDTHS[kind] }));
  const book = utils.book_new(sheet, title.replace(/[^\p{L}\p{N} ]/gu, '').slice(0, 31));
  return write(book, { type: 'buffer', bookType: 'xlsx', compression: true }) as Buffer;
}
