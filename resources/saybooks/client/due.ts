// The statements that should be here by today's date, and are not.
import { missingStatements } from '../closing/missing.ts';
import { type BankAccount, bankAccounts } from '../ledger/accounts.ts';
import { addMonths, daysBetween, monthEnd, today } from '../ledger/dates.ts';
import { lockedThrough } from '../ledger/lock.ts';
import { monthsOf } from '../statements/months.ts';
import { statementsOf, type StoredStatement } from '../statements/stored.ts';
import type { Books } from '../store/books.ts';

/** A card's statement runs from a day of one month to that day of the next. Any other goes by the calendar. */
function isCycle({ period_start: from, period_end: to }: StoredStatement): boolean {
  const days = daysBetween(from, to) + 1;
  return from.slice(0, 7) !== to.slice(0, 7) && days >= 27 && days <= 35;
}

/** The months after an account's last statement whose own have ended. An account left empty may have been closed. */
function monthsSince(books: Books, account: BankAccount): string[] {
  const last = statementsOf(books, account.id)
    .sort((a, b) => a.period_end.localeCompare(b.period_end))
    .at(-1);
  if (!last || last.closing === 0) return [];
  const covered = `${monthsOf(last.period_start, last.period_end).at(-1)}-01`;
  const endOf = (later: number) =>
    isCycle(last) ? addMonths(last.period_end, later) : monthEnd(addMonths(covered, later));
  const [day, months] = [today(), [] as string[]];
  for (let later = 1; endOf(later) < day; later++) months.push(addMonths(covered, later).slice(0, 7));
  return months;
}

/** Each account that lacks any, with its months as YYYY-MM. A closed month is asked for no more. */
export function dueStatements(books: Books) {
  const missing = missingStatements(books);
  const locked = lockedThrough(books) ?? '';
  return bankAccounts(books).flatMap((account) => {
    const gaps = missing.flatMap((gap) => (gap.account.id === account.id ? monthsOf(gap.from, gap.to) : []));
    const months = [...new Set([...gaps, ...monthsSince(books, account)])]
      .filter((month) => monthEnd(`${month}-01`) > locked)
      .sort();
    return months.length > 0 ? [{ account: account.name, months }] : [];
  });
}
