// Prose that says that something was written is held against the record of calls.
import type { Warning } from '../../contract/events.ts';
import type { Attempt } from '../store/transcript.ts';
import { claimsIn, KINDS, type Claim } from './claims.ts';
import { failedWrites } from './not-written.ts';
import type { Notice, Seen } from './rule.ts';

const OF_EARLIER = /\b(already|earlier|previously|before|last time|yesterday)\b/;
const ASKS_OR_THANKS =
  /^\W*(thank|cheers|great|what|which|when|where|who|why|how|did|was|were|has|have|is|are)\b/i;
const ONLY_PROPOSED =
  /\b(propos|suggest|not (yet )?(been )?(saved|applied|written)|nothing (is|was|has been) (saved|written))/i;

function isBacked(
  claim: Claim,
  answer: string,
  { said, tools, turn, thread, earlier, waiting }: Seen,
): boolean {
  // A kind of write counts only where some tool is named for it: another server's names may be anything.
  const named = claim.kind && KINDS[claim.kind].tool;
  const kind = named && tools.some(({ write, name }) => write && named.test(name)) ? named : undefined;
  const ofKind = (attempt: Attempt) => attempt.write && (!kind || kind.test(attempt.tool));
  const stands = (attempt: Attempt) =>
    ofKind(attempt) && attempt.status === 'done' && attempt.undo !== 'done';
  const failed = failedWrites(turn).some(ofKind);

  // One import may have worked and another not; the receipt and its warning tell them apart.
  if (thread.some(stands)) return !failed || !/\b(all|both|every|everything)\b/.test(claim.clause);
  // An import that files its rows under categories, or a review that removes a row, tells of it in its summary.
  if (
    named &&
    turn.some(
      ({ write, status, summary }) => write && status === 'done' && named.test(summary?.toLowerCase() ?? ''),
    )
  )
    return true;
  if (!claim.saves && claim.kind !== 'import' && turn.some(({ status }) => status === 'proposed'))
    return ONLY_PROPOSED.test(answer);

  const read = turn.some(({ write, status, server }) => !write && status === 'done' && server !== 'hostel');
  const ofEarlier = OF_EARLIER.test(claim.clause);
  if (failed)
    return ofEarlier && (earlier.some(stands) || turn.some(({ result }) => /already/i.test(result ?? '')));
  if (claim.kind === 'import')
    return waiting.length === 0 && (earlier.some(stands) || (read && !claim.active));
  if (turn.some((attempt) => ofKind(attempt) && attempt.status !== 'done')) return false;
  const recounts = ofEarlier || ASKS_OR_THANKS.test(said);
  if (read && !claim.active && (recounts || said.includes('?'))) return true;
  return earlier.some(stands) && (recounts || (read && !claim.active));
}

/** The first clause of `answer` that claims a write for which there is no record. */
export function unbackedClaim(answer: string, seen: Seen): string | undefined {
  const canWrite = seen.tools.some(({ write }) => write);
  return claimsIn(answer)
    .filter(({ kind, saves }) => canWrite || saves || kind === 'import')
    .find((claim) => !isBacked(claim, answer, seen))?.clause;
}

export const CLAIM_NOTICE: Notice = {
  rule: 'claimed-not-done',
  told: 'You said that something was written, but no call wrote it; send the call now, or say plainly that it did not happen.',
  text: 'The model said that something was saved when it was not, and was sent back to put that right.',
};

export const claimWarning = (clause: string): Warning => ({
  kind: 'unbacked-claim',
  text: `The answer says “${clause.replace(/[.!:]$/, '')}”, but there is no record of that. Go by the receipt.`,
});
