import { approval } from './approval.ts';
import { badCall } from './bad-call.ts';
import { doublePost } from './double-post.ts';
import { heldFile } from './held-file.ts';
import { missingField } from './missing-field.ts';
import { retypedFile } from './retyped-file.ts';
import type { Call, Gate, Seen, Verdict } from '../rule.ts';
import { triedAgain } from './earlier-write.ts';
import { unlessOff, type SwitchedOff } from '../switches.ts';
import { unknownOutcome } from './unknown-outcome.ts';
import { verbatimRetry } from './verbatim-retry.ts';

/** In order: the person is asked only about a call that nothing else stops, and only once. */
const GATES: Gate[] = [
  retypedFile,
  heldFile,
  verbatimRetry,
  missingField,
  badCall,
  unknownOutcome,
  doublePost,
  triedAgain,
  approval,
];

export function judgeCall(call: Call, seen: Seen, off: SwitchedOff): Verdict | undefined {
  for (const gate of GATES) {
    const verdict = unlessOff(off, gate(call, seen));
    if (!verdict) continue;
    const declined = seen.turn.some(
      ({ trace }) => trace.key === call.key && trace.rule === verdict.notice.rule,
    );
    return verdict.action === 'ask' && declined ? { action: 'block', notice: verdict.notice } : verdict;
  }
  return undefined;
}
