// Reports with a column for each month.
import { type AccountType, natural } from '../ledger/accounts.ts';
import { postingsOn } from '../ledger/cash-basis.ts';
import { chartOrder } from '../ledger/chart-order.ts';
import { addMonths, latest, monthEnd, monthStart } from '../ledger/dates.ts';
import { groupOf, isGross } from '../ledger/subtypes.ts';
import { refuse } from '../registry/refusal.ts';
import { sum } from '../registry/wording.ts';
import { SPENT } from '../spending/spend.ts';
import type { Books, Value } from '../store/books.ts';
import { itemOf, outline, totalsOf } from './outline.ts';
import { type Column, type Days, framing, heading, type Line, type Report, type Scope } from './report.ts';

const MOST_MONTHS = 120;

export function monthColumns({ from, to }: Days) {
  const months = [];
  for (let first = monthStart(from); first <= to; first = addMonths(first, 1)) {
    if (months.length === MOST_MONTHS)
      refuse('too-large', `A report by month covers at most ${MOST_MONTHS} months.`, { field: 'from' });
    const title = new Date(first).toLocaleDateString('en-US', {
      month: 'short',
      year: 'numeric',
      timeZone: 'UTC',
    });
    months.push({
      title,
      kind: 'money' as const,
      from: latest(first, from),
      to: monthEnd(first) < to ? monthEnd(first) : to,
    });
  }
  return months;
}

/** Each account that the postings touch, with its figure for each month and then for them all. */
function byMonth(books: Books, scope: Scope, postings: string, where: string, values: Record<string, Value>) {
  const { from, to, currency } = scope;
  const months = monthColumns(scope);
  const debits = books.all<{ account_id: number; month: string; amount: number }>(
    `SELECT account_id, substr(date, 1, 7) AS month, sum(amount) AS amount FROM ${postings}
     WHERE currency = @currency AND ${where} GROUP BY account_id, month`,
    { from, to, currency, ...values },
  );
  const own = Map.groupBy(debits, ({ account_id }) => account_id);
  const accounts = chartOrder(books).flatMap((account) => {
    const figures = months.map((column) =>
      natural(
        account.type,
        own.get(account.id)?.find(({ month }) => column.from.startsWith(month))?.amount ?? 0,
      ),
    );
    return figures.some(Boolean) ? [{ account, figures: [...figures, sum(figures, Number)] }] : [];
  });
  const columns: Column[] = [...months, { title: 'Total', kind: 'money', from, to, total: true }];
  const totals = (some: typeof accounts) => totalsOf(some, columns.length);
  return { accounts, columns, totals };
}

export function profitAndLossReport(books: Books, scope: Scope): Report {
  const postings = postingsOn(books, scope.basis);
  const { accounts, columns, totals } = byMonth(books, scope, postings, 'date BETWEEN @from AND @to', {});
  const of = (type: AccountType, some = accounts) => some.filter(({ account }) => account.type === type);
  const profitOf = (some: typeof accounts) => {
    const expenses = totals(of('expense', some));
    return totals(of('income', some)).map((income, index) => income - expenses[index]!);
  };
  const gross = profitOf(accounts.filter(({ account }) => isGross(account)));
  const after = (group: string): Line[] =>
    group === groupOf('cost_of_goods') ? [{ style: 'result', cells: ['Gross profit', ...gross] }] : [];
  const section = (title: string, type: AccountType): Line[] => [
    heading(title),
    ...outline(books, of(type), after),
    { style: 'total', cells: [`Total ${title.toLowerCase()}`, ...totals(of(type))] },
  ];
  return {
    title: 'Profit and loss',
    ...framing(books, scope),
    columns: [{ title: 'Account', kind: 'words' }, ...columns],
    lines: [
      ...section('Income', 'income'),
      ...section('Expenses', 'expense'),
      { style: 'result', cells: ['Net profit', ...profitOf(accounts)] },
    ],
  };
}

export function spendingReport(books: Books, scope: Scope): Report {
  const { accounts, columns, totals } = byMonth(books, scope, 'posting', SPENT, { categoryId: null });
  accounts.sort((a, b) => b.figures.at(-1)! - a.figures.at(-1)!);
  return {
    title: 'Spending',
    ...framing(books, { ...scope, basis: 'cash' }),
    columns: [{ title: 'Category', kind: 'words' }, ...columns],
    lines: [...accounts.map(itemOf), { style: 'result', cells: ['Total spending', ...totals(accounts)] }],
  };
}
