// A small model words a finished write badly: "Yes, I can book this" once it is booked. The books word it instead.
import { failedWrites } from './before-ending/not-written.ts';
import { succeeded, type Seen } from './rule.ts';

const ASKS = /\b(what|which|when|where|who|why|how|tell|explain|summar\w+|list)\b/i;

/** The books' own words for this turn, unless something failed or the person also asked a question. */
export function readyAnswer({ said, turn }: Seen): string | undefined {
  const last = turn.at(-1);
  if (!last?.trace.answer || !succeeded(last)) return undefined;
  // A proposal is the answer to "what categories?", and a failure on the way to it was a wrong turn.
  if (last.status !== 'proposed' && (ASKS.test(said) || failedWrites(turn).length > 0)) return undefined;
  const writes = turn.filter(({ write, status }) => write && status === 'done');
  const before = writes
    .filter((write) => write !== last && (!write.summary || write.summary !== last.summary))
    .map(({ summary }) => summary);
  return before.includes(undefined) ? undefined : [...before, last.trace.answer].join(' ');
}
