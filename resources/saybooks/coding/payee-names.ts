// Variants of one payee come together under one name.
import { folded } from '../registry/names.ts';
import { vendorIn } from '../review/vendors.ts';
import { type Descriptor, takeApart } from './descriptor.ts';
import { once } from './history.ts';
import { SHORTEST_CUT } from './merchants.ts';
import { fillsItsField, goesOnFrom, isCutInWord, otherOrders } from './variants.ts';

/** The same for spellings that differ only in case, spacing, punctuation or "The". */
export const payeeKey = (name: string) => folded(name).replace(/^the | and\b| /g, '') || name;

/** Whether a name is a run of the description's own words, as every name that was read from one is. */
export const isPrintedIn = (name: string, description: string) =>
  ` ${folded(description)} `.includes(` ${folded(name)} `);

interface Naming {
  tidy?: boolean;
  /** The descriptions that will be asked about, so that a name that was cut finds its whole one among later rows. */
  coming?: readonly string[];
}

/** Most rows differ from an earlier one only in their figures, which matter only to a name that has some. */
function byShape<Value>(work: (description: string) => Value, nameIn: (value: Value) => string | null) {
  const known = new Map<string, Value>();
  return (description: string): Value => {
    const shape = description.replace(/\d/g, '0');
    if (known.has(shape)) return known.get(shape)!;
    const value = work(description);
    if (!/\d/.test(nameIn(value) ?? '')) known.set(shape, value);
    return value;
  };
}

/** Names by how they start, which a name that was cut shares with its whole one. */
function startIndex(names: Iterable<string>) {
  const startOf = (name: string) => folded(name).slice(0, SHORTEST_CUT - 4);
  const byStart = Map.groupBy(names, startOf);
  return {
    like: (name: string) => byStart.get(startOf(name)) ?? [],
    add: (name: string) => byStart.set(startOf(name), [...(byStart.get(startOf(name)) ?? []), name]),
  };
}

/** A name's words as earlier releases had them, which took a leading "24/7" for a date. */
const formerWords = (printed: string) => folded(printed.replace(/^\d+\/\d+ /, ''));

/** The runs of a description's words that are as long as a name may be, the longest first. */
function runsIn(description: string): string[] {
  const words = folded(description.slice(0, 300)).split(' ');
  return [8, 7, 6, 5, 4, 3, 2, 1].flatMap((length) =>
    words.slice(length - 1).map((_, at) => words.slice(at, at + length).join(' ')),
  );
}

/**
 * Returns a function from a description to its payee, under the name that it has among `known` or was given earlier.
 * Books that were named by `vendorIn` keep those names, unless `tidy` is set or the name is only a way of paying.
 * So do books in which a name has more of the description than it would today, or has it as it was printed.
 */
export function payeeNamer(
  known: readonly string[],
  { tidy = false, coming = [] }: Naming = {},
): (description: string) => string | null {
  const names = new Map<string, string>();
  const named = startIndex([]);
  const add = (name: string) => {
    if (names.has(payeeKey(name))) return;
    names.set(payeeKey(name), name);
    named.add(name);
  };
  known.forEach(add);
  const before = new Map(tidy ? [] : known.map((name) => [name.toLowerCase(), name]));
  const byWords = new Map(tidy ? [] : known.map((name) => [folded(name), name]));
  const read = byShape(takeApart, ({ payee }) => payee);
  const ahead = once(() => startIndex(new Set(coming.flatMap((one) => read(one).payee ?? []))));

  /** The name that the books have for this very wording, which an earlier release read otherwise. */
  function asBefore(description: string, { payee, printed }: Descriptor & { payee: string }) {
    if (byWords.size === 0) return undefined;
    const own = ` ${formerWords(printed)} `;
    const isLonger = (words: string) =>
      words.length > payee.length && words.split(' ')[0] === folded(printed).split(' ')[0];
    const run = runsIn(description).find(
      (words) => byWords.has(words) && (` ${words} `.includes(own) || isLonger(words)),
    );
    return run && byWords.get(run);
  }

  /** The name of which this is a cut, or which is a cut of this. A cut that fits two names is neither's. */
  function uncut(parts: Descriptor & { payee: string }): string | undefined {
    const { payee, way } = parts;
    const isFull = fillsItsField(parts);
    if (way === 'person' || (!isFull && folded(payee).length < SHORTEST_CUT)) return undefined;
    const isCut = (other: string) => folded(other).length >= SHORTEST_CUT && isCutInWord(other, payee);
    const longer = [...named.like(payee), ...(isFull ? ahead(0).like(payee) : [])].filter(
      (other) => other.length > payee.length && (isCut(other) || (isFull && goesOnFrom(payee, other))),
    );
    const [longest] = longer.sort((a, b) => b.length - a.length);
    if (!longest) return named.like(payee).find(isCut);
    const isOnly = longer.every(
      (other) => payeeKey(other) === payeeKey(longest) || isCutInWord(other, longest),
    );
    return isOnly ? (names.get(payeeKey(longest)) ?? longest) : undefined;
  }

  const nameOf = (description: string) => {
    const { payee, ...rest } = read(description);
    if (payee === null) return null;
    const parts = { payee, ...rest };
    const former = before.size > 0 ? before.get(vendorIn(description).toLowerCase()) : undefined;
    const [first = ''] = formerWords(parts.printed).split(' ');
    if (former && folded(former).includes(first)) return former;
    const name =
      names.get(payeeKey(payee)) ??
      asBefore(description, parts) ??
      uncut(parts) ??
      otherOrders(parts)
        .map((order) => names.get(payeeKey(order)))
        .find(Boolean) ??
      payee;
    add(name);
    return name;
  };
  return byShape(nameOf, (name) => name);
}
