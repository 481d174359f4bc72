// Rules drawn with letters, such as dashes round a heading or underscores printed over a line. They are not words.
const RULE = /^(?:[-_=~—–+|\u2500-\u257F]{3,}|_+|[\u2500-\u257F]+)$/;
/** Dashes that touch a figure may be its sign, and stars may mask a card's number. */
const GLUED =
  /_{2,}|(?<=\d[.,]\d\d)_|[|│]|[-=~—–*\u2500-\u257F]{3,}(?=\p{L})|(?<=\p{L})[-=~—–\u2500-\u257F]{3,}|(?<=\p{L})\*{3,}$/gu;
/** What a rule round a heading is drawn with. Its letters may stand apart. */
const DRAWN = /^[-=~—–*_.•<>\u2500-\u257F]+$/;
const [OPENS, CLOSES] = [/^[-=~—–*_\u2500-\u257F]{3}/, /[-=~—–*_\u2500-\u257F]{3}$/];

interface Printed {
  text: string;
}

/**
 * A line's words, from left to right, without its rules; and whether it stands inside one.
 * `piece` makes the part of a word that starts at a letter.
 */
export function withoutRules<W extends Printed>(
  line: readonly W[],
  piece: (word: W, text: string, from: number) => W,
): { words: W[]; ruled: boolean } {
  const run = (words: readonly W[]) => words.map(({ text }) => text).join('');
  const ruled = OPENS.test(run(line.slice(0, 3))) && CLOSES.test(run(line.slice(-3)));
  const isWord = ({ text }: W) => !DRAWN.test(text);
  const inside = ruled
    ? line.slice(Math.max(0, line.findIndex(isWord)), line.findLastIndex(isWord) + 1)
    : line;
  const words = inside.flatMap((word) => {
    if (!/[_|\u2500-\u257F]|[-=~—–*+]{3}/.test(word.text)) return [word];
    if (RULE.test(word.text)) return [];
    const blanked = word.text.replace(GLUED, (rule) => ' '.repeat(rule.length));
    return Array.from(blanked.matchAll(/\S+/g), ({ 0: text, index }) => piece(word, text, index));
  });
  return { words, ruled };
}
