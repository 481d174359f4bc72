// A hop in small steps on the conversation's own prefix: choose a tool or "answer", then give that tool's
// arguments, each under a schema. The instructions are dropped, and the call enters the history as any other.
import type { Json, NextCall } from '../../contract/meta.ts';
import { isObject, parseJson } from '../json.ts';
import {
  AN_ORDER,
  choiceQuestion,
  finishQuestion,
  kindQuestion,
  lookUpQuestion,
  type Question,
} from '../prompt/guiding-questions.ts';
import { answerInstruction, argumentsInstruction } from '../prompt/guiding-text.ts';
import { cutOff } from '../rules/cut-off.ts';
import { droppedCallSlip } from '../rules/dropped-call.ts';
import { sinceLastWrite, succeeded, type Slip } from '../rules/rule.ts';
import { mayHoldBack } from '../rules/held-back.ts';
import { runaway } from '../rules/runaway.ts';
import { grammarSchema } from '../tools/compile-schema.ts';
import { schemaFaults } from '../tools/schema-faults.ts';
import type { PlainSchema } from '../tools/plain-schema.ts';
import type { Tool } from '../tools/toolbox.ts';
import { freeHop, type Hop } from './free-hop.ts';
import { generate } from './generate.ts';
import { argumentsFor, madeUp, onlyNamed } from './guided-arguments.ts';
import { choicesFor, filesFor, unfinishedCall } from './guided-choices.ts';
import { prepareCall } from './prepare-call.ts';
import type { Ask } from './request.ts';
import { seenIn, type Turn } from './turn.ts';

const CHOICE_BUDGET = 160;

interface Slipped {
  slip: Slip;
}

async function askFor(
  turn: Turn,
  ask: Ask & { format: Json },
  fits = (value: Json) => schemaFaults(ask.format, value).length === 0,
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

async function pick(turn: Turn, { instruction, key, meanings }: Question) {
  const format = objectOf({ [key]: { type: 'string', enum: [...meanings.keys()] } });
  const reply = await askFor(turn, { instruction, format, budget: CHOICE_BUDGET }, (value) =>
    meanings.has(String(value[key])),
  );
  return 'slip' in reply ? reply : { value: meanings.get(String(reply.value[key])) };
}

async function fillIn(turn: Turn, ask: Ask, tool: Tool, schema: PlainSchema, next?: NextCall) {
  const seen = seenIn(turn);
  const names = Object.keys(schema.properties ?? {});
  if (!names.length) return { value: {} };
  const instruction = argumentsInstruction(tool.shownAs, schema, seen, next);
  const format = grammarSchema(schema, turn.model.hidesNames, filesFor(tool, seen));
  if (!names.includes('name')) return askFor(turn, { ...ask, instruction, format });
  // A model fills the first `name` that it meets with the tool's own, so it gets one for that.
  const whole = objectOf({ name: { type: 'string', enum: [tool.shownAs] }, arguments: format });
  const call = await askFor(turn, { ...ask, instruction, format: whole });
  return 'slip' in call ? call : { value: call.value.arguments as Json };
}

const saves = ({ write, proposes }: Tool) => write && !proposes;

/** All that the model was told, without what it wrote itself. */
const toldTo = ({ transcript, toolbox }: Turn) =>
  [
    ...transcript.messages.flatMap(({ role, content }) => (role === 'assistant' ? [] : [content])),
    ...toolbox.instructions.map(({ text }) => text),
  ].join('\n');

async function callAmong(turn: Turn, ask: Ask, choices: Tool[], question: Question): Promise<Hop> {
  const seen = seenIn(turn);
  const answer = () => freeHop(turn, { ...ask, instruction: answerInstruction(seen) });
  const among = (fewer: Tool[]) =>
    callAmong(turn, ask, fewer, choiceQuestion(seen, fewer, turn.state.narrowed));
  if (!choices.length || ask.larger) return answer();
  const chosen = await pick(turn, question);
  if ('slip' in chosen) return { kind: 'slip', slip: chosen.slip };
  const tool = choices.find(({ shownAs }) => shownAs === chosen.value);
  if (!tool) return answer();

  if (
    saves(tool) &&
    mayHoldBack(seen.said, tool) &&
    !seen.turn.some(({ write, status }) => write && status !== 'proposed')
  ) {
    const kind = await pick(turn, kindQuestion(seen));
    if ('slip' in kind) return { kind: 'slip', slip: kind.slip };
    if (kind.value !== AN_ORDER) return among(choices.filter((other) => !saves(other)));
  }

  const next = turn.state.narrowed[tool.shownAs];
  const schema = argumentsFor(tool, seen, next);
  const given = await fillIn(turn, ask, tool, schema, next);
  if ('slip' in given) return { kind: 'slip', slip: given.slip };

  // A made-up id may be another record's, so a write waits for a read that gives the real one.
  const invented = madeUp(given.value, schema, toldTo(turn));
  const needed = invented.find((name) => schema.required?.includes(name));
  const reads = choices.filter(({ write, server }) => !write && server === tool.server);
  if (needed && tool.write && reads.length)
    return callAmong(turn, ask, reads, lookUpQuestion(needed, seen, reads));
  const args = Object.fromEntries(
    Object.entries(tool.proposes && !next ? onlyNamed(given.value, seen) : given.value).filter(
      ([name]) => schema.required?.includes(name) || !invented.includes(name),
    ),
  );

  // Asking again for a read that it already has means that the model has all that it needs, unless a call has just failed.
  const { key } = prepareCall(tool, args, turn.files);
  const known =
    !tool.write &&
    sinceLastWrite(seen.turn).some(({ status, trace }) => status === 'done' && trace.key === key);
  if (!known) return { kind: 'calls', calls: [{ name: tool.shownAs, arguments: args }] };
  return seen.turn.slice(-1).every(succeeded) ? answer() : among(choices.filter((other) => other !== tool));
}

export function guidedHop(turn: Turn, ask: Ask): Promise<Hop> {
  const seen = seenIn(turn);
  const { narrowed } = turn.state;
  const choices = choicesFor(seen, narrowed);
  const halfDone = unfinishedCall(seen, narrowed);
  const question = halfDone ? finishQuestion(halfDone, choices) : choiceQuestion(seen, choices, narrowed);
  return callAmong(turn, ask, choices, question);
}
