// The card that the books answer an everyday request with. A stored one may be of any release, so it is checked as it is read.
import { z } from 'zod';
import type { StoredView, ToolView } from './books.ts';
import { Choice, Json } from './meta.ts';

/** The pages that a card may lead to. */
const Page = z.enum([
  'overview',
  'import',
  'review',
  'ask',
  'close',
  'reports',
  'export',
  'transactions',
  'accounts',
  'chart',
  'bills',
  'subscriptions',
  'invoices',
]);

const Cell = z.object({ text: z.string(), opens: Choice.optional(), page: Page.optional() });
export type Cell = z.infer<typeof Cell>;

const Table = z.object({
  columns: z.array(
    z.object({ title: z.string(), figures: z.literal(true).optional(), after: z.literal(true).optional() }),
  ),
  rows: z.array(
    z.object({ cells: z.array(Cell), bar: z.number().optional(), total: z.literal(true).optional() }),
  ),
  more: z.int().optional(),
});
export type Table = z.infer<typeof Table>;

const Part = z.object({
  text: z.string(),
  options: z.array(Choice),
  typed: z.object({ argument: z.string(), hint: z.string(), tool: z.string(), arguments: Json }).optional(),
});
export type Part = z.infer<typeof Part>;

const PageLink = z.object({
  title: z.string(),
  page: Page,
  filter: z.record(z.string(), z.string().optional()).optional(),
});
export type PageLink = z.infer<typeof PageLink>;

export const AnswerView = z.object({
  kind: z.literal('answer'),
  parts: z.array(Part),
  figure: Cell.optional(),
  says: z.string(),
  table: Table.optional(),
  notes: z.array(z.string()),
  pages: z.array(PageLink).optional(),
  save: Choice.extend({ until: z.string() }).optional(),
}) satisfies z.ZodType<ToolView<'books_help'>>;
export type AnswerView = StoredView<z.infer<typeof AnswerView>, 'books_help'>;
