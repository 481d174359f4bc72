// People and small models rarely type a name exactly.
import { distance } from 'fastest-levenshtein';
import { refuse } from './refusal.ts';

/** Most names have nothing to fold but their case and punctuation, which takes a fraction of the time. */
const NEEDS_MORE = /[^ -%(-~]/;

/** Without case, accents or punctuation. */
export const folded = (name: string) =>
  (NEEDS_MORE.test(name)
    ? name
        .normalize('NFKD')
        .toLowerCase()
        .replace(/[\u0300-\u036f'’]/g, '')
        .replaceAll('&', ' and ')
        .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    : name.toLowerCase().replace(/[^a-z\d]+/g, ' ')
  ).trim();

/** The one item of that name, or the only one whose name has all the typed words, or their beginnings. */
export function named<T>(typed: string, items: readonly T[], nameOf: (item: T) => string): T | undefined {
  const exact = items.find((item) => nameOf(item) === typed);
  if (exact !== undefined) return exact;
  const words = folded(typed).split(' ');
  if (words[0] === '') return undefined;
  const tests: ((own: string[]) => boolean)[] = [
    (own) => own.join('') === words.join(''),
    (own) => words.every((word) => own.includes(word)),
    (own) =>
      words.every((word) => own.some((one) => one === word || (word.length > 2 && one.startsWith(word)))),
  ];
  const candidates = items.map((item) => ({ item, own: folded(nameOf(item)).split(' ') }));
  for (const test of tests) {
    const found = candidates.filter(({ own }) => test(own));
    if (found.length > 0) return found.length === 1 ? found[0]?.item : undefined;
  }
  return undefined;
}

/** Whether a bank's name starts with the typed one, less some of its vowels: "AMZN Mktp" for "Amazon". */
export function abbreviates(printed: string, typed: string): boolean {
  const [short = ''] = folded(printed).split(' ');
  const full = folded(typed).replaceAll(' ', '');
  const consonants = (word: string) => word.replace(/(?<!^)[aeiou]/g, '');
  return short.length > 3 && short.length < full.length && consonants(short) === consonants(full);
}

/** Refuses a name that fits none of `names`, or several, and offers the nearest. */
export function refuseUnknown(what: string, typed: string, names: readonly string[], advice = ''): never {
  const wanted = folded(typed);
  const words = new Set(wanted.split(' '));
  const remoteness = (name: string) =>
    distance(wanted, folded(name)) -
    100 *
      folded(name)
        .split(' ')
        .filter((word) => words.has(word)).length;
  const nearest = names
    .map((name) => ({ name, far: remoteness(name) }))
    .sort((a, b) => a.far - b.far)
    .slice(0, 5)
    .map(({ name }) => name);
  const offer = nearest.length > 0 ? ` Nearest: ${nearest.join('; ')}.` : '';
  return refuse('not-found', `${what} "${typed}" does not exist.${offer}${advice && ` ${advice}`}`, {
    given: typed,
  });
}
