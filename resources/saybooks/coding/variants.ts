// When two names that are spelled otherwise are one payee's, and when they only may be, which a tidy-up offers.
import { folded } from '../registry/names.ts';
import type { Descriptor } from './descriptor.ts';
import { merchantIn } from './merchants.ts';
import { tradeInWords } from './trade-words.ts';

/** Whether one name is the other, cut in the middle of a word. */
export function isCutInWord(one: string, other: string): boolean {
  const [short, long] = [folded(one), folded(other)].sort((a, b) => a.length - b.length) as [string, string];
  return long.startsWith(short) && long[short.length] !== ' ' && !/\b\w{1,2}$/.test(long);
}

/** Whether a name ends in only a letter or two of a word, which many words start with. */
export const endsInStub = (name: string) => /(^| )\S{1,2}$/.test(folded(name));

/** The name with "Company" left out, as "Co" always is, or with a printed "Co" in full. */
export const otherForm = ({ payee, printed }: Descriptor & { payee: string }) =>
  / co\.?$/i.test(printed) ? `${payee} Company` : payee.replace(/(?<=\S \S+) company$/i, '');

/** An ACH entry has this many characters for its company. The last may have been a space. */
const ACH_WIDTH = 16;
/** Such a body's name is whole, and the words after it name one of its offices. */
const PUBLIC_BODY = /^(city|town|village|county|state|bank|university) of |^american express/i;

/** Whether the name took all the room that it had, so that it may have been cut wherever it ends. */
export const fillsItsField = ({ way, printed, payee }: Descriptor) =>
  way === 'ach' &&
  (printed.length === ACH_WIDTH || printed.length === ACH_WIDTH - 1) &&
  payee?.length === printed.length &&
  !PUBLIC_BODY.test(printed) &&
  !merchantIn(printed)?.isWhole;

/** Whether `whole` goes on after `cut` with words that make no other kind of business of it. */
export const goesOnFrom = (cut: string, whole: string) =>
  folded(whole).startsWith(`${folded(cut)} `) &&
  (tradeInWords(cut) ?? tradeInWords(whole)) === tradeInWords(whole);

/** Names that are both given names and surnames. "Thomas James" is not "James Thomas". These are model-labelled. */
const EITHER = new Set(
  `adam alexander ali allen anderson anthony arthur ashley austin bailey benjamin blake bradley brooke bruce cameron carter
  charles chen christian clark cole connor craig curtis dale daniel david davis dean dennis douglas duncan elliott francis
  frank george gilbert glenn gordon graham grant harris harrison harry harvey hassan henry howard hunter hussein jackson
  jacob james john jordan joseph keith kelly kim lawrence lee leonard leslie lewis li lin lloyd logan luke marshall martin
  mason matthew michael mitchell mohamed mohammed morgan morris murray nelson oliver omar owen parker patrick paul perry
  peter quinn ray richard riley robert rose ross roy russell ryan scott simon spencer stanley stewart stuart taylor terry
  thomas todd tyler vincent wallace walter warren wayne wei william wilson yang`.split(/\s+/),
);

/** The ways by which people are paid under their own names. */
const TO_PEOPLE = new Set<Descriptor['way']>(['person', 'wallet', 'transfer', 'wire', 'bill-pay', 'ach']);

/** What may be the same person's name, with the surname at its other end. */
export function otherOrders({ way, payee }: Descriptor): string[] {
  if (!payee || !TO_PEOPLE.has(way) || !/^[\p{L}'’-]+,?( [\p{L}'’.-]+){1,2}$/u.test(payee)) return [];
  const words = payee.split(/,? /);
  const names = folded(payee)
    .split(' ')
    .filter((word) => word.length > 1);
  if (names.every((word) => EITHER.has(word)) || tradeInWords(payee) || merchantIn(payee)?.isWhole) return [];
  return [
    [...words.slice(1), words[0]],
    [words.at(-1), ...words.slice(0, -1)],
  ].map((order) => order.join(' '));
}
