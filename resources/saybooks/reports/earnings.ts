// Income, expenses and profit over several periods at once.
import { isProfitAndLoss, natural } from '../ledger/accounts.ts';
import { postingsOn } from '../ledger/cash-basis.ts';
import { chartOrder } from '../ledger/chart-order.ts';
import type { Books } from '../store/books.ts';
import { type Figured, totalsOf } from './outline.ts';
import type { Days, Scope } from './report.ts';

/** Each account of income or expense that moved in any of the periods, with its figure for each. */
export function earningsIn(books: Books, { basis, currency }: Scope, periods: Days[]) {
  const sums = periods.map(
    (_, index) => `coalesce(sum(amount) FILTER (WHERE date BETWEEN @from${index} AND @to${index}), 0)`,
  );
  const days = periods.flatMap(({ from, to }, index) => [
    [`from${index}`, from],
    [`to${index}`, to],
  ]);
  const debits = new Map(
    books
      .all<{ account_id: number; sums: string }>(
        `SELECT account_id, json_array(${sums.join()}) AS sums FROM ${postingsOn(books, basis)}
         WHERE currency = @currency GROUP BY account_id`,
        { currency, ...(Object.fromEntries(days) as Record<string, string>) },
      )
      .map((one) => [one.account_id, JSON.parse(one.sums) as number[]]),
  );
  const accounts = chartOrder(books).flatMap((account) => {
    const figures = (debits.get(account.id) ?? []).map((debit) => natural(account.type, debit));
    return isProfitAndLoss(account.type) && figures.some(Boolean) ? [{ account, figures }] : [];
  });
  const total = (type: 'income' | 'expense', some: Figured[] = accounts) =>
    totalsOf(
      some.filter(({ account }) => account.type === type),
      periods.length,
    );
  const profit = (some: Figured[] = accounts) => {
    const expenses = total('expense', some);
    return total('income', some).map((income, index) => income - expenses[index]!);
  };
  return { accounts, total, profit };
}
