// The town and region that a card terminal prints after its merchant.
import TOWNS from './data/towns.json' with { type: 'json' };

const towns: Record<string, string | undefined> = TOWNS;
const COUNTRIES = new Set('NSW VIC QLD US USA GB GBR SG SGP AU AUS CAN'.split(' '));

/** How many of the last words are a place. A town of several words may be cut short. */
export function placeLength(words: string[]): number {
  const region = words.at(-1) ?? '';
  const known = Object.hasOwn(towns, region) ? towns[region] : undefined;
  if (words.length < 3 || !(known !== undefined || COUNTRIES.has(region))) return 0;
  const long = [4, 3].find(
    (length) =>
      words.length > length && known?.includes(`|${words.slice(-length, -1).join(' ').toLowerCase()}`),
  );
  // "Oak Paper Co" is not in Colorado.
  return long ?? (region === 'CO' && words.length < 4 ? 0 : 2);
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
