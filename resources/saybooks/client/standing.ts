// Where the work on a client stands, and what comes next.
import { z } from 'zod';
import { blockersThrough } from '../closing/blockers.ts';
import { closedAnyway } from '../closing/closed-anyway.ts';
import { openDoubts } from '../doubts/open.ts';
import { unreviewedCount } from '../ledger/balances.ts';
import { lockedThrough } from '../ledger/lock.ts';
import { questionStanding } from '../questions/open.ts';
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
    'answers',
    'statements',
    'questions',
    'waiting',
    'settle',
    'close',
    'unsettled',
    'none',
  ]),
  count: int.optional(),
  through: string.optional().describe('The last day of the period that the step is about.'),
});
type Next = z.infer<typeof Next>;

type Facts = Record<'unreviewed' | 'doubts' | 'missing' | 'unsettled', number> & {
  due: ReturnType<typeof dueStatements>;
  asked: ReturnType<typeof questionStanding>;
};

/** What the bookkeeper can do alone comes before what waits on the client. */
function nextStep(books: Books, { unreviewed, doubts, missing, unsettled, due, asked }: Facts): Next {
  if (unreviewed > 0) return { step: 'review', count: unreviewed };
  if (doubts > 0) return { step: 'doubts', count: doubts };
  if (asked.answered > 0) return { step: 'answers', count: asked.answered };
  if (!books.get('SELECT 1 FROM statement')) return { step: 'start' };

  const [through, locked] = [usualCloseDay(books), lockedThrough(books)];
  const hasBegun = books.get('SELECT 1 FROM statement WHERE period_start <= ?', through);
  if (hasBegun && through > (locked ?? '')) {
    const { open } = blockersThrough(books, through);
    if (open.length === 0) return { step: 'close', through };
    const needsClient =
      due.some(({ months }) => months[0]! <= through) ||
      (asked.unsent + asked.out > 0 && open.some(({ kind }) => kind === 'questions'));
    if (!needsClient) return { step: 'settle', count: open.length, through };
  }
  if (asked.unsent > 0) return { step: 'questions', count: asked.unsent };
  if (missing > 0) return { step: 'statements', count: missing };
  if (asked.out > 0) return { step: 'waiting', count: asked.out };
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
    const asked = questionStanding(books);
    const counts = {
      unsettled: (locked && closedAnyway(books, { to: locked })[0]?.unsettled.length) || 0,
      unreviewed: unreviewedCount(books),
      doubts: openDoubts(books).length,
      questions: asked.unsent + asked.out + asked.answered,
      missing: sum(due, ({ months }) => months.length),
    };
    return {
      result: {
        ...clientOf(books),
        locked_through: locked,
        ...counts,
        due,
        next: nextStep(books, { ...counts, due, asked }),
      },
      summary: 'Read where the work stands.',
    };
  },
});
