// A proposal filled outside any conversation. Each batch is a short prompt of its own: what the tool last said,
// and the schema that it gave for the call that would carry on. A tool may instead have each entry asked apart.
import { randomUUID } from 'node:crypto';
import type { Json, NextCall, RequestMeta } from '../../contract/meta.ts';
import type { OpArguments, OpReply } from '../../contract/ops.ts';
import { askForJson } from '../abilities/json-reply.ts';
import { knownOf } from '../abilities/remembered.ts';
import type { Chunk, Message, ModelRequest } from '../model/runtime.ts';
import { defuseForeign } from '../rules/shown-to-model/defuse.ts';
import { isSmall } from '../guide/profile.ts';
import { willNotFit } from '../rules/room-and-memory/memory.ts';
import { firstContextSize } from '../rules/room-and-memory/room.ts';
import { servicesFor, type Services } from '../services.ts';
import { grammarSchema, objectOf } from '../tools/compile-schema.ts';
import { toPlainSchema } from '../tools/plain-schema.ts';
import { checkLoad, watched } from './room-and-memory/load.ts';
import { readReply } from './while-writing/read-reply.ts';

const BUDGET = 3000;

type Asked = OpArguments<'fill-proposal'>;
type Apart = NonNullable<NextCall['apart']>;
type Prompt = Pick<ModelRequest, 'messages'> & { format: Json };

function wholePrompt(result: string, next: NextCall): Prompt {
  const how =
    typeof next.schema.description === 'string' ? next.schema.description : `Now ${next.unfinished}.`;
  return {
    messages: [
      { role: 'system', content: 'You are a careful bookkeeper.' },
      {
        role: 'user',
        content: `${defuseForeign(next.given ?? result)}\n\n${how} Reply in compact JSON on one line.`,
      },
    ],
    format: grammarSchema(toPlainSchema(next.schema), false, []),
  };
}

/** Only the last message differs from one entry to the next, so the runtime's cache holds the rest. */
const entryPrompt = ({ question, key, values, examples }: Apart, entry: string): Prompt => ({
  messages: [
    { role: 'system', content: question },
    ...examples.flatMap(({ given, answer }): Message[] => [
      { role: 'user', content: given },
      { role: 'assistant', content: JSON.stringify({ [key]: answer }) },
    ]),
    { role: 'user', content: defuseForeign(entry) },
  ],
  format: objectOf({ [key]: { type: 'string', enum: values } }),
});

async function fill(services: Services, { space, tool, model: name, share }: Asked, signal: AbortSignal) {
  const { runtime, pool, emit } = services;
  const model = await runtime.describe(name, signal);
  if (model.host && !share)
    throw new Error(`Nothing was sent: ${model.name} runs on ${model.host}, not on this computer.`);
  const known = await knownOf(services.abilitiesFile, runtime, name);
  const books = await pool.books(space);
  const caller: RequestMeta = { actor: 'model', turn: randomUUID(), ...(isSmall(model) && { small: true }) };
  async function propose(args: Json) {
    const { status, text, meta } = await books.call(tool, args, caller);
    if (status !== 'done') throw new Error(meta.summary ?? text);
    return { text, next: meta.next?.find((call) => call.tool === tool && call.unfinished) };
  }

  // A conversation's size, so that the model is not loaded anew for one or the other.
  const contextSize = firstContextSize(model.contextLimit);
  let done = 0;
  async function ask(prompt: Prompt): Promise<Json> {
    const request = { ...prompt, model: name, tools: [], think: false, contextSize, budget: BUDGET };
    const before = done;
    let writing = false;
    function showProgress({ finish }: Chunk, { text: written }: Chunk): void {
      const finished = written.match(/[}\]]\s*,/g)?.length ?? 0;
      if (finish || (writing && before + finished === done)) return;
      [writing, done] = [true, before + finished];
      emit({ type: 'filling', space, phase: 'writing-call', done });
    }
    const { value, broke } = await watched({ services, model }, signal, (watch) =>
      askForJson({ known, send: (sent) => readReply(services, sent, watch, showProgress) }, request),
    );
    if (broke === 'stall') throw new Error('The model stopped answering. Try again.');
    if (!value)
      throw new Error('The model’s reply did not have the form asked for. Try again, or use another model.');
    return value;
  }
  async function askApart(apart: Apart): Promise<Json> {
    const pairs = [];
    for (const entry of apart.entries) {
      pairs.push([entry.name, (await ask(entryPrompt(apart, entry.given)))[apart.key]]);
      done++;
    }
    return { [apart.argument]: pairs };
  }

  let { text, next } = await propose({});
  while (next) {
    const { loaded, short } = await checkLoad({ services, model }, contextSize, signal);
    if (short) throw new Error(willNotFit(model, short, await runtime.installed()).text);
    emit({ type: 'filling', space, phase: loaded ? 'reading' : 'loading', done });
    const args = await (next.apart ? askApart(next.apart) : ask(wholePrompt(text, next)));
    const asked = JSON.stringify(next);
    ({ text, next } = await propose(args));
    if (JSON.stringify(next) === asked)
      throw new Error('The model’s choices settled nothing, so it was stopped.');
  }
}

export function createFilling(services: Services) {
  const running = new Map<string, AbortController>();
  return {
    /** The batches that were finished stay proposed, however it ends. */
    async start(asked: Asked): Promise<OpReply<'fill-proposal'>> {
      if (running.has(asked.space)) throw new Error('The model is already proposing for these books.');
      const stop = new AbortController();
      running.set(asked.space, stop);
      try {
        await fill(servicesFor(services, asked.model), asked, stop.signal);
        return 'finished';
      } catch (error) {
        if (stop.signal.aborted) return 'stopped';
        throw error;
      } finally {
        running.delete(asked.space);
      }
    },
    stop: (space: string) => running.get(space)?.abort(),
    close: () => running.forEach((stop) => stop.abort()),
  };
}
