// A second reading of a message, learned from a server's wordings: which form it has, and which fields it gives.
import type { GuideSheet } from '../../contract/guide-sheet.ts';
import { learn, type Odds, type Pieces } from './learning.ts';
import { traitsOf } from './likeness.ts';

export type Wordings = ReturnType<typeof learnFrom>;

/** A form shows in the whole of a message, and a field in some pair of its words. */
const whole = (text: string): Pieces => [[...new Set(traitsOf(text).flat())]];
const pairs = (text: string, form: string): Pieces =>
  traitsOf(text).map((own, at, all) => [...own, ...(all[at + 1] ?? []), `#${form}`]);

function learnFrom({ wordings = {}, given = {} }: Partial<GuideSheet>) {
  const all = Object.entries(wordings).flatMap(([form, texts]) =>
    texts.map((text, at) => ({ form, text, fields: new URLSearchParams(given[form]?.[at]) })),
  );
  const formOdds = learn(all.map(({ text, form }) => [whole(text), form]));
  const learned = new Map<string, ReturnType<typeof learn>>();
  return {
    forms: (said: string) => formOdds(whole(said)),
    /** The label of a field that takes any value is empty. Nothing is known of one that none of the form's wordings gives. */
    field(form: string, field: string, said: string): Odds | undefined {
      const forms = new Set(all.flatMap((one) => (one.fields.has(field) ? one.form : [])));
      if (!forms.has(form)) return undefined;
      const own = all.filter((one) => forms.has(one.form));
      if (!learned.has(field))
        learned.set(field, learn(own.map((one) => [pairs(one.text, one.form), one.fields.get(field)])));
      return learned.get(field)!(pairs(said, form));
    },
  };
}

/** Every client's books have the same wordings, and learning them takes a while. */
let last: { key: string; wordings: Wordings } | undefined;

export function wordingsOf(sheet: Partial<GuideSheet>): Wordings {
  const key = JSON.stringify([sheet.wordings, sheet.given]);
  if (last?.key !== key) last = { key, wordings: learnFrom(sheet) };
  return last.wordings;
}
