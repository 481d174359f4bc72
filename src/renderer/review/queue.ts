import { useCallback, useEffect, useMemo, useState } from 'react';
import type { ToolOutput } from '../../contract/books.ts';
import { readBooks } from '../books/call-books.ts';
import { useBooksRevision } from '../books/commits.ts';
import type { Writer } from '../books/use-write.tsx';
import { useLoaded } from '../bridge/use-loaded.ts';

export type QueueLine = ToolOutput<'purch_review_queue'>['lines'][number];

/** More rows than a person looks at. A line with more is still decided whole. */
const MOST_ROWS = 5000;
const PAUSE_MS = 600;

export interface Decision {
  line: QueueLine;
  category: string;
}

export const keyOf = ({ rows }: QueueLine) => rows[0]!.id;

/** What is left to review. A decided line leaves at once, so that typing never waits for the books. */
export function useQueue(space: string, write: Writer['write']) {
  const load = useCallback(
    async () => ({
      readAt: performance.now(),
      ...(await readBooks(space, 'purch_review_queue', { most_rows: MOST_ROWS })),
    }),
    [space],
  );
  const revision = useBooksRevision(space);
  const [readFor, setReadFor] = useState(revision);
  const { value: queue, problem } = useLoaded(load, readFor);
  // A long queue takes a while to read, so it waits for a pause in the decisions and does not hold them up.
  const isLong = (queue?.unreviewed ?? 0) > MOST_ROWS;
  useEffect(() => {
    const timer = setTimeout(() => setReadFor(revision), isLong ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [revision, isLong]);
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
        ...(line.count > line.rows.length && { count: line.count }),
        category,
        always: remember && undefined,
      })),
    });
    hideUntil(written ? performance.now() : 0);
  }

  return { queue, lines, problem, decide };
}
