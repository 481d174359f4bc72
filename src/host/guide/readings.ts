// Which forms a message may be, the likeliest first: by the model's own odds, and by the wordings that it is nearest to.
import type { GuideSheet } from '../../contract/guide-sheet.ts';
import type { Token } from '../model/runtime.ts';
import { likenessTo } from './likeness.ts';

const NEAREST = 3;
/** What a whole likeness is worth, beside the logarithm of the model's odds. */
const LIKENESS = 22;
/** Under these odds the model did not think of a form, and likeness can make it no more than a button. */
const LEAST_ODDS = 0.01;
const FORCED = 0.015;
/** The wordings under this name follow up the message before, whatever its form. */
const SAME = 'same';

export interface Reading {
  form: string;
  isConsidered: boolean;
}

/** The odds of each form where the model's tokens parted from it. */
export function oddsOf(names: string[], chosen: string, tokens: Token[]): Map<string, number> {
  const odds = new Map([[chosen, 1]]);
  let before = '';
  for (const { text, rivals } of tokens) {
    const soFar = odds.get(chosen)!;
    for (const rival of rivals) {
      const begun = /^\s*\{\s*"([^"]+)/.exec(before + rival.text)?.[1] ?? '';
      if (rival.text === text && begun) odds.set(chosen, soFar * rival.odds);
      if (chosen.startsWith(begun)) continue;
      for (const name of names.filter((one) => one.startsWith(begun)))
        odds.set(name, (odds.get(name) ?? 0) + soFar * rival.odds);
    }
    before += text;
    if (before.includes(chosen)) break;
  }
  return odds;
}

/** The keys that the grammar forced on a model which meant to write something else. What follows such a key is made up. */
export function forcedKeys(tokens: Token[]): string[] {
  const texts = tokens.map(({ text }) => text);
  return tokens.flatMap(({ text, rivals }, at) => {
    const opensKey = at > 1 && /[{,]\s*"$/.test(texts.slice(0, at).join(''));
    const odds = rivals.find((rival) => rival.text === text)?.odds ?? 0;
    return (opensKey && odds < FORCED && /^\w+/.exec(texts.slice(at).join(''))?.[0]) || [];
  });
}

const prepared = new WeakMap<GuideSheet['wordings'], ReturnType<typeof likenessTo>>();

/** For each form, the mean likeness of its nearest wordings. */
export function nearness({ wordings }: GuideSheet, said: string): Map<string, number> {
  const likeness = prepared.get(wordings) ?? likenessTo(Object.values(wordings).flat());
  prepared.set(wordings, likeness);
  const scores = likeness(said);
  return new Map(
    Object.entries(wordings).map(([form, { length }]) => {
      const nearest = scores
        .splice(0, length)
        .toSorted((a, b) => b - a)
        .slice(0, NEAREST);
      return [form, nearest.reduce((sum, score) => sum + score, 0) / NEAREST];
    }),
  );
}

/** `before` is the form of the message before. */
export function readingsOf(
  names: string[],
  odds: Map<string, number>,
  near: Map<string, number>,
  before?: string,
): Reading[] {
  // With most of its odds on words that begin no form, the model has no opinion.
  const isLost = [...odds.values()].reduce((sum, one) => sum + one, 0) < 0.5;
  const score = (form: string) =>
    Math.log(Math.max(odds.get(form) ?? 0, LEAST_ODDS / 5)) +
    LIKENESS * Math.max(near.get(form) ?? 0, (form === before && near.get(SAME)) || 0);
  return names
    .toSorted((a, b) => score(b) - score(a))
    .map((form) => ({ form, isConsidered: isLost || (odds.get(form) ?? 0) >= LEAST_ODDS }));
}
