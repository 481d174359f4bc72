// The requests of a guided hop: pick one value, fill in a schema, or answer with no way to call.
import type { Json, NextCall } from '../../contract/meta.ts';
import { readAs, type ReadJson } from '../abilities/json-reply.ts';
import { isObject } from '../json.ts';
import { AN_ORDER, type Question } from '../prompt/guiding-questions.ts';
import { argumentsInstruction } from '../prompt/guiding-text.ts';
import { cutOff } from '../rules/while-writing/cut-off.ts';
import { droppedCallSlip } from '../rules/while-writing/dropped-call.ts';
import type { Slip } from '../rules/rule.ts';
import { runaway } from '../rules/while-writing/runaway.ts';
import { grammarSchema } from '../tools/compile-schema.ts';
import type { PlainSchema } from '../tools/plain-schema.ts';
import { compileSoon } from '../tools/schema-faults.ts';
import type { Tool } from '../tools/toolbox.ts';
import type { Hop } from './while-writing/free-hop.ts';
import { generateJson } from './while-writing/generate.ts';
import type { Ask } from './while-writing/request.ts';
import { seenIn, type Turn } from './turn-state.ts';

const CHOICE_BUDGET = 160;

interface Form {
  schema: PlainSchema;
  files: string[];
  next?: NextCall;
}

interface Slipped {
  slip: Slip;
}

async function askFor(
  turn: Turn,
  ask: Ask & { format: Json },
  read?: ReadJson,
): Promise<{ value: Json } | Slipped> {
  const { value, ...reply } = await generateJson(turn, ask, read);
  if (value) return { value };
  const slip = runaway(reply) ?? cutOff(reply, seenIn(turn), 'arguments');
  return { slip: slip ?? droppedCallSlip('your reply did not have the form asked for') };
}

const objectOf = (properties: Json) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

/** A value is `label: name`. With no grammar to finish it, a model stops after the label, or calls that tool outright. */
const readChoice =
  ({ key, meanings }: Question): ReadJson =>
  (written) => {
    const given = written[key] ?? written.name;
    if (typeof given !== 'string') return undefined;
    const [chosen, other] = [...meanings.keys()].filter(
      (value) => value === given || value.startsWith(`${given}: `) || value.endsWith(`: ${given}`),
    );
    return chosen && !other ? { [key]: chosen } : undefined;
  };

export async function pick(
  turn: Turn,
  question: Question,
): Promise<{ value?: string; isOrder?: boolean } | Slipped> {
  const { instruction, key, meanings, inPlace } = question;
  const format = objectOf({ [key]: { type: 'string', enum: [...meanings.keys()] } });
  const reply = await askFor(
    turn,
    { instruction, format, budget: CHOICE_BUDGET, upTo: inPlace ? turn.start : undefined },
    readChoice(question),
  );
  if ('slip' in reply) return reply;
  const meaning = meanings.get(String(reply.value[key]));
  const picked = typeof meaning === 'object' ? await pick(turn, meaning) : { value: meaning };
  return reply.value[key] === AN_ORDER ? { ...picked, isOrder: true } : picked;
}

/** `files` are the references that an argument which takes a file may be. */
export async function fillIn(turn: Turn, ask: Ask, tool: Tool, { schema, files, next }: Form) {
  const seen = seenIn(turn);
  const names = Object.keys(schema.properties ?? {});
  if (!names.length) return { value: {} };
  const instruction = argumentsInstruction(tool.shownAs, schema, seen, next);
  const format = grammarSchema(schema, turn.model.hidesNames, files);
  // A model fills the first `name` that it meets with the tool's own, unless it has just written that.
  const asked = names.includes('name') ? objectOf({ [tool.shownAs]: format }) : format;
  compileSoon(format, tool.schema);
  function readArguments(written: Json) {
    const isCall = written.name === tool.shownAs && 'arguments' in written;
    const args = isCall ? written.arguments : asked === format ? written : written[tool.shownAs];
    return isObject(args) ? readAs(format)(args) : undefined;
  }
  return askFor(turn, { ...ask, instruction, format: asked }, readArguments);
}

export async function wordsOnly(turn: Turn, ask: Ask & { instruction: string }): Promise<Hop> {
  const reply = await askFor(turn, {
    ...ask,
    instruction: `${ask.instruction} Reply {"reply": ...}.`,
    format: objectOf({ reply: { type: 'string', minLength: 1 } }),
  });
  return 'slip' in reply ? { kind: 'slip', ...reply } : { kind: 'answer', text: String(reply.value.reply) };
}
