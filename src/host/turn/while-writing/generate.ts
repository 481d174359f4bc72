// One request to the model, with room made for it first.
import { RuntimeFault, type ModelRequest } from '../../model/runtime.ts';
import { willNotFit } from '../../rules/room-and-memory/memory.ts';
import { estimateTokens, grewNotice, nextContextSize, NO_ROOM } from '../../rules/room-and-memory/room.ts';
import type { Reply } from '../../rules/rule.ts';
import { checkLoad, watched, type Load } from '../room-and-memory/load.ts';
import { buildRequest, charactersIn, type Ask } from './request.ts';
import { readReply } from './stream.ts';
import { showNotice, showPhase, TurnEnded, type Turn } from '../turn-state.ts';

/** The estimate is cautious, so the runtime has the last word on whether a prompt fits. */
const LEAST_BUDGET = 256;
const FULL_WITHIN = 16;
/** A model that replied this recently is not asked after again. */
const STILL_LOADED_MS = 1000;

async function grow(turn: Turn, size: number): Promise<boolean> {
  const larger = nextContextSize(size, turn.model.contextLimit);
  if (!larger) return false;
  const { short, strained } = await checkLoad(turn, larger, turn.signal);
  if (short || strained) return false;
  turn.state.contextSize = larger;
  showNotice(turn, grewNotice(larger));
  return true;
}

async function fittedRequest(turn: Turn, ask: Ask): Promise<ModelRequest> {
  const wanted = buildRequest(turn, ask);
  turn.state.contextSize = wanted.contextSize;
  const left = wanted.contextSize - estimateTokens(charactersIn(wanted), turn.state.measured);
  if (wanted.budget <= left) return wanted;
  if (await grow(turn, wanted.contextSize)) return fittedRequest(turn, ask);
  const tight = buildRequest(turn, ask, false);
  return { ...tight, budget: Math.min(tight.budget, Math.max(left, LEAST_BUDGET)) };
}

async function send(turn: Turn, request: ModelRequest): Promise<Reply | 'full'> {
  const { at = -Infinity, contextSize } = turn.lastReply ?? {};
  const fresh = contextSize === request.contextSize && performance.now() - at < STILL_LOADED_MS;
  const { loaded, short }: Load = fresh
    ? { loaded: true }
    : await checkLoad(turn, request.contextSize, turn.signal);
  if (short && !turn.loadAnyway)
    throw new TurnEnded(willNotFit(turn.model, short, await turn.services.runtime.installed()));
  showPhase(turn, loaded ? 'reading' : 'loading');
  try {
    const reply = await watched(turn, turn.signal, (signal) => readReply(turn, request, signal));
    if (!reply.finish) return reply;
    turn.lastReply = { at: performance.now(), contextSize: request.contextSize };
    const { read, written, reason } = reply.finish;
    turn.usage.read += read;
    turn.usage.written += written;
    if (read) turn.state.measured = { tokens: read, characters: charactersIn(request) };
    turn.services.emit({
      type: 'context',
      conversation: turn.conversation.id,
      used: read + written,
      size: request.contextSize,
    });
    return reason === 'length' && read + written >= request.contextSize - FULL_WITHIN ? 'full' : reply;
  } catch (error) {
    if (error instanceof RuntimeFault && error.kind === 'too-long') return 'full';
    throw error;
  }
}

export async function generate(turn: Turn, ask: Ask): Promise<Reply> {
  const request = await fittedRequest(turn, ask);
  const reply = await send(turn, request);
  const squeezed = () => request.budget < buildRequest(turn, ask, false).budget;
  if (reply !== 'full' && !(reply.finish?.reason === 'length' && squeezed())) return reply;
  if (!(await grow(turn, request.contextSize))) throw new TurnEnded(NO_ROOM);
  return generate(turn, ask);
}
