// Known merchants by name: brands from OpenStreetMap's name-suggestion-index, and vendors that no map has.
import { folded } from '../registry/names.ts';
import BRANDS from './data/brands.json' with { type: 'json' };
import { tradeInWords } from './trade-words.ts';
import type { Trade } from './trades.ts';
import { VENDORS } from './vendors-online.ts';

export interface Merchant {
  name: string;
  trade: Trade;
  /** Nothing else in the printed name says that it is some other business. */
  isWhole: boolean;
}

interface Known {
  name: string;
  trade: Trade;
}

/** Banks drop spaces, ampersands and a last "s" as they please. */
const keyOf = (words: string[]) => words.join('').replace(/^www|(?<=.{4})(s|s?com)$/g, '');
const wordsOf = (name: string) =>
  folded(name)
    .split(' ')
    .filter((word, at) => word !== 'and' && (at > 0 || word !== 'the'));

/** Words that a chain prints after its name. */
const FILLER =
  /^(\p{L}{1,2}|[^aeiouy]+|.*\d.*|stores?|shops?|superstore|online|retail|usa|canada|com|inc|ltd|llc|limited)$/u;

let table: { known: Map<string, Known>; ordinary: Set<string> } | undefined;

function load() {
  const known = new Map<string, Known>();
  for (const lists of [BRANDS.trades, VENDORS] as Record<Trade, string>[]) {
    for (const [trade, list] of Object.entries(lists) as [Trade, string][]) {
      for (const entry of list.split(/,\s+/)) {
        const spellings = entry.split('=');
        for (const one of spellings) known.set(keyOf(wordsOf(one)), { name: spellings[0]!, trade });
      }
    }
  }
  return { known, ordinary: new Set(BRANDS.ordinary.split(' ')) };
}

/** The known merchant whose name the printed one starts with. "Shell Beach Dental" is not Shell. */
export function merchantIn(printed: string): Merchant | undefined {
  const { known, ordinary } = (table ??= load());
  const words = wordsOf(printed);
  for (let length = Math.min(words.length, 6); length > 0; length--) {
    const found = known.get(keyOf(words.slice(0, length)));
    if (!found) continue;
    const rest = words.slice(length).filter((word) => !FILLER.test(word) && word !== words[0]);
    const said = tradeInWords(rest.join(' '));
    // A payroll service prints what each entry is for after its name.
    if (rest.length === 0 || found.trade === 'payroll') return { ...found, isWhole: true };
    const isOrdinary = length === 1 && (ordinary.has(words[0]!) || words[0]!.length < 3);
    if (said === found.trade) return { ...found, isWhole: rest.length === 1 };
    if (!isOrdinary && (!said || length > 1)) return { ...found, isWhole: false };
  }
  return undefined;
}
