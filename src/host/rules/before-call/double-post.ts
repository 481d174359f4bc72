import { stands } from '../../../contract/events.ts';
import type { Gate } from '../rule.ts';

export const DOUBLE_POST = 'double-post';

/** A write identical to one that already went through runs only if the person wants it twice. */
export const doublePost: Gate = ({ tool, key }, { thread }) =>
  tool.write && thread.some((earlier) => stands(earlier) && earlier.trace.key === key)
    ? {
        action: 'ask',
        reason: 'repeat',
        question: `“${tool.title}” was just done with the same details. Do it a second time?`,
        notice: {
          rule: DOUBLE_POST,
          told: 'Not run: this exact write already succeeded, so do not repeat it; go on, or answer the person.',
          text: `The model tried to do “${tool.title}” twice. It was done once.`,
        },
      }
    : undefined;
