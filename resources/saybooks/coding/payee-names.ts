// Variants of one payee come together under one name.
import { folded } from '../registry/names.ts';
import { vendorIn } from '../review/vendors.ts';
import { takeApart } from './descriptor.ts';
import { SHORTEST_CUT } from './merchants.ts';

/** The same for spellings that differ only in case, spacing, punctuation or "The". */
export const payeeKey = (name: string) => folded(name).replace(/^the | and\b| /g, '') || name;

/** Whether a name is a run of the description's own words, as every name that was read from one is. */
export const isPrintedIn = (name: string, description: string) =>
  ` ${folded(description)} `.includes(` ${folded(name)} `);

/**
 * Returns a function from a description to its payee, under the name that it has among `known` or was given earlier.
 * Books that were named by `vendorIn` keep those names, unless `tidy` is set or the name is only a way of paying.
 * So do books in which a name ran on into more of the description than it would today.
 */
export function payeeNamer(known: readonly string[], tidy = false): (description: string) => string | null {
  const names = new Map<string, string>();
  const byStart = new Map<string, string[]>();
  const startOf = (name: string) => folded(name).slice(0, SHORTEST_CUT);
  const add = (name: string) => {
    if (names.has(payeeKey(name))) return;
    names.set(payeeKey(name), name);
    byStart.set(startOf(name), [...(byStart.get(startOf(name)) ?? []), name]);
  };
  known.forEach(add);
  const before = new Map(tidy ? [] : known.map((name) => [name.toLowerCase(), name]));
  const byFirstWord = Map.groupBy(tidy ? [] : known, (name) => folded(name).split(' ')[0]);

  const nameOf = (description: string) => {
    const { payee, printed, way } = takeApart(description);
    if (payee === null) return null;
    const former = before.size > 0 ? before.get(vendorIn(description).toLowerCase()) : undefined;
    const [first = ''] = folded(printed).split(' ');
    if (former && folded(former).includes(first)) return former;
    const isLonger = (name: string) => name.length > payee.length && isPrintedIn(name, description);
    const cut = way === 'person' ? [] : (byStart.get(startOf(payee)) ?? []);
    const name =
      names.get(payeeKey(payee)) ??
      byFirstWord.get(first)?.find(isLonger) ??
      cut.find((other) => isCutShort(other, payee)) ??
      payee;
    add(name);
    return name;
  };

  // Most rows differ from an earlier one only in their figures, which matter only to a name that has some.
  const named = new Map<string, string | null>();
  return (description) => {
    const shape = description.replace(/\d/g, '0');
    const name = named.has(shape) ? named.get(shape)! : nameOf(description);
    if (!/\d/.test(name ?? '')) named.set(shape, name);
    return name;
  };
}

/** Whether one name is the other, cut in the middle of a word. */
function isCutShort(one: string, other: string): boolean {
  const [short, long] = [folded(one), folded(other)].sort((a, b) => a.length - b.length) as [string, string];
  return long.startsWith(short) && long[short.length] !== ' ' && !/\b\w{1,2}$/.test(long);
}
