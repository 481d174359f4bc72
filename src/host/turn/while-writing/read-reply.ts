// Reads one reply, and breaks it off if it runs away or goes silent.
import { addChunk, blankReply, RuntimeFault, type Chunk, type ModelRequest } from '../../model/runtime.ts';
import type { Reply } from '../../rules/rule.ts';
import { runsAway } from '../../rules/while-writing/runaway.ts';
import type { Services } from '../../services.ts';

const CHECK_EVERY = 200;
/** Without raw tokens, a runtime is silent for as long as a call takes to write. */
const BLIND_PATIENCE = 5;

/** `onChunk` is given the reply so far too. */
export async function readReply(
  { runtime, stallMs, off }: Pick<Services, 'runtime' | 'stallMs' | 'off'>,
  request: ModelRequest,
  signal: AbortSignal,
  onChunk?: (chunk: Chunk, reply: Reply) => void,
): Promise<Reply> {
  const reply = blankReply();
  const stalled = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  let unchecked = 0;

  try {
    for await (const chunk of runtime.chat(request, AbortSignal.any([signal, stalled.signal]))) {
      addChunk(reply, chunk);
      // The timer starts with the first token: a slow prefill is not a stall.
      clearTimeout(timer);
      const isBlind = !reply.raw && !request.format;
      timer = setTimeout(() => stalled.abort(), stallMs * (isBlind ? BLIND_PATIENCE : 1));
      onChunk?.(chunk, reply);

      unchecked += chunk.text.length + chunk.thinking.length + chunk.raw.length;
      if (unchecked >= CHECK_EVERY || chunk.calls.length || chunk.finish) {
        unchecked = 0;
        const broke = !off.has('runaway') && runsAway(reply);
        if (broke) return { ...reply, finish: undefined, broke };
      }
      if (chunk.finish) break;
    }
    return reply;
  } catch (error) {
    signal.throwIfAborted();
    if (stalled.signal.aborted) return { ...reply, broke: 'stall' };
    if (error instanceof RuntimeFault && error.kind === 'garbled') return { ...reply, broke: 'garbled' };
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
