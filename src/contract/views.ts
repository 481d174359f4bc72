// The views that the bundled books attach to results, for the window to draw. A stored one may be of any
// server or release, so it is checked as it is read.
import { z } from 'zod';
import type { StoredView, ToolView } from './books.ts';

export const ProposalLine = z
  .object({
    /** What a correction names: the vendor, as the books list it. */
    vendor: z.string(),
    /** Null while nobody has filled the line in. */
    category: z.string().nullable(),
    /** Where the category came from, in the person's words: "Remembered", "Suggested by the model". */
    source: z.string(),
    /** Whether applying it also codes this vendor's future rows. */
    always: z.boolean(),
    /** The sum of the rows, in minor units. */
    amount: z.int(),
    currency: z.string(),
    rows: z.array(z.object({ id: z.string(), date: z.string(), amount: z.int(), description: z.string() })),
    /** How many rows it has, of which `rows` may list only the first. */
    count: z.int().optional(),
    others: z.array(z.string()).default([]),
    sure: z.boolean().default(false),
    confidence: z.enum(['sure', 'likely', 'guess']).nullable().default(null),
    parts: z.array(z.object({ category: z.string(), amount: z.int() })).optional(),
  })
  .transform((line) => ({ ...line, count: line.count ?? line.rows.length }));
export type ProposalLine = z.infer<typeof ProposalLine>;

export const ProposalView = z.object({
  kind: z.literal('proposal'),
  id: z.string(),
  state: z.enum(['open', 'applied']),
  lines: z.array(ProposalLine),
  /** Every category that a line may take. */
  categories: z.array(z.string()),
}) satisfies z.ZodType<ToolView<'purch_apply_proposal'>>;
export type ProposalView = StoredView<z.infer<typeof ProposalView>, 'purch_apply_proposal'>;

/** A file that the books made and keep, such as an invoice's PDF. */
export const FileView = z.object({
  kind: z.literal('file'),
  name: z.string(),
  path: z.string(),
}) satisfies z.ZodType<ToolView<'gl_export'>>;
export type FileView = StoredView<z.infer<typeof FileView>, 'gl_export'>;

/** Only a document is handed to another app to open. */
export const opensElsewhere = ({ name }: FileView) => /\.(pdf|csv|xlsx)$/.test(name);

/** A file that is saved straight from memory, since no copy of it may stay in the data folder. */
export const TextFile = z.object({ kind: z.literal('text'), name: z.string(), text: z.string() });
export type TextFile = z.infer<typeof TextFile>;
