import { z } from 'zod';
import type { ReportName } from '../../contract/exports.ts';
import { useBooks } from '../books/use-books.ts';

const maybe = z.string().optional();

const Report = z.object({
  title: z.string(),
  about: z.string(),
  from: z.string(),
  to: z.string(),
  currency: z.string(),
  currencies: z.array(z.string()),
  years: z.array(z.object({ title: z.string(), from: z.string(), to: z.string() })),
  columns: z.array(
    z.object({ title: z.string(), kind: z.enum(['words', 'label', 'money']), from: maybe, to: maybe }),
  ),
  lines: z.array(
    z.object({
      style: z.enum(['heading', 'item', 'total', 'result']),
      cells: z.array(z.union([z.string(), z.int(), z.null()])),
      account: maybe,
      currency: maybe,
    }),
  ),
  /** More than `lines` holds, for a very long report. */
  line_count: z.int(),
  notes: z.array(z.string()),
});
export type Report = z.infer<typeof Report>;

/** Whether a cell is a day or a period, and not a person's words. */
export const isDays = (cell: string) => /^\d{4}-\d\d-\d\d( to \d{4}-\d\d-\d\d)?$/.test(cell);

/** What is left out is for the books to choose. */
export type Scope = Partial<Record<'from' | 'to' | 'basis' | 'currency' | 'account', string>>;

export const useReport = (space: string, report: ReportName, scope: Scope) =>
  useBooks(space, 'gl_report', Report, { report, ...scope });

/** What the Reports page offers, and a client is sent. */
export const TITLES = {
  'profit-and-loss': 'Profit and loss',
  'balance-sheet': 'Balance sheet',
  'trial-balance': 'Trial balance',
  'general-ledger': 'General ledger',
  reconciliation: 'Reconciliation',
} satisfies Partial<Record<ReportName, string>>;

export type Offered = keyof typeof TITLES;
export const OFFERED = Object.keys(TITLES) as Offered[];
