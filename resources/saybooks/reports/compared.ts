// Profit and loss beside the period before, the same period a year before, and the year to date.
import { longDate, monthStart } from '../ledger/dates.ts';
import { groupOf, type Subtype, subtypeOf } from '../ledger/subtypes.ts';
import type { Books } from '../store/books.ts';
import { earningsIn } from './earnings.ts';
import { outline, totalsOf } from './outline.ts';
import { monthsBack, periodName, priorPeriod } from './periods.ts';
import { type Days, framing, heading, type Line, type Report, type Scope } from './report.ts';
import { fiscalYearStart } from './scope.ts';
import { postedSpan } from './usual-period.ts';

/** Each once: for a whole year, the period before is the year before, and the year to date is itself. */
function periodsFor(books: Books, { from, to }: Days) {
  const titled = (days: Days) => ({ ...days, title: periodName(days, 'short') });
  const all = [
    ...[{ from, to }, priorPeriod({ from, to }), monthsBack({ from, to }, 12)].map(titled),
    { from: fiscalYearStart(books, to), to, title: 'Year to date' },
  ];
  return all.filter(
    (one, index) => all.findIndex((same) => same.from === one.from && same.to === one.to) === index,
  );
}

export function comparedReport(books: Books, scope: Scope): Report {
  const wanted = periodsFor(books, scope);
  // Before the books begin a figure is unknown, which is not the same as zero.
  const { first } = postedSpan(books);
  const periods = wanted.filter(({ to }, index) => index === 0 || to >= first);
  const { accounts, profit } = earningsIn(books, scope, periods);
  // An account stands where the topmost above it does.
  const of = (...kinds: Subtype[]) =>
    accounts.filter(({ account }) => kinds.includes(subtypeOf(account.above[0] ?? account)));
  const section = (kind: Subtype): Line[] =>
    of(kind).length === 0
      ? []
      : [
          heading(groupOf(kind)),
          ...outline(books, of(kind)),
          {
            style: 'total',
            cells: [`Total ${groupOf(kind).toLowerCase()}`, ...totalsOf(of(kind), periods.length)],
          },
        ];
  const result = (title: string, figures: number[]): Line => ({
    style: 'result',
    cells: [title, ...figures],
  });
  const others = [...section('other_income'), ...section('other_expense')];
  const lines = [
    ...section('income'),
    ...section('cost_of_goods'),
    result('Gross profit', profit(of('income', 'cost_of_goods'))),
    ...section('expense'),
    ...(others.length > 0
      ? [result('Operating profit', profit(of('income', 'cost_of_goods', 'expense'))), ...others]
      : []),
    result('Net profit', profit()),
  ];

  const hasChange = periods.length === 2 && periods[1]!.to < scope.from;
  const withChange = ({ cells, ...line }: Line): Line => ({
    ...line,
    cells: hasChange && cells.length > 1 ? [...cells, Number(cells[1]) - Number(cells[2])] : cells,
  });
  const frame = framing(books, scope);
  const begunLate = wanted.slice(1).some(({ from }) => from < monthStart(first));
  const partial = periods.slice(1).filter(({ from }) => from < monthStart(first));
  const lacking =
    partial.length > 0
      ? `the figures under ${partial.map(({ title }) => `“${title}”`).join(' and ')} count only from that day`
      : `there are no figures for ${wanted
          .filter((one) => !periods.includes(one))
          .map(({ title }) => title)
          .join(' or ')} to compare with`;
  return {
    title: 'Profit and loss compared',
    ...frame,
    columns: [
      { title: 'Account', kind: 'words' },
      ...periods.map((period) => ({ ...period, kind: 'money' as const })),
      ...(hasChange ? [{ title: 'Change', kind: 'money' as const }] : []),
    ],
    lines: lines.map(withChange),
    notes: [...frame.notes, ...(begunLate ? [`The books begin on ${longDate(first)}, so ${lacking}.`] : [])],
  };
}
