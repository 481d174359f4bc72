// Prose that says that something was written is held against the record of calls.
import type { Warning } from '../../../contract/events.ts';
import { stands } from '../../../contract/events.ts';
import type { Attempt } from '../../store/transcript.ts';
import { BOOKS, HOST } from '../../tools/toolbox.ts';
import { wasDoneAlready } from '../refusal-faults.ts';
import { claimsIn, KINDS, type Claim } from './claims.ts';
import { failedWrites } from './not-written.ts';
import { tellsOfRead } from './tells-of-read.ts';
import type { Notice, Seen } from '../rule.ts';

const OF_EARLIER = /\b(already|earlier|previously|before|last time|yesterday)\b/;
const OF_ALL = /\b(all|both|every|everything)\b(?! \d+ (rows|transactions))/;
const ASKS_OR_THANKS =
  /^\W*(thanks?|cheers|great|what|which|when|where|who|why|how|did|was|were|has|have|is|are)\b/i;
const ONLY_PROPOSED =
  /\b(propos|suggest|not (yet )?(been )?(saved|applied|written)|nothing (is|was|has been) (saved|written))/i;

type Match = (attempt: Attempt) => boolean;

const standingWrite: Match = (call) => call.write && stands(call);

/**
 * Which writes could back a claim. A result may declare its kinds. Otherwise a kind counts only where a tool is named
 * for it, since a server's names may be anything.
 */
function writesFor({ kind }: Claim, { tools }: Seen): Match {
  if (!kind) return ({ write }) => write;
  const named = KINDS[kind].tool;
  const isTold = tools.some(({ write, name }) => write && named.test(name));
  const seemsSo: Match = ({ server, tool, summary = '' }) =>
    // The books keep records, and reach nobody.
    kind === 'send'
      ? server !== BOOKS
      : !isTold || named.test(tool) || (server !== BOOKS && named.test(summary.toLowerCase()));
  return (call) => call.write && (call.trace.wrote?.includes(kind) ?? seemsSo(call));
}

/** Whether a claim for which this turn wrote nothing is a true account of the books as they were. */
function recountsThePast(claim: Claim, matches: Match, { said, turn, earlier, waiting }: Seen): boolean {
  const wroteEarlier = earlier.filter(standingWrite).some(matches);
  const describesRead =
    !claim.active && turn.some(({ write, status, server }) => !write && status === 'done' && server !== HOST);
  if (claim.kind === 'import') return waiting.length === 0 && (wroteEarlier || describesRead);
  if (turn.some(matches)) return false;
  return (OF_EARLIER.test(claim.clause) || ASKS_OR_THANKS.test(said)) && (wroteEarlier || describesRead);
}

function isBacked(claim: Claim, answer: string, seen: Seen): boolean {
  const matches = writesFor(claim, seen);
  const failed = failedWrites(seen.turn).filter(matches);
  const newFile = claim.kind === 'import' && seen.waiting.length > 0;
  // Where one write worked and another did not, only a claim of them all is false.
  if ((newFile ? seen.turn : seen.thread).filter(standingWrite).some(matches))
    return !failed.length || !OF_ALL.test(claim.clause);
  if (!claim.saves && claim.kind !== 'import' && seen.turn.some(({ status }) => status === 'proposed'))
    return ONLY_PROPOSED.test(answer);
  if (failed.length) return OF_EARLIER.test(claim.clause) && failed.some(wasDoneAlready);
  return recountsThePast(claim, matches, seen) || tellsOfRead(claim, seen);
}

/** The first clause of `answer` that claims a write for which there is no record. */
export function unbackedClaim(answer: string, seen: Seen): string | undefined {
  const canWrite = seen.tools.some(({ write }) => write);
  const found = claimsIn(answer)
    .filter(({ kind, saves }) => canWrite || saves || kind === 'import' || kind === 'send')
    .find((claim) => !isBacked(claim, answer, seen))?.clause;
  if (!found) return undefined;
  // Claims are found in lower case, and quoted as they were written.
  const at = answer.toLowerCase().replaceAll('’', "'").indexOf(found);
  return at < 0 ? found : answer.slice(at, at + found.length);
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
