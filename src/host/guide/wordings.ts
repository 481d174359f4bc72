// A second reading of a message, learned from a server's wordings: which form it has, and which fields it gives.
import type { GuideSheet } from '../../contract/guide-sheet.ts';
import { learn } from './learning.ts';
import { traitsOf } from './likeness.ts';

export type Wordings = Awaited<ReturnType<typeof learnFrom>>;

/** In a longer message, some pair of words sounds like any field. */
export const MOST_WORDS = 60;
const KNOWN = 0.6;

/** A form shows in the whole of a message, and a field in some pair of its words. */
const whole = (words: number[][]) => [[...new Set(words.flat())]];
const pairs = (words: number[][], form: number) =>
  words.map((own, at) => own.concat(words[at + 1] ?? [], form));

async function learnAll({ wordings = {}, given = {} }: Partial<GuideSheet>) {
  const numbers = new Map<string, number>();
  const numbered = (trait: string) => numbers.get(trait) ?? numbers.set(trait, numbers.size + 1).size;
  const all = Object.entries(wordings).flatMap(([form, texts]) =>
    texts.map((text, at) => {
      const fields = new URLSearchParams(given[form]?.[at]);
      return {
        form,
        fields,
        mark: numbered(`#${form}`),
        words: traitsOf(text).map((one) => one.map(numbered)),
      };
    }),
  );
  const formOdds = await learn(
    all.map(({ words, form }) => [whole(words), form]),
    numbers.size + 1,
  );
  const fieldOdds = new Map<string, typeof formOdds>();
  for (const field of new Set(all.flatMap(({ fields }) => [...fields.keys()]))) {
    const forms = new Set(all.flatMap(({ form, fields }) => (fields.has(field) ? form : [])));
    const own = all.filter(({ form }) => forms.has(form));
    const odds = await learn(
      own.map((one) => [pairs(one.words, one.mark), one.fields.get(field)]),
      numbers.size + 1,
    );
    for (const form of forms) fieldOdds.set(`${form}.${field}`, odds);
  }
  return { numbers, formOdds, fieldOdds };
}

async function learnFrom(sheet: Partial<GuideSheet>) {
  const { numbers, formOdds, fieldOdds } = await learnAll(sheet);
  const wordsIn = (said: string) => traitsOf(said).map((one) => one.map((trait) => numbers.get(trait) ?? 0));
  return {
    /** Of words in a far language, the wordings know nothing. */
    knows(said: string): boolean {
      const traits = wordsIn(said).flat();
      return traits.filter(Boolean).length > KNOWN * traits.length;
    },
    forms: (said: string) => formOdds(whole(wordsIn(said))),
    /** The label of a field that takes any value is empty. Nothing is known of one that none of the form's wordings gives. */
    field(form: string, field: string, said: string) {
      const words = pairs(wordsIn(said), numbers.get(`#${form}`)!);
      return words.length > MOST_WORDS ? undefined : fieldOdds.get(`${form}.${field}`)?.(words);
    },
  };
}

/** Every client's books have the same wordings, and learning them takes seconds. */
const learned = new Map<string, Promise<Wordings>>();

export function wordingsOf(sheet: Partial<GuideSheet> = {}): Promise<Wordings> {
  const key = JSON.stringify([sheet.wordings, sheet.given]);
  return learned.get(key) ?? learned.set(key, learnFrom(sheet)).get(key)!;
}
