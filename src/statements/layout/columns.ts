// Finds where a block's dates and figures stand, and which label of its header each column of figures is under.
import { best, count, median, runsOf } from '../counting.ts';
import { CELL_GAP, type Line, overlap, type Span, type Table, textOf, type Token } from '../draft.ts';
import { isMoneyRole, roleOf } from '../vocabulary/columns.ts';
import type { Block, HeaderCell } from './blocks.ts';

export interface Columns {
  labels: Table['columns'];
  dateOf(line: Line): Token | undefined;
  /** The line's figures, by column. */
  figuresOf(line: Line): (Token | undefined)[];
  /** Where the dates stand, if positions mean anything. */
  dates?: Span;
}

const MOST_COLUMNS = 10;

/** Groups spans that one vertical line passes through, fullest first. A stray wide one cannot join two columns. */
export function stacks(all: readonly Span[]): (Span & { size: number })[] {
  const found: (Span & { size: number })[] = [];
  for (let spans = all; spans.length && found.length < MOST_COLUMNS;) {
    const edges = spans
      .flatMap(({ x0, x1 }) => [[x0, 1] as const, [x1, -1] as const])
      .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    let depth = 0;
    const [x] = best(edges, ([, step]) => (depth += step))!;
    const hit = spans.filter(({ x0, x1 }) => x0 <= x && x <= x1);
    const stack = {
      x0: median(hit.map(({ x0 }) => x0))!,
      x1: median(hit.map(({ x1 }) => x1))!,
      size: hit.length,
    };
    found.push(stack);
    spans = spans.filter((span) => overlap(span, stack) < 0 && !(span.x0 <= x && x <= span.x1));
  }
  return found.sort((a, b) => a.x0 - b.x0);
}

/** Whether a token opens a cell, rather than standing in the midst of a description. */
function opensCell(tokens: readonly Token[], index: number): boolean {
  const before = tokens[index - 1];
  return !before || tokens[index]!.gap > CELL_GAP || before.date !== undefined || before.firm === true;
}

/** A line's first date that is not part of a description, and the one right after it. */
function leadingDates({ tokens }: Line): Token[] {
  const at = tokens.findIndex(
    (token, index) =>
      token.date && (opensCell(tokens, index) || (index === 1 && tokens[0]!.text.length < 10)),
  );
  return at < 0 ? [] : tokens.slice(at, at + 2).filter((token) => token.date);
}

function labelsOf(spans: readonly Span[], header: readonly HeaderCell[], size: number): Table['columns'] {
  const over = spans.map((span) =>
    best(
      header.filter((cell) => overlap(cell, span) > 0),
      (cell) => overlap(cell, span) + (isMoneyRole(cell.role) ? size * 2 : 0),
    ),
  );
  // Figures set right under a label set left, or the other way round, may miss it altogether.
  const cells = spans.map((span, index) => {
    if (over[index]?.role) return over[index];
    const free = (cell?: HeaderCell) =>
      cell && isMoneyRole(cell.role) && !over.includes(cell) ? cell : undefined;
    return (
      over[index] ??
      free(header.findLast((cell) => cell.x1 <= span.x0)) ??
      free(header.find((cell) => cell.x0 >= span.x1))
    );
  });
  return cells.map((cell, index) => {
    const sharing = spans.filter((_, other) => cells[other] === cell);
    const own =
      cell?.words.filter((word) => best(sharing, (span) => overlap(span, word)) === spans[index]) ?? [];
    const under = textOf(own.filter((word) => overlap(word, spans[index]!) > -size));
    const label = [textOf(own), under].find((text) => isMoneyRole(roleOf(text))) ?? textOf(own);
    return { label, role: roleOf(label) };
  });
}

/** The lines from a little before each page's first date to a little past its last: the table, without what surrounds it. */
function bodyOf(lines: readonly Line[], isDated: (line: Line) => unknown, headed: boolean): Line[] {
  return runsOf(lines, (a, b) => a.page !== b.page).flatMap((page) => {
    const follows = (at: number) =>
      at > 0 && at < page.length && page[at]!.y - page[at - 1]!.y < page[at]!.size * 2.6;
    let [first, end] = [page.findIndex(isDated), page.findLastIndex(isDated) + 1];
    while (headed && follows(first)) first--;
    while (follows(end)) end++;
    return first < 0 ? [] : page.slice(first, end);
  });
}

