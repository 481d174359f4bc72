import { useCallback, useMemo, useState } from 'react';
import type { ProposalLine } from '../../contract/views.ts';
import { readBooks } from '../books/call-books.ts';
import { useBooksRevision } from '../books/commits.ts';
import type { Writer } from '../books/use-write.tsx';
import { useLoaded } from '../bridge/use-loaded.ts';

export interface Decision {
  line: ProposalLine;
  category: string;
}

export const keyOf = ({ rows }: ProposalLine) => rows[0]!.id;

/** What is left to review. A decided line leaves at once, so that typing never waits for the books. */
export function useQueue(space: string, write: Writer['write']) {
  const load = useCallback(
    async () => ({ readAt: performance.now(), ...(await readBooks(space, 'purch_review_queue')) }),
    [space],
  );
  const { value: queue, problem } = useLoaded(load, useBooksRevision(space));
  // For each decided line, the time from which the books' own word on it holds.
  const [decided, setDecided] = useState<ReadonlyMap<string, number>>(new Map());
  const lines = useMemo(
    () => queue?.lines.filter((line) => (decided.get(keyOf(line)) ?? 0) < queue.readAt) ?? [],
    [queue, decided],
  );

  async function decide(decisions: Decision[], remember: boolean) {
    const hideUntil = (time: number) =>
      setDecided((all) => new Map([...all, ...decisions.map(({ line }) => [keyOf(line), time] as const)]));
    hideUntil(Infinity);
    const written = await write('purch_decide_review', {
      decisions: decisions.map(({ line, category }) => ({
        rows: line.rows.map(({ id }) => id),
        category,
        always: remember && undefined,
      })),
    });
    hideUntil(written ? performance.now() : 0);
  }

  return { queue, lines, problem, decide };
}
