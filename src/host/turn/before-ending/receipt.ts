// A turn's last entry. What it says was written comes from tool results alone.
import type { ReceiptLine, TurnEntry, Warning } from '../../../contract/events.ts';
import { failedWrites, notWrittenWarnings } from '../../rules/before-ending/not-written.ts';
import type { Ending } from '../../rules/rule.ts';
import type { SwitchedOff } from '../../rules/switches.ts';
import { unknownOutcomeWarnings } from '../../rules/before-call/unknown-outcome.ts';
import type { Attempt, Transcript } from '../../store/transcript.ts';
import { giveNotice } from '../turn-state.ts';

function receiptLine(
  { id: call, status, write, title, server, summary }: Attempt,
  failed: boolean,
): ReceiptLine[] {
  if (status === 'proposed')
    return [{ call, status, text: summary ?? `${server} accepted “${title}” as a proposal.` }];
  if (status === 'done')
    return [{ call, status: write ? 'done' : 'read', text: summary ?? `${server} accepted “${title}”.` }];
  if (status === 'unknown') return [{ call, status, text: `“${title}” was sent, but no answer came.` }];
  if (!failed || status === 'running') return [];
  return [{ call, status, text: `“${title}” ${status === 'refused' ? 'was refused' : 'did not run'}.` }];
}

/** A call that is still running when its turn ends has no result; if it was sent, it may have happened. */
function abandon(transcript: Transcript, attempt: Attempt): Attempt {
  if (attempt.status !== 'running') return attempt;
  const ended: Attempt = { ...attempt, status: attempt.write && attempt.trace.sent ? 'unknown' : 'blocked' };
  transcript.update(ended);
  return ended;
}

export function closeTurn(
  transcript: Transcript,
  id: string,
  ending: Ending & { warnings?: Warning[] },
  usage: TurnEntry['usage'],
  off?: SwitchedOff,
): TurnEntry {
  const attempts = transcript
    .attempts()
    .filter(({ turn }) => turn === id)
    .map((attempt) => abandon(transcript, attempt));
  if (ending.notice) giveNotice({ transcript, id }, ending.notice);
  // One line for each thing that failed, however often it was tried.
  const failed = [
    ...new Map(
      failedWrites(attempts).map((attempt) => [attempt.title + attempt.trace.files.join(), attempt]),
    ).values(),
  ];
  return transcript.add({
    type: 'turn',
    turn: id,
    outcome: ending.outcome,
    text: ending.text,
    writes: attempts.flatMap(({ tool, write, status }) =>
      write && status !== 'running' ? [{ tool, status }] : [],
    ),
    warnings: [
      ...(ending.warnings ?? []),
      ...(off?.has('not-written') ? [] : notWrittenWarnings(attempts)),
      ...unknownOutcomeWarnings(attempts),
    ],
    receipt: attempts.flatMap((attempt) => receiptLine(attempt, failed.includes(attempt))),
    offers: ending.offers ?? [],
    usage,
  });
}

/** Ends the turn that was running when hostel was killed, if there is one. */
export function closeInterruptedTurn(transcript: Transcript): void {
  const last = transcript.entries.at(-1);
  if (!last || last.type === 'turn') return;
  const text = 'hostel closed in the middle of this turn. The receipt shows how far it got.';
  closeTurn(
    transcript,
    last.turn,
    { outcome: 'stopped', text, offers: [{ kind: 'continue' }] },
    { hops: 0, read: 0, written: 0, ms: 0 },
  );
}
