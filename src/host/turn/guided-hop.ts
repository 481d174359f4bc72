// A hop in small steps on the conversation's own prefix: choose a tool or "answer", then give that tool's
// arguments, each under a schema. The instructions are dropped, and the call enters the history as any other.
import type { Json } from '../../contract/meta.ts';
import { isObject, parseJson } from '../json.ts';
import {
  ANSWER,
  answerInstruction,
  argumentsInstruction,
  choiceInstruction,
  finishInstruction,
} from '../prompt/guiding-text.ts';
import { cutOff } from '../rules/cut-off.ts';
import { droppedCallSlip } from '../rules/dropped-call.ts';
import { sinceLastWrite, type Slip } from '../rules/rule.ts';
import { runaway } from '../rules/runaway.ts';
import { grammarSchema } from '../tools/compile-schema.ts';
import { schemaFaults } from '../tools/schema-faults.ts';
import { freeHop, type Hop } from './free-hop.ts';
import { generate } from './generate.ts';
import { argumentsFor, choicesFor, filesFor, unfinishedCall } from './guided-choices.ts';
import { prepareCall } from './prepare-call.ts';
import type { Ask } from './request.ts';
import { seenIn, type Turn } from './turn.ts';

const CHOICE_BUDGET = 80;

async function askFor(turn: Turn, ask: Ask & { format: Json }): Promise<{ value: Json } | { slip: Slip }> {
  const reply = await generate(turn, ask);
  const slip = runaway(reply) ?? cutOff(reply, seenIn(turn), 'arguments');
  if (slip) return { slip };
  // Some templates' parsers take any JSON for a call and swallow it; the raw tokens still have it.
  const value = parseJson(reply.text.trim() || reply.raw);
  const fits = isObject(value) && schemaFaults(ask.format, value).length === 0;
  return fits ? { value } : { slip: droppedCallSlip('your reply did not have the form asked for') };
}

export async function guidedHop(turn: Turn, ask: Ask): Promise<Hop> {
  const seen = seenIn(turn);
  const { narrowed } = turn.state;
  const answer = () => freeHop(turn, { ...ask, instruction: answerInstruction(seen) });
  const choices = choicesFor(seen, narrowed);
  if (!choices.length || ask.larger) return answer();

  const halfDone = unfinishedCall(seen, narrowed);
  const names = [...choices.map(({ shownAs }) => shownAs), ANSWER];
  const chosen = await askFor(turn, {
    instruction: halfDone
      ? finishInstruction(halfDone)
      : choiceInstruction(
          seen,
          choices.flatMap(({ shownAs }) => narrowed[shownAs] ?? []),
        ),
    format: {
      type: 'object',
      properties: { next: { type: 'string', enum: names } },
      required: ['next'],
      additionalProperties: false,
    },
    budget: CHOICE_BUDGET,
  });
  if ('slip' in chosen) return { kind: 'slip', slip: chosen.slip };
  const tool = choices.find(({ shownAs }) => shownAs === chosen.value.next);
  if (!tool) return answer();

  const next = narrowed[tool.shownAs];
  const schema = argumentsFor(tool, seen, next);
  const given = Object.keys(schema.properties ?? {}).length
    ? await askFor(turn, {
        ...ask,
        instruction: argumentsInstruction(tool.shownAs, seen, next),
        format: grammarSchema(schema, turn.model.hidesNames, filesFor(tool, seen)),
      })
    : { value: {} };
  if ('slip' in given) return { kind: 'slip', slip: given.slip };

  // Asking again for a read that it already has means that the model has all that it needs.
  const { key } = prepareCall(tool, given.value, turn.files);
  const known =
    !tool.write &&
    sinceLastWrite(seen.turn).some(({ status, trace }) => status === 'done' && trace.key === key);
  return known ? answer() : { kind: 'calls', calls: [{ name: tool.shownAs, arguments: given.value }] };
}
