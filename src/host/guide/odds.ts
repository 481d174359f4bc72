// What a model's tokens show of the replies that it nearly gave.
import type { Form } from '../../contract/guide-sheet.ts';
import type { Token } from '../model/runtime.ts';

const [FORCED, SURE] = [0.015, 0.7];
/** The tokens of a short field: a comma, its key, a colon, and its value. */
const FIELD = 5;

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

/** The keys that a model had no doubt of writing, with the start of their values. */
export const sureKeys = (tokens: Token[]): string[] =>
  tokens.flatMap((_, at) => {
    const own = tokens.slice(at, at + FIELD);
    const odds = own.map(({ text, rivals }) => rivals.find((one) => one.text === text)?.odds ?? 0);
    return (odds.reduce((all, one) => all * one) > SURE && /^"?,\s*"(\w+)":/.exec(textOf(own))?.[1]) || [];
  });
