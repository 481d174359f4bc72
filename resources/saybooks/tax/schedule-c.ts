// The year's profit, laid out on the lines of Schedule C for a tax preparer.
import { clientOf } from '../client/client.ts';
import { allAccounts, isProfitAndLoss } from '../ledger/accounts.ts';
import { balances } from '../ledger/balances.ts';
import { flag } from '../registry/remark.ts';
import { counted, sum } from '../registry/wording.ts';
import { isInUs } from '../reports/country.ts';
import { framing, heading, type Line, type Report, type Scope } from '../reports/report.ts';
import type { Books } from '../store/books.ts';
import { LAST_KNOWN_YEAR } from './boxes.ts';
import { lineIn, numberOf, TAX_LINE_KEYS, TAX_LINES } from './lines.ts';
import { type Mapped, mappedAccounts } from './mapping.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    unmapped: undefined;
  }
}

type Part = (typeof TAX_LINES)[keyof typeof TAX_LINES][2];
/** With what it adds to profit. */
type Earning = Mapped & { profit: number };

export const filesScheduleC = (books: Books) =>
  isInUs(books) && ['sole_proprietor', 'single_member_llc'].includes(clientOf(books).entity ?? '');

const profitOf = (some: Earning[]) => sum(some, ({ profit }) => profit);

const unmappedWords = (unmapped: Earning[]) =>
  `Not mapped to a line, and so not in line 31: ${counted(unmapped.length, 'account')} (${unmapped.map(({ name }) => name).join(', ')}).`;

function cautions(books: Books, year: number, hasMeals: boolean): string[] {
  return [
    !filesScheduleC(books) &&
      (!isInUs(books) || clientOf(books).entity !== null) &&
      'Schedule C is for a sole proprietor or a single-member LLC in the United States, and this client is not one.',
    year > LAST_KNOWN_YEAR && `The lines are numbered as on the form for ${LAST_KNOWN_YEAR}.`,
    hasMeals && 'Meals stand at their full cost: no limit on their deduction has been applied.',
    'These are the books’ figures, arranged for a tax preparer. They are not a tax return, and not tax advice.',
  ].filter((note) => note !== false);
}

export function scheduleCReport(books: Books, scope: Scope): Report {
  // A fiscal year is filed on the form of the year in which it begins.
  const year = Number(scope.from.slice(0, 4));
  const held = balances(books, scope, scope.basis).filter(({ currency }) => currency === scope.currency);
  const earned = (id: number) => 0 - (held.find(({ account_id }) => account_id === id)?.amount ?? 0);
  const accounts = mappedAccounts(books)
    .filter(({ type, id }) => isProfitAndLoss(type) && earned(id) !== 0)
    .map((account): Earning => ({ ...account, profit: earned(account.id) }));
  const on = Map.groupBy(accounts, ({ line }) => (line && line !== 'none' ? lineIn(line, year) : line));
  const keysOf = (part: Part) => TAX_LINE_KEYS.filter((key) => TAX_LINES[key][2] === part);
  const within = (...parts: Part[]) => profitOf(parts.flatMap(keysOf).flatMap((key) => on.get(key) ?? []));

  const figure = (style: Line['style'], number: string | null, words: string, amount: number): Line => ({
    style,
    cells: [number, words, null, amount],
  });
  const items = (some: Earning[], sign: number) =>
    some.map(({ name, profit }): Line => ({
      style: 'item',
      account: name,
      cells: [null, name, sign * profit, null],
    }));
  const linesOf = (part: Part, sign: 1 | -1) =>
    keysOf(part).flatMap((key) => {
      const own = on.get(key);
      return own
        ? [
            figure('subtotal', numberOf(key, year), TAX_LINES[key][1], sign * profitOf(own) + 0),
            ...items(own, sign),
          ]
        : [];
    });
  const apart = (title: string, some: Earning[] = []) =>
    some.length > 0 ? [figure('subtotal', null, title, profitOf(some)), ...items(some, 1)] : [];

  const onForm = within('receipts', 'returns', 'goods', 'other_income', 'expenses');
  const unmapped = on.get(null) ?? [];
  const profit = sum(allAccounts(books), ({ id, type }) => (isProfitAndLoss(type) ? earned(id) : 0));
  const frame = framing(books, scope);
  return {
    title: 'Schedule C figures',
    ...frame,
    columns: [
      { title: 'Line', kind: 'label' },
      { title: 'Description', kind: 'words' },
      { title: 'By account', kind: 'money', from: scope.from, to: scope.to },
      { title: 'Amount', kind: 'money' },
    ],
    lines: [
      heading('Income'),
      ...linesOf('receipts', 1),
      ...linesOf('returns', -1),
      ...linesOf('goods', -1),
      figure('total', '5', 'Gross profit', within('receipts', 'returns', 'goods')),
      ...linesOf('other_income', 1),
      figure('total', '7', 'Gross income', within('receipts', 'returns', 'goods', 'other_income')),
      heading('Expenses'),
      ...linesOf('expenses', -1),
      figure('total', '28', 'Total expenses', 0 - within('expenses')),
      figure('result', '31', 'Net profit or loss, before any use of a home', onForm),
      heading('From line 31 to the books'),
      ...apart('Not mapped to a line', unmapped),
      ...apart('Kept off Schedule C', on.get('none')),
      figure('result', null, 'Net profit in the books', profit),
    ],
    notes: [...frame.notes, ...cautions(books, year, on.has('meals'))],
    flags: unmapped.length > 0 ? [flag('unmapped', unmappedWords(unmapped))] : [],
  };
}
