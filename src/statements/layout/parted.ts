// Takes a block's lines apart by its columns, and says what each is: figures, a date, text or a summary.
import { count } from '../counting.ts';
import { CELL_GAP, cellsOf, type Line, textOf, type Token } from '../draft.ts';
import { currencyOf } from '../values/currency.ts';
import {
  anchorKindOf,
  isAlsoAName,
  isBalanceLine,
  isPlainTotal,
  isTotalLine,
} from '../vocabulary/balances.ts';
import { roleOf } from '../vocabulary/columns.ts';
import { isAsideHeading, sideOfHeading } from '../vocabulary/wording.ts';
import type { Block } from './blocks.ts';
import type { Columns } from './columns.ts';

/** A line, taken apart by the block's columns. */
export interface Parted {
  line: Line;
  date: Token | undefined;
  figures: (Token | undefined)[];
  words: Token[];
  kind: 'figures' | 'date' | 'text' | 'summary';
  /** It reads like a total, and stands like a row. */
  doubtful?: boolean;
}

/** The most lines that one entry has. */
export const MOST_LINES = 12;

function parted(line: Line, columns: Columns): Parted {
  const date = columns.dateOf(line);
  const figures = columns.figuresOf(line);
  const words = line.tokens.filter((token, index) => {
    if (token === date || figures.includes(token)) return false;
    if (date && line.tokens[index - 1] === date && /^\d\d?:\d\d(:\d\d)?$/.test(token.text)) return false;
    if (/^[⧫♦◆]$/.test(token.text)) return false;
    const ownCell = token.gap > CELL_GAP && (line.tokens[index + 1]?.gap ?? Infinity) > CELL_GAP;
    if (token.date && date && (ownCell || line.tokens[index - 1] === date || line.tokens[index + 1] === date))
      return false;
    return !(ownCell && (!/[\p{L}\d]/u.test(token.text) || currencyOf(token.text) !== undefined));
  });
  const figured = figures.some(Boolean);
  const firstFigure = line.tokens.find((token) => token.firm);
  const label = textOf(words.filter((word) => !word.date && (!firstFigure || word.x0 < firstFigure.x0)));
  const named =
    firstFigure &&
    !date &&
    (isTotalLine(label) || /^(opening|closing|carried)$/.test(anchorKindOf(label) ?? ''));
  const summary = ((figured || firstFigure) && isBalanceLine(label)) || named;
  return {
    line,
    date,
    figures,
    words,
    kind: summary ? 'summary' : figured ? 'figures' : date ? 'date' : 'text',
  };
}

/** In letter heights. */
export const distance = (a: Parted, b: Parted) =>
  a.line.page === b.line.page ? (b.line.y - a.line.y) / a.line.size : Infinity;

/** The heading that a line is, if it is one that says something about the rows below. */
export function headingOn({ tokens }: Line): string | undefined {
  if (tokens[0]!.date) return undefined;
  const text = textOf(cellsOf(tokens)[0]!.filter((token) => !token.figure));
  return text.split(' ').length <= 9 && (sideOfHeading(text, null) || isAsideHeading(text))
    ? text
    : undefined;
}

/** The sums that a document calls its new balance in its summary, above any line that starts with a date. */
export function newBalancesIn(lines: readonly Line[]): Set<number> {
  const summary = lines.slice(
    0,
    lines.findIndex(({ tokens }) => tokens[0]!.date && tokens.some(({ firm }) => firm)),
  );
  return new Set(
    summary.flatMap(({ tokens }) =>
      tokens.flatMap((token, at) =>
        token.firm && at > 1 && isAlsoAName(textOf(tokens.slice(at - 2, at))) ? [token.figure!.size] : [],
      ),
    ),
  );
}

/** `closings` are the document's `newBalancesIn`. */
export function partedLines({ lines }: Block, columns: Columns, closings: ReadonlySet<number>): Parted[] {
  // A label left over its column heads a new section of the same table.
  const all = lines
    .filter(({ tokens }) => tokens.length > 1 || roleOf(tokens[0]!.text) !== 'amount')
    .map((line) => parted(line, columns));
  const isRow = (line: Parted) => line.date && line.kind === 'figures';
  const [first, last] = [all.findIndex(isRow), all.findLastIndex(isRow)];
  const undatedRows = all.some(
    (line, at) =>
      at > first && line.kind === 'figures' && !line.date && (at < last || count(line.figures, Boolean) > 1),
  );
  const shape = ({ date }: Parted) => date!.text.replace(/\d+/g, '9').replace(/\p{L}+\.?/gu, 'a');
  const shapes = new Set(all.filter(isRow).map(shape));

  const awaitsFigures = (at: number) => {
    const next = all.slice(at + 1, at + MOST_LINES).find(({ kind }) => kind !== 'text');
    return next?.kind === 'figures' && !next.date;
  };
  const underRow = (at: number) =>
    all[at]!.kind === 'date' && at > 0 && isRow(all[at - 1]!) && !awaitsFigures(at);
  const secondDates = !undatedRows && count(all.keys(), underRow) > Math.max(1, count(all, isRow) * 0.7);

  return all.map((line, index): Parted => {
    // Each row's second line may start with its value date.
    if (secondDates && underRow(index) && line.words.length)
      return { ...line, kind: 'text', date: undefined, line: { ...line.line, tokens: line.words } };
    // A date by itself opens a row only if it is written as the rows' are: a page's heading may have one too.
    if (line.kind === 'date' && shapes.size && !shapes.has(shape(line)))
      return { ...line, kind: 'text', date: undefined, words: line.line.tokens };
    if (line.kind !== 'summary' || !line.figures.some(Boolean)) return line;
    // Shops have names such as "Total" and "New Balance". Among the rows, the arithmetic decides what they are.
    const label = textOf(line.words);
    const amid = index > first && index < last;
    const indented = line.line.tokens[0]!.x0 > (columns.dates?.x1 ?? 0);
    const next = all[index + 1];
    const wraps =
      next?.kind === 'text' &&
      distance(line, next) < 1.6 &&
      Math.abs(next.line.tokens[0]!.x0 - (line.words[0]?.x0 ?? 0)) < 1;
    const closedElsewhere =
      closings.size > 0 && !line.figures.some((token) => closings.has(token?.figure?.size ?? -1));
    if (isAlsoAName(label) && (wraps || (line.date && (amid || closedElsewhere))))
      return { ...line, kind: 'figures' };
    const shop =
      !line.date && (undatedRows || amid) && indented && !isBalanceLine(label) && !isPlainTotal(label);
    return shop ? { ...line, kind: 'figures', doubtful: true } : line;
  });
}
