// A small model chooses well only from a short list. "Something else" leads on to the rest, so nothing is out of reach.
import type { Turn } from '../turn/turn-state.ts';
import { pick } from './requests.ts';

const SHORT = 6;
const SOMETHING_ELSE = { label: 'something else', name: 'other' };

type Choice = typeof SOMETHING_ELSE;

/** `ranked` has the likeliest first. `none` ends every list. */
export async function chooseAmong<Item extends Choice>(
  turn: Turn,
  question: string,
  ranked: Item[],
  none: Choice,
  length = SHORT,
): Promise<Item | undefined> {
  if (!ranked.length) return undefined;
  const [shown, rest] = [ranked.slice(0, length), ranked.slice(length)];
  const items = [...shown, ...(rest.length ? [SOMETHING_ELSE] : []), none];
  const labels = items.map(({ label }) => label.replace(/["\\]/g, ''));
  // Among names, a model commits to a shared prefix before it has chosen, so a menu's values start with plain words.
  const values = items.map(({ name }, at) => `${labels[at]}: ${name}`);
  const instruction = [question, ...labels.map((label) => `- ${label}`), 'Reply {"it_is": ...}.'].join('\n');
  const chosen = items[values.indexOf(await pick(turn, instruction, 'it_is', values))];
  if (chosen === SOMETHING_ELSE) return chooseAmong(turn, question, rest, none, length * 4);
  return shown.find((item) => item === chosen);
}
