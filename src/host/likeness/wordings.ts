// What many labelled messages say of a new one: which form it has, and which fields it gives. It gives odds, and decides nothing.
import { hash } from 'node:crypto';
import type { GuideSheet } from '../../contract/guide-sheet.ts';
import { MOST_WORDS } from '../words.ts';
import { learn, type Example } from './learning.ts';
import { traitsOf } from './traits.ts';

export type Wordings = Awaited<ReturnType<typeof learnFrom>>;

/** A message in a far language shares less of its traits with the wordings than this. */
const KNOWN = 0.6;

/** A form shows in the whole of a message, and a field in some pair of its words. */
const whole = (words: number[][]) => [[...new Set(words.flat())]];
const pairs = (words: number[][], form: number) =>
  words.map((own, at) => own.concat(words[at + 1] ?? [], form));

async function learnFrom({ wordings = {}, given = {} }: Partial<GuideSheet>) {
  const numbers = new Map<string, number>();
  const numbered = (trait: string) => numbers.get(trait) ?? numbers.set(trait, numbers.size + 1).size;
  const all = Object.entries(wordings).flatMap(([form, texts]) =>
    texts.map((text, at) => {
      const words = traitsOf(text).map((one) => one.map(numbered));
      return { form, words, mark: numbered(`#${form}`), fields: new URLSearchParams(given[form]?.[at]) };
    }),
  );
  const learned = (examples: Example[]) => learn(examples, numbers.size + 1);
  const formOdds = await learned(all.map(({ words, form }) => [whole(words), form]));
  const fieldOdds = new Map<string, typeof formOdds>();
  for (const field of new Set(all.flatMap(({ fields }) => [...fields.keys()]))) {
    const forms = new Set(all.flatMap(({ form, fields }) => (fields.has(field) ? form : [])));
    const own = all.filter(({ form }) => forms.has(form));
    const odds = await learned(own.map((one) => [pairs(one.words, one.mark), one.fields.get(field)]));
    for (const form of forms) fieldOdds.set(`${form}.${field}`, odds);
  }
  const wordsIn = (said: string) => traitsOf(said).map((one) => one.map((trait) => numbers.get(trait) ?? 0));
  return {
    knows(said: string): boolean {
      const traits = wordsIn(said).flat();
      return traits.filter(Boolean).length > KNOWN * traits.length;
    },
    /** Whether some wording has the first of these words. */
    hasFirst: (words: string) => numbers.has(traitsOf(words)[0]?.[0] ?? ''),
    forms: (said: string) => formOdds(whole(wordsIn(said))),
    /** The label of a field that takes any value is empty. Nothing is known of one that none of the form's wordings gives. */
    field(form: string, field: string, said: string) {
      const words = pairs(wordsIn(said), numbers.get(`#${form}`)!);
      // In a long message, some pair of words sounds like any field.
      return words.length > MOST_WORDS ? undefined : fieldOdds.get(`${form}.${field}`)?.(words);
    },
  };
}

/** Every client's books have the same wordings, and learning them takes seconds. */
const byContent = new Map<string, Promise<Wordings>>();
/** Reading them all through takes longer than the rest of a hop. */
const bySheet = new WeakMap<object, Promise<Wordings>>();

export function wordingsOf(sheet: Partial<GuideSheet> = {}): Promise<Wordings> {
  const known = bySheet.get(sheet.wordings ?? sheet);
  if (known) return known;
  const key = hash('sha256', JSON.stringify([sheet.wordings, sheet.given]));
  const learning = byContent.get(key) ?? learnFrom(sheet);
  byContent.set(key, learning);
  bySheet.set(sheet.wordings ?? sheet, learning);
  return learning;
}
