// Reports of how the accounts stand on a day.
import { gapNotes } from '../balances/gaps.ts';
import { type AccountType, isProfitAndLoss, natural } from '../ledger/accounts.ts';
import { chartOrder } from '../ledger/chart-order.ts';
import { type Held, positionOn, profitIn } from '../ledger/position.ts';
import { sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { itemOf, outline } from './outline.ts';
import { framing, heading, type Line, type Report, type Scope } from './report.ts';

function position(books: Books, scope: Scope) {
  const { yearStart, heldIn } = positionOn(books, scope.to, scope.basis);
  const frame = framing(books, { ...scope, from: undefined });
  return {
    held: heldIn(scope.currency),
    frame: { ...frame, notes: [...frame.notes, ...gapNotes(books, scope.to)] },
    /** A figure opens to the year's rows, under the balance brought forward. */
    figures: { kind: 'money' as const, from: yearStart, to: scope.to },
  };
}

export function balanceSheetReport(books: Books, scope: Scope): Report {
  const { held, frame, figures } = position(books, scope);
  const profit = profitIn(held);
  const of = (type: AccountType) =>
    held
      .filter(({ account }) => account.type === type)
      .map(({ debit, ...one }) => ({ ...one, figures: [natural(type, debit)] }));
  const total = (type: AccountType) =>
    sum(of(type), (one) => one.figures[0]!) + (type === 'equity' ? profit : 0);
  const section = (title: string, type: AccountType, more: Line[] = []): Line[] => [
    heading(title),
    ...outline(books, of(type)),
    ...more,
    { style: type === 'asset' ? 'result' : 'total', cells: [`Total ${title.toLowerCase()}`, total(type)] },
  ];
  return {
    title: 'Balance sheet',
    ...frame,
    columns: [
      { title: 'Account', kind: 'words' },
      { title: 'Balance', ...figures },
    ],
    lines: [
      ...section('Assets', 'asset'),
      ...section('Liabilities', 'liability'),
      ...section(
        'Equity',
        'equity',
        profit ? [{ style: 'item', cells: ['Profit this fiscal year', profit] }] : [],
      ),
      { style: 'result', cells: ['Total liabilities and equity', total('liability') + total('equity')] },
    ],
  };
}

/** A debit and a credit cell, of which one is empty. */
export const sides = (debit: number) => [debit > 0 ? debit : null, debit < 0 ? -debit : null];

export function trialBalanceReport(books: Books, scope: Scope): Report {
  const { held, frame, figures } = position(books, scope);
  const order = chartOrder(books);
  // Retained earnings, where the chart has no account for them, close the balance sheet's accounts.
  const placeOf = ({ account }: Held) =>
    account.id
      ? order.findIndex(({ id }) => id === account.id)
      : order.findIndex(({ type }) => isProfitAndLoss(type)) - 0.5;
  const lines = held
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map(({ debit, ...one }) => {
      const line = itemOf({ ...one, figures: [] });
      return { ...line, cells: [...line.cells, ...sides(debit)] };
    });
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
