// From delimited text to records of cells.
import Papa from 'papaparse';
import { best, count } from '../counting.ts';
import type { Span } from '../draft.ts';
import { MAX_ROWS, refuseRows } from '../limits.ts';
import { parseFigure } from '../values/figure.ts';
import { parseDate } from '../values/printed-date.ts';
import { roleOf } from '../vocabulary/columns.ts';

export interface GridRecord {
  /** The line of the text on which it starts, from 1. */
  line: number;
  cells: string[];
  /** Where each cell stands, on a page or in typed text. */
  spans?: Span[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLE_LETTERS = 16_000;

/** Without the padding, and the `="…"` or apostrophe that keeps a spreadsheet from reading a cell as a number. */
function cleaned(cell: string): string {
  const text = cell.trim();
  return /^['="]/.test(text) ? text.replace(/^=?"(.*)"$|^'([-+\d].*?)'?$/s, '$1$2').trim() : text;
}

/** A line's cells where quotes inside a quoted cell are not doubled: only a quote before a delimiter closes one. */
function looseCells(line: string, delimiter: string): string[] {
  // A delimiter with a space after it goes on with a sentence.
  const cell = new RegExp(
    `(?:"(.{0,2000}?)"(?=$|[${delimiter}](?! ))|([^${delimiter}]*))[${delimiter}]`,
    'gy',
  );
  return Array.from(`${line}${delimiter}`.matchAll(cell), ([, quoted, bare]) => quoted ?? bare!);
}

/** Whether a quote that was left open has taken in a row from a later line. */
const swallowsRow = (cell: string, delimiter: string) =>
  cell.includes('\n') &&
  cell.split('\n').every(
    (line, index) =>
      line.includes(delimiter) &&
      (!index ||
        line
          .split(delimiter)
          .slice(0, 3)
          .some((part) => parseDate(part.replaceAll('"', '')))),
  );

function parse(text: string, delimiter: string): GridRecord[] {
  const config = { delimiter, newline: '\n' as const };
  // Rows may have a second line each, so only twice the limit is beyond doubt too many.
  const whole = Papa.parse<string[]>(text, { ...config, preview: MAX_ROWS * 2 + 2 });
  if (whole.meta.truncated) refuseRows(Infinity);
  // A stray quote would swallow the rows after it, so such a file is taken line by line.
  const strays =
    whole.errors.length > 0 || whole.data.some((cells) => cells.some((cell) => swallowsRow(cell, delimiter)));
  const rows = strays
    ? text.split('\n').map((line) => {
        const one = Papa.parse<string[]>(line, config);
        const cells = one.data[0] ?? [];
        const cut = cells.some((cell) => /^ [^"]*"$/.test(cell));
        return one.errors.length || cut ? looseCells(line, delimiter) : cells;
      })
    : whole.data;
  let line = 1;
  return rows.map((cells) => {
    const record = { line, cells: cells.map(cleaned) };
    line++;
    for (const cell of cells) if (cell.includes('\n')) line += cell.split('\n').length - 1;
    return record;
  });
}

/** Rows with a date and a figure in cells of their own, and labels that name a column. */
function tableLikeness(records: readonly GridRecord[]): number {
  const sample = records.filter(({ cells }) => cells.length > 1).slice(0, 60);
  const rows = count(sample, ({ cells }) => {
    const date = cells.findIndex((cell) => parseDate(cell));
    return date >= 0 && cells.some((cell, index) => index !== date && parseFigure(cell, '.'));
  });
  const labels = Math.max(
    0,
    ...sample.slice(0, 20).map(({ cells }) => count(cells, (cell) => !/\d/.test(cell) && roleOf(cell))),
  );
  return rows + (labels > 2 ? labels : 0);
}

/** Takes out spaces around quotes, which would make them letters, and the comma of "Jan 5, 2026", which is no delimiter. */
const prepared = (text: string) =>
  text
    .replace(/" +(?=[,;\t]|$)/gm, '"')
    .replace(/([,;]) +"(?![,;\n]|$)/g, '$1"')
    .replace(/, (?=20\d\d\b)(?<=(?:^|[,;\t])[A-Z][a-z]{2,8}\.? \d\d?, )/gm, ' ');

/** The records of CSV or TSV text, under whichever delimiter makes a table of it. */
export function recordsOf(given: string): GridRecord[] | undefined {
  const text = prepared(given);
  const sample = text.slice(0, text.indexOf('\n', SAMPLE_LETTERS) + 1 || SAMPLE_LETTERS * 2);
  const scores = DELIMITERS.filter((each) => sample.includes(each)).map(
    (each) => [each, tableLikeness(parse(sample, each))] as const,
  );
  const [delimiter, score] = best(scores, ([, value]) => value) ?? [];
  if (score) return parse(text, delimiter!);
  // A spreadsheet that took the file for one column has quoted whole lines.
  const wrapped = /^"[^\n]*"[,;]*$/m.test(sample);
  return wrapped
    ? recordsOf(text.replace(/^"(.*)"[,;]*$/gm, (_, line: string) => line.replaceAll('""', '"')))
    : undefined;
}

/** More of its lines have wide gaps than have a delimiter. The comma of 1,200.00 is none. */
function isTyped(text: string): boolean {
  const lines = text.split('\n', 60);
  const delimited = count(lines, (line) => /[,;\t|]/.test(line.replace(/(?<=\d),(?=\d{3}\b)/g, '')));
  return count(lines, (line) => /\S {2,}\S/.test(line)) > delimited;
}

function typedRecord(text: string, index: number): GridRecord {
  const found = [...text.matchAll(/\S+(?: \S+)*/g)];
  return {
    line: index + 1,
    cells: found.map(([cell]) => cell),
    spans: found.map(({ 0: cell, index: x0 }) => ({ x0, x1: x0 + cell.length })),
  };
}

/** The cells of any text: by its delimiter if it has one, and otherwise, as on a page, by its wide gaps. */
export function cellsOfText(given: string): GridRecord[] {
  const text = given.replaceAll('\u00A0', ' ');
  const printed = isTyped(text);
  const table = printed ? undefined : recordsOf(text);
  if (table) return table;
  // A list of accounts has no dates or figures to tell its delimiter by, but its lines are alike.
  const lines = text.split('\n');
  const linesWith = (delimiter: string) => count(lines.slice(0, 60), (line) => line.includes(delimiter));
  const delimiter = best(DELIMITERS, linesWith)!;
  return !printed && linesWith(delimiter) * 2 > count(lines.slice(0, 60), (line) => line.trim())
    ? parse(prepared(text), delimiter)
    : lines.map(typedRecord);
}
