// From positioned words, or plain text, to lines of words in reading order.
import { median, runsOf } from '../counting.ts';
import { cellsOf, type Line, spanOf, textOf, type Token } from '../draft.ts';
import type { GridRecord } from '../grid/cells.ts';
import type { Page, Word } from './page.ts';
import { withoutRules } from './rules.ts';

const middleOf = (word: Word) => word.line?.y ?? word.y + word.height / 2;
const sizeOf = (word: Word) => word.line?.size ?? word.height;

/** Joins the pieces in which a text layer stores one word, and drops a word printed twice to look bold. */
function wordsOf(row: readonly Word[], size: number): Token[] {
  const tokens: Token[] = [];
  let last: Word | undefined;
  for (const word of row) {
    const token = tokens.at(-1);
    const gap = token ? (word.x - token.x1) / size : Infinity;
    if (last?.text === word.text && word.x - last.x < Math.min(size, word.width) * 0.3) continue;
    const level = last && Math.abs(middleOf(last) - middleOf(word)) < size * 0.15;
    if (token && level && !word.line && gap < 0.1 && gap > -0.3) {
      token.text += word.text;
      token.x1 = word.x + word.width;
    } else
      tokens.push({
        text: word.text,
        x0: word.x,
        x1: word.x + word.width,
        gap: gap < -0.3 && !word.line ? 1 : gap,
      });
    last = word;
  }
  return tokens;
}

const leftToRight = (a: Word, b: Word) => a.x - b.x;

function pieceOfWord(word: Word, text: string, from: number): Word {
  const letter = word.width / word.text.length;
  return { ...word, text, x: word.x + from * letter, width: text.length * letter };
}

function rowsOf(words: readonly Word[]): Word[][] {
  let first: Word | undefined;
  return runsOf(
    words.toSorted((a, b) => middleOf(a) - middleOf(b)),
    (before, word) => {
      first ??= before;
      const apart = middleOf(word) - middleOf(first) > 0.5 * Math.min(sizeOf(word), sizeOf(first));
      if (apart) first = word;
      return apart;
    },
  );
}

export function linesOfPages(pages: readonly Page[]): Line[] {
  let at = 0;
  return pages.flatMap(({ words, width, height }, index) =>
    rowsOf(words).flatMap((printed): Line[] => {
      const { words: kept, ruled } = withoutRules(printed.toSorted(leftToRight), pieceOfWord);
      const row = kept.sort(leftToRight);
      if (!row.length) return [];
      const size = median(row.map(sizeOf))!;
      const tokens = wordsOf(row, size);
      const top = Math.min(...row.map((word) => word.y));
      const bottom = Math.max(...row.map((word) => word.y + word.height));
      const place = {
        page: index + 1,
        x: tokens[0]!.x0 / width,
        y: top / height,
        width: (tokens.at(-1)!.x1 - tokens[0]!.x0) / width,
        height: (bottom - top) / height,
      };
      return [
        { at: at++, page: index + 1, y: median(row.map(middleOf))!, size, tokens, source: { place }, ruled },
      ];
    }),
  );
}

/** Plain text is set as if typed: letters one unit wide and two high. */
const TYPED_SIZE = 2;

export function typedWords(text: string, left = 0): Token[] {
  let end = -Infinity;
  return Array.from(text.matchAll(/(?:(?!\.{3})\S)+|\.{3,}/g))
    .filter((found) => !found[0].startsWith('...'))
    .map(({ 0: word, index }) => {
      const gap = (index - end) / TYPED_SIZE;
      end = index + word.length;
      return { text: word, x0: left + index, x1: left + end, gap };
    });
}

export const typedLine = (at: number, tokens: Token[], line = at + 1): Line => ({
  at,
  page: 1,
  y: at * TYPED_SIZE * 1.1,
  size: TYPED_SIZE,
  tokens,
  source: { line },
});

export function linesOfText(text: string): Line[] {
  return text.split('\n').flatMap((line, at) => {
    const { words, ruled } = withoutRules(typedWords(line.replace(/[\t|]/g, '    ')), (word, text, from) => ({
      ...word,
      text,
      x0: word.x0 + from,
      x1: word.x0 + from + text.length,
    }));
    const tokens = words.map((word, index) => ({
      ...word,
      gap: (word.x0 - (words[index - 1]?.x1 ?? -Infinity)) / TYPED_SIZE,
    }));
    return tokens.length ? [{ ...typedLine(at, tokens), ruled }] : [];
  });
}

/** The lines as plain text, with cells set apart and a blank line between pages. */
export function plainText(lines: readonly Line[]): string {
  return runsOf(lines, (before, line) => before.page !== line.page)
    .map((page) => page.map((line) => cellsOf(line.tokens).map(textOf).join('   ')).join('\n'))
    .join('\n\n');
}

/** The lines as records of cells, numbered as in their plain text. */
export function recordsOfLines(lines: readonly Line[]): GridRecord[] {
  let line = 0;
  return lines.map(({ page, tokens }, at) => {
    line += at > 0 && lines[at - 1]!.page !== page ? 2 : 1;
    const cells = cellsOf(tokens);
    return { line, cells: cells.map(textOf), spans: cells.map(spanOf) };
  });
}
