// Rows out of sight are not drawn, so the browser cannot size a report's columns.
import { decimalsOf, formatAmount } from '../format/money.ts';
import { formatDate } from '../format/time.ts';
import { isDays, type Report } from './report.ts';

const LEAST_WORDS = { byMonth: 186, other: 172 };
const MOST_LABEL = 160;
/** A cell's padding, and what the first and the last have beyond it. */
const [PADDING, EDGE] = [13, 8];
const LONG_DAYS = Array.from({ length: 12 }, (_, month) => new Date(Date.UTC(2000, month, 28)).toJSON());

export const isByMonth = ({ columns }: Report) => columns.some(({ total }) => total);

/** Each column's least width, in the table's font. Months all get the same. */
export function leastWidths(report: Report): number[] {
  const { columns, lines, currency } = report;
  const pen = new OffscreenCanvas(0, 0).getContext('2d')!;
  pen.font = `600 ${isByMonth(report) ? 12 : 13}px ${getComputedStyle(document.body).fontFamily}`;
  // Figures are tabular, so every digit is as wide as a zero.
  const widthOf = (text: string) => Math.ceil(pen.measureText(text.replace(/\d/g, '0')).width) + PADDING;

  const widths = columns.map(({ title, kind }, place) => {
    if (kind === 'words') return LEAST_WORDS[isByMonth(report) ? 'byMonth' : 'other'];
    let [longest, lowest, highest] = ['', 0, 0];
    for (const { style, cells } of lines) {
      const cell = cells[place];
      if (typeof cell === 'number') [lowest, highest] = [Math.min(lowest, cell), Math.max(highest, cell)];
      else if (cell && style !== 'heading' && cell.length > longest.length) longest = cell;
    }
    const figures = [lowest, highest].map((figure) => formatAmount(figure, decimalsOf(currency)));
    const words = isDays(longest) ? LONG_DAYS.map(formatDate) : [longest];
    const width = Math.max(...[title, ...words, ...figures].map(widthOf));
    const edge = place === 0 || place === columns.length - 1 ? EDGE : 0;
    if (kind === 'label') return Math.min(width + edge, MOST_LABEL);
    return isByMonth(report) ? width + edge : Math.max(width + edge, 96);
  });
  if (!isByMonth(report)) return widths;
  return widths.fill(Math.max(...widths.slice(1, -1)), 1, -1);
}

/** Where the months do not all fit, they are widened so that a whole number do: half a figure would mislead. */
export function withWholeMonths(widths: number[], room: number): number[] {
  const [first = 0, month = 1] = widths;
  const between = room - first - (widths.at(-1) ?? 0);
  const shown = Math.floor(between / month);
  if (shown < 1 || shown >= widths.length - 2) return widths;
  const widened = Math.floor(between / shown);
  return [first + between - shown * widened, ...widths.slice(1, -1).fill(widened), ...widths.slice(-1)];
}
