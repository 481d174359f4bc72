// Stands between a host and Ollama, and takes down every request: its tokens, its time, and what the cache held.
import { open, stat } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { isDeepStrictEqual } from 'node:util';
import { addChunk, blankReply, type ModelRequest, type Runtime } from '../host/model/runtime.ts';

export interface Metered {
  read: number;
  written: number;
  ms: number;
  /** The tokens that came from the cache, where Ollama's log is at hand. */
  cached: number | null;
  /** The tokens of its history that the request before it had sent; none in a conversation's first. */
  resent: number;
}

/** With OLLAMA_DEBUG=1, Ollama logs this for each request. */
const CACHE_LINE = /loading cache slot.* prompt=(\d+) used=(\d+)/;

async function cacheUse(log: string, start: number): Promise<{ prompt: number; used: number } | undefined> {
  const [, prompt, used] = CACHE_LINE.exec(await text((await open(log)).createReadStream({ start }))) ?? [];
  return used ? { prompt: Number(prompt), used: Number(used) } : undefined;
}

/** Ollama cannot count part of a prompt, so a guiding instruction, which is not history, is taken off by its length. */
function resentTokens(before: { request: ModelRequest; read: number }, now: ModelRequest): number {
  const { messages, tools } = before.request;
  const kept = messages.findIndex((message, at) => !isDeepStrictEqual(message, now.messages[at]));
  const dropped = kept === messages.length - 1 ? JSON.stringify(messages.at(-1)).length : 0;
  return Math.round(before.read * (1 - dropped / JSON.stringify([messages, tools]).length));
}

export function createMeter(runtime: Runtime, record: (line: object) => void, log?: string) {
  let taken: Metered[] = [];
  let before: { request: ModelRequest; read: number } | undefined;

  async function* chat(request: ModelRequest, signal: AbortSignal) {
    const started = performance.now();
    const logged = log ? (await stat(log)).size : 0;
    const reply = blankReply();
    let chunks = 0;
    try {
      for await (const chunk of runtime.chat(request, signal)) {
        addChunk(reply, chunk);
        chunks++;
        yield chunk;
      }
    } finally {
      const cache = log ? await cacheUse(log, logged) : undefined;
      // A stream that was broken off has no counts of its own. Each chunk of it was at least one token.
      const read = reply.finish?.read ?? cache?.prompt ?? 0;
      const counts = {
        read,
        written: reply.finish?.written ?? chunks,
        cached: cache?.used ?? null,
        resent: before ? resentTokens(before, request) : 0,
      };
      before = { request, read };
      record({ type: 'request', ...counts, ms: Math.round(performance.now() - started), request, reply });
      taken.push({ ...counts, ms: performance.now() - started });
    }
  }

  return {
    runtime: { ...runtime, chat } satisfies Runtime,
    /** The requests since this was last called. */
    take(): Metered[] {
      const requests = taken;
      taken = [];
      return requests;
    },
  };
}
