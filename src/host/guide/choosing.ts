// Which form a message has. The first reading that may run is meant, and the next ones become buttons.
import type { Form, GuideSheet } from '../../contract/guide-sheet.ts';
import type { Token } from '../model/runtime.ts';
import { seenIn, type Turn } from '../turn/turn-state.ts';
import { toolOf } from './facts.ts';
import { SAME, type Filled } from './forms.ts';
import { nearness, oddsOf, readingsOf } from './readings.ts';
import { holds } from './second-look.ts';

/** From these odds on, the model had a form in mind. */
const THOUGHT_OF = 0.02;
/** A message sounds like a go where that form's wordings are this near to it, and no other's are nearer by more than the margin. */
const [NEAR, MARGIN] = [0.08, 0.04];

/** `wrote` is the name that the model wrote, which for a follow-up is not its form's. */
export type Written = Filled & { wrote?: string; tokens?: Token[] };
type Scores = Map<string, number>;

const soundsLike = ({ name }: Form, near: Scores) =>
  near.get(name)! > Math.max(NEAR, ...[...near.values()].map((one) => one - MARGIN));

/** With most of its odds on words that begin no form, the model has no opinion against a save. */
const thoughtOfSaving = (forms: Form[], odds: Scores) =>
  [...odds.values()].reduce((sum, one) => sum + one) < 0.5 ||
  forms.some(({ name, check }) => check && odds.get(name)! > THOUGHT_OF);

/** A model names a second form lightly. One that saves must be among the two that the wordings are nearest to. */
export function mayFollow({ said }: Turn, sheet: GuideSheet, { name, check }: Form): boolean {
  const near = check ? nearness(sheet, said) : new Map<string, number>();
  return [...near.values()].filter((one) => one > (near.get(name) ?? 0)).length < 2;
}

export async function formMeant(
  turn: Turn,
  sheet: GuideSheet,
  forms: Form[],
  { wrote, fields, next, tokens = [] }: Written,
  before = '',
): Promise<Form> {
  const { earlier, waiting } = seenIn(turn);
  const own = forms.find(({ name }) => name === wrote)!;
  const odds = oddsOf(forms, own.name, tokens);
  const near = turn.services.off.has('shortlist') ? new Map<string, number>() : nearness(sheet, turn.said);
  const maySave = thoughtOfSaving(forms, odds);
  // A model often writes a follow-up as the form before it, and lets a correction drown out the go beside it.
  odds.set(SAME, Math.max(odds.get(SAME) ?? 0, odds.get(before) ?? 0));
  const go = forms.find((form) => toolOf(turn, form)?.applies);
  const mayGo = earlier.at(-1)?.status === 'proposed';
  if (go && mayGo && soundsLike(go, near)) odds.set(go.name, Infinity);

  const readings = readingsOf(forms, odds, near).filter((form) => form === own || form.name !== next);
  // The wordings know nothing of a new file, and with no odds there is nothing to weigh them against.
  const takesFile = waiting.some(({ reference }) => Object.values(fields).includes(`@${reference}`));
  const isSettled = takesFile || tokens.every(({ rivals }) => !rivals.length);
  /** A form that saves must come first of all, with a model that thought of saving. */
  function mayRun(form: Form): boolean {
    if (form === go) return form === own || (mayGo && !takesFile);
    if (isSettled) return form === own;
    return !form.check || (maySave && form === readings.find((one) => one === own || one !== go));
  }
  let meant!: Form;
  for (meant of readings.filter(mayRun))
    if (meant === own || !meant.check || (turn.plan.isWanted = await holds(turn, meant.check))) break;
  const others = [...new Set([own, ...readings])].filter((form) => form !== meant);
  turn.plan.offers = others.map(({ name, title }) => ({ kind: 'instead', form: name, title }));
  return meant;
}
