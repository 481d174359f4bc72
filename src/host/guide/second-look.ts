// A small model takes thanks for a go. So before it saves, it is asked the one question of whether the message said so.
import type { Form } from '../../contract/guide-sheet.ts';
import type { Json } from '../../contract/meta.ts';
import type { Wordings } from '../likeness/wordings.ts';
import { filtered } from '../json.ts';
import { amountsIn, figureMismatch } from '../rules/before-ending/figures.ts';
import { objectOf } from '../tools/compile-schema.ts';
import { showNotice, TurnEnded, type Turn } from '../turn/turn-state.ts';
import { standsIn } from '../words.ts';
import { CHECK_KEY, checkQuestion, labelOf } from './prompt.ts';
import { askFor, quoted } from './requests.ts';
import type { Step } from './steps.ts';

const RULE = 'second-look';
const BUDGET = 20;
/** The model has set the field already, so the wordings and its check only have to tell a plain no from a hesitant yes. */
const HESITANT = 0.25;

/** A no counts as a yes where the yes had at least the odds `enough`. */
export async function holds(turn: Turn, check: string, enough = Infinity): Promise<boolean> {
  const format = objectOf({ [CHECK_KEY]: { type: 'boolean' } });
  const instruction = checkQuestion(quoted(turn), check);
  const { value, tokens } = await askFor(turn, { instruction, format, budget: BUDGET, rivals: 2 });
  const rivals = tokens.flatMap((token) => token.rivals);
  return value[CHECK_KEY] === true || rivals.some(({ text, odds }) => text === 'true' && odds >= enough);
}

/** Among several sums, one may be lost or doubled with no sign of it. */
export async function withoutDoubted(turn: Turn, wordings: Wordings, form: Form, fields: Json) {
  const kept = { ...fields };
  const hasSeveral = amountsIn(turn.said).length > 1 || Object.values(fields).some(Array.isArray);
  const isPlain = !hasSeveral && !figureMismatch(turn.said, fields);
  for (const [field, check] of Object.entries(form.doubts).filter(([one]) => fields[one])) {
    const isHeard = (wordings.field(form.name, field, turn.said)?.get('') ?? 1) > HESITANT;
    if (isPlain && isHeard && (await holds(turn, check, HESITANT))) continue;
    delete kept[field];
    const text = `“${form.renames[field] ?? field}” waits until you have seen the result.`;
    showNotice(turn, { rule: RULE, text });
  }
  return kept;
}

/** A model with nothing to write copies a name from its examples. */
function copied({ toolbox, transcript }: Turn, args: Json): string | undefined {
  const own = toolbox.sheet?.examples.flatMap(({ fields }) => Object.values(fields)) ?? [];
  const isKnown = standsIn(JSON.stringify([transcript.entries, toolbox.sheet?.about]));
  const names = Object.values(args).filter((one): one is string => typeof one === 'string' && /\s/.test(one));
  const name = names.find((one) => own.includes(one) && !isKnown(one));
  return name && `“${name}” is not in your message`;
}

/** Ends the turn at a save that is in doubt. The call is not dropped: it waits behind a button, beside the next readings. */
export async function lookAgain(turn: Turn, { tool, check, arguments: args }: Step): Promise<void> {
  const { plan, said } = turn;
  const takesSums = Object.values(tool.plain.properties ?? {}).some(({ type }) => type === 'number');
  const mismatch = check && (copied(turn, args) ?? (takesSums && figureMismatch(said, args)));
  // A button, or a file that comes with no words, says well enough what is wanted.
  plan.isWanted ||= Boolean(turn.form) || !said;
  if (!mismatch && (plan.isWanted ||= await holds(turn, check ?? `ask for this: ${labelOf(tool)}`))) return;
  const button = { kind: 'do', title: tool.title, tool: tool.shownAs, arguments: args } as const;
  // A model makes up a sum for "paid in full".
  const rest = filtered(args, (_, value) => typeof value !== 'number');
  const isSpare =
    mismatch && !amountsIn(said)[0] && Object.keys(args).length === Object.keys(rest).length + 1;
  const bare = isSpare ? [{ ...button, title: `${tool.title}, with no sum given`, arguments: rest }] : [];
  throw new TurnEnded({
    outcome: 'answered',
    text: `Nothing was saved, since ${mismatch || 'that did not sound like a go-ahead'}.`,
    notice: { rule: RULE, text: `The model chose “${tool.title}”, and hostel left that to you.` },
    offers: [button, ...bare, ...(plan.offers ?? [])].slice(0, 4),
  });
}
