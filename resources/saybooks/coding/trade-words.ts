// A kind of business, from the words of a name or from a merchant category code.
import { folded } from '../registry/names.ts';
import HINTS from './data/words.json' with { type: 'json' };
import { TRADE_WORDS, type TradeWord } from './trade-vocabulary.ts';
import { ALL_TRADES, type Trade, TRADES } from './trades.ts';

const BY_WORDS = new Map(TRADE_WORDS.map((one) => [one.words, one]));
const BY_STEM = new Map(TRADE_WORDS.flatMap((one) => (one.stem ? [[one.stem, one]] : [])));

/** A stem this short also starts surnames and other words: "taco" is not in Tacoma, nor "cater" in Caterpillar. */
const SHORT_STEM = 5;
const ENDINGS =
  /^(e?s?|e?rs?|ed|ing|y|e?ry|e?ries?|ful|care|house|shop|store|works?|mart|land|town|way|road|lines?|masters?|cuts?|dress\w*|co|com)$/;
const goesOn = ({ stem = '', words }: TradeWord, word: string) =>
  stem.length > SHORT_STEM ||
  words.startsWith(word) ||
  (words !== stem && word.startsWith(words.slice(0, SHORT_STEM + 2))) ||
  ENDINGS.test(word.slice(stem.length));

/** A word also counts in the plural. */
function entryOf(words: string): TradeWord | undefined {
  const whole = BY_WORDS.get(words) ?? BY_WORDS.get(words.replace(/s$/, ''));
  if (whole) return whole;
  for (let length = words.length; length > Math.max(words.lastIndexOf(' '), 2); length--) {
    const begun = BY_STEM.get(words.slice(0, length));
    if (begun && goesOn(begun, words)) return begun;
  }
  return undefined;
}

/** The trades that a name's words give. The last comes first, since a "Hotel Cafe" is a cafe. */
export function tradesInWords(text: string): Trade[] {
  const words = folded(text).split(' ');
  const found: TradeWord[] = [];
  for (let end = words.length; end > 0; end--) {
    for (let start = Math.max(0, end - 3); start < end; start++) {
      const entry = entryOf(words.slice(start, end).join(' '));
      if (!entry) continue;
      found.push(entry);
      end = start + 1;
    }
  }
  const plain = found.filter(({ isVague }) => !isVague);
  return [...new Set((plain.length > 0 ? plain : found).map(({ trade }) => trade))];
}

export const tradeInWords = (text: string): Trade | undefined => tradesInWords(text)[0];

/** Shorter words turn up inside others by chance. */
const LONG_WORDS = TRADE_WORDS.flatMap(({ words, stem, ...rest }) =>
  [...new Set([words, stem ?? words])].map((one) => ({
    word: one.replaceAll(' ', ''),
    ...rest,
  })),
)
  .filter(({ word }) => word.length > 3)
  .sort((a, b) => b.word.length - a.word.length);
/** A word of this length is no chance even in the middle of others. */
const UNMISTAKABLE = 6;
/** A name of this length may have been cut. */
const FULL_WIDTH = 18;

/** For a name whose words were run together, as on a web address. */
function tradeRunTogether(plain: string): Trade | undefined {
  const run = plain.match(/\p{L}{9,}/gu)?.at(-1);
  if (!run) return undefined;
  const end = plain.endsWith(run) ? run.replace(/s?(com?|inc|llc|ltd|shop|store|online)?$/, '') : '';
  return (
    LONG_WORDS.find(({ word }) => end.endsWith(word)) ??
    LONG_WORDS.find(
      ({ word, isVague }) =>
        !isVague && run.length > word.length + 3 && word.length >= UNMISTAKABLE && run.includes(word),
    )
  )?.trade;
}

/** For a name that was cut inside a trade's word, or inside the last of its words, as "Chamber of Comm" was. */
function tradeCutShort(plain: string): Trade | undefined {
  if (plain.length < FULL_WIDTH) return undefined;
  const own = plain.split(' ');
  for (let start = Math.max(own.length - 3, 1); start < own.length; start++) {
    const begun = own.slice(start).join(' ');
    const fits = TRADE_WORDS.filter(
      ({ words }) => words.startsWith(begun) && !words.includes(' ', begun.length),
    );
    if (begun.length > 4 && fits.length > 0 && fits.every(({ trade }) => trade === fits[0]!.trade))
      return fits[0]!.trade;
  }
  return undefined;
}

export const tradeInLetters = (text: string) => tradeCutShort(folded(text)) ?? tradeRunTogether(folded(text));

/** A text's words, as the table of hints has them. */
export const hintWords = (text: string) =>
  folded(text)
    .split(' ')
    .flatMap((word) => (/^[a-z]{3,}$/.test(word) ? word.replace(/(?<=...)s$/, '') : []));

const HINTED = new Map(
  Object.entries<string>(HINTS).flatMap(([trade, list]) =>
    list.split(' ').map((word) => [word, trade as Trade]),
  ),
);

/** By the last word that open data uses mostly for one trade. That is right little more than half the time. */
export const tradeHinted = (text: string): Trade | undefined =>
  hintWords(text)
    .map((word) => HINTED.get(word))
    .findLast(Boolean);

export const tradeOfCode = (code: string) =>
  ALL_TRADES.find((trade) =>
    TRADES[trade].codes?.split(' ').some((range) => range.slice(0, 4) <= code && code <= range.slice(-4)),
  );
