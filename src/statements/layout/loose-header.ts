// A header whose labels do not stand over their figures still names them in order.
import { type Line, overlap, type Span, textOf, type Token } from '../draft.ts';
import { isMoneyRole, roleOf } from '../vocabulary/columns.ts';
import { type Block, cellOf, type HeaderCell } from './blocks.ts';
import { stacks } from './columns.ts';

/** The sums with which a dated line ends. */
function closingSums({ tokens }: Line): Token[] {
  return tokens.some((token) => token.date)
    ? tokens.slice(tokens.findLastIndex((token) => !token.firm) + 1)
    : [];
}

/** A cell's labels of money, where single spaces part several, and what is left of it. */
function labelsIn(cell: HeaderCell): HeaderCell[] {
  const labels: Token[][] = [];
  for (const word of cell.words) {
    const last = labels.at(-1);
    const [before, own] = [last && roleOf(textOf(last)), roleOf(word.text)];
    // "Debit amount" and "Paid out" are one label each.
    const starts =
      before &&
      (isMoneyRole(own)
        ? own !== 'amount' || !isMoneyRole(before)
        : isMoneyRole(before) && /^\p{L}/u.test(word.text));
    if (!last || starts) labels.push([word]);
    else last.push(word);
  }
  return labels.map(cellOf);
}

function movedOver(cell: HeaderCell, { x0, x1 }: Span): HeaderCell {
  const width = (x1 - x0) / cell.words.length;
  return cellOf(cell.words.map((word, at) => ({ ...word, x0: x0 + at * width, x1: x0 + (at + 1) * width })));
}

function fitted(header: readonly HeaderCell[], lines: readonly Line[]): HeaderCell[] | undefined {
  const sums = lines.flatMap(closingSums);
  const under = (cell: HeaderCell, span: Span) => overlap(cell, span) > 0;
  const spans = stacks(sums);
  const money = (cells: readonly HeaderCell[]) => cells.filter((cell) => isMoneyRole(cell.role));
  if (spans.every((span) => money(header).some((cell) => under(cell, span)))) return undefined;
  const cells = [header, header.flatMap((cell) => (isMoneyRole(cell.role) ? labelsIn(cell) : [cell]))].find(
    (each) => money(each).length === spans.length,
  );
  if (!cells || spans.length < 2) return undefined;
  // The labels must close the header, as the sums close the lines.
  const first = cells.indexOf(money(cells)[0]!);
  if (cells.slice(first).some(({ role }) => role && !isMoneyRole(role))) return undefined;
  const words = cells.slice(0, first).filter((cell) => cell.x1 < spans[0]!.x0);
  return [...words, ...money(cells).map((cell, at) => movedOver(cell, spans[at]!))];
}

/** Moves such labels over their figures. A page may use one column only, so blocks under one header go together. */
export function withFittedHeaders(blocks: readonly Block[]): Block[] {
  const key = ({ header }: Block) =>
    header.map((cell) => `${textOf(cell.words)} ${Math.round(cell.x0)}`).join();
  const headers = new Map(
    Array.from(Map.groupBy(blocks, key), ([label, alike]) => [
      label,
      label
        ? fitted(
            alike[0]!.header,
            alike.flatMap((block) => block.lines),
          )
        : undefined,
    ]),
  );
  return blocks.map((block) => ({ ...block, header: headers.get(key(block)) ?? block.header }));
}
