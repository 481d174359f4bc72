// The record of periods that were closed before they were ready, which their reports must carry.
import { LAST_DAY, type Period } from '../ledger/dates.ts';
import type { Books } from '../store/books.ts';

const MOST_NAMED = 8;

interface Close {
  through: string;
  reason: string;
  /** JSON: the sentences of what was open. Null where the period was ready. */
  unsettled: string | null;
}

/** The closes that a report's days fall under. One of a single day rests on the close that covers it, or else the last. */
export function closedAnyway(books: Books, { from, to = LAST_DAY }: Period) {
  const all = books.all<Close>('SELECT * FROM period_close ORDER BY through');
  const begun = all.filter((_close, index) => (all[index - 1]?.through ?? '') < to);
  return (from === undefined ? begun.slice(-1) : begun.filter(({ through }) => through >= from)).flatMap(
    ({ through, reason, unsettled }) =>
      unsettled ? [{ through, reason, unsettled: JSON.parse(unsettled) as string[] }] : [],
  );
}

export const closedAnywayNotes = (books: Books, period: Period): string[] =>
  closedAnyway(books, period).map(({ through, reason, unsettled }) =>
    [
      `The period ending ${through} was closed before it was ready (${reason}).`,
      ...unsettled.slice(0, MOST_NAMED),
      ...(unsettled.length > MOST_NAMED ? [`And ${unsettled.length - MOST_NAMED} more.`] : []),
    ].join(' '),
  );
