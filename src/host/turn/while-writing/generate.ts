// One request to the model, with room made for it first.
import type { Json } from '../../../contract/meta.ts';
import { sendAdapted, type Line } from '../../abilities/adapted.ts';
import { askForJson, type ReadJson } from '../../abilities/json-reply.ts';
import { lacksGrammars } from '../../abilities/remembered.ts';
import { RuntimeFault, type ModelRequest } from '../../model/runtime.ts';
import { willNotFit } from '../../rules/room-and-memory/memory.ts';
import { estimateTokens, grewNotice, nextContextSize, NO_ROOM } from '../../rules/room-and-memory/room.ts';
import type { Reply } from '../../rules/rule.ts';
import { NO_GRAMMAR_NOTICE } from '../../rules/while-writing/no-grammar.ts';
import { checkLoad, watched, type Load } from '../room-and-memory/load.ts';
import { buildRequest, charactersIn, type Ask } from './request.ts';
import { streamReply } from './stream.ts';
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

/** Fails as `too-long` where the prompt or the reply has filled the context. */
async function send(turn: Turn, request: ModelRequest): Promise<Reply> {
  const { at = -Infinity, contextSize } = turn.lastReply ?? {};
  const fresh = contextSize === request.contextSize && performance.now() - at < STILL_LOADED_MS;
  const { loaded, short }: Load = fresh
    ? { loaded: true }
    : await checkLoad(turn, request.contextSize, turn.signal);
  if (short && !turn.loadAnyway)
    throw new TurnEnded(willNotFit(turn.model, short, await turn.services.runtime.installed()));
  showPhase(turn, loaded ? 'reading' : 'loading');
  const reply = await watched(turn, turn.signal, (signal) => streamReply(turn, request, signal));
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
  if (reason === 'length' && read + written >= request.contextSize - FULL_WITHIN)
    throw new RuntimeFault('too-long', 'The reply filled the context.');
  return reply;
}

async function withRoom<Got extends Reply>(
  turn: Turn,
  ask: Ask,
  exchange: (line: Line, request: ModelRequest) => Promise<Got>,
): Promise<Got> {
  const request = await fittedRequest(turn, ask);
  try {
    const reply = await exchange({ known: turn.known, send: (asked) => send(turn, asked) }, request);
    const squeezed = () => request.budget < buildRequest(turn, ask, false).budget;
    if (!(reply.finish?.reason === 'length' && squeezed())) return reply;
  } catch (error) {
    if (!(error instanceof RuntimeFault && error.kind === 'too-long')) throw error;
  }
  if (!(await grow(turn, request.contextSize))) throw new TurnEnded(NO_ROOM);
  return withRoom(turn, ask, exchange);
}

/** Logprobs show calls, so a reply that is asked to be words needs none, and a slow engine pays only after a slip. */
const paysForLogprobs = ({ model, toolbox, slipped }: Turn, { instruction }: Ask) =>
  !instruction &&
  toolbox.tools.length > 0 &&
  (model.logprobs === 'cheap' || (model.logprobs === 'slow' && slipped));

export const generate = (turn: Turn, ask: Ask): Promise<Reply> =>
  withRoom(turn, ask, (line, request) =>
    sendAdapted(line, { ...request, logprobs: paysForLogprobs(turn, ask) }),
  );

/** Without `value`, the reply did not have the form. */
export async function generateJson(turn: Turn, ask: Ask & { format: Json }, read?: ReadJson) {
  const { format } = ask;
  const reply = await withRoom(turn, ask, (line, request) => askForJson(line, { ...request, format }, read));
  if (lacksGrammars(turn.known.abilities) && !turn.known.abilities.told) {
    showNotice(turn, NO_GRAMMAR_NOTICE);
    await turn.known.learn({ told: true });
  }
  return reply;
}
