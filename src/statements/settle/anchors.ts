// The balances and totals that a document states outside its rows.
import { CELL_GAP, cellsOf, type Line, overlap, spanOf, textOf, type Token } from '../draft.ts';
import type { Figure } from '../values/figure.ts';
import type { PrintedDate } from '../values/printed-date.ts';
import { type AnchorKind, anchorKindOf, markInLabel } from '../vocabulary/balances.ts';
import { fold } from '../vocabulary/fold.ts';

export interface Anchor {
  kind: AnchorKind;
  figure: Figure;
  at: number;
  date?: PrintedDate;
}

/** More words than this make a sentence that mentions a balance, not a label. */
const LABEL_WORDS = 10;

function kindOfWords(tokens: readonly Token[]): AnchorKind | null {
  const words = tokens.filter((token) => !token.date && /\p{L}/u.test(token.text));
  return words.length <= LABEL_WORDS ? anchorKindOf(textOf(words)) : null;
}

/** The label in the cells just before a figure. Boxes stand side by side, so cells further left are another's. */
function kindBefore(label: readonly Token[]): AnchorKind | null {
  const cells = cellsOf(label).filter((cell) =>
    /\p{L}{3}|[^ -~]|^[bc] [fd]$/u.test(fold(textOf(cell.filter((token) => !token.date)))),
  );
  const kinds = [kindOfWords(cells.at(-1) ?? []), kindOfWords(cells.slice(-2).flat())];
  return kinds[0] === 'balance'
    ? (kinds[1] ?? kinds[0])
    : (kinds[0] ?? (/^\S+( \S+)?$/.test(textOf(cells.at(-1) ?? [])) ? kinds[1]! : null));
}

/** The words that stand over a token in up to three lines, as in a box of labels above values. */
export function captionOf(prose: readonly Line[], index: number, token: Token): Token[] {
  const caption: Token[] = [];
  for (let above = index - 1; above >= Math.max(0, index - 3); above--) {
    const [line, below] = [prose[above]!, prose[above + 1]!];
    if (line.page !== below.page || below.at - line.at > 2 || below.y - line.y > below.size * 3) break;
    const cell = cellsOf(line.tokens).find((words) => overlap(spanOf(words), token) > 0);
    if (cell?.some((word) => word.firm)) break;
    if (cell) caption.unshift(...cell);
  }
  return caption;
}

/** Lines this near, in letter heights, are of one label. */
const WRAPPED = 1.5;

/** A label that wraps onto the line above its figure, the line below, or both, and only so says which end it is. */
function wrappedLabel(prose: readonly Line[], index: number, own: readonly Token[], figure: Token) {
  const line = prose[index]!;
  const ownCell = cellsOf(own).at(-1) ?? [];
  const partOn = (other: Line | undefined) => {
    if (other?.page !== line.page || Math.abs(other.y - line.y) > line.size * WRAPPED) return [];
    const cells = cellsOf(
      other.tokens.filter((token) => token.x1 <= figure.x0 || overlap(token, figure) > 0),
    );
    const at = ownCell.length
      ? cells.findIndex((cell) => overlap(spanOf(cell), spanOf(ownCell)) > 0)
      : cells.length - 1;
    // Words with a figure of their own are another label.
    return at < 0 ||
      cells
        .slice(at)
        .flat()
        .some((token) => token.firm)
      ? []
      : cells[at]!;
  };
  const [above, below] = [partOn(prose[index - 1]), partOn(prose[index + 1])];
  const isEnd = (words: readonly Token[]) => /^(opening|closing)$/.test(kindOfWords(words) ?? '');
  if (isEnd(below) || (ownCell.length ? isEnd(above) : !above.length)) return undefined;
  return [
    [...above, ...ownCell],
    [...ownCell, ...below],
    [...above, ...ownCell, ...below],
  ].some(isEnd)
    ? [...above, ...ownCell, ...below]
    : undefined;
}

const isSum = ({ figure, firm, gap }: Token) =>
  figure &&
  (firm ||
    (gap > CELL_GAP / 2 &&
      (figure.currency !== undefined || figure.mark.endsWith('r') || figure.places === 1)));

export function anchorsIn(prose: readonly Line[]): Anchor[] {
  return prose.flatMap(({ tokens, at }, index) => {
    const anchors: Anchor[] = [];
    let start = 0;
    let kind: AnchorKind | null = null;
    let date: PrintedDate | undefined;
    for (const [position, token] of tokens.entries()) {
      if (!isSum(token)) continue;
      const label = tokens.slice(start, position);
      const follows = start > 0 && !label.some((word) => /\p{L}{2}/u.test(word.text));
      start = position + 1;
      if (!follows) [kind, date] = [kindBefore(label), label.findLast((word) => word.date)?.date];
      const caption =
        (kind && kind !== 'total') || token.gap <= CELL_GAP ? [] : captionOf(prose, index, token);
      const above = kindOfWords(caption) ?? kindOfWords(cellsOf(caption).at(-1) ?? []);
      const plain = kind ?? above;
      const wrapped = !follows && (!plain || plain === 'balance') && wrappedLabel(prose, index, label, token);
      const found = wrapped ? kindOfWords(wrapped) : plain;
      if (!found) continue;
      const figure: Figure = { ...token.figure!, mark: token.figure!.mark || markInLabel(textOf(label)) };
      const anchor = {
        kind: found,
        figure,
        at,
        date: date ?? (wrapped || caption).find((word) => word.date)?.date,
      };
      // Of several figures after one label, the last stands in the balance column.
      if (follows && kind) anchors.unshift(anchor);
      else anchors.push(anchor);
    }
    return anchors;
  });
}
