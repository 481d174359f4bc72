// A client's coded rows, arranged so that those like a new row are quickly found.
import { folded } from '../registry/names.ts';

/** A row, as far as learning goes. */
export interface Seen {
  /** Its payee, or for a row with none, a label such as "Check 1042". */
  vendor: string;
  payee_id: number | null;
  description: string;
  /** As `wordingOf` gives it. */
  wording: string;
  date: string;
  amount: number;
  file_category: string | null;
}

export interface Shaped extends Seen {
  /** Its description, with a 0 for each run of figures. */
  shape: string;
}

export interface Coded extends Seen {
  id: number;
  /** What it was coded to: the key of a category, or of a split. */
  answer: string;
}

export type Votes = Map<string, number>;

/** The rows of one payee in one direction. */
export interface Past {
  /** `-` or `+`, then the payee, or `#` and the way of paying for rows that have none. */
  who: string;
  /** The latest first. */
  rows: Coded[];
}

/** A description less its references, which is the same from one row to the next. */
export const wordingOf = (description: string) => description.replace(/ ?(?<![^\s*:#])[^\s*:#\d]*\d\S*/g, '');

const isFigure = (code: number) => code >= 48 && code <= 57;

function hasShape(description: string, shape: string): boolean {
  let at = 0;
  for (let place = 0; place < shape.length; place++) {
    const code = shape.charCodeAt(place);
    if (code !== 48) {
      if (description.charCodeAt(at++) !== code) return false;
    } else if (!isFigure(description.charCodeAt(at))) return false;
    else while (at < description.length && isFigure(description.charCodeAt(at))) at++;
  }
  return at === description.length;
}

/**
 * Rows that differ only in their figures share one shape and wording, which are then quick to look up and compare.
 * A payee's row mostly has the shape of its last, and checking that takes far less time than making a new text.
 */
export function wordReader() {
  const forShape = once((shape: string) => ({ shape, wording: wordingOf(shape) }));
  const latest = new Map<number | null, Pick<Shaped, 'shape' | 'wording'>>();
  return (description: string, payee: number | null) => {
    const last = latest.get(payee);
    if (last && hasShape(description, last.shape)) return last;
    const words = forShape(description.replace(/\d+/g, '0'));
    latest.set(payee, words);
    return words;
  };
}

export const add = (votes: Votes, answer: string, weight: number) =>
  votes.set(answer, (votes.get(answer) ?? 0) + weight);

/** Returns the same value for the same key, having worked it out once. */
export function once<Key, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    const value = known.get(key);
    return value !== undefined || known.has(key) ? value! : known.set(key, work(key)).get(key)!;
  };
}

/** Each as a number, which is quicker to look up than a text. */
const trigramsOf = once((who: string): number[] => {
  const text = ` ${folded(who)} `;
  const trigrams = new Set<number>();
  for (let at = 2; at < text.length; at++)
    trigrams.add(
      ((text.charCodeAt(at - 2) << 20) ^ (text.charCodeAt(at - 1) << 10) ^ text.charCodeAt(at)) & 0x3fffffff,
    );
  return [...trigrams];
});

/** Letters that more payees than this share say nothing, and would make the search slow. */
const COMMON = 100;

/** Returns a function from a payee to the others that are spelled most like it, with a likeness from 0 to 1. */
export function neighbourFinder(pasts: Past[]) {
  const holders = once((_trigram: number): number[] => []);
  const sizes = pasts.map(({ who }, at) => {
    const trigrams = trigramsOf(who);
    for (const trigram of trigrams) holders(trigram).push(at);
    return trigrams.length;
  });
  const shared = new Uint8Array(pasts.length);
  return (who: string): { past: Past; likeness: number }[] => {
    const trigrams = trigramsOf(who);
    const met: number[] = [];
    for (const trigram of trigrams) {
      const some = holders(trigram);
      if (some.length <= COMMON) for (const at of some) if (shared[at]!++ === 0) met.push(at);
    }
    const near: { past: Past; likeness: number }[] = [];
    for (const at of met) {
      const likeness = shared[at]! / Math.sqrt(trigrams.length * sizes[at]!);
      shared[at] = 0;
      if (likeness > 0.3 && pasts[at]!.who !== who) near.push({ past: pasts[at]!, likeness });
    }
    return near.sort((a, b) => b.likeness - a.likeness).slice(0, 5);
  };
}

/** The three answers with the most votes, the likeliest first. */
export function topThree(votes: Votes): string[] {
  const top: string[] = [];
  votes.forEach((weight, answer) => {
    let at = top.length;
    for (; at > 0 && votes.get(top[at - 1]!)! < weight; at--) if (at < 3) top[at] = top[at - 1]!;
    if (at < 3) top[at] = answer;
  });
  return top;
}

export function totalOf(votes: Votes): number {
  let total = 0;
  for (const weight of votes.values()) total += weight;
  return total;
}
