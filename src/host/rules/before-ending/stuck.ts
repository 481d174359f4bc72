import { USUAL_CAPS } from '../../../contract/conversation.ts';
import { clipped } from '../../sentences.ts';
import type { Attempt } from '../../store/transcript.ts';
import { BAD_CALL } from '../before-call/bad-call.ts';
import { DOUBLE_POST } from '../before-call/double-post.ts';
import { succeeded, type Ending } from '../rule.ts';

const STRIKES = 3;

// A call that misses its schema is one that the server would have refused.
const isRefusal = ({ status, trace }: Attempt) => status === 'refused' || trace.rule === BAD_CALL;

/** The refusals of `last`'s tool since it last worked, or was given a different file. */
function refusalsInARow(turn: Attempt[], last: Attempt): Attempt[] {
  const calls = turn.filter(({ tool, id }) => tool === last.tool && id <= last.id);
  const isNewFile = (attempt: Attempt, at: number) =>
    attempt.trace.files.some((file) => !calls.slice(0, at).some(({ trace }) => trace.files.includes(file)));
  const worked = calls.findLastIndex(succeeded) + 1;
  return calls.slice(Math.max(worked, calls.findLastIndex(isNewFile))).filter(isRefusal);
}

function answerFor(turn: Attempt[], last: Attempt): string {
  if (last.trace.rule === DOUBLE_POST)
    return `“${last.title}” is done. The model kept trying to do it again, so I stopped.`;
  const refusal = turn.findLast(({ tool, status }) => tool === last.tool && status === 'refused') ?? last;
  return `I could not get “${last.title}” to go through, so I stopped. ${clipped(refusal.result ?? '', 1500)}`;
}

/** The same blocked call a third time, or one tool refused three times with no progress, ends the turn. */
export function stuck(
  turn: Attempt[],
  hop: Attempt[],
  maxRefusals = USUAL_CAPS.maxRefusals,
): Ending | undefined {
  const last = hop.findLast((attempt) => {
    if (hop.some((later) => later.id > attempt.id && later.tool === attempt.tool && succeeded(later)))
      return false;
    const blocked = turn.filter(
      ({ status, trace }) => status === 'blocked' && trace.key === attempt.trace.key,
    );
    if (attempt.status === 'blocked' && blocked.length >= STRIKES) return true;
    return isRefusal(attempt) && refusalsInARow(turn, attempt).length >= maxRefusals;
  });
  if (!last) return undefined;
  const times = maxRefusals === STRIKES ? 'three times' : 'too often';
  return {
    outcome: 'stuck',
    text: answerFor(turn, last),
    notice: {
      rule: 'stuck',
      told: `That failed ${times}, so the turn was ended; wait for the person.`,
      text: `The same thing failed ${times}, so hostel stopped the model.`,
    },
  };
}
