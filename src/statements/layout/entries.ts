// Walks down a block and gathers its lines into entries: a date, figures, and a description of one line or more.
import { count, median } from '../counting.ts';
import {
  CELL_GAP,
  cellsOf,
  type Entry,
  type Line,
  overlap,
  type Section,
  textOf,
  type Token,
} from '../draft.ts';
import type { Place } from '../statement.ts';
import { currencyOf } from '../values/currency.ts';
import { anchorKindOf, isBalanceLine, isPlainTotal, isTotalLine } from '../vocabulary/balances.ts';
import { roleOf } from '../vocabulary/columns.ts';
import { isAsideHeading, sideOfHeading, sideOfMark } from '../vocabulary/wording.ts';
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

/** The lines of one entry; `main` has its figures. */
export interface Gathered {
  main: Parted;
  lines: Parted[];
  date: Token | undefined;
  heading: string | undefined;
  /** Something other than rows stands between it and the entry before. */
  detached: boolean;
}

const MOST_LINES = 12;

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

const distance = (a: Parted, b: Parted) =>
  a.line.page === b.line.page ? (b.line.y - a.line.y) / a.line.size : Infinity;

/** The heading that a line is, if it is one that says something about the rows below. */
export function headingOn({ tokens }: Line): string | undefined {
  if (tokens[0]!.date) return undefined;
  const text = textOf(cellsOf(tokens)[0]!.filter((token) => !token.figure));
  return text.split(' ').length <= 9 && (sideOfHeading(text, null) || isAsideHeading(text))
    ? text
    : undefined;
}

function partedLines({ lines }: Block, columns: Columns): Parted[] {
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
    if (/^new balance$/i.test(label) && (wraps || (amid && line.date))) return { ...line, kind: 'figures' };
    const shop =
      !line.date && (undatedRows || amid) && indented && !isBalanceLine(label) && !isPlainTotal(label);
    return shop ? { ...line, kind: 'figures', doubtful: true } : line;
  });
}

/**
 * Gives each line of figures its date, which may stand on an earlier line, and the text that goes with it.
 * `begun` and `waiting` are the lines of a row that a page break cut off from its figures.
 */
export function gather(
  block: Block,
  columns: Columns,
  begun: Parted[],
): { gathered: Gathered[]; unread: Line[]; waiting: Parted[] } {
  const lines = partedLines(block, columns);
  const rows = lines.filter((line) => line.kind === 'figures' || line.kind === 'date');
  const textLeft = median(rows.flatMap((row) => row.words[0]?.x0 ?? [])) ?? 0;
  const indented = ({ line }: Parted) =>
    line.tokens[0]!.x0 > Math.min(textLeft - line.size, columns.dates?.x1 ?? 0);
  const datesFollow =
    rows.length % 2 === 0 &&
    !begun.length &&
    rows.every((row, index) => (index % 2 ? row.kind === 'date' : !row.date));
  // Where no text runs on below a row's figures, the figures stand on a row's last line.
  const runsOn = count(
    lines.keys(),
    (at) =>
      lines[at]!.kind === 'text' &&
      lines[at - 1]?.kind === 'figures' &&
      lines[at + 1]?.date &&
      indented(lines[at]!),
  );
  const figuresLast = !datesFollow && count(rows, (row) => row.kind === 'date') > runsOn * 3;

  const gathered: Gathered[] = [];
  const unread: Line[] = [];
  let waiting = begun;
  let heading: string | undefined;
  let detached = false;
  let open: Gathered | undefined;
  const abandon = () => {
    if (waiting[0]?.kind === 'date' && waiting[0].words.length > 0 && waiting[0].words.length < 16)
      unread.push(waiting[0].line);
    waiting = [];
  };

  for (const [index, line] of lines.entries()) {
    const next = lines[index + 1];
    if (line.kind === 'figures') {
      if (line.date && waiting[0]?.date) abandon();
      const lead =
        waiting[0]?.date || (waiting.length && distance(waiting.at(-1)!, line) < (figuresLast ? 2.5 : 1.8))
          ? waiting
          : [];
      open = { main: line, lines: [...lead, line], date: line.date ?? lead[0]?.date, heading, detached };
      gathered.push(open);
      [waiting, heading, detached] = [[], undefined, false];
    } else if (line.kind === 'date' && datesFollow && open) {
      open.date = line.date;
      open.lines.push(line);
    } else if (line.kind === 'date') {
      abandon();
      [waiting, open] = [[line], undefined];
    } else if (line.kind === 'summary') {
      // The date of an opening line goes for the rows below it.
      if (line.date && !gathered.length) waiting = [{ ...line, words: [] }];
      if (anchorKindOf(textOf(line.words)) === 'opening' && gathered.length) heading = '';
      [open, detached] = [undefined, true];
    } else {
      const last = open?.lines.at(-1);
      const gap = last ? distance(last, line) : Infinity;
      const wraps = (columns.dates ? indented(line) : true) && line.line.tokens.length < 25;
      const title = headingOn(line.line);
      const leadsNext =
        next?.kind === 'figures' &&
        distance(line, next) < (figuresLast && !next.date ? 2.5 : Math.min(gap * 0.75, 1.5));
      if (title && !waiting[0]?.date && (gap > 1.9 || !wraps || !columns.dates)) {
        [heading, open, waiting, detached] = [title, undefined, [], true];
      } else if (waiting[0]?.date) {
        if (wraps && waiting.length < MOST_LINES) waiting.push(line);
      } else if (
        wraps &&
        open &&
        !leadsNext &&
        gap < 1.9 &&
        open.lines.length < MOST_LINES &&
        (columns.dates || next?.date)
      ) {
        open.lines.push(line);
      } else {
        if (!wraps && !leadsNext) detached = true;
        [open, waiting] = [undefined, wraps && columns.dates ? [line] : []];
      }
    }
  }
  const left = waiting[0]?.kind === 'date' ? waiting : [];
  if (left.some(({ words }) => words.some(({ text }) => /\d[.,]\w\w\b/.test(text)))) abandon();
  return { gathered, unread, waiting: left };
}

