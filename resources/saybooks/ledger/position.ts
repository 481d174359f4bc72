// How the accounts stand at the end of a day. The balance sheet, the trial balance and what an export brings
// forward all come from here, so they cannot differ.
import { sum } from '../registry/wording.ts';
import { fiscalYearStart } from '../reports/scope.ts';
import type { Books } from '../store/books.ts';
import { type Account, accountFor, allAccounts, isProfitAndLoss } from './accounts.ts';
import type { Balance } from './balances.ts';
import { postingsOn } from './cash-basis.ts';
import type { Basis } from './postings.ts';
import { subtypeOf } from './subtypes.ts';

export interface Held {
  account: Account;
  debit: number;
  /** It holds earlier years' profit, which no posting put there. */
  derived?: true;
}

/** The chart's account for them, or one that exists only in reports. */
export const retainedEarnings = (books: Books): Account =>
  allAccounts(books).find((account) => subtypeOf(account) === 'retained_earnings') ?? {
    ...accountFor(books, 'opening'),
    id: 0,
    name: 'Retained earnings',
    role: null,
    code: null,
    subtype: 'retained_earnings',
    parent_id: null,
  };

/** Income and expenses count from the start of the fiscal year; those of earlier years are retained earnings. */
export function positionOn(books: Books, day: string, basis: Basis, yearStart = fiscalYearStart(books, day)) {
  const balances = books.all<Balance & { earlier: number | null }>(
    `SELECT account_id, currency, sum(amount) AS amount, sum(amount) FILTER (WHERE date < @yearStart) AS earlier
     FROM ${postingsOn(books, basis)} WHERE date <= @day GROUP BY account_id, currency`,
    { day, yearStart },
  );
  function heldIn(currency: string): Held[] {
    const own = new Map(
      balances.filter((one) => one.currency === currency).map((one) => [one.account_id, one]),
    );
    const closed = ({ id, type }: Account) => (isProfitAndLoss(type) ? (own.get(id)?.earlier ?? 0) : 0);
    const accounts = allAccounts(books);
    const [retained, profit] = [retainedEarnings(books), sum(accounts, closed)];
    return (retained.id ? accounts : [...accounts, retained])
      .map((account): Held => {
        const debit = (own.get(account.id)?.amount ?? 0) - closed(account);
        return account.id === retained.id && profit
          ? { account, debit: debit + profit, derived: true }
          : { account, debit };
      })
      .filter(({ debit }) => debit !== 0);
  }
  return { yearStart, balances, heldIn };
}

export const profitIn = (held: Held[]) =>
  sum(held, ({ account, debit }) => (isProfitAndLoss(account.type) ? 0 - debit : 0));
