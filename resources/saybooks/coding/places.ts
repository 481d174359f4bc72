// The town and region that a card terminal prints after its merchant.
import TOWNS from './data/towns.json' with { type: 'json' };
import { TOWNS_ALONE, TOWNS_BEFORE_REGION } from './towns-abroad.ts';
import { tradeInWords } from './trade-words.ts';

const towns: Record<string, string | undefined> = TOWNS;
const COUNTRIES = new Set('US USA GB GBR SG SGP AU AUS CAN'.split(' '));
const STATES = new Set('NSW VIC QLD TAS'.split(' '));
/** Australia's states, as they are printed before the country. */
const SHORT_STATES = new Set('NS VI QL SA TA NT AC ACT'.split(' '));
const [ALONE, ABROAD] = [new Set(TOWNS_ALONE), new Set([...TOWNS_ALONE, ...TOWNS_BEFORE_REGION])];
const COMPASS = /^(north|south|east|west)$/;
/** After one of these a town is part of the name, as in "University of Leeds". */
const JOINING = /^(of|for|in|at|de|the|and|&)$/i;

/** How many of the last words are one of these towns, with its quarter. */
function townLength(words: string[], among: Set<string>): number {
  const last = words.slice(-4).map((word) => word.toLowerCase().replace(/['’.]/g, '').replaceAll('-', ' '));
  const isTown = (some: string[]) =>
    among.has(some.join(' ')) ||
    (some.length === 2 && some.some((word, at) => COMPASS.test(word) && among.has(some[1 - at]!)));
  return [3, 2, 1].find((length) => words.length > length && isTown(last.slice(-length))) ?? 0;
}

const usTowns = (region: string) => (Object.hasOwn(towns, region) ? towns[region] : undefined);

/** How many of the last words are a town and its region. A town of several words may be cut short. */
export function placeLength(words: string[]): number {
  const [before = '', last = ''] = words.slice(-2);
  if (words.length < 3) return 0;
  const isState = usTowns(before) !== undefined || STATES.has(before) || SHORT_STATES.has(before);
  if (COUNTRIES.has(last) && isState && words.length > 3 && !last.startsWith('GB'))
    return 1 + (placeLength(words.slice(0, -1)) || 1 + (townLength(words.slice(0, -2), ABROAD) || 1));
  const region = last.toUpperCase();
  const known = usTowns(region);
  if (known === undefined && !COUNTRIES.has(last) && !STATES.has(last)) return 0;
  const townOf = (length: number) => `|${words.slice(-length, -1).join(' ').toLowerCase()}`;
  // Some banks print "Portland Or", which only a known town tells from a word.
  if (last !== region)
    return (
      [4, 3, 2].find((length) => words.length > length && `${known}|`.includes(`${townOf(length)}|`)) ?? 0
    );
  const long = [4, 3].find((length) => words.length > length && known?.includes(townOf(length)));
  // "Oak Paper Co" is not in Colorado.
  if (long || (region === 'CO' && words.length < 4)) return long ?? 0;
  const abroad = known ? 0 : townLength(words.slice(0, -1), ABROAD);
  // Any other word is taken for a town that the tables lack, unless it is plainly the name's: "Otley Taxis GB".
  const isNames = () => !known?.includes(townOf(2)) && (JOINING.test(before) || tradeInWords(before));
  return 1 + (abroad || (isNames() ? 0 : 1));
}

/** How many of the last words are a town that has no region after it. */
export function bareTownLength(words: string[]): number {
  const length = townLength(words, ALONE);
  return length > 0 && !JOINING.test(words.at(-length - 1)!) ? length : 0;
}

/** Card networks give a name this many characters, and some statements print the town straight after them. */
const NAME_WIDTHS = [20, 21, 22, 23, 24, 25];

/** Puts a space between a name that fills its width and its town. */
export function partedFromTown(text: string): string {
  const [, start = '', region = ''] = /^(.{23,}) ([A-Z]{2})$/.exec(text) ?? [];
  const isTown = (name: string) => `${towns[region]}|`.includes(`|${name.toLowerCase()}|`);
  const width = NAME_WIDTHS.find(
    (at) =>
      /^\S\S/.test(start.slice(at - 1)) &&
      isTown(start.slice(at)) &&
      !isTown(start.slice(start.lastIndexOf(' ', at) + 1)),
  );
  return width ? `${text.slice(0, width)} ${text.slice(width)}` : text;
}
