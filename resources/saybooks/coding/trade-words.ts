// A kind of business, from the words of a name or from a merchant category code.
import { folded } from '../registry/names.ts';
import HINTS from './data/words.json' with { type: 'json' };
import { ALL_TRADES, type Trade, TRADES } from './trades.ts';

const BY_WORDS = new Map(
  ALL_TRADES.flatMap((trade) => TRADES[trade].words.split(', ').map((words) => [words, trade] as const)),
);

/** A word also counts in the plural. */
function tradeOf(words: string): Trade | undefined {
  const whole = BY_WORDS.get(words) ?? BY_WORDS.get(words.replace(/s$/, ''));
  if (whole) return whole;
  for (let length = words.length; length > 2; length--) {
    const begun = BY_WORDS.get(`${words.slice(0, length)}-`);
    if (begun && !words.includes(' ', length)) return begun;
  }
  return undefined;
}

/** The trades that a name's words give. The last comes first, since a "Garden Cafe" is a cafe. */
export function tradesInWords(text: string): Trade[] {
  const words = folded(text).split(' ');
  const found = new Set<Trade>();
  for (let end = words.length; end > 0; end--) {
    for (let start = Math.max(0, end - 3); start < end; start++) {
      const trade = tradeOf(words.slice(start, end).join(' '));
      if (!trade) continue;
      found.add(trade);
      end = start + 1;
    }
  }
  return [...found];
}

export const tradeInWords = (text: string): Trade | undefined => tradesInWords(text)[0];

/** Shorter words turn up inside others by chance. */
const LONG_WORDS = [...BY_WORDS]
  .map(([words, trade]) => ({ word: words.replace(/[ -]/g, ''), trade }))
  .filter(({ word }) => word.length > 3)
  .sort((a, b) => b.word.length - a.word.length);

/** For a name whose words were run together, as on a web address, or whose last word the bank cut short. */
export function tradeInLetters(text: string): Trade | undefined {
  const plain = folded(text);
  const cut = plain.length >= 18 ? /(?<= )\p{L}{5,}$/u.exec(plain)?.[0] : undefined;
  const end = /\p{L}{9,}$/u.exec(plain)?.[0].replace(/s$/, '');
  if (!cut && !end) return undefined;
  return LONG_WORDS.find(({ word }) => end?.endsWith(word) || (cut && word.startsWith(cut)))?.trade;
}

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
