// What a row's words say about which row it is: a check's number is a fact, and a payee's name only a likeness.
import { folded } from '../../registry/names.ts';
import { vendorIn } from '../../review/vendors.ts';

/** Only at the start: further on, "CHK 1234" is as often a checking account. */
const CHECK =
  /^\W*(?:paid )?(?:check|cheque|chk|chq|ck)\.?(?: paid)?[\s:#]*(?:(?:no|number)\b)?[\s.:#]*(\d{1,12})(?![\d/.-]\d)/i;

export function checkNumberOf(description: string, printed?: string | null): string | null {
  const number = printed?.trim() || CHECK.exec(description)?.[1];
  return number?.replace(/^[#\s0]+/, '') || null;
}

export interface Name {
  /** The payee's words without their later vowels, which banks drop first. */
  stems: string[];
  whole: string;
}

/** Each import compares all of an account's rows again, and reading a name is the dearest part of that. */
const known = new Map<string, Name>();
const MOST_KNOWN = 20_000;

export function nameIn(description: string): Name {
  const before = known.get(description);
  if (before) return before;
  if (known.size === MOST_KNOWN) known.clear();
  const stems = folded(vendorIn(description))
    .split(' ')
    .map((word) => word.replace(/(?<!^)[aeiou]/g, ''));
  const name = { stems, whole: stems.join('') };
  known.set(description, name);
  return name;
}

const SHORTEST_START = 3;

const holds = (long: Name, short: Name) =>
  short.stems.every((stem) => long.stems.includes(stem)) ||
  (short.whole.length >= SHORTEST_START && long.whole.startsWith(short.whole));

/** One name is the other, cut short or spelled out. "Zelle to Ann" and "Zelle to Bo" are not. */
export const alike = (a: Name, b: Name) => holds(a, b) || holds(b, a);
