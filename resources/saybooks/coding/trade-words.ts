// A kind of business, from the words of a name or from a merchant category code.
import { folded } from '../registry/names.ts';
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

/** The last word of a trade in a name says what the business is: a "Garden Cafe" is a cafe. */
export function tradeInWords(text: string): Trade | undefined {
  const words = folded(text).split(' ');
  for (let end = words.length; end > 0; end--) {
    for (let start = Math.max(0, end - 3); start < end; start++) {
      const trade = tradeOf(words.slice(start, end).join(' '));
      if (trade) return trade;
    }
  }
  return undefined;
}

/** Shorter words turn up inside others by chance. */
const LONG_WORDS = [...BY_WORDS]
  .map(([words, trade]) => ({ word: words.replace(/[ -]/g, ''), trade }))
  .filter(({ word }) => word.length > 4)
  .sort((a, b) => b.word.length - a.word.length);

/** For a name whose words were run together, as on a web address, or whose last word the bank cut short. */
export function tradeInLetters(text: string): Trade | undefined {
  const plain = folded(text);
  const cut = plain.length >= 18 ? /(?<= )\p{L}{4,}$/u.exec(plain)?.[0] : undefined;
  return LONG_WORDS.find(({ word }) => plain.includes(word) || (cut && word.startsWith(cut)))?.trade;
}

export const tradeOfCode = (code: string) =>
  ALL_TRADES.find((trade) =>
    TRADES[trade].codes?.split(' ').some((range) => range.slice(0, 4) <= code && code <= range.slice(-4)),
  );
