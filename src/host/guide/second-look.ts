// A small model takes thanks for a go. So before it saves, it is asked the one question of whether the message said so.
import type { Form } from '../../contract/guide-sheet.ts';
import type { Json } from '../../contract/meta.ts';
import type { Token } from '../model/runtime.ts';
import type { Ending } from '../rules/rule.ts';
import { objectOf } from '../tools/compile-schema.ts';
import { showNotice, type Turn } from '../turn/turn-state.ts';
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

/** A file that comes with no words needs no second look. */
export const isWanted = async (turn: Turn, { tool, check }: Step): Promise<boolean> =>
  !turn.said || holds(turn, check ?? `ask for this: ${labelOf(tool)}`);

export async function withoutDoubted(turn: Turn, { doubts }: Form, fields: Json): Promise<Json> {
  const kept = { ...fields };
  const hasSums = (turn.said.match(/\p{Sc} ?\d|\d ?\p{Sc}/gu)?.length ?? 0) > 1;
  for (const [field, check] of Object.entries(doubts)) {
    if (!fields[field] || (!hasSums && (await holds(turn, check)))) continue;
    delete kept[field];
    const why = hasSums ? 'has several sums, so I waited' : `did not seem to ${check}, so that was left out`;
    showNotice(turn, { rule: RULE, text: `Your message ${why}.` });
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

/** A form's number may be made up, where the message has no figures at all. A quantity of one needs none. */
export const unsaidSum = ({ said }: Turn, { check, arguments: args }: Step) =>
  Object.values(check && !/\d/.test(said) ? args : {}).find(
    (one): one is number => typeof one === 'number' && one !== 1,
  );

/** The call is not dropped: it waits behind a button, beside the next readings. */
export const heldBack = ({ plan }: Turn, { tool, arguments: args }: Step, sum?: number): Ending => ({
  outcome: 'answered',
  text: `Nothing was saved, since ${sum ? `${sum} is not in your message` : 'that did not sound like a go-ahead'}.`,
  notice: {
    rule: RULE,
    text: `The model chose “${tool.title}”, and then doubted that you had asked for it.`,
  },
  offers: [
    { kind: 'do', title: tool.title, tool: tool.shownAs, arguments: args },
    ...(plan.offers ?? []).slice(0, 3),
  ],
});