/** Columns by where things stand on the page. `whole` lets plain integers form a column. */
export function columnsByPosition({ header, lines }: Block, whole: boolean): Columns {
  const dated = stacks(lines.flatMap(leadingDates));
  const fullest = Math.max(...dated.map((stack) => stack.size));
  const labelled = dated.find(
    (stack) =>
      stack.size >= fullest * 0.3 && header.some((cell) => cell.role === 'date' && overlap(cell, stack) > 0),
  );
  const dates = labelled ?? dated.find((stack) => stack.size >= fullest * 0.3);
  const pairs = lines.map(leadingDates).filter((pair) => pair.length === 2);
  const firstOfTwo = dates && count(pairs, ([first]) => overlap(first!, dates) > 0) * 2 > pairs.length;
  const dateOf = (line: Line) => {
    if (!dates) return undefined;
    const at = line.tokens.findIndex((token) => token.date && overlap(token, dates) > 0);
    // A line that lacks its first cell may have moved left, so that its second date stands under the others' first.
    const moved = at > 0 && firstOfTwo && line.tokens[at - 1]!.date && !line.tokens[at + 1]?.date;
    const inColumn = line.tokens[moved ? at - 1 : at];
    return inColumn ?? (line.tokens[0]!.date && line.tokens[0]!.x0 < dates.x1 ? line.tokens[0] : undefined);
  };

  const underMoney = (token: Span) =>
    header.some((cell) => isMoneyRole(cell.role) && overlap(cell, token) > 0);
  const body = dates ? bodyOf(lines, dateOf, header.length > 0) : lines.slice(0, 12);
  const figures = body.flatMap(({ tokens }) =>
    tokens.filter((token, index) => {
      const alone = opensCell(tokens, index) && (tokens[index + 1]?.gap ?? Infinity) > CELL_GAP;
      if (!token.firm) return token.figure && alone && underMoney(token) && (whole || token.text.length < 8);
      return opensCell(tokens, index) || (index === tokens.length - 1 && underMoney(token));
    }),
  );
  // A sum within descriptions has words above and below it; a column of figures has none.
  const words = body.flatMap(({ tokens }) =>
    tokens.filter((token) => !token.figure && /\p{L}{2}/u.test(token.text)),
  );
  const spans = stacks(figures).filter(
    (stack) =>
      underMoney(stack) ||
      count(words, (word) => overlap(word, stack) > (stack.x1 - stack.x0) / 4) <= stack.size,
  );

  function figuresOf({ tokens, size }: Line): (Token | undefined)[] {
    const found: (Token | undefined)[] = spans.map(() => undefined);
    for (const [index, token] of tokens.entries()) {
      const span = token.figure && best(spans, (column) => overlap(column, token));
      if (!span || overlap(span, token) <= 0) continue;
      const closes = (tokens[index + 1]?.gap ?? Infinity) > CELL_GAP || tokens[index + 1]!.firm;
      const flush = Math.abs(token.x1 - span.x1) < size;
      const stands = token.firm
        ? opensCell(tokens, index) || (closes && flush)
        : opensCell(tokens, index) &&
          closes &&
          (flush || Math.abs(token.x0 - span.x0) < size) &&
          !/^0\d|\d{8}/.test(token.text);
      if (stands) found[spans.indexOf(span)] = token;
    }
    return found;
  }
  return { labels: labelsOf(spans, header, lines[0]?.size ?? 0), dateOf, figuresOf, dates };
}

/** The run of figures that ends a line or, failing that, the one that follows its date. */
function runOfFigures({ tokens }: Line): Token[] {
  const isMoney = (token: Token, index: number) =>
    token.firm ||
    (token.figure &&
      (token.figure.mark ||
        token.figure.currency !== undefined ||
        token.figure.places === 1 ||
        (index > 1 && index === tokens.length - 1 && token.gap > CELL_GAP && token.text.length < 7)));
  const kept = tokens.filter((token, index) => isMoney(token, index) || !/^[-–—]$/.test(token.text));
  const run = kept.slice(kept.findLastIndex((token, index) => !isMoney(token, index)) + 1);
  // A bare number before the amount belongs to the description.
  const start = run.findIndex((token) => token.firm);
  if (run.length) return run.slice(Math.max(start, 0)).slice(-3);
  return tokens[0]!.date && tokens[1]?.firm ? [tokens[1]] : [];
}

/** Columns by the order of a line's figures alone, for text that has lost its layout. */
export function columnsByOrder({ header, lines }: Block): Columns {
  const width = lines.reduce((most, line) => Math.max(most, runOfFigures(line).length), 0);
  const money = header.filter((cell) => isMoneyRole(cell.role));
  const full =
    count(lines, (line) => runOfFigures(line).length === width) * 2 >
    count(lines, (line) => runOfFigures(line).length);
  const labels = Array.from({ length: width }, (_, index): Table['columns'][number] => {
    const cell = money.length === width && full ? money[index] : undefined;
    if (cell) return { label: textOf(cell.words), role: cell.role };
    const balance = index === 1 && money.at(-1)?.role === 'balance';
    return { label: '', role: balance ? 'balance' : null };
  });
  const dateOf = ({ tokens }: Line) =>
    tokens[0]!.date
      ? tokens[0]
      : tokens[1]?.date && /^(?:\W+|\d+\W?|\p{L}{2,9},?)$/u.test(tokens[0]!.text) && tokens.length > 3
        ? tokens[1]
        : undefined;
  return { labels, dateOf, figuresOf: runOfFigures };
}
