// Rough matching of a person's words against names and labels.
import { stemmer } from 'stemmer';

export const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

const FILLER = new Set(
  `the and for with this that these those them they their there then than you your our its are was were has have had
   can could would will should please pls just into onto about also any not but one out now did does get got
   what which how need needs want like let look through`.split(/\s+/),
);

const meaningful = (text: string) => wordsOf(text).filter((word) => word.length > 2 && !FILLER.has(word));

/** Cut to six letters, so that "categorise" meets "categories". */
export const stems = (text: string): string[] => meaningful(text).map((word) => stemmer(word).slice(0, 6));

const spaced = (text: string) => ` ${wordsOf(text).join(' ')} `;

/** A test of whether a phrase stands in `text` as whole words, whatever the case and punctuation. */
export function standsIn(text: string): (phrase: unknown) => boolean {
  const within = spaced(text);
  return (phrase) => within.includes(spaced(String(phrase)));
}

/** How much of a message is searched word by word. */
export const MOST_WORDS = 60;

/** Every run of up to `most` words among a text's first. */
export function runsIn(text: string, most: number): string[] {
  const words = text.match(/[\p{L}\p{N}][\p{L}\p{N}&'’/-]*/gu)?.slice(0, MOST_WORDS) ?? [];
  const from = (at: number) =>
    [...Array(most).keys()].map((more) => words.slice(at, at + more + 1).join(' '));
  return [...new Set(words.flatMap((_, at) => from(at)))];
}
