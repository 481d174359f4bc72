// Where the work on a client stands, and what comes next.
import { z } from 'zod';
import { questionCount } from '../closing/ask-client.ts';
import { blockersThrough } from '../closing/blockers.ts';
import { closedAnyway } from '../closing/closed-anyway.ts';
import { openDoubts } from '../doubts/open.ts';
import { unreviewedCount } from '../ledger/balances.ts';
import { lockedThrough } from '../ledger/lock.ts';
import { int, objects, string, strings } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { sum } from '../registry/wording.ts';
import { usualCloseDay } from '../reports/usual-period.ts';
import type { Books } from '../store/books.ts';
import { CLIENT } from './client-tools.ts';
import { clientOf } from './client.ts';
import { dueStatements } from './due.ts';

const Next = z.object({
  step: z.enum([
    'start',
    'review',
    'doubts',
    'statements',
    'questions',
    'settle',
    'close',
    'unsettled',
    'none',
  ]),
  count: int.optional(),
  through: string.optional().describe('The last day of the period that the step is about.'),
});
type Next = z.infer<typeof Next>;

type Counts = Record<'unreviewed' | 'doubts' | 'questions' | 'missing' | 'unsettled', number>;

/** What the bookkeeper can do alone comes before what waits on the client. */
function nextStep(books: Books, counts: Counts, due: ReturnType<typeof dueStatements>): Next {
  const { unreviewed, doubts, questions, missing, unsettled } = counts;
  if (unreviewed > 0) return { step: 'review', count: unreviewed };
  if (doubts > 0) return { step: 'doubts', count: doubts };
  if (!books.get('SELECT 1 FROM statement')) return { step: 'start' };

  const [through, locked] = [usualCloseDay(books), lockedThrough(books)];
  const hasBegun = books.get('SELECT 1 FROM statement WHERE period_start <= ?', through);
  if (hasBegun && through > (locked ?? '')) {
    const { open } = blockersThrough(books, through);
    if (open.length === 0) return { step: 'close', through };
    if (due.some(({ months }) => months[0]! <= through)) return { step: 'statements', count: missing };
    if (open.some(({ kind }) => kind === 'questions')) return { step: 'questions', count: questions };
    return { step: 'settle', count: open.length, through };
  }
  if (missing > 0) return { step: 'statements', count: missing };
  if (questions > 0) return { step: 'questions', count: questions };
  if (unsettled > 0) return { step: 'unsettled', count: unsettled, through: locked! };
  return { step: 'none', through: locked ?? undefined };
}

export const standing = defineTool({
  name: 'gl_standing',
  title: 'See where the work stands',
  module: 'gl',
  kind: 'read',
  personOnly: 'call',
  description:
    "For the person only: the client's line on the board. missing counts a statement for each account and month that is due by today's date.",
  input: {},
  output: {
    ...CLIENT,
    locked_through: string.nullable(),
    unsettled: int.describe('What was still open when that period was closed.'),
    unreviewed: int,
    doubts: int,
    questions: int,
    missing: int,
    due: objects({ account: string, months: strings }),
    next: Next,
  },
  run(books) {
    const due = dueStatements(books);
    const locked = lockedThrough(books);
    const counts = {
      unsettled: (locked && closedAnyway(books, { to: locked })[0]?.unsettled.length) || 0,
      unreviewed: unreviewedCount(books),
      doubts: openDoubts(books).length,
      questions: questionCount(books, {}),
      missing: sum(due, ({ months }) => months.length),
    };
    return {
      result: {
        ...clientOf(books),
        locked_through: locked,
        ...counts,
        due,
        next: nextStep(books, counts, due),
      },
      summary: 'Read where the work stands.',
    };
  },
});
