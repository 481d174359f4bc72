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

export function nameIn(description: string): Name {
  const stems = folded(vendorIn(description))
    .split(' ')
    .map((word) => word.replace(/(?<!^)[aeiou]/g, ''));
  return { stems, whole: stems.join('') };
}

const SHORTEST_START = 3;

const holds = (long: Name, short: Name) =>
  short.stems.every((stem) => long.stems.includes(stem)) ||
  (short.whole.length >= SHORTEST_START && long.whole.startsWith(short.whole));

/** One name is the other, cut short or spelled out. "Zelle to Ann" and "Zelle to Bo" are not. */
export const alike = (a: Name, b: Name) => holds(a, b) || holds(b, a);
