// The words of a PDF page's own text, with their positions on the upright page.
import { type PDFPageProxy, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { best, count, sum } from '../statements/counting.ts';
import type { Page, Word } from '../statements/layout/page.ts';

export interface TextLayer extends Page {
  /** The degrees by which the page is turned, beyond its own rotation, for its text to stand upright. */
  turn: number;
}

/** Text further than this from level, in degrees, is a watermark or a note in the margin. */
const LEVEL = 4;

/** A text layer gives the width of a run, not of its letters. These are about those of most typefaces. */
function widthOf(letter: string): number {
  if (" .,:;'|!iljtfI/()".includes(letter)) return 0.28;
  if (letter === '-' || letter === 'r') return 0.34;
  return letter > '\u2e80' ? 1 : letter >= 'A' && letter <= 'Z' ? 0.67 : 0.55;
}

function wordsOfRun(text: string, box: Omit<Word, 'text'>, even: boolean): Word[] {
  if (!/\s|\.{3}/.test(text)) return [{ text, ...box }];
  const edges = [0];
  for (let at = 0; at < text.length; at++) edges.push(edges[at]! + (even ? 1 : widthOf(text[at]!)));
  const unit = box.width / edges.at(-1)!;
  return Array.from(
    text.replace(/\.{3,}/g, (dots) => ' '.repeat(dots.length)).matchAll(/\S+/g),
    ({ 0: word, index }) => ({
      ...box,
      text: word,
      x: box.x + edges[index]! * unit,
      width: (edges[index + word.length]! - edges[index]!) * unit,
    }),
  );
}

export async function textLayerOf(page: PDFPageProxy): Promise<TextLayer> {
  const { items, styles } = await page.getTextContent();
  const runs = items.flatMap((item) => ('str' in item && item.str.trim() ? [item] : []));
  const under = (turn: number) => {
    const { transform, width, height } = page.getViewport({ scale: 1, rotation: (page.rotate + turn) % 360 });
    const level = runs
      .map((run) => ({ run, matrix: Util.transform(transform, run.transform) as number[] }))
      .filter(({ matrix }) => Math.abs(Math.atan2(matrix[1]!, matrix[0]!)) < (LEVEL * Math.PI) / 180);
    return { turn, width, height, level };
  };
  const upright = under(0);
  const { turn, width, height, level } =
    upright.level.length * 2 >= runs.length
      ? upright
      : best([upright, ...[90, 180, 270].map(under)], (found) =>
          sum(found.level, ({ run }) => run.str.length),
        )!;

  const words = level.flatMap(({ run, matrix: [, , c, d, x, baseline] }) => {
    const tall = Math.hypot(c!, d!);
    // A font may be drawn at any size and scaled back; then only the letters' width tells how large it looks.
    const letter = run.width / run.str.length;
    const size = tall > letter * 8 || tall < letter / 4 ? letter * 2 || tall : tall;
    const box = { x: x!, y: baseline! - size * 0.8, width: run.width, height: size };
    return size > 0
      ? wordsOfRun(
          run.str.replace(/\p{Cc}/gu, '\uFFFD'),
          box,
          styles[run.fontName]?.fontFamily === 'monospace',
        )
      : [];
  });
  return { width, height, words, turn, scanned: false };
}

/** A font without a map to Unicode gives private or control characters, or a jumble of signs. */
export function isLegible({ words }: Page): boolean {
  const junk = count(
    words,
    ({ text }) =>
      /[\p{Co}\uFFFD]/u.test(text) || /[!"#%&*+;<=>?@\\^`{|}~].*[!"#%&+;<=>?@\\^`{|}~].*\w/.test(text),
  );
  return words.length > 0 && junk < words.length * 0.4;
}
