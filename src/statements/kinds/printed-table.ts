// A page keeps no empty cells. Where each of its cells stands puts it back under its header.
import { best, count } from '../counting.ts';
import { overlap, type Span } from '../draft.ts';
import type { GridRecord } from '../grid/cells.ts';
import { parseFigure } from '../values/figure.ts';
import { parseDate } from '../values/printed-date.ts';
import type { Contents } from './kind.ts';
import { type Columns, findHeader, isWords } from './table.ts';

/** A report's summary may fill the pages before its table. */
const HEADER_LINES = 200;
const TOP_ROWS = 60;

type Printed = GridRecord & { spans: Span[] };

const isMoney = (cell: string) => /[.,]\d\d\b/.test(cell) && !parseDate(cell) && parseFigure(cell, '.');

/** Two lines of labels as one. Those that stand over one another are one label. */
function stacked(upper: Printed, lower: Printed): Printed {
  const labels = lower.cells.map((text, at) => ({ text, ...lower.spans[at]! }));
  for (const [at, span] of upper.spans.entries()) {
    const under = labels.filter((label) => overlap(label, span) > 0);
    for (const label of under) label.text = `${upper.cells[at]} ${label.text}`;
    if (under.length === 0) labels.push({ text: upper.cells[at]!, ...span });
  }
  labels.sort((a, b) => a.x0 - b.x0);
  return { line: lower.line, cells: labels.map(({ text }) => text), spans: labels };
}

const asOneCell = ({ line, cells }: GridRecord) => ({ line, cells: [cells.join('  ')] });

function underHeader(header: Printed, { line, cells, spans }: Printed): GridRecord {
  // A page's number, a repeated header or the rest of a description.
  if (!cells.some(isMoney)) return asOneCell({ line, cells });
  if (cells.length === header.cells.length) return { line, cells };
  const placed = header.cells.map(() => '');
  for (const [at, span] of spans.entries()) {
    const column = best(placed.keys(), (index) => overlap(header.spans[index]!, span))!;
    placed[column] = `${placed[column]} ${cells[at]}`.trim();
  }
  return { line, cells: placed };
}

/** A file of pages or typed text as the table that best fits `columns`. Any other file has its cells already. */
export function inColumns(file: Contents, columns: Columns): Contents {
  if (!file.top[0]?.[0]?.spans) return file;
  const filled = () => file.sheets()[0]!.filter(({ cells }) => cells.some(Boolean)) as Printed[];
  const start = (file.form === 'pages' ? filled() : (file.top[0] as Printed[])).slice(0, HEADER_LINES);
  const isLabels = (record?: Printed) => record && isWords(record) && !record.cells.join().includes(':');
  const headers = start.flatMap((record, at) =>
    isLabels(record) && start.slice(at + 1, at + 4).some(({ cells }) => count(cells, isMoney) > 0)
      ? [record, ...(isLabels(start[at - 1]) ? [stacked(start[at - 1]!, record)] : [])]
      : [],
  );
  const header = findHeader([headers], columns)?.record as Printed | undefined;
  if (!header) return { ...file, top: [] };
  const isHeader = (record: Printed) => record.cells.join() === header.cells.join();
  const tabled = (records: Printed[]) => {
    // Each page may set its columns anew.
    let latest = header;
    return records.map((record, at) => {
      if (record.line === header.line) return header;
      if (record.line < header.line) return asOneCell(record);
      if (isLabels(record)) latest = [record, stacked(records[at - 1]!, record)].find(isHeader) ?? latest;
      return underHeader(latest, record);
    });
  };
  const top = tabled(start);
  return { ...file, top: [top.slice(0, top.indexOf(header) + TOP_ROWS)], sheets: () => [tabled(filled())] };
}
