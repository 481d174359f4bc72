// A small model takes thanks for a go. So before it saves, it is asked the one question of whether the message said so.
import type { Form } from '../../contract/guide-sheet.ts';
import type { Json } from '../../contract/meta.ts';
import type { Token } from '../model/runtime.ts';
import { amountsIn, figureMismatch } from '../rules/before-ending/figures.ts';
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
/** The model has set the field already, so its check only has to tell a plain no from a hesitant yes. */
const HESITANT = 0.25;

/** A no counts as a yes where the yes had at least the odds `enough`. */
export async function holds(turn: Turn, check: string, enough = Infinity): Promise<boolean> {
  const format = objectOf({ [CHECK_KEY]: { type: 'boolean' } });
  const instruction = checkQuestion(quoted(turn), check);
  const { value, tokens } = await askFor(turn, { instruction, format, budget: BUDGET, rivals: 2 });
  const isClose = tokens.some(({ rivals }) =>
    rivals.some(({ text, odds }) => text === 'true' && odds >= enough),
  );
  return value[CHECK_KEY] === true || isClose;
}

/** Among several sums, one may be lost or doubled with no sign of it. */
export async function withoutDoubted(turn: Turn, { doubts, renames }: Form, fields: Json): Promise<Json> {
  const kept = { ...fields };
  const hasSeveral = amountsIn(turn.said).length > 1 || Object.values(fields).some(Array.isArray);
  const isPlain = !hasSeveral && !figureMismatch(turn.said, fields);
  for (const [field, check] of Object.entries(doubts)) {
    if (!fields[field] || (isPlain && (await holds(turn, check, HESITANT)))) continue;
    delete kept[field];
    showNotice(turn, {
      rule: RULE,
      text: `“${renames[field] ?? field}” waits until you have seen the result.`,
    });
  }
  return kept;
}

/** What stands in quotation marks or after a colon, unless another field has it. Otherwise, any run of words. */
function quotable(said: string, fields: Json): string[] {
  const marked = /["“„«] ?(.+?) ?["”“»]|: +(.+)/.exec(said)?.slice(1).find(Boolean);
  return marked && !standsIn(JSON.stringify(fields))(marked) ? [marked] : runsIn(said, QUOTE);
}

/** A field is asked for alone where the model wavered and left it blank, or reworded what it was to quote. */
export async function withNearlyFilled(turn: Turn, form: Form, fields: Json, tokens: Token[]): Promise<Json> {
  const filled = { ...fields };
  const blanks = nearlyFilled(tokens, turn.said).filter(([field]) => form.required.includes(field));
  const reworded = form.quotes.filter((one) => tokens[0] && fields[one] && !standsIn(turn.said)(fields[one]));
  const doubted = [...blanks, ...reworded.map((one) => [one, quotable(turn.said, fields)] as const)];
  for (const [field, runs] of doubted) {
    const { enum: values = runs } = (form.fields[field] ?? {}) as { enum?: string[] };
    const what = fields[field] ? `Which words say ${JSON.stringify(fields[field])}` : `What is "${field}"`;
    const question = `${what} in ${quoted(turn)}? Reply {"${field}": ...}.`;
    const value = fields[field] && !values[1] ? values[0] : await pick(turn, question, field, values);
    if (value !== BLANK) filled[field] = value;
  }
  return filled;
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
  throw new TurnEnded({
    outcome: 'answered',
    text: `Nothing was saved, since ${mismatch || 'that did not sound like a go-ahead'}.`,
    notice: { rule: RULE, text: `The model chose “${tool.title}”, and hostel left that to you.` },
    offers: [button, ...(plan.offers ?? []).slice(0, 3)],
  });
}
