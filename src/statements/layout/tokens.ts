// From the words of a line to its dates, figures and remaining words.
import { count } from '../counting.ts';
import { CELL_GAP, textOf, type Token } from '../draft.ts';
import { currencyOf } from '../values/currency.ts';
import { type DecimalPoint, markOf, parseFigure } from '../values/figure.ts';
import { parseDate } from '../values/printed-date.ts';
import { monthNamed } from '../vocabulary/months.ts';

/** How a document writes money. */
export interface NumberStyle {
  point: DecimalPoint;
  places: number;
  /** Thousands may be parted by a space. */
  spaced: boolean;
  /** A recogniser mistakes points and commas for each other. */
  scanned?: boolean;
}

const SIGN = /^[-+−–—]$/;
const TWO_DATES = /^(\d\d?[/.]\d\d?[/.]\d{2,4})([-–])(\d\d?[/.]\d\d?[/.]\d{2,4})$/;
const AFTER_A_LABEL = /^(\p{L}{2,}[:：])([-+$€£(]*\d.*)$/u;

const joined = (words: readonly Token[], text = textOf(words)): Token => ({
  text,
  x0: words[0]!.x0,
  x1: words.at(-1)!.x1,
  gap: words[0]!.gap,
});

/** Parts what is printed without a space: two dates of a period, or a label and its value. */
function unglued(word: Token): Token[] {
  const pieces =
    word.text.length > 8 && (TWO_DATES.exec(word.text) ?? AFTER_A_LABEL.exec(word.text))?.slice(1);
  if (!pieces) return [word];
  const letter = (word.x1 - word.x0) / word.text.length;
  let x = word.x0;
  return pieces.map((text, index) => ({
    text,
    x0: x,
    x1: (x += text.length * letter),
    gap: index ? 0 : word.gap,
  }));
}

function dateAt(words: readonly Token[], start: number, style: NumberStyle): [Token, number] | undefined {
  const first = words[start]!.text;
  const numeric = /^\d/.test(first);
  if (!numeric && !(/\d/.test(first + words[start + 1]?.text) && monthNamed(first))) return undefined;
  let reach = 1;
  while (reach < 5 && words[start + reach] && words[start + reach]!.gap < (reach === 1 ? 2 : 1.3)) reach++;
  // Only a day by itself, or a month's name, goes on into the next word.
  if (numeric && !/^\d{1,4}(?:\p{L}{0,12}|-\p{L}+)[.,]?$|^\d\d?\/$/u.test(first)) reach = 1;

  for (let length = reach; length > 0; length--) {
    const taken = words.slice(start, start + length);
    const text = textOf(taken).replace(/[*:,;)]+$/, '');
    const date = parseDate(text);
    if (!date) continue;
    const next = words[start + length]?.text ?? '';
    // In "2 Jan 3 Jan" the second day is no year; in "12 340,50" the thousands are none.
    const shortYear = length > 2 && /^\d\d$/.test(taken.at(-1)!.text);
    if (
      shortYear &&
      ((monthNamed(next) && next.length < 5 && words[start + length]!.gap <= taken.at(-1)!.gap + 0.1) ||
        /^\d{3},\d\d/.test(next))
    )
      continue;
    const leads =
      start === 0 || (start === 1 && /^\d\d?\.\d\d?\.?$/.test(words[0]!.text) && words.length > 3);
    const bareDots = /^\d\d?\.\d\d?$/.test(text);
    if (bareDots && style.point === '.' && !(leads && text.length === 5 && words.length > 2))
      return undefined;
    if (/^\d{8,}$/.test(text) && start > (words[0]!.text.length === text.length ? 1 : 0)) return undefined;
    return [{ ...joined(taken), date }, length];
  }
  return undefined;
}

/** Whether `next` goes on with the digits of `text`: after a thousands space, or where a text layer broke a number. */
function continues(text: string, next: Token, style: NumberStyle): boolean {
  // A recogniser boxes a "1" tightly, which widens the space after it.
  if (next.gap > (style.scanned ? 1 : CELL_GAP)) return false;
  if (style.spaced && /^\D{0,4}\d{1,3}( \d{3})*$/.test(text) && /^\d{3}(?!\d)/.test(next.text)) return true;
  const broken =
    /\d[.,]$/.test(text) ||
    /^[.,]\d/.test(next.text) ||
    /\d[.,]\d$/.test(text) ||
    (style.point === '.' ? /\d,\d\d$/ : /\d\.\d\d$/).test(text);
  return (
    broken &&
    /^[.,]?\d/.test(next.text) &&
    parseFigure(text + next.text, style.point)?.places === style.places
  );
}

const isCurrency = (text: string) =>
  currencyOf(text) !== undefined && !/^(?:[a-z]{3}|[A-Z]{1,2}|[A-Z][a-z]{2})$/.test(text);
const isPrefix = (text: string) =>
  SIGN.test(text) || text === '(' || text === 'RM' || isCurrency(text.replace(/^[-+−–(]/, ''));

function isSuffix(word: Token, next: Token | undefined): boolean {
  const nearerToNext = next !== undefined && /\d/.test(next.text) && next.gap <= word.gap;
  if (markOf(word.text.replace(/[()]/g, ''))) {
    const alone = !next || next.gap > CELL_GAP || /^\W*\d/.test(next.text);
    return alone && word.gap < (word.text.length > 1 ? 6 : 2.5);
  }
  if (SIGN.test(word.text)) return word.gap < 1.2 && !nearerToNext && (!next || next.gap > CELL_GAP);
  return (
    word.gap < 1.2 &&
    (word.text === ')' ||
      (isCurrency(word.text.replace(/[-)]$/, '')) && (!nearerToNext || next.gap === word.gap)))
  );
}

