// One model returned 8,620 calls in one answer. A stream that runs away, loops or stalls is broken off.
import { canonicalJson } from '../../json.ts';
import type { ModelCall } from '../../model/runtime.ts';
import { counted } from '../../sentences.ts';
import type { Notice, Reply, Slip } from '../rule.ts';

const RULE = 'runaway';
const MAX_CALLS = 16;
const LOOP_WINDOW = 4000;
const LOOP_MIN_LENGTH = 600;
/** Ollama itself ends a stream after about 31 tokens that are the same. */
const TRAILING_OFF = 25;

/** Counted in the raw tokens, where a call shows as soon as it is begun. */
export const callsBegun = (raw: string): number => raw.match(/<\|?tool_call>/g)?.length ?? 0;

/** Whether the text ends in one piece repeated far more often than a table of equal rows would be. */
function loops(text: string): boolean {
  const tail = text.slice(-LOOP_WINDOW);
  for (let period = 1; period <= tail.length / 6; period++) {
    let at = tail.length - 1;
    while (at >= period && tail[at] === tail[at - period]) at--;
    const repeated = tail.length - 1 - at + period;
    if (repeated >= Math.max(LOOP_MIN_LENGTH, period * 3))
      return repeated >= period * (period < 100 ? 25 : 6);
  }
  return false;
}

/** A grammar allows white space between any two tokens, and a model can write nothing else from there on. */
export const trailsOff = ({ text, thinking }: Reply, length = TRAILING_OFF): boolean => {
  const written = text || thinking;
  return written.length - written.trimEnd().length >= length;
};

export function runsAway(reply: Reply): Reply['broke'] {
  if (trailsOff(reply, LOOP_MIN_LENGTH / 4)) return 'loop';
  if (Math.max(reply.calls.length, callsBegun(reply.raw)) > MAX_CALLS) return 'many-calls';
  // Whole calls that repeat are counted, and run once; only the one being written can loop.
  const writing = reply.raw.slice(reply.raw.lastIndexOf('tool_call') + 1);
  return [reply.text, reply.thinking, writing].some(loops) ? 'loop' : undefined;
}

export function runaway({ broke }: Reply): Slip | undefined {
  if (!broke || broke === 'garbled') return undefined;
  const [told, what] = {
    'many-calls': [
      `Nothing ran, because you made more than ${MAX_CALLS} calls at once; make only the next one.`,
      `asked for more than ${MAX_CALLS} things at once`,
    ],
    loop: [
      'Nothing ran, because your reply kept repeating itself; answer briefly, or make one call.',
      'kept repeating itself',
    ],
    stall: ['Nothing ran, because your reply stalled.', 'went silent in the middle of its reply'],
  }[broke];
  return {
    retry: broke === 'stall' ? 'none' : 'same',
    notice: {
      rule: RULE,
      told,
      text: `The model ${what}, so it was interrupted and none of that reply ran.`,
    },
    ending: {
      outcome: broke === 'stall' ? 'cut-off' : 'stuck',
      text: `The model ${what}, so I stopped it.`,
      offers: [{ kind: 'continue' }],
    },
  };
}

/** Identical calls in one hop run once. */
export function distinctCalls(all: ModelCall[]): { calls: ModelCall[]; notice?: Notice } {
  const byKey = Map.groupBy(all, ({ name, arguments: { _reason, ...args } }) => canonicalJson([name, args]));
  const calls = [...byKey.values()].flatMap((same) => same.slice(0, 1));
  if (calls.length === all.length) return { calls };
  const text = `The model asked for the same thing several times at once; ${counted(all.length - calls.length, 'repeat')} did not run.`;
  return { calls, notice: { rule: RULE, told: 'Your identical calls were run once.', text } };
}
