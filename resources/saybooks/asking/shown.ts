// What a result showed, as the host hands it back with a later call.
import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Proposal } from '../review/proposal.ts';
import type { Books } from '../store/books.ts';
import { ASKED } from './question.ts';

const Shown = z.object({
  /** The question that finds its rows again, as `books_ask` takes it. */
  asked: z.record(z.string(), z.unknown()).optional(),
  /** The rows of a change that was saved. */
  rows: z.array(z.int()).optional(),
  card: z.string().optional(),
  /** `audit` is the latest call in the log when it was shown. */
  proposal: z.object({ print: z.string(), audit: z.int() }).optional(),
  /** An invoice that was issued. */
  issued: z.int().optional(),
  draft: z.object({ id: z.int(), print: z.string() }).optional(),
});
export type Shown = z.infer<typeof Shown>;

export const shownAs = (shown: Shown) => JSON.stringify(shown);

/** Nothing, for a text that these books did not write. */
export function shownIn(text: string | undefined): Shown {
  try {
    return Shown.parse(JSON.parse(text ?? '{}'));
  } catch {
    return {};
  }
}

/** What the answer that showed this was asked with. */
export const askedIn = (text: string | undefined) => z.object(ASKED).safeParse(shownIn(text).asked).data;

/** Short, and different whenever the thing is. */
export const printOf = (thing: unknown) =>
  createHash('sha256').update(JSON.stringify(thing)).digest('hex').slice(0, 12);

export const proposalPrint = ({ id, lines }: Proposal) =>
  printOf([id, lines.map(({ row }) => row.id).sort((a, b) => a - b)]);

export const proposalShown = (books: Books, proposal: Proposal) =>
  shownAs({ proposal: { print: proposalPrint(proposal), audit: books.number('SELECT max(id) FROM audit') } });
