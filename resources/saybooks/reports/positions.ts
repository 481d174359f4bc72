// Reports of how the accounts stand on a day.
import { type AccountType, isProfitAndLoss, natural } from '../ledger/accounts.ts';
import { balances } from '../ledger/balances.ts';
import { addDays, type Period } from '../ledger/dates.ts';
import { sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { accountLabel, chartOrder, framing, heading, type Line, type Report, type Scope } from './report.ts';
import { fiscalYearStart } from './scope.ts';

/** Each account's debits less its credits over a period, where that is not zero. */
export function debitsOver(books: Books, { basis, currency }: Scope, period: Period) {
  const all = balances(books, period, basis).filter((one) => one.currency === currency);
  return chartOrder(books).flatMap((account) => {
    const debit = all.find(({ account_id }) => account_id === account.id)?.amount;
    return debit ? [{ account, debit }] : [];
  });
}

/** Income and expenses count from the fiscal year's start; those of earlier years are retained earnings. */
function position(books: Books, scope: Scope) {
  const yearStart = fiscalYearStart(books, scope.to);
  const earned = (period: Period) =>
    debitsOver(books, scope, period).filter(({ account }) => isProfitAndLoss(account.type));
  return {
    standing: debitsOver(books, scope, { to: scope.to }).filter(
      ({ account }) => !isProfitAndLoss(account.type),
    ),
    thisYear: earned({ from: yearStart, to: scope.to }),
    retained: sum(earned({ to: addDays(yearStart, -1) }), ({ debit }) => -debit),
    frame: framing(books, { ...scope, from: undefined }),
    /** A figure opens to the year's rows, under the balance brought forward. */
    figures: { kind: 'money' as const, from: yearStart, to: scope.to },
  };
}

export function balanceSheetReport(books: Books, scope: Scope): Report {
  const { standing, thisYear, retained, frame, figures } = position(books, scope);
  const items = (type: AccountType) =>
    standing
      .filter(({ account }) => account.type === type)
      .map(({ account, debit }): Line => ({
        style: 'item',
        account: account.name,
        cells: [accountLabel(account), natural(type, debit)],
      }));
  const earnings = Object.entries({
    'Retained earnings': retained,
    'Profit this fiscal year': sum(thisYear, ({ debit }) => -debit),
  }).flatMap((cells): Line[] => (cells[1] ? [{ style: 'item', cells }] : []));
  const total = (lines: Line[]) => sum(lines, ({ cells }) => Number(cells[1]));
  const section = (title: string, lines: Line[], style: Line['style']): Line[] => [
    heading(title),
    ...lines,
    { style, cells: [`Total ${title.toLowerCase()}`, total(lines)] },
  ];
  const [liabilities, equity] = [items('liability'), [...items('equity'), ...earnings]];
  return {
    title: 'Balance sheet',
    ...frame,
    columns: [
      { title: 'Account', kind: 'words' },
      { title: 'Balance', ...figures },
    ],
    lines: [
      ...section('Assets', items('asset'), 'result'),
      ...section('Liabilities', liabilities, 'total'),
      ...section('Equity', equity, 'total'),
      { style: 'result', cells: ['Total liabilities and equity', total([...liabilities, ...equity])] },
    ],
  };
}

/** A debit and a credit cell, of which one is empty. */
export const sides = (debit: number) => [debit > 0 ? debit : null, debit < 0 ? -debit : null];

export function trialBalanceReport(books: Books, scope: Scope): Report {
  const { standing, thisYear, retained, frame, figures } = position(books, scope);
  const item = ({ account, debit }: (typeof standing)[number]): Line => ({
    style: 'item',
    account: account.name,
    cells: [accountLabel(account), ...sides(debit)],
  });
  const earlier: Line[] = retained
    ? [{ style: 'item', cells: ['Retained earnings', ...sides(-retained)] }]
    : [];
  const lines = [...standing.map(item), ...earlier, ...thisYear.map(item)];
  const total = (column: number) => sum(lines, ({ cells }) => Number(cells[column]));
  return {
    title: 'Trial balance',
    ...frame,
    columns: [
      { title: 'Account', kind: 'words' },
      { title: 'Debit', ...figures },
      { title: 'Credit', ...figures },
    ],
    lines: [...lines, { style: 'result', cells: ['Total', total(1), total(2)] }],
  };
}
