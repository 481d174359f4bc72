// The statements that never came: between an account's others, or at either end of the time that the books cover.
import { type BankAccount, bankAccounts } from '../ledger/accounts.ts';
import { addDays, monthEnd } from '../ledger/dates.ts';
import { usualCloseDay } from '../reports/usual-period.ts';
import { chainIssues, statementsOf } from '../statements/chain.ts';
import { wholeMonths } from '../statements/months.ts';
import type { Books } from '../store/books.ts';

export interface Missing {
  account: BankAccount;
  from: string;
  to: string;
  text: string;
}

const gap = (account: BankAccount, from: string, to: string): Missing[] =>
  wholeMonths(from, to).length > 0
    ? [{ account, from, to, text: `${account.name}: a statement is missing from ${from} to ${to}.` }]
    : [];

/** The whole months that other accounts cover before this one's first statement, unless it opened empty. */
export function missingAtStart(books: Books, account: BankAccount): Missing[] {
  const [first] = statementsOf(books, account.id);
  if (!first || first.opening === 0) return [];
  const { day } = books.get<{ day: string }>('SELECT min(period_start) AS day FROM statement')!;
  return gap(account, addDays(monthEnd(addDays(day, -1)), 1), addDays(first.period_start, -1));
}

/** An account that was left empty may have been closed. */
function missingAtEnd(books: Books, account: BankAccount): Missing[] {
  const last = statementsOf(books, account.id)
    .sort((a, b) => a.period_end.localeCompare(b.period_end))
    .at(-1);
  return !last || last.closing === 0 ? [] : gap(account, addDays(last.period_end, 1), usualCloseDay(books));
}

export const missingStatements = (books: Books): Missing[] =>
  bankAccounts(books).flatMap((account) => [
    ...missingAtStart(books, account),
    ...chainIssues(books, account).flatMap(({ kind, ...issue }) =>
      kind === 'missing' ? [{ account, ...issue }] : [],
    ),
    ...missingAtEnd(books, account),
  ]);
