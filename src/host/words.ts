// Rough matching of a person's words against names and labels.
import { stemmer } from 'stemmer';

const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

const FILLER = new Set(
  `the and for with this that these those them they their there then than you your our its are was were has have had
   can could would will should please pls just into onto about also any not but one out now did does get got
   what which how need needs want like let look through`.split(/\s+/),
);

export const wordCount = (text: string): number => wordsOf(text).length;

const meaningful = (text: string) => wordsOf(text).filter((word) => word.length > 2 && !FILLER.has(word));

/** Cut to six letters, so that "categorise" meets "categories". */
export const stems = (text: string): string[] => meaningful(text).map((word) => stemmer(word).slice(0, 6));

/** People shorten and misspell a name, but seldom in its first letters. */
const openings = (text: string) => meaningful(text).map((word) => word.slice(0, 4));

const spaced = (text: string) => ` ${wordsOf(text).join(' ')} `;

/** A test of whether a phrase stands in `text` as whole words, whatever the case and punctuation. */
export function standsIn(text: string): (phrase: unknown) => boolean {
  const within = spaced(text);
  return (phrase) => within.includes(spaced(String(phrase)));
}

/** A test of whether `text` has some word of a name, spelt in full. */
export function sharesWord(text: string): (name: unknown) => boolean {
  const said = new Set(meaningful(text));
  return (name) => meaningful(String(name)).some((word) => said.has(word));
}

/** A test of whether `text` has the opening of some word of a name. */
export function namedIn(text: string): (name: unknown) => boolean {
  const said = new Set(openings(text));
  const spelled = standsIn(text);
  return (name) => openings(String(name)).some((opening) => said.has(opening)) || spelled(name);
}
