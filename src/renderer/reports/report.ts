import type { ToolInput, ToolOutput } from '../../contract/books.ts';
import type { ReportName } from '../../contract/exports.ts';
import { useBooks } from '../books/use-books.ts';

export type Report = ToolOutput<'gl_report'>;

/** Whether a cell is a day or a period, and not a person's words. */
export const isDays = (cell: string) => /^\d{4}-\d\d-\d\d( to \d{4}-\d\d-\d\d)?$/.test(cell);

/** What is left out is for the books to choose. */
export type Scope = Omit<ToolInput<'gl_report'>, 'report'>;

export const useReport = (space: string, report: ReportName, scope: Scope) =>
  useBooks(space, 'gl_report', { report, ...scope });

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

/** What it has in a menu beside those. */
export const MORE_TITLES = {
  'profit-compared': 'Profit and loss compared',
  'cash-flow': 'Cash flow',
  'receivables-aging': 'Receivables aging',
  'payables-aging': 'Payables aging',
  'sales-tax': 'Sales tax',
  'by-payee': 'Expenses by payee',
  'by-customer': 'Income by customer',
} satisfies Partial<Record<ReportName, string>>;
