// The practice: every client on one board.
import { z } from 'zod';
import type { ToolInput, ToolOutput } from './books.ts';
import { Chart, SpaceName } from './conversation.ts';
import { op } from './op.ts';

export type Standing = ToolOutput<'gl_standing'>;
export type ClientDetails = Omit<ToolInput<'gl_set_client'>, 'archived'>;
export type Trade = NonNullable<ToolInput<'gl_start_chart'>['trade']>;

/** Beside the books' own steps: files wait for the person, or the books cannot be read. */
export type NextStep = Omit<Standing['next'], 'step'> & {
  step: Standing['next']['step'] | 'files' | 'mend';
};

export const ClientLine = z.object({
  space: z.string(),
  closedThrough: z.string().nullable(),
  /** What was still open when that period was closed. */
  unsettled: z.int(),
  unreviewed: z.int(),
  doubts: z.int(),
  questions: z.int(),
  /** Statements that are due by today's date: one for each account and month of `due`. */
  missing: z.int(),
  due: z.array(z.object({ account: z.string(), months: z.array(z.string()) })),
  /** Files that wait for the person in this client's tray. */
  waiting: z.int(),
  /** Null only while the books have never been read. */
  next: z.custom<NextStep>().nullable(),
  archived: z.boolean(),
  /** The books have changed, or a day has passed, since these figures were read. Only with `early`. */
  stale: z.literal(true).optional(),
  /** Why the books cannot be read. The counts are then 0. */
  problem: z.string().optional(),
});
export type ClientLine = z.infer<typeof ClientLine>;

const Found = z.object({ space: z.string(), found: z.custom<ToolOutput<'gl_find'>>() });
export type Found = z.infer<typeof Found>;

export const practiceOps = {
  /** With `early`, it replies at once, and marks the lines that it has yet to read again. */
  clients: op({ early: z.boolean().optional() }, z.array(ClientLine)),
  /** One line, read now by the client's own books. */
  client: op({ space: SpaceName }, ClientLine),
  /** Replies with the name as it is kept. The chart is `chart` with the accounts of `trade`, or a copy of `chartOf`'s. */
  'add-client': op(
    {
      space: SpaceName,
      details: z.custom<ClientDetails>().optional(),
      chart: Chart.optional(),
      trade: z.custom<Trade>().optional(),
      chartOf: SpaceName.optional(),
    },
    z.string(),
  ),
  /** Their conversations, waiting files, originals and backups follow. Replies with the name as it is kept. */
  'rename-client': op({ space: SpaceName, to: SpaceName }, z.string()),
  /** Payees and amounts in one client's books, or in all that are not archived. A search of all ends the one before it. */
  find: op({ text: z.string().trim().min(1).max(200), space: SpaceName.optional() }, z.array(Found)),
};
