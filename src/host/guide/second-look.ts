// A small model takes thanks for a go. So before it saves, it is asked the one question of whether the message said so.
import type { Form } from '../../contract/guide-sheet.ts';
import type { Json } from '../../contract/meta.ts';
import type { Token } from '../model/runtime.ts';
import { figureMismatch } from '../rules/before-ending/figures.ts';
import { objectOf } from '../tools/compile-schema.ts';
import { showNotice, TurnEnded, type Turn } from '../turn/turn-state.ts';
import { standsIn } from '../words.ts';
import { BLANK } from './forms.ts';
import { CHECK_KEY, checkQuestion, labelOf } from './prompt.ts';
import { nearlyFilled, runsIn } from './readings.ts';
import { askFor, pick, quoted } from './requests.ts';
import type { Step } from './steps.ts';

const RULE = 'second-look';
const BUDGET = 20;
const QUOTE = 12;

export async function holds(turn: Turn, check: string): Promise<boolean> {
  const format = objectOf({ [CHECK_KEY]: { type: 'boolean' } });
  const { value } = await askFor(turn, {
    instruction: checkQuestion(quoted(turn), check),
    format,
    budget: BUDGET,
  });
  return value[CHECK_KEY] === true;
}

export async function withoutDoubted(turn: Turn, { doubts }: Form, fields: Json): Promise<Json> {
  const kept = { ...fields };
  for (const [field, check] of Object.entries(doubts)) {
    if (!fields[field] || (!figureMismatch(turn.said, fields) && (await holds(turn, check)))) continue;
    delete kept[field];
    showNotice(turn, { rule: RULE, text: `Your message may not ${check}, so that was left out.` });
  }
  return kept;
}

/** A field is asked for alone where the model wavered and left it blank, or reworded what it was to quote. */
export async function withNearlyFilled(turn: Turn, form: Form, fields: Json, tokens: Token[]): Promise<Json> {
  const filled = { ...fields };
  const blanks = nearlyFilled(tokens, turn.said).filter(([field]) => form.required.includes(field));
  const reworded = form.quotes.filter((one) => tokens[0] && fields[one] && !standsIn(turn.said)(fields[one]));
  const doubted = [...blanks, ...reworded.map((one) => [one, runsIn(turn.said, QUOTE)] as const)];
  for (const [field, runs] of doubted) {
    const { enum: values = runs } = (form.fields[field] ?? {}) as { enum?: string[] };
    const what = fields[field] ? `Which words say ${JSON.stringify(fields[field])}` : `What is "${field}"`;
    const value = await pick(turn, `${what} in ${quoted(turn)}? Reply {"${field}": ...}.`, field, values);
    if (value !== BLANK) filled[field] = value;
  }
  return filled;
}

/** Why a save must wait for the person, if it must. A file that comes with no words needs no second look. */
async function doubtOf(turn: Turn, { tool, check, arguments: args }: Step): Promise<string | undefined> {
  const mismatch = check && !tool.applies && figureMismatch(turn.said, args);
  if (mismatch) return mismatch;
  turn.plan.isWanted ||= !turn.said || (await holds(turn, check ?? `ask for this: ${labelOf(tool)}`));
  return turn.plan.isWanted ? undefined : 'that did not sound like a go-ahead';
}

/** Ends the turn at a save that is in doubt. The call is not dropped: it waits behind a button, beside the next readings. */
export async function lookAgain(turn: Turn, step: Step): Promise<void> {
  const { title, shownAs } = step.tool;
  const doubt = await doubtOf(turn, step);
  if (!doubt) return;
  throw new TurnEnded({
    outcome: 'answered',
    text: `Nothing was saved, since ${doubt}.`,
    notice: { rule: RULE, text: `The model chose “${title}”, and hostel held it back for you to decide.` },
    offers: [{ kind: 'do', title, tool: shownAs, arguments: step.arguments }, ...(turn.plan.offers ?? []).slice(0, 3)],
  });
}
