// The checks of the program that runs the model, and of what it can do with that model.
import { sendAdapted, type Line } from '../abilities/adapted.ts';
import { trySchema } from '../abilities/json-reply.ts';
import { knownOf } from '../abilities/remembered.ts';
import type { Chunk, ModelInfo, ModelRequest } from '../model/runtime.ts';
import { suggestModels } from '../model/suggestions.ts';
import { fitOf, gigabytes, willNotFit } from '../rules/room-and-memory/memory.ts';
import { firstContextSize } from '../rules/room-and-memory/room.ts';
import { checkLoad, watched } from '../turn/room-and-memory/load.ts';
import { readReply } from '../turn/while-writing/read-reply.ts';
import type { Trial, Visit } from './visit.ts';

/** Under this many tokens a second, a short answer takes a minute. */
const SLOW = 3;

async function modelOf({ services, model, signal }: Visit): Promise<ModelInfo> {
  if (model) return services.runtime.describe(model, signal);
  const { models } = suggestModels((await services.sampleMemory()).total);
  const { title = 'one' } = models.find(({ fit }) => fit === 'recommended') ?? {};
  throw new Error(`No installed model can use tools. Download ${title} on the Models page.`);
}

/** A short request with a tool, since a runtime may treat those differently. */
const requestFor = (model: ModelInfo, said: string, budget: number): ModelRequest => ({
  model: model.name,
  messages: [{ role: 'user', content: said }],
  tools: [
    { name: 'ring_bell', description: 'Rings the bell.', parameters: { type: 'object', properties: {} } },
  ],
  think: false,
  contextSize: firstContextSize(model.contextLimit),
  budget,
});

async function lineTo(visit: Visit, onChunk?: (chunk: Chunk) => void) {
  const { services, signal } = visit;
  const model = await modelOf(visit);
  const line: Line = {
    known: await knownOf(services.abilitiesFile, services.runtime, visit.model ?? model.name),
    send: (request) =>
      watched({ services, model }, signal, (watch) => readReply(services, request, watch, onChunk)),
  };
  return { model, line };
}

export const RUNTIME_TRIALS: Trial[] = [
  {
    name: 'runtime',
    title: 'The program that runs the model',
    async run({ services: { runtime } }) {
      await runtime.installed();
      const version = await runtime.version();
      const name = runtime.kind === 'ollama' ? 'Ollama' : 'An OpenAI-compatible server';
      return `${name} answers${version && `, and is version ${version}`}.`;
    },
  },
  {
    name: 'model',
    title: 'The model',
    needs: 'runtime',
    async run(visit) {
      const { services, named, loadAnyway, signal } = visit;
      const model = await modelOf(visit);
      if (!model.callsTools)
        throw new Error(`${model.name} cannot use tools. Choose another on the Models page.`);
      if (model.host && !named)
        return { skipped: `${model.name} runs on another computer, and was sent nothing.` };
      const size = firstContextSize(model.contextLimit);
      const { loaded, short } = await checkLoad({ services, model }, size, signal);
      if (short && !loadAnyway)
        throw new Error(willNotFit(model, short, await services.runtime.installed()).text);
      if (loaded || model.host) return `${model.name} is loaded.`;
      const { needed, available } = fitOf(
        model,
        size,
        await services.sampleMemory(),
        await services.runtime.loaded(),
      );
      return `${model.name} needs about ${gigabytes(needed)} of memory, and can have ${gigabytes(available)}.`;
    },
  },
  {
    name: 'schemas',
    title: 'Holding the model to a form',
    needs: 'model',
    async run(visit) {
      const { model, line } = await lineTo(visit);
      const schema = await trySchema(line, requestFor(model, '', 1));
      if (!schema)
        throw new Error('The model gave no usable reply. Restart the program that runs it, and try again.');
      return schema === 'obeys'
        ? 'The runtime obeys a schema.'
        : `The runtime ${schema} a schema, so hostel asks in words and checks each reply. A newer version may do better.`;
    },
  },
  {
    name: 'logprobs',
    title: 'Watching the model write',
    needs: 'schemas',
    async run(visit) {
      const { model, line } = await lineTo(visit);
      if (model.logprobs === 'needless')
        return {
          skipped: 'This server shows a call while it is written, so hostel needs no logprobs of it.',
        };
      delete line.known.abilities.logprobs;
      const { raw } = await sendAdapted(line, { ...requestFor(model, 'Say hello.', 8), logprobs: true });
      await line.known.learn({ logprobs: raw !== '' });
      return raw
        ? 'The runtime gives logprobs together with tools.'
        : 'The runtime gives no logprobs together with tools, so hostel goes on without them.';
    },
  },
  {
    name: 'speed',
    title: 'Speed',
    needs: 'schemas',
    async run(visit) {
      const times: number[] = [];
      const { model, line } = await lineTo(visit, () => times.push(performance.now()));
      const { finish } = await line.send({ ...requestFor(model, 'Count from 1 to 30.', 48), tools: [] });
      const seconds = (Math.max(...times) - Math.min(...times)) / 1000;
      if (!finish || finish.written < 2 || !(seconds > 0))
        return { skipped: 'The model wrote too little to be timed.' };
      const speed = (finish.written - 1) / seconds;
      const advice = speed < SLOW ? ' That is slow: close other apps, or use a smaller model.' : '';
      return `The model writes ${speed.toFixed(1)} tokens a second.${advice}`;
    },
  },
];
