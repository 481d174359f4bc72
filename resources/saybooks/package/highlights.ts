// What a period came to, in a few figures and plain sentences.
import { debtsToVendors } from '../bills/lists.ts';
import { addDays, addMonths, latest, longDate, monthStart } from '../ledger/dates.ts';
import { money, sum } from '../registry/wording.ts';
import { type Debt, debtsOfCustomers } from '../reports/aging.ts';
import { cashOn } from '../reports/cash-flow.ts';
import { spellerFor } from '../reports/country.ts';
import { earningsIn } from '../reports/earnings.ts';
import { monthColumns } from '../reports/monthly.ts';
import { periodName, priorPeriod } from '../reports/periods.ts';
import type { Scope } from '../reports/report.ts';
import { fiscalYearStart } from '../reports/scope.ts';
import { postedSpan } from '../reports/usual-period.ts';
import type { Books } from '../store/books.ts';

const [CHART_MONTHS, LARGEST] = [12, 5];

export type Highlights = ReturnType<typeof highlightsOf>;

/** The last twelve months that the books have, to the period's end. */
function byMonth(books: Books, scope: Scope, begun: string) {
  const from = latest(
    addMonths(monthStart(scope.to), 1 - CHART_MONTHS),
    begun < scope.from ? begun : scope.from,
  );
  const months = monthColumns({ from, to: scope.to });
  const { total } = earningsIn(books, scope, months);
  const [income, expenses] = [total('income'), total('expense')];
  return months.map(({ title, to }, index) => ({
    title,
    income: income[index]!,
    expenses: expenses[index]!,
    inPeriod: to >= scope.from,
  }));
}

export function highlightsOf(books: Books, scope: Scope, unsettled: number) {
  const said = (amount: number) => money(Math.abs(amount), scope.currency);
  const outcome = (profit: number) => `a ${profit < 0 ? 'loss' : 'profit'} of ${said(profit)}`;
  const begun = monthStart(postedSpan(books).first);
  const [prior, yearStart] = [priorPeriod(scope), fiscalYearStart(books, scope.to)];
  const {
    accounts,
    total,
    profit: profits,
  } = earningsIn(books, scope, [scope, prior, { from: yearStart, to: scope.to }]);
  const [[income = 0, priorIncome = 0], [expenses = 0]] = [total('income'), total('expense')];
  const [profit = 0, priorProfit = 0, yearsProfit = 0] = profits();
  const [cash, cashBefore] = [cashOn(books, scope.to, scope), cashOn(books, addDays(scope.from, -1), scope)];
  const moved = (now: number, was: number, more: string, less: string) =>
    now === was ? 'the same as' : `${said(now - was)} ${now > was ? more : less} than`;
  const owed = (debts: Debt[], who: string) => {
    const [all, late] = [
      sum(debts, ({ open }) => open),
      sum(debts, (debt) => (debt.daysLate! > 0 ? debt.open : 0)),
    ];
    return (
      all > 0 &&
      `${who} ${said(all)}${late > 0 ? `, of which ${late === all ? 'all' : said(late)} was overdue` : ''}.`
    );
  };
  const spell = spellerFor(books);
  return {
    currency: scope.currency,
    figures: [
      { title: 'Income', amount: income },
      { title: 'Expenses', amount: expenses },
      { title: profit < 0 ? 'Net loss' : 'Net profit', amount: profit },
      { title: 'Cash at the end', amount: cash },
    ],
    sentences: [
      `Income less expenses left ${outcome(profit)}${profit > 0 && income >= profit ? `, which is ${Math.round((100 * profit) / income)}% of income` : ''}.`,
      // A period that the books have only part of would flatter this one.
      prior.from >= begun &&
        `Income was ${moved(income, priorIncome, 'higher', 'lower')} in ${periodName(prior)}, which ended with ${outcome(priorProfit)}.`,
      yearStart < scope.from && `The year to date shows ${outcome(yearsProfit)}.`,
      `Cash stood at ${money(cash, scope.currency)} on ${longDate(scope.to)}${begun < scope.from ? `, ${moved(cash, cashBefore, 'more', 'less')} at the start of the period` : ''}.`,
      owed(debtsOfCustomers(books, scope), 'Customers owed'),
      owed(debtsToVendors(books, scope), 'Vendors were owed'),
      unsettled > 0 && 'These figures could still change. The open items at the end say why.',
    ].filter((sentence) => sentence !== false),
    months: byMonth(books, scope, begun),
    largest: accounts
      .filter(({ account, figures }) => account.type === 'expense' && figures[0]! > 0)
      .map(({ account, figures }) => ({ name: spell(account.name), amount: figures[0]! }))
      .sort((a, b) => b.amount - a.amount)
      .slice(0, LARGEST),
  };
}
