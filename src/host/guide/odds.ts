// Which forms a message may be, the likeliest first: by the model's own odds, and by the wordings that it is nearest to.
import type { Form, GuideSheet } from '../../contract/guide-sheet.ts';
import type { Token } from '../model/runtime.ts';
import { BLANK } from './forms.ts';
import { likenessTo } from './likeness.ts';

const NEAREST = 6;
/** What a whole likeness is worth, beside the logarithm of the model's odds. It is squared, since far wordings say little. */
const LIKENESS = 200;
/** Added to every form's odds, so that one which the model did not think of can still win. */
const LEAST_ODDS = 0.005;
const FORCED = 0.015;
const SURE = 0.6;
const NEARLY = 0.15;
const MOST_WORDS = 60;

/** The odds of each form where the model's tokens parted from it. */
export function oddsOf(forms: Pick<Form, 'name'>[], chosen: string, tokens: Token[]): Map<string, number> {
  const odds = new Map([[chosen, 1]]);
  let before = '';
  for (const { text, rivals } of tokens) {
    const soFar = odds.get(chosen)!;
    for (const rival of rivals) {
      const begun = /^\s*\{\s*"([^"]+)/.exec(before + rival.text)?.[1] ?? '';
      if (rival.text === text && begun) odds.set(chosen, soFar * rival.odds);
      if (chosen.startsWith(begun)) continue;
      for (const { name } of forms.filter((one) => one.name.startsWith(begun)))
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
    if (at < 2 || !/[{,]\s*"$/.test(textOf(tokens.slice(0, at)))) return [];
    const [, key, value = ''] = /^(\w+)(?:":\s*"(\w+))?/.exec(textOf(tokens.slice(at))) ?? [];
    // A model that meant to write the value in the key's place did mean that value.
    const meant = rivals.filter((one) => one.text === text || (one.text[2] && value.startsWith(one.text)));
    return (meant.every(({ odds }) => odds < FORCED) && key) || [];
  });
}

/** Every run of up to `most` words among a message's first. */
export function runsIn(said: string, most: number): string[] {
  const words = said.match(/[\p{L}\p{N}][\p{L}\p{N}&'’/-]*/gu)?.slice(0, MOST_WORDS) ?? [];
  const from = (at: number) =>
    [...Array(most).keys()].map((more) => words.slice(at, at + more + 1).join(' '));
  return [...new Set(words.flatMap((_, at) => from(at)))];
}

/** Fields left blank by a model that nearly wrote a word of the message, each with the runs of words that start there. */
export const nearlyFilled = (tokens: Token[], said: string): [field: string, runs: string[]][] =>
  tokens.flatMap(({ text, rivals }, at) => {
    const [, field] = /"(\w+)":\s*"$/.exec(textOf(tokens.slice(0, at))) ?? [];
    if (!field || text !== BLANK || rivals.some((one) => one.text === BLANK && one.odds > SURE)) return [];
    const starts = rivals.filter((one) => one.text && one.text !== BLANK && one.odds > NEARLY);
    const runs = runsIn(said, 3).filter((run) =>
      starts.some((one) => run.toLowerCase().startsWith(one.text.toLowerCase())),
    );
    return runs.length ? [[field, runs]] : [];
  });

/** Every client's books have the same wordings, and preparing them takes a while. */
let prepared: { key: string; likeness: ReturnType<typeof likenessTo> } | undefined;

/** For each form, the mean likeness of its nearest wordings. */
export function nearness({ wordings }: GuideSheet, said: string): Map<string, number> {
  const key = JSON.stringify(wordings);
  if (prepared?.key !== key) prepared = { key, likeness: likenessTo(Object.values(wordings).flat()) };
  const scores = prepared.likeness(said);
  return new Map(
    Object.entries(wordings).map(([form, { length }]) => {
      const own = scores.splice(0, length).sort((a, b) => b - a);
      return [form, own.slice(0, NEAREST).reduce((sum, score) => sum + score, 0) / NEAREST];
    }),
  );
}

export function readingsOf(forms: Form[], odds: Map<string, number>, near: Map<string, number>): Form[] {
  const score = ({ name }: Form) =>
    Math.log((odds.get(name) ?? 0) + LEAST_ODDS) + LIKENESS * (near.get(name) ?? 0) ** 2;
  return forms.toSorted((a, b) => score(b) - score(a));
}
