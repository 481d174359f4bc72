// What may go into the books by itself: only a statement about which nothing is in doubt.
import type { Attachment, StatementSummary } from '../../contract/attachment.ts';
import { displayAmount } from '../../statements/money.ts';
import type { Part, QueuedFile } from './queue.ts';

export const isSettled = (part?: Part): boolean =>
  part?.state === 'imported' || part?.state === 'duplicate' || part?.state === 'left-out';

/** Why nothing of the file can go in, if so. */
export function faultOfFile({
  state,
  problem,
  questions,
  statements,
  document,
  kind,
}: Attachment): string | undefined {
  if (state !== 'ready') return problem ?? 'It is not read yet.';
  if (statements.length === 0 && !document) return 'No statement rows were found in it.';
  if (kind === 'export') return 'hostel exported it from books that have its rows already.';
  return questions[0] ? `It has a question for you: ${questions[0].text}` : document?.fault;
}

export function faultOfStatement(
  { check, mismatch, needsConfirming, currency }: StatementSummary,
  reconciledOnly = false,
): string | undefined {
  if (check === 'mismatch')
    return mismatch?.gap
      ? `It does not add up: it is off by ${displayAmount(Math.abs(mismatch.gap), currency)}.`
      : 'Its running balance breaks.';
  if (needsConfirming) return 'Its rows come from a scan that no balance checks, so you must confirm them.';
  return reconciledOnly && check === 'unchecked' ? 'No balance checks it, so it waits for you.' : undefined;
}

/** The statements of a file that are sound and are not yet settled. */
export const soundStatements = (card: Attachment, file: Pick<QueuedFile, 'parts' | 'reconciledOnly'>) =>
  faultOfFile(card)
    ? []
    : card.statements
        .map((summary, index) => ({ summary, index, part: file.parts[index] }))
        .filter(({ summary, part }) => !isSettled(part) && !faultOfStatement(summary, file.reconciledOnly));
