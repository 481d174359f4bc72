// What the books say of their accounts, as several pages read it.
import type { ToolItem } from '../../contract/books.ts';
import type { Loaded } from '../bridge/use-loaded.ts';
import { withDatesInWords } from '../format/time.ts';
import { capitalised } from '../format/words.ts';
import { useBooks } from './use-books.ts';

const ALL = { limit: 100_000 };

const itemsOf = <Item>({ value, problem }: Loaded<{ items: Item[] }>) => ({ value: value?.items, problem });

export type BankAccount = ToolItem<'purch_accounts'>;
export const useBankAccounts = (space: string) => itemsOf(useBooks(space, 'purch_accounts', ALL));

export type StoredStatement = ToolItem<'purch_sources'>;
/** Newest first. */
export const useStatements = (space: string) => itemsOf(useBooks(space, 'purch_sources', ALL));

export type Receipt = ToolItem<'purch_receipts'>;
export const useReceipts = (space: string) => itemsOf(useBooks(space, 'purch_receipts', ALL));

export const ACCOUNT_TYPES = {
  income: 'Income',
  expense: 'Expenses',
  asset: 'Assets',
  liability: 'Liabilities',
  equity: 'Equity',
};

export type ChartAccount = ToolItem<'gl_chart'>;
export const useChart = (space: string) => useBooks(space, 'gl_chart', ALL);

/** The accounts' numbers, by name. */
export const codesOf = (accounts: Pick<ChartAccount, 'name' | 'code'>[]): Record<string, string> =>
  Object.fromEntries(accounts.flatMap(({ name, code }) => (code ? [[name, code]] : [])));

/** In the order of a set of accounts, each type's by name. */
export const byType = (accounts: ChartAccount[]) =>
  Object.entries(ACCOUNT_TYPES).map(([type, title]) => ({
    title,
    accounts: accounts.filter((one) => one.type === type).sort((a, b) => a.name.localeCompare(b.name)),
  }));

/** An issue's `brief`, to stand under its account's name. */
export const shownIssue = (brief: string) => capitalised(withDatesInWords(brief));
