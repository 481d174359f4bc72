// Which forms a message may be, the likeliest first: by the model's own odds, and by the wordings that it is nearest to.
import type { GuideSheet } from '../../contract/guide-sheet.ts';
import type { Token } from '../model/runtime.ts';
import { BLANK } from './forms.ts';
import { likenessTo } from './likeness.ts';

const NEAREST = 3;
/** What a whole likeness is worth, beside the logarithm of the model's odds. */
const LIKENESS = 50;
/** Under these odds the model did not think of a form, and likeness can make it no more than a button. */
const LEAST_ODDS = 0.01;
const FORCED = 0.015;
const SURE = 0.6;
const NEARLY = 0.15;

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

const textOf = (tokens: Token[]) => tokens.map(({ text }) => text).join('');

/** The keys that the grammar forced on a model which meant to write something else. What follows such a key is made up. */
export function forcedKeys(tokens: Token[]): string[] {
  return tokens.flatMap(({ text, rivals }, at) => {
    const opensKey = at > 1 && /[{,]\s*"$/.test(textOf(tokens.slice(0, at)));
    const odds = rivals.find((rival) => rival.text === text)?.odds ?? 0;
    return (opensKey && odds < FORCED && /^\w+/.exec(textOf(tokens.slice(at)))?.[0]) || [];
  });
}

/** Fields left blank by a model that nearly wrote a word of the message, each with the runs of words that start there. */
export function nearlyFilled(tokens: Token[], said: string): [field: string, runs: string[]][] {
  const words = said.match(/[\p{L}\p{N}][\p{L}\p{N}&'’/-]*/gu) ?? [];
  return tokens.flatMap(({ text, rivals }, at) => {
    const [, field] = /"(\w+)":\s*"$/.exec(textOf(tokens.slice(0, at))) ?? [];
    if (!field || text !== BLANK || rivals.some((one) => one.text === BLANK && one.odds > SURE)) return [];
    const starts = rivals.filter((one) => one.text !== BLANK && one.odds > NEARLY);
    const runs = words.flatMap((word, from) =>
      starts.some((one) => one.text && word.toLowerCase().startsWith(one.text.toLowerCase()))
        ? [1, 2, 3].map((length) => words.slice(from, from + length).join(' '))
        : [],
    );
    return runs.length ? [[field, [...new Set(runs)]]] : [];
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

export function readingsOf(names: string[], odds: Map<string, number>, near: Map<string, number>): Reading[] {
  // With most of its odds on words that begin no form, the model has no opinion.
  const isLost = [...odds.values()].reduce((sum, one) => sum + one, 0) < 0.5;
  const score = (form: string) =>
    Math.log(Math.max(odds.get(form) ?? 0, LEAST_ODDS / 5)) + LIKENESS * (near.get(form) ?? 0);
  return names
    .toSorted((a, b) => score(b) - score(a))
    .map((form) => ({ form, isConsidered: isLost || (odds.get(form) ?? 0) >= LEAST_ODDS }));
}