/** Reads the figure that starts at `start`, taking its sign and currency back from the tokens before it. */
function figureAt(
  words: readonly Token[],
  start: number,
  before: Token[],
  style: NumberStyle,
): [Token, number] | undefined {
  let digits = words[start]!.text;
  if (!/^\D{0,5}\d/.test(digits)) return undefined;
  let end = start + 1;
  for (; words[end] && continues(digits, words[end]!, style); end++)
    digits +=
      (/^\D*\d{1,3}( \d{3})*$/.test(digits) && /^\d/.test(words[end]!.text) ? ' ' : '') + words[end]!.text;
  if (style.scanned && style.places === 2)
    digits = digits.replace(/(?<=\d)[.,](?=\d{3}[.,]\d\d(?!\d))/g, "'");

  let lead = 0;
  for (let gap = words[start]!.gap; lead < 2 && gap < 1.2 && isPrefix(before.at(-lead - 1)?.text ?? '');)
    gap = before.at(-++lead)!.gap;
  let tail = 0;
  while (tail < 2 && words[end + tail] && isSuffix(words[end + tail]!, words[end + tail + 1])) tail++;

  for (const [leading, trailing] of [
    [lead, tail],
    [0, 0],
  ] as const) {
    const prefix = before.slice(before.length - leading);
    const suffix = words.slice(end, end + trailing);
    const text = [textOf(prefix), digits, textOf(suffix)].join(' ').trim();
    const figure = parseFigure(text, style.point);
    if (!figure) continue;
    if (style.scanned ? !figure.mark : [...prefix, ...suffix].some((word) => SIGN.test(word.text)))
      figure.unsure = true;
    before.length -= leading;
    const money = figure.currency !== undefined || /\d[.,' ]\d{3}/.test(digits);
    const firm = figure.places === style.places && (style.places > 0 || money);
    // A mark stands outside the column's edge, so it is left out of the span.
    const body = joined([...prefix, ...words.slice(start, end)], text);
    return [{ ...body, figure, firm }, end - start + trailing];
  }
  return undefined;
}

const nilAt = (word: Token): [Token, number] | undefined =>
  word.gap > CELL_GAP && /^nil$/i.test(word.text)
    ? [{ ...word, figure: { size: 0, mark: '', places: 2 }, firm: true }, 1]
    : undefined;

export function tokenize(line: readonly Token[], style: NumberStyle): Token[] {
  const words = line.flatMap(unglued);
  const tokens: Token[] = [];
  for (let at = 0; at < words.length;) {
    const plain = !/\d/.test(words[at]!.text) && !/^\d/.test(words[at + 1]?.text ?? '');
    const [token, length] = (plain
      ? nilAt(words[at]!)
      : (dateAt(words, at, style) ?? figureAt(words, at, tokens, style))) ?? [words[at]!, 1];
    tokens.push(token);
    at += length;
  }
  return tokens;
}

/** The ways in which the lines may write money, the likeliest first. */
export function numberStyles(lines: readonly (readonly Token[])[], scanned = false): NumberStyle[] {
  const seen = { '.2': 0, ',2': 0, '.3': 0, ',3': 0 };
  const grouped = { '.': 0, ',': 0 };
  let spaced = 0;
  for (const words of lines) {
    for (const { text } of words.slice(words.length > 2 ? 1 : 0).slice(-4)) {
      const [, whole, point, decimals] = /^\D{0,5}([\d.,']*)([.,])(\d{2,3})[^\d.%/]{0,4}$/.exec(text) ?? [];
      if (!decimals || (decimals.length === 2 && whole!.includes(point!) && !scanned)) continue;
      seen[`${point}${decimals.length}` as keyof typeof seen]++;
      if (/[.,']/.test(whole!)) grouped[point as DecimalPoint]++;
    }
    spaced += count(
      words.keys(),
      (at) =>
        words[at]!.gap <= CELL_GAP &&
        /^\d{3}[.,]\d\d/.test(words[at]!.text) &&
        /^\W?\d{1,3}$/.test(words[at - 1]!.text),
    );
  }
  const style = (point: DecimalPoint, places: number) => ({
    point,
    places,
    spaced: !grouped[point] || spaced > grouped[point] * 2,
    scanned,
  });
  const ranked: [number, NumberStyle][] = [
    [seen['.2'] * 3 + 0.5, style('.', 2)],
    // Days written "02.10" pass for sums with a point, and never for sums with a comma.
    [seen[',2'] * 7, style(',', 2)],
    [seen[',3'] * (grouped['.'] && seen['.3'] > seen[',3'] ? 0 : 1), style('.', 0)],
    [seen['.3'] * (grouped['.'] ? 0 : 1), style(',', 0)],
    [seen['.3'] * 0.99, style('.', 3)],
    [seen[',3'] * 0.99, style(',', 3)],
  ];
  const top = Math.max(...ranked.map(([votes]) => votes));
  return ranked
    .filter(([votes]) => votes > top / 4)
    .sort(([a], [b]) => b - a)
    .map(([, found]) => found);
}
