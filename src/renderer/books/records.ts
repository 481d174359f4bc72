// What the books say of their accounts, as several pages read it.
import { z } from 'zod';
import { withDatesInWords } from '../format/time.ts';
import { useBooks } from './use-books.ts';

const ALL = { limit: 100_000 };

const BankAccount = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.string(),
  currency: z.string(),
  balance: z.int(),
  issues: z.array(
    z.object({
      kind: z.string(),
      from: z.string(),
      to: z.string(),
      text: z.string().transform(withDatesInWords),
    }),
  ),
});
export type BankAccount = z.infer<typeof BankAccount>;
const BankAccounts = z.object({ items: z.array(BankAccount) }).transform(({ items }) => items);
export const useBankAccounts = (space: string) => useBooks(space, 'purch_accounts', BankAccounts, ALL);

const StoredStatement = z.object({
  id: z.string(),
  name: z.string(),
  account_id: z.string(),
  period_start: z.string(),
  period_end: z.string(),
  opening_balance: z.int().nullable(),
  closing_balance: z.int().nullable(),
  reconciled: z.boolean(),
  row_count: z.int(),
  /** The path of the books' copy of its file. */
  original: z.string().nullish(),
});
export type StoredStatement = z.infer<typeof StoredStatement>;
const Statements = z.object({ items: z.array(StoredStatement) }).transform(({ items }) => items);
/** Newest first. */
export const useStatements = (space: string) => useBooks(space, 'purch_sources', Statements, ALL);

/** The books speak of a statement by its id, and the person knows it by its file. */
export const withFileNames = (sentence: string, statements: StoredStatement[]) =>
  sentence.replace(/\bSRC-\d+/g, (id) => statements.find((one) => one.id === id)?.name ?? id);

export const ACCOUNT_TYPES = {
  income: 'Income',
  expense: 'Expenses',
  asset: 'Assets',
  liability: 'Liabilities',
  equity: 'Equity',
};

const ChartAccount = z.object({
  id: z.string(),
  name: z.string(),
  type: z.enum(['income', 'expense', 'asset', 'liability', 'equity']),
  about: z.string().optional(),
  code: z.string().optional(),
  /** Set on a bank or card account. */
  kind: z.string().optional(),
});
export type ChartAccount = z.infer<typeof ChartAccount>;
const Chart = z.object({
  items: z.array(ChartAccount),
  currency: z.string(),
  fiscal_year_start_month: z.int(),
});
export const useChart = (space: string) => useBooks(space, 'gl_chart', Chart, ALL);

/** In the order of a set of accounts, each type's by name. */
export const byType = (accounts: ChartAccount[]) =>
  Object.entries(ACCOUNT_TYPES).map(([type, title]) => ({
    title,
    accounts: accounts.filter((one) => one.type === type).sort((a, b) => a.name.localeCompare(b.name)),
  }));
