import type { Warning } from '../../../contract/events.ts';
import type { Attempt } from '../../store/transcript.ts';
import type { Gate, Notice } from '../rule.ts';

const RULE = 'unknown-outcome';

const check = (title: string) =>
  `“${title}” was sent but never answered, so it may or may not have happened. Check before trying it again.`;

export const unknownOutcomeNotice = (title: string): Notice => ({
  rule: RULE,
  told: 'Nobody knows whether this write happened, so do not send it again; tell the person to check.',
  text: check(title),
});

export const unknownOutcomeWarnings = (turn: Attempt[]): Warning[] =>
  [
    ...new Set(turn.filter(({ write, status }) => write && status === 'unknown').map(({ title }) => title)),
  ].map((title) => ({
    kind: RULE,
    text: check(title),
  }));

/** A tool whose write has no known outcome is not run again without asking. */
export const unknownOutcome: Gate = ({ tool }, { thread }) =>
  tool.write && thread.some((attempt) => attempt.tool === tool.shownAs && attempt.status === 'unknown')
    ? {
        action: 'ask',
        reason: RULE,
        question: `The earlier “${tool.title}” may already have happened. Send it again anyway?`,
        notice: {
          rule: RULE,
          told: 'Not run: the earlier call of this tool may have gone through, so tell the person to check first.',
          text: `“${tool.title}” was not sent again, since the earlier one may have gone through.`,
        },
      }
    : undefined;
