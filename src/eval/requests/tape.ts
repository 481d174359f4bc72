// Keeps a model's replies, so that a first try can be played again for each button at no cost.
import type { Chunk, ModelRequest, Runtime } from '../../host/model/runtime.ts';
import { today } from '../../host/prompt/messages.ts';
import { business } from './sample.ts';

export type Tape = ReturnType<typeof createTape>;

export const SAMPLE_DAY = today(new Date(`${business.today}T12:00`));

/** The host tells the model the computer's date, where the books have the sample's. */
const onSampleDay = (request: ModelRequest): ModelRequest => ({
  ...request,
  messages: request.messages.map((one) => ({ ...one, content: one.content.replaceAll(today(), SAMPLE_DAY) })),
});

export function createTape(runtime: Runtime) {
  let taken: Chunk[][] = [];
  let queued: Chunk[][] = [];

  async function* chat(request: ModelRequest, signal: AbortSignal) {
    const reply: Chunk[] = [];
    taken.push(reply);
    for await (const chunk of queued.shift() ?? runtime.chat(onSampleDay(request), signal)) {
      reply.push(chunk);
      yield chunk;
    }
  }

  return {
    runtime: { ...runtime, chat } satisfies Runtime,
    /** Gives what `work` came to, and the model's replies in it. The first of these are `replay`. */
    async during<Value>(work: () => Promise<Value>, replay: Chunk[][] = []) {
      [taken, queued] = [[], [...replay]];
      return { value: await work(), replies: taken };
    },
  };
}

/** Whether `text` is the model's, as plain words or as a string in its JSON. */
export function wrote(replies: Chunk[][], text: string): boolean {
  const start = text.trim().slice(0, 30);
  return replies
    .map((chunks) => chunks.map((chunk) => chunk.text).join(''))
    .some((reply) => reply.includes(start) || reply.includes(JSON.stringify(start).slice(1, -1)));
}
