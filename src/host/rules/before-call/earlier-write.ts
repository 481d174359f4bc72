import { type Entry, stands } from '../../../contract/events.ts';
import type { Attempt } from '../../store/transcript.ts';
import type { Gate, Notice } from '../rule.ts';

export const TRIED_AGAIN = 'tried-again';

export const TRIED_AGAIN_NOTICE: Notice = {
  rule: TRIED_AGAIN,
  told: 'This takes the place of the last message, but what was already written still stands, so do not write it again.',
  text: 'The earlier try stays above, and so does what it wrote. You are asked before that is done again.',
};

/** The calls of the earlier tries that a message among `recent` takes up. */
export const retriedBy = (recent: readonly Entry[], attempts: Attempt[]): Attempt[] =>
  recent.flatMap((entry) =>
    entry.type === 'message'
      ? attempts.filter(({ id }) => id > (entry.retries ?? entry.id) && id < entry.id)
      : [],
  );

/** A second try seldom words a write as the first did, so the same tool is enough to ask about. */
export const triedAgain: Gate = ({ tool }, { retried = [] }) => {
  const earlier = retried.findLast(
    (call) => call.write && call.tool === tool.shownAs && (stands(call) || call.status === 'unknown'),
  );
  if (!earlier) return undefined;
  const did = earlier.status === 'done' ? 'already did' : 'may have done';
  return {
    action: 'ask',
    reason: 'repeat',
    question: `The earlier try ${did} “${tool.title}”. Do this one as well?`,
    notice: {
      rule: TRIED_AGAIN,
      told: 'Not run: the earlier try already made this write, so answer the person.',
      text: `“${tool.title}” was not done a second time.`,
    },
  };
};
