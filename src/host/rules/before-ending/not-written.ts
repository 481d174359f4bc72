import type { Warning } from '../../../contract/events.ts';
import type { Attempt } from '../../store/transcript.ts';
import { DOUBLE_POST } from '../before-call/double-post.ts';
import { succeeded } from '../rule.ts';
import { TRIED_AGAIN } from '../before-call/earlier-write.ts';

function madeGood(failed: Attempt, turn: Attempt[]): boolean {
  const { files } = failed.trace;
  return turn.some((later) => {
    if (later.id < failed.id || !later.write || !(succeeded(later) || later.status === 'unknown'))
      return false;
    if (files.length) return files.every((file) => later.trace.files.includes(file));
    // Calls of one hop are siblings, not retries. A misnamed tool bears the title of the one that it meant.
    return later.trace.hop > failed.trace.hop && (later.tool === failed.tool || later.title === failed.title);
  });
}

/** The writes that were refused or blocked, and never made good. A blocked repeat was written the first time. */
export const failedWrites = (turn: Attempt[]): Attempt[] =>
  turn.filter(
    (attempt) =>
      attempt.write &&
      (attempt.status === 'refused' || attempt.status === 'blocked') &&
      ![DOUBLE_POST, TRIED_AGAIN].includes(attempt.trace.rule ?? '') &&
      !madeGood(attempt, turn),
  );

/** These rest on results alone, so they hold whatever the answer's wording or language. */
export function notWrittenWarnings(turn: Attempt[]): Warning[] {
  const what = ({ title, trace }: Attempt) =>
    `“${title}”${trace.files.length ? ` with ${trace.files.join(', ')}` : ''}`;
  return [...new Set(failedWrites(turn).map(what))].map((write) => ({
    kind: 'not-written',
    text: `${write} did not go through, so that was not written.`,
  }));
}
