// Small pieces of the sentences that the host says.
import { distance } from 'fastest-levenshtein';

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const listed = (items: string[], type: 'conjunction' | 'disjunction' = 'conjunction'): string =>
  new Intl.ListFormat('en-GB', { type }).format(items);

export const clipped = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1).toWellFormed()}…` : text;

/** The name that was most likely meant: one that holds the given name, or else the nearest in spelling. */
export function nearest(given: string, names: string[]): string | undefined {
  const wanted = given.slice(0, 200).toLowerCase();
  const cost = (name: string) => {
    const lower = name.toLowerCase();
    return distance(wanted, lower) - (lower.includes(wanted) || wanted.includes(lower) ? 1000 : 0);
  };
  return names.toSorted((a, b) => cost(a) - cost(b))[0];
}
