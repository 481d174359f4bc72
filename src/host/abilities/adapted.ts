// A request goes out as it would to the best runtime. One that falls short shows how, once, and is asked otherwise from then on.
import { RuntimeFault, type ModelRequest } from '../model/runtime.ts';
import type { Reply } from '../rules/rule.ts';
import { THINKING_BUDGET } from '../rules/while-writing/cut-off.ts';
import type { Known } from './remembered.ts';

/** The way to one model on one runtime. */
export interface Line {
  known: Known;
  send: (request: ModelRequest) => Promise<Reply>;
}

export const isRefused = (error: unknown): boolean =>
  error instanceof RuntimeFault && error.kind === 'refused';

/** A refusal is put down to logprobs only when the same request goes through without them. */
async function withLogprobsIfTaken({ known, send }: Line, request: ModelRequest): Promise<Reply> {
  const plain = { ...request, logprobs: false };
  if (!request.logprobs || known.abilities.logprobs === false) return send(plain);
  try {
    return await send(request);
  } catch (error) {
    if (!isRefused(error)) throw error;
    const reply = await send(plain);
    await known.learn({ logprobs: false });
    return reply;
  }
}

export async function sendAdapted(line: Line, request: ModelRequest): Promise<Reply> {
  const { known } = line;
  const roomy = { ...request, budget: request.budget + (request.think ? 0 : THINKING_BUDGET) };
  if (known.abilities.thinksAnyway) return withLogprobsIfTaken(line, roomy);
  const reply = await withLogprobsIfTaken(line, request);
  const spentOnThinking = !request.think && reply.thinking.trim() && reply.finish?.reason === 'length';
  if (!spentOnThinking) return reply;
  await known.learn({ thinksAnyway: true });
  return withLogprobsIfTaken(line, roomy);
}
