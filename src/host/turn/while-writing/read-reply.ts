// Breaks off a reply that has gone silent.
import type { Chunk, ModelRequest } from '../../model/runtime.ts';
import type { Services } from '../../services.ts';

/** A runtime that streams no raw tokens is silent for as long as a call takes to write. */
const BLIND_PATIENCE = 5;

export class Stalled extends Error {}

export async function* chatUnlessStalled(
  { runtime, stallMs }: Pick<Services, 'runtime' | 'stallMs'>,
  request: ModelRequest,
  signal: AbortSignal,
): AsyncGenerator<Chunk> {
  const stalled = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  let patience = stallMs * BLIND_PATIENCE;
  try {
    for await (const chunk of runtime.chat(request, AbortSignal.any([signal, stalled.signal]))) {
      if (chunk.raw) patience = stallMs;
      // The timer starts with the first token: a slow prefill is not a stall.
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), patience);
      yield chunk;
    }
  } catch (error) {
    throw stalled.signal.aborted ? new Stalled('The model stopped answering. Try again.') : error;
  } finally {
    clearTimeout(timer);
  }
}
