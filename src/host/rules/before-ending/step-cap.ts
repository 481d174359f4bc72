import { USUAL_CAPS } from '../../../contract/conversation.ts';
import { counted, listed } from '../../sentences.ts';
import type { Attempt } from '../../store/transcript.ts';
import type { Ending } from '../rule.ts';

const MAX_HOPS_IN_ALL = 40;

function tally(attempts: Attempt[]): string {
  const groups = [...Map.groupBy(attempts, ({ title }) => title)];
  return listed(groups.map(([title, same]) => `“${title}”${same.length > 1 ? ` ${same.length} times` : ''}`));
}

/** Whether this hop completed a write that the turn had not made before. Such a hop does not count. */
export const wroteSomethingNew = (turn: Attempt[], hop: Attempt[]): boolean =>
  hop.some(
    ({ id, write, status, trace }) =>
      write &&
      status === 'done' &&
      !turn.some((other) => other.id < id && other.status === 'done' && other.trace.key === trace.key),
  );

export function stepCap(
  hops: { all: number; writing: number },
  turn: Attempt[],
  maxHops = USUAL_CAPS.maxHops,
): Ending | undefined {
  if (hops.all - hops.writing < maxHops && hops.all < Math.max(maxHops, MAX_HOPS_IN_ALL)) return undefined;
  const written = turn.filter(({ write, status }) => write && status === 'done');
  const tried = turn.length ? `, having tried ${tally(turn)}` : '';
  const outcome = written.length ? `Written so far: ${tally(written)}.` : 'Nothing was written.';
  return {
    outcome: 'step-cap',
    text: `I paused after ${counted(hops.all, 'step')} without an answer${tried}. ${outcome}`,
    notice: {
      rule: 'step-cap',
      told: 'The turn was paused after too many steps; if the person continues, do not repeat what is done.',
      text: 'The model took many steps without answering, so hostel paused it.',
    },
    offers: [{ kind: 'continue' }],
  };
}
