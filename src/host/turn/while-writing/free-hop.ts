// A hop in which the model writes what it likes.
import type { Offer } from '../../../contract/events.ts';
import type { ModelCall } from '../../model/runtime.ts';
import { cutOff } from '../../rules/while-writing/cut-off.ts';
import { droppedCall } from '../../rules/while-writing/dropped-call.ts';
import type { Slip } from '../../rules/rule.ts';
import { runaway } from '../../rules/while-writing/runaway.ts';
import { unlessOff } from '../../rules/switches.ts';
import { generate } from './generate.ts';
import type { Ask } from './request.ts';
import { seenIn, type Turn } from '../turn-state.ts';

export type Hop =
  | { kind: 'answer'; text: string }
  /** In a server's own words, which need no check. */
  | { kind: 'ready'; text: string; offers: Offer[] }
  | { kind: 'calls'; calls: ModelCall[]; thinking?: string }
  | { kind: 'slip'; slip: Slip };

export async function freeHop(turn: Turn, ask: Ask): Promise<Hop> {
  const reply = await generate(turn, ask);
  const seen = seenIn(turn);
  const names = seen.tools.map(({ shownAs }) => shownAs);
  const slip = [runaway(reply), cutOff(reply, seen), droppedCall(reply, names)].find((found) =>
    unlessOff(turn.services.off, found),
  );
  // Words beside a call are no answer, and may claim its result before there is one.
  const thought = [reply.thinking, reply.calls.length && !slip ? reply.text : ''].join('\n').trim();
  if (thought) turn.transcript.add({ type: 'thought', turn: turn.id, text: thought });
  if (slip) return { kind: 'slip', slip };
  if (reply.calls.length) return { kind: 'calls', calls: reply.calls, thinking: reply.thinking || undefined };
  return { kind: 'answer', text: reply.text.trim() || '(The model said nothing.)' };
}
