// Shows the person a reply while it is written.
import type { Phase } from '../../../contract/events.ts';
import type { Chunk, ModelRequest } from '../../model/runtime.ts';
import type { Reply } from '../../rules/rule.ts';
import { showPhase, type Turn } from '../turn-state.ts';
import { readReply } from './read-reply.ts';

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

export function streamReply(turn: Turn, request: ModelRequest, signal: AbortSignal): Promise<Reply> {
  const { emit } = turn.services;
  const conversation = turn.conversation.id;
  let phase: Phase | undefined;
  return readReply(turn.services, request, signal, (chunk, reply) => {
    const now = phaseOf(chunk, request, reply);
    if (now !== phase && !chunk.finish) showPhase(turn, (phase = now));
    if (request.format) return;
    if (chunk.thinking) emit({ type: 'delta', conversation, channel: 'thought', text: chunk.thinking });
    if (chunk.text && !MAY_BE_CALL.test(reply.text))
      emit({ type: 'delta', conversation, channel: 'answer', text: chunk.text });
  });
}
