// The requests of a guided hop: pick one value, fill in a schema, or answer with no way to call.
import type { Json, NextCall } from '../../contract/meta.ts';
import { isObject, parseJson } from '../json.ts';
import { AN_ORDER, type Question } from '../prompt/guiding-questions.ts';
import { argumentsInstruction } from '../prompt/guiding-text.ts';
import { cutOff } from '../rules/while-writing/cut-off.ts';
import { droppedCallSlip } from '../rules/while-writing/dropped-call.ts';
import type { Slip } from '../rules/rule.ts';
import { runaway } from '../rules/while-writing/runaway.ts';
import { grammarSchema } from '../tools/compile-schema.ts';
import type { PlainSchema } from '../tools/plain-schema.ts';
import { compileSoon, fitsFormat } from '../tools/schema-faults.ts';
import type { Tool } from '../tools/toolbox.ts';
import type { Hop } from './while-writing/free-hop.ts';
import { generate } from './while-writing/generate.ts';
import { filesFor } from './guided-choices.ts';
import type { Ask } from './while-writing/request.ts';
import { seenIn, type Turn } from './turn-state.ts';

const CHOICE_BUDGET = 160;

interface Slipped {
  slip: Slip;
}

async function askFor(
  turn: Turn,
  ask: Ask & { format: Json },
  fits = (value: Json) => fitsFormat(ask.format, value),
): Promise<{ value: Json } | Slipped> {
  const reply = await generate(turn, ask);
  const slip = runaway(reply) ?? cutOff(reply, seenIn(turn), 'arguments');
  if (slip) return { slip };
  // Some templates' parsers take any JSON for a call and swallow it; the raw tokens still have it.
  const value = parseJson(reply.text.trim() || reply.raw);
  return isObject(value) && fits(value)
    ? { value }
    : { slip: droppedCallSlip('your reply did not have the form asked for') };
}

const objectOf = (properties: Json) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

export async function pick(
  turn: Turn,
  question: Question,
): Promise<{ value?: string; isOrder?: boolean } | Slipped> {
  const { instruction, key, meanings, inPlace } = question;
  const format = objectOf({ [key]: { type: 'string', enum: [...meanings.keys()] } });
  const reply = await askFor(
    turn,
    { instruction, format, budget: CHOICE_BUDGET, upTo: inPlace ? turn.start : undefined },
    (value) => meanings.has(String(value[key])),
  );
  if ('slip' in reply) return reply;
  const meaning = meanings.get(String(reply.value[key]));
  const picked = typeof meaning === 'object' ? await pick(turn, meaning) : { value: meaning };
  return reply.value[key] === AN_ORDER ? { ...picked, isOrder: true } : picked;
}

export async function fillIn(turn: Turn, ask: Ask, tool: Tool, schema: PlainSchema, next?: NextCall) {
  const seen = seenIn(turn);
  const names = Object.keys(schema.properties ?? {});
  if (!names.length) return { value: {} };
  const instruction = argumentsInstruction(tool.shownAs, schema, seen, next);
  const format = grammarSchema(schema, turn.model.hidesNames, filesFor(tool, seen));
  // A model fills the first `name` that it meets with the tool's own, so it gets one for that.
  const whole = objectOf({ name: { type: 'string', enum: [tool.shownAs] }, arguments: format });
  const asked = names.includes('name') ? whole : format;
  compileSoon(asked, tool.schema);
  const call = await askFor(turn, { ...ask, instruction, format: asked });
  return 'slip' in call || asked === format ? call : { value: call.value.arguments as Json };
}

export async function wordsOnly(turn: Turn, ask: Ask & { instruction: string }): Promise<Hop> {
  const reply = await askFor(turn, {
    ...ask,
    instruction: `${ask.instruction} Reply {"reply": ...}.`,
    format: objectOf({ reply: { type: 'string', minLength: 1 } }),
  });
  return 'slip' in reply ? { kind: 'slip', ...reply } : { kind: 'answer', text: String(reply.value.reply) };
}
