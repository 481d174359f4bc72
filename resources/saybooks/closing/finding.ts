// One line of the review of a period: something that holds the close back, or is only worth a look.
import { addDays } from '../ledger/dates.ts';
import type { Books } from '../store/books.ts';

export const BLOCKING_KINDS = [
  'no-account',
  'untied',
  'late-start',
  'doubt',
  'unreviewed',
  'suspense',
  'questions',
  'wrong-side',
  'undeposited',
  'in-transit',
  'processor',
  'payroll',
  'aging',
  'credit',
  'paid-ahead',
] as const;
export const NOTED_KINDS = [
  'missing-payee',
  'recoded',
  'unusual',
  'set-aside',
  'unapplied',
  'unchecked-debt',
  'overdue-bills',
  'stale-opening',
] as const;

export interface Finding {
  kind: (typeof BLOCKING_KINDS | typeof NOTED_KINDS)[number];
  text: string;
  /** What it is made of, where that is a few things. */
  details?: string[];
  /** The postings of an account, or the rows of a payee, that it is about. */
  rows?: { account?: string; payee?: string; currency?: string; from?: string; to: string };
  /** Where the person may say that it is right. It holds the figure, so that another figure is asked about anew. */
  id?: string;
}

/** The days under review: from the last close before them, if there was one. */
export interface Span {
  from: string | undefined;
  through: string;
}

export type Check = (books: Books, span: Span) => Finding[];

export function spanThrough(books: Books, through: string): Span {
  const last = books.get<{ through: string }>(
    'SELECT through FROM period_close WHERE through < ? ORDER BY through DESC',
    through,
  );
  return { from: last && addDays(last.through, 1), through };
}