function placeOf({ main, lines }: Gathered): Place | undefined {
  const page = main.line.source.place?.page;
  const places = lines.flatMap(({ line }) =>
    page && line.source.place?.page === page ? [line.source.place] : [],
  );
  if (!page) return undefined;
  const x = Math.min(...places.map((place) => place.x));
  const y = Math.min(...places.map((place) => place.y));
  const round = (value: number) => Math.round(value * 1e4) / 1e4;
  return {
    page,
    x: round(x),
    y: round(y),
    width: round(Math.max(...places.map((place) => place.x + place.width)) - x),
    height: round(Math.max(...places.map((place) => place.y + place.height)) - y),
  };
}

/** The entry that gathered lines make. Its date is its own, or null. */
export function entryOf(found: Gathered, block: Block, columns: Columns, section: Section): Entry {
  const { main, lines, date } = found;
  const checks = block.header.find(
    (cell) => cell.role === 'check' || /^(number|no\.?|#)$/i.test(textOf(cell.words)),
  );
  const check =
    checks && main.words.find((word) => /^\d{2,10}\W?$/.test(word.text) && overlap(word, checks) > 0);
  const marks = cellsOf(main.words).filter((cell) => cell.length === 1 && sideOfMark(cell[0]!.text));
  const mark = marks
    .flat()
    .findLast((word) =>
      block.header.some(
        (cell) => (cell.role === 'type' || cell.role === 'amount') && overlap(cell, word) > 0,
      ),
    );
  const text = textOf(lines.flatMap((line) => line.words).filter((word) => word !== check && word !== mark));
  const checkNumber = check?.text.replace(/\D/g, '');
  const inDatePlace = (word: Token) =>
    columns.dates
      ? overlap(word, columns.dates) > 0
      : word === main.line.tokens[0] && /\d[-/.]/.test(word.text);
  const stray = !date && main.words.find((word) => inDatePlace(word) && /\d/.test(word.text));
  const place = placeOf(found);
  return {
    at: main.line.at,
    date: date?.date ?? null,
    ...(stray && { badDate: stray.text }),
    description: checkNumber && !/\p{L}/u.test(text) ? `Check ${checkNumber}` : text,
    figures: main.figures.map((token) => token?.figure),
    ...(mark && { side: sideOfMark(mark.text) }),
    section,
    extras: {
      ...(checkNumber && { checkNumber }),
      ...(place ? { place } : { line: lines[0]!.line.source.line }),
    },
  };
}
