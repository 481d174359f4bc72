// Reads one reply, and breaks it off if it runs away or stalls.
import type { Phase } from '../../../contract/events.ts';
import { RuntimeFault, type Chunk, type ModelRequest } from '../../model/runtime.ts';
import type { Reply } from '../../rules/rule.ts';
import { runsAway } from '../../rules/while-writing/runaway.ts';
import { chatUnlessStalled, Stalled } from './stall.ts';
import { showPhase, type Turn } from '../turn-state.ts';

const CHECK_EVERY = 200;
/** From here on the text may be a dropped call, which is never shown as an answer. */
const MAY_BE_CALL = /[{<[`]|call:/;

function phaseOf(chunk: Chunk, request: ModelRequest, reply: Reply): Phase {
  if (request.format) return 'writing-call';
  if (chunk.thinking) return 'thinking';
  if (chunk.text) return 'answering';
  return /tool_call/.test(reply.raw) || chunk.calls.length
    ? 'writing-call'
    : reply.text
      ? 'answering'
      : 'thinking';
}

export async function readReply(turn: Turn, request: ModelRequest, signal: AbortSignal): Promise<Reply> {
  const { emit, off } = turn.services;
  const conversation = turn.conversation.id;
  const reply: Reply = { text: '', thinking: '', raw: '', calls: [] };
  let phase: Phase | undefined;
  let unchecked = 0;

  try {
    for await (const chunk of chatUnlessStalled(turn.services, request, signal)) {
      reply.text += chunk.text;
      reply.thinking += chunk.thinking;
      reply.raw += chunk.raw;
      reply.calls.push(...chunk.calls);

      const now = phaseOf(chunk, request, reply);
      if (now !== phase && !chunk.finish) showPhase(turn, (phase = now));
      if (chunk.thinking) emit({ type: 'delta', conversation, channel: 'thought', text: chunk.thinking });
      if (chunk.text && !request.format && !MAY_BE_CALL.test(reply.text))
        emit({ type: 'delta', conversation, channel: 'answer', text: chunk.text });

      unchecked += chunk.text.length + chunk.thinking.length + chunk.raw.length;
      if (unchecked >= CHECK_EVERY || chunk.calls.length || chunk.finish) {
        unchecked = 0;
        const broke = !off.has('runaway') && runsAway(reply);
        if (broke) return { ...reply, broke };
      }
      if (chunk.finish) return { ...reply, finish: chunk.finish };
    }
    return reply;
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof Stalled) return { ...reply, broke: 'stall' };
    if (error instanceof RuntimeFault && error.kind === 'garbled') return { ...reply, broke: 'garbled' };
    throw error;
  }
}
