// Cuts a document at its table headers. A block runs on over later pages until the next header.
import { count, median, runsOf } from '../counting.ts';
import { cellsOf, type Line, overlap, type Span, spanOf, textOf, type Token } from '../draft.ts';
import { isDateRole, isMoneyRole, type Role, roleOf } from '../vocabulary/columns.ts';

export interface HeaderCell extends Span {
  words: Token[];
  role: Role | null;
}

export interface Block {
  header: HeaderCell[];
  /** The lines just above the header, nearest first: its heading is among them. */
  above: Line[];
  lines: Line[];
}

export const cellOf = (words: Token[]): HeaderCell => ({
  x0: Math.min(...words.map((word) => word.x0)),
  x1: Math.max(...words.map((word) => word.x1)),
  words,
  role: roleOf(textOf(words)),
});

const onlyWords = (line: Line) =>
  line.tokens.length <= 30 && !line.tokens.some((token) => token.date || token.firm);

function headsATable(cells: readonly HeaderCell[]): boolean {
  const roles = cells.map((cell) => (cell.words.length <= 7 ? cell.role : null));
  const money = count(roles, isMoneyRole);
  const others = count(roles, (role) => isDateRole(role) || role === 'description' || role === 'payee');
  // Two phrases of a footer may each hold a word of the vocabulary.
  const plain = roles.some(isDateRole) || money + others > 2 || cells.every((cell) => cell.words.length <= 2);
  // A box of labels over balances heads no table.
  const box = !others && (money < 3 || count(roles, (role) => role === 'balance') !== 1);
  // Many a title has the word "fees" in it.
  const sums = cells.some(
    ({ words }, at) => isMoneyRole(roles[at]!) && (roles[at] !== 'fee' || words.length === 1),
  );
  return sums && !box && plain && count(roles, Boolean) * 2 >= cells.length;
}

/** The line's cells if it is a header. Labels parted by single spaces are tried word by word. */
function headerOn(line: Line): HeaderCell[] | undefined {
  if (!onlyWords(line) || line.tokens.length < 2) return undefined;
  const cells = cellsOf(line.tokens).map(cellOf);
  if (headsATable(cells)) return cells;
  if (line.tokens.length > 12 || !line.tokens.slice(0, 3).some((word) => isDateRole(roleOf(word.text))))
    return undefined;
  const words = line.tokens.map((word) => cellOf([word]));
  return headsATable(words) && count(words, (word) => word.role) >= words.length * 0.6 ? words : undefined;
}

/** Whether a line next to a header is a further line of it, and not a heading or the first row. */
function extendsHeader(line: Line | undefined, from: Line, header: readonly HeaderCell[]): line is Line {
  if (
    !line ||
    line.ruled ||
    line.page !== from.page ||
    Math.abs(line.y - from.y) > from.size * 1.7 ||
    !onlyWords(line)
  )
    return false;
  const cells = cellsOf(line.tokens).map(cellOf);
  if (cells.some((cell) => cell.words.length > 4) || line.tokens.some((token) => token.figure)) return false;
  if (cells.length > 1)
    return cells.some((cell) => cell.role !== null || cell.words[0]!.text.startsWith('('));
  const overMoney = header.some((cell) => isMoneyRole(cell.role) && overlap(cell, cells[0]!) > 0);
  return (
    isDateRole(cells[0]!.role) ||
    (cells[0]!.x0 > header[0]!.x1 && (overMoney || cells[0]!.x0 > header.at(-1)!.x1))
  );
}

/** Cells that stand over each other are one label. */
function stacked(lines: readonly Line[]): HeaderCell[] {
  const cells: HeaderCell[] = [];
  for (const words of lines.flatMap((line) => cellsOf(line.tokens))) {
    const over = cells.findIndex((cell) => overlap(cell, spanOf(words)) > 0);
    if (over < 0) cells.push(cellOf(words));
    else cells[over] = cellOf([...cells[over]!.words, ...words]);
  }
  return cells.sort((a, b) => a.x0 - b.x0);
}

/** The cells of a header that neither of its two lines makes by itself. */
function headerOver(line: Line, next: Line | undefined): HeaderCell[] | undefined {
  const several = (each: Line) => onlyWords(each) && cellsOf(each.tokens).length > 1;
  if (!next || !several(line) || !several(next) || !extendsHeader(next, line, [])) return undefined;
  const cells = stacked([line, next]);
  return headsATable(cells) && !headerOn(next) ? cells : undefined;
}

const shifted = (line: Line, tokens: readonly Token[], by: number): Line => ({
  ...line,
  tokens: tokens.map((token) => ({ ...token, x0: token.x0 - by, x1: token.x1 - by })),
});

/** Sets tables that stand side by side, under a header that repeats itself, into one. */
function unfolded(block: Block): Block {
  const { header } = block;
  const label = (cell: HeaderCell) => textOf(cell.words).toLowerCase();
  const starts = header.flatMap((cell, index) => (label(cell) === label(header[0]!) ? [index] : []));
  const panel = header.slice(0, starts[1]);
  if (starts.length < 2 || !panel.some((cell) => isMoneyRole(cell.role))) return block;
  const edges = starts.map((index) =>
    index ? (header[index - 1]!.x1 + 3 * header[index]!.x0) / 4 : -Infinity,
  );
  const panelOf = (token: Token) => edges.findLastIndex((edge) => (token.x0 + token.x1) / 2 > edge);
  const lines = block.lines.flatMap((line) => {
    const parts = runsOf(line.tokens, (a, b) => panelOf(a) !== panelOf(b));
    if (!parts.every((part) => part.some((token) => token.date))) return [line];
    return parts.map((part) => shifted(line, part, header[starts[panelOf(part[0]!)]!]!.x0 - header[0]!.x0));
  });
  return { ...block, header: panel, lines };
}

/** Moves later pages so that their dates stand under the first page's: margins differ, and scans drift. */
function aligned(block: Block): Block {
  let margin: number | undefined;
  const lines = runsOf(block.lines, (a, b) => a.page !== b.page).flatMap((page) => {
    const rows = page.filter(({ tokens }) => tokens[0]!.date && tokens.some((token) => token.firm));
    const left = median(rows.map(({ tokens }) => tokens[0]!.x0));
    margin ??= left;
    const by = left === undefined ? 0 : left - margin!;
    const moved = Math.abs(by) > page[0]!.size / 2 && Math.abs(by) < page[0]!.size * 8;
    return moved ? page.map((line) => shifted(line, line.tokens, by)) : page;
  });
  return { ...block, lines };
}

export function blocksOf(lines: readonly Line[]): Block[] {
  const blocks: Block[] = [{ header: [], above: [], lines: [] }];
  for (let at = 0; at < lines.length; at++) {
    const open = blocks.at(-1)!.lines;
    const cells = headerOn(lines[at]!) ?? headerOver(lines[at]!, lines[at + 1]);
    if (!cells) {
      open.push(lines[at]!);
      continue;
    }
    const stack = [lines[at]!];
    while (stack.length < 3 && extendsHeader(open.at(-1), stack[0]!, cells)) stack.unshift(open.pop()!);
    while (stack.length < 4 && extendsHeader(lines[at + 1], stack.at(-1)!, cells)) stack.push(lines[++at]!);
    const above = open
      .slice(-3)
      .reverse()
      .filter((line) => line.page === stack[0]!.page);
    blocks.push({ header: stack.length > 1 ? stacked(stack) : cells, above, lines: [] });
  }
  return blocks.map(unfolded).map(aligned);
}
