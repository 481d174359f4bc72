// Known merchants by name: brands from OpenStreetMap's name-suggestion-index, and vendors that no map has.
import { folded } from '../registry/names.ts';
import BRANDS from './data/brands.json' with { type: 'json' };
import { wordsInFull } from './shorthand.ts';
import { tradeInWords } from './trade-words.ts';
import type { Trade } from './trades.ts';
import { BY_COUNTRY } from './vendors-by-country.ts';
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
  /** It has no shop front and a long name, so no local business is called after it. */
  isUnique: boolean;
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

/** And those that show no other business only after a name that is nobody else's. */
const CORPORATE = /^(plc|pty|corp|corporation|group|australia|aust|business|direct|govt|outside|inside)$/;
/** A chain's outlet may be called after where it stands. */
const SITES = /^(airport|university|college|campus|hospital)$/;
const ON_SITES = new Set<Trade>(['restaurant', 'grocery', 'parking', 'travel']);
/** The last word of a chain's name, which its tills may leave out. */
const DROPPED = /^(company|co|corporation|stores|warehouse|group|plc)$/;

/** Banks cut names at 16 to 25 characters. A shorter name that begins another is somebody else's. */
export const SHORTEST_CUT = 16;
/** How much of a chain's name must be left after a town's or an owner's, in a name that was cut. */
const SHORTEST_START = 7;
/** A chain's name must be this long to count with other words on both sides of it. */
const SHORTEST_WITHIN = 9;

let table: ReturnType<typeof load> | undefined;

function load() {
  const known = new Map<string, Known>();
  const shortened = new Map<string, Known>();
  for (const lists of [BRANDS.trades, ...Object.values(BY_COUNTRY), VENDORS] as Record<Trade, string>[]) {
    for (const [trade, list] of Object.entries(lists) as [Trade, string][]) {
      for (const entry of list.split(/,\s+/)) {
        const spellings = entry.split('=');
        for (const words of spellings.map(wordsOf)) {
          const key = keyOf(words);
          const one = { name: spellings[0]!, trade, isUnique: lists === VENDORS && key.length > 6 };
          // Its very spelling is kept too, since ASICS is not ASIC.
          known.set(key, one).set(words.join(''), one);
          if (words.length > 2 && DROPPED.test(words.at(-1)!)) shortened.set(keyOf(words.slice(0, -1)), one);
        }
      }
    }
  }
  for (const [key, one] of shortened) if (!known.has(key)) known.set(key, one);
  const find = (words: string[]) => known.get(words.join('')) ?? known.get(keyOf(words));
  const byStart = Map.groupBy(known.keys(), (key) => key.slice(0, SHORTEST_START));
  return { known, find, byStart, ordinary: new Set(BRANDS.ordinary.split(' ')) };
}

/** The known merchant whose name the printed one starts with. "Shell Beach Dental" is not Shell. */
export function merchantIn(printed: string): Merchant | undefined {
  const { known, find, ordinary } = (table ??= load());
  const words = wordsOf(printed);
  const full = wordsInFull(words);
  const firstShort = full.findIndex((word, at) => word !== words[at]);
  for (let length = Math.min(words.length, 6); length > 0; length--) {
    const found =
      find(words.slice(0, length)) ??
      (firstShort >= 0 && firstShort < length ? find(full.slice(0, length)) : undefined);
    if (!found) continue;
    const { name, trade, isUnique } = found;
    // "Bill" is not Bill's.
    if (length === 1 && words[0]!.length < 6 && ordinary.has(words[0]!) && folded(name) === `${words[0]}s`)
      continue;
    const isAgain = (word: string) => word === words[0] || known.get(word)?.name === name;
    const isOrdinary = length === 1 && (ordinary.has(words[0]!) || words[0]!.length < 3);
    const rest = full.filter((word, at) => {
      const short = words[at]!;
      if (at < length || isAgain(short) || (!isOrdinary && CORPORATE.test(short))) return false;
      // A word with no vowels is filler unless it is short for a trade's: "Shell Plmbg" is not Shell.
      return !FILLER.test(short) || (word !== short && tradeInWords(word) !== undefined);
    });
    const said = tradeInWords(rest.filter((word) => !(ON_SITES.has(trade) && SITES.test(word))).join(' '));
    // A payroll service prints what each entry is for after its name.
    if (rest.length === 0 || trade === 'payroll') return { name, trade, isWhole: true };
    // A supermarket's filling station is a business of its own.
    if (said === 'fuel' && !isOrdinary && (trade === 'grocery' || trade === 'general'))
      return { name, trade: said, isWhole: false };
    if (said === trade) return { name, trade, isWhole: rest.length === 1 || (isUnique && !isOrdinary) };
    if (!isOrdinary && (!said || (length > 1 && said !== 'association')))
      return { name, trade, isWhole: isUnique && !said };
  }
  // A wallet runs a company's name and its legal form together, and cuts them short.
  const bare =
    words.length === 1 ? /^(.{4,}?)(?:uk)?(?:inc|llc|ltd|pty|corp|usa)/.exec(words[0]!)?.[1] : undefined;
  return bare && !ordinary.has(bare) ? merchantIn(bare) : undefined;
}

/**
 * A known merchant whose name is less plainly there: with its store number run on, cut short by the bank, after
 * the name of the town or the owner, as a franchise prints it, or between other words.
 */
export function merchantWithin(printed: string): Known | undefined {
  const { known, ordinary, byStart } = (table ??= load());
  const words = wordsOf(printed.replace(/(?<=\p{L})\d{3,}$/u, ''));
  for (let start = 0; start < words.length; start++) {
    const key = keyOf(words.slice(start));
    const isDistinct = key.length > 3 && !(start === words.length - 1 && ordinary.has(words[start]!));
    const found = isDistinct ? known.get(key) : undefined;
    // "Harbor Lofts" is not Loft.
    if (found && !(words[start] === `${key}s` && wordsOf(found.name).join(' ') === key)) return found;
  }
  for (let start = 1; start < words.length - 1; start++) {
    for (let end = Math.min(words.length - 1, start + 3); end > start; end--) {
      const key = keyOf(words.slice(start, end));
      if (key.length >= SHORTEST_WITHIN && known.has(key) && !ordinary.has(key)) return known.get(key);
    }
  }
  if (words.join('').length < SHORTEST_CUT) return undefined;
  // A single word that was cut is more likely an ordinary one.
  for (let start = 0; start < Math.max(words.length - 1, 1); start++) {
    const begun = words.slice(start).join('');
    const keys = byStart.get(begun.slice(0, SHORTEST_START))?.filter((key) => key.startsWith(begun)) ?? [];
    const [first, ...others] = keys.map((key) => known.get(key)!);
    if (first && others.every(({ trade }) => trade === first.trade)) return first;
  }
  return undefined;
}

/** The known merchant whose name is the printed one's first word, which may well be chance. */
export const namesakeIn = (printed: string): Known | undefined =>
  (table ??= load()).find(wordsOf(printed).slice(0, 1));
