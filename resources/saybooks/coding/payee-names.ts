// Variants of one payee come together under one name.
import { folded } from '../registry/names.ts';
import { vendorIn } from '../review/vendors.ts';
import { type Descriptor, takeApart } from './descriptor.ts';
import { once } from './history.ts';
import { SHORTEST_CUT } from './merchants.ts';
import { endsInStub, fillsItsField, goesOnFrom, isCutInWord, otherForm, otherOrders } from './variants.ts';

/** The same for spellings that differ only in case, spacing, punctuation or "The". */
export const payeeKey = (name: string) => folded(name).replace(/^the | and\b| /g, '') || name;

/** Whether a name is a run of the description's own words, as every name that was read from one is. */
export const isPrintedIn = (name: string, description: string) =>
  ` ${folded(description)} `.includes(` ${folded(name)} `);

interface Naming {
  /** The names are only offered, so they may rest on a guess, and need not be those that the books have. */
  tidy?: boolean;
  /** The descriptions that will be asked about, so that a name that was cut finds its whole one among later rows. */
  coming?: readonly string[];
  /** The descriptions of the rows that the books have under a name. */
  filedUnder?: (name: string) => string[];
}

type Named = Descriptor & { payee: string };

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

const isCutOf = (cut: string, whole: string) =>
  cut.length < whole.length && folded(cut).length >= SHORTEST_CUT && isCutInWord(cut, whole);

/** Whether these are all that name, cut at one place or another. */
const areAll = (some: string[], name: string) =>
  some.every((other) => payeeKey(other) === payeeKey(name) || isCutInWord(other, name));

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
  { tidy = false, coming = [], filedUnder = () => [] }: Naming = {},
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

  const readUnder = once((name: string) => new Set(filedUnder(name).map((one) => read(one).payee)));

  /** The name by `vendorIn`. Where that drops the payee's last words it may be another's, so it must have had such rows. */
  function asFirstNamed(description: string, { payee, printed }: Named) {
    const former = before.size > 0 ? before.get(vendorIn(description).toLowerCase()) : undefined;
    if (!former || !folded(former).includes(formerWords(printed).split(' ')[0]!)) return undefined;
    const isShorter = folded(payee).startsWith(`${folded(former)} `) && read(former).payee !== payee;
    return !isShorter || readUnder(former).has(payee) ? former : undefined;
  }

  /** The name that the books have for this very wording, which an earlier release read otherwise. */
  function asBefore(description: string, { payee, printed }: Named) {
    if (byWords.size === 0) return undefined;
    const own = ` ${formerWords(printed)} `;
    const isLonger = (words: string) =>
      words.length > payee.length && words.split(' ')[0] === folded(printed).split(' ')[0];
    const run = runsIn(description).find(
      (words) => byWords.has(words) && (` ${words} `.includes(own) || isLonger(words)),
    );
    return run && byWords.get(run);
  }

  /** The names that go on from `cut`, the longest first. */
  const wholesOf = (cut: string, mayEndAtWord = false) =>
    [...named.like(cut), ...ahead(0).like(cut)]
      .filter(
        (other) =>
          other.length > cut.length && (isCutOf(cut, other) || (mayEndAtWord && goesOnFrom(cut, other))),
      )
      .sort((a, b) => b.length - a.length);

  /**
   * The name of which this is a cut, or which is a cut of this. A cut that fits two names is neither's, and one at the
   * end of a word or just after its start is only a guess.
   */
  function uncut(parts: Named): string | undefined {
    const { payee, way } = parts;
    const mayEndAtWord = tidy && fillsItsField(parts);
    if (way === 'person' || (!mayEndAtWord && folded(payee).length < SHORTEST_CUT)) return undefined;
    const wholes = tidy || !endsInStub(payee) ? wholesOf(payee, mayEndAtWord) : [];
    const [longest] = wholes;
    if (longest) return areAll(wholes, longest) ? (names.get(payeeKey(longest)) ?? longest) : undefined;
    return named
      .like(payee)
      .find((cut) => isCutOf(cut, payee) && !endsInStub(cut) && areAll(wholesOf(cut), payee));
  }

  /** A name with a comma gives way to the other order, even where that comes later. */
  const reordered = (parts: Named) =>
    otherOrders(parts)
      .map(
        (order) =>
          names.get(payeeKey(order)) ??
          (parts.payee.includes(',') && ahead(0).like(order).includes(order) ? order : undefined),
      )
      .find(Boolean);

  const nameOf = (description: string) => {
    const { payee, ...rest } = read(description);
    if (payee === null) return null;
    const parts = { payee, ...rest };
    const former = asFirstNamed(description, parts);
    if (former) return former;
    const name =
      names.get(payeeKey(payee)) ??
      asBefore(description, parts) ??
      names.get(payeeKey(otherForm(parts))) ??
      uncut(parts) ??
      (tidy ? reordered(parts) : undefined) ??
      payee;
    add(name);
    return name;
  };
  return byShape(nameOf, (name) => name);
}
