// Sales tax collected, paid and due, month by month. It is read from the ledger, so it ends at the balance sheet's figure.
import { clientOf } from '../client/client.ts';
import { accountFor } from '../ledger/accounts.ts';
import { postingsOn } from '../ledger/cash-basis.ts';
import { addMonths, earliest, latest, monthEnd, monthStart } from '../ledger/dates.ts';
import { refuse } from '../registry/refusal.ts';
import { figures, objects, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { amounts, money, sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { homeCurrency } from '../store/settings.ts';
import { periodName } from './periods.ts';
import { framing, type Line, type Report, type Scope } from './report.ts';
import { basisAndCurrency, fiscalYearStart, namedPeriod, periodOf } from './scope.ts';
import { usualReportEnd } from './usual-period.ts';

const MOST_MONTHS = 120;

/** SQL, for a `posting`: tax that comes or goes with a sale is collected. What a bank row pays on its own is paid. */
const WAY = `CASE
  WHEN entry.kind <> 'manual' OR entry.document_id IS NOT NULL OR EXISTS (
    SELECT 1 FROM main.posting other JOIN account ON account.id = other.account_id
    WHERE (other.txn_id = posting.txn_id OR other.entry_id = posting.entry_id)
      AND (account.subtype IS NULL OR account.subtype = 'income') AND account.type = 'income') THEN 'collected'
  WHEN posting.txn_id IS NOT NULL THEN 'paid' ELSE 'adjusted' END`;

function salesTaxOf(books: Books, { from, to, basis, currency }: Scope) {
  if (addMonths(from, MOST_MONTHS) <= to)
    refuse('too-large', `A sales tax report takes at most ${MOST_MONTHS / 12} years.`, { field: 'from' });
  const moves = books.all<{ date: string; way: 'collected' | 'paid' | 'adjusted'; owed: number }>(
    `SELECT posting.date, ${WAY} AS way, -sum(amount) AS owed FROM ${postingsOn(books, basis)} LEFT JOIN entry ON entry.id = entry_id
     WHERE account_id = ? AND currency = ? AND posting.date <= ? GROUP BY posting.date, way`,
    accountFor(books, 'tax').id,
    currency,
    to,
  );
  const within = (first: string, last: string) => {
    const total = (wanted: string) =>
      sum(moves, ({ date, way, owed }) => (way === wanted && date >= first && date <= last ? owed : 0));
    const due = sum(moves, ({ date, owed }) => (date <= last ? owed : 0));
    return { collected: total('collected'), paid: 0 - total('paid'), adjusted: total('adjusted'), due };
  };
  const months = [];
  for (let start = monthStart(from); start <= to; start = addMonths(start, 1)) {
    const days = { from: latest(start, from), to: earliest(monthEnd(start), to) };
    months.push({ days, sums: within(days.from, days.to) });
  }
  return { before: sum(moves, ({ date, owed }) => (date < from ? owed : 0)), months, within };
}

export function salesTaxReport(books: Books, scope: Scope): Report {
  const { before, months, within } = salesTaxOf(books, scope);
  const isAdjusted = months.some(({ sums }) => sums.adjusted !== 0);
  const line = (
    style: Line['style'],
    title: string,
    { collected, paid, adjusted, due }: ReturnType<typeof within>,
  ): Line => ({
    style,
    cells: [title, collected, paid, ...(isAdjusted ? [adjusted] : []), due],
  });
  const titles = ['Collected', 'Paid', ...(isAdjusted ? ['Adjusted'] : []), 'Due at the end'];
  return {
    title: 'Sales tax',
    ...framing(books, scope),
    columns: [
      { title: 'Period', kind: 'words' },
      ...titles.map((title) => ({ title, kind: 'money' as const })),
    ],
    lines: [
      { style: 'item', cells: ['Due at the start', ...titles.slice(1).map(() => null), before] },
      ...months.flatMap(({ days, sums }, at) => {
        const quarter = months[at - 2] &&
          Number(days.to.slice(5, 7)) % 3 === 0 &&
          months.length > 3 && { from: months[at - 2]!.days.from, to: days.to };
        return [
          line('item', periodName(days), sums),
          ...(quarter ? [line('subtotal', periodName(quarter), within(quarter.from, quarter.to))] : []),
        ];
      }),
      line('result', 'Total', within(scope.from, scope.to)),
    ],
  };
}

const SUMS = figures('collected', 'paid', 'adjusted', 'due');

export const salesTax = defineTool({
  name: 'gl_sales_tax',
  title: 'Sales tax collected, paid and due',
  module: 'takings',
  kind: 'read',
  description:
    'Sales tax collected, paid and still due, in all and for the last twelve months of the period.',
  input: namedPeriod,
  unlisted: basisAndCurrency,
  output: {
    from: string,
    to: string,
    currency: string,
    ...figures('due_before'),
    ...SUMS,
    months: objects({ from: string, to: string, ...SUMS }),
  },
  run(books, args, call) {
    const asked = periodOf(books, args);
    const to = asked.to ?? latest(usualReportEnd(books), asked.from);
    const from = asked.from ?? fiscalYearStart(books, to);
    const currency = args.currency ?? homeCurrency(books);
    const { before, months, within } = salesTaxOf(books, {
      from,
      to,
      currency,
      basis: args.basis ?? clientOf(books).basis,
    });
    const all = within(from, to);
    const summary = `From ${from} to ${to}, sales tax of ${money(all.collected, currency)} was collected and ${money(all.paid, currency)} paid. ${money(all.due, currency)} is due.`;
    return {
      result: {
        from,
        to,
        currency,
        ...amounts(currency, { due_before: before, ...all }),
        months: months
          .slice(call.actor === 'person' ? 0 : -12)
          .map(({ days, sums }) => ({ ...days, ...amounts(currency, sums) })),
      },
      summary,
      answer: summary,
    };
  },
});
