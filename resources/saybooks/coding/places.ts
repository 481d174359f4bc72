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
