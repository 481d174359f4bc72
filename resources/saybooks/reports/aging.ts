// What is owed on a day, by whom and by how late it is.
import { invoicesOpenOn, receivablesOn } from '../invoices/aging.ts';
import { briefInvoice } from '../invoices/invoice.ts';
import { daysBetween } from '../ledger/dates.ts';
import { sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { datesWords, type Line, type Report, type Scope } from './report.ts';

/** Each age, by the most days overdue that it takes. */
const AGES = {
  'Not yet due': 0,
  '1–30 days': 30,
  '31–60 days': 60,
  '61–90 days': 90,
  'Over 90 days': Infinity,
};

export interface Debt {
  party: string;
  open: number;
  /** Null where nothing says when it was due, so that it counts in the total alone. */
  daysLate: number | null;
}

export function agingReport(title: string, party: string, { to, currency }: Scope, debts: Debt[]): Report {
  const ages = Object.values(AGES);
  const ageOf = ({ daysLate }: Debt) => (daysLate === null ? -1 : ages.findIndex((most) => daysLate <= most));
  const figures = (some: Debt[]) => [
    ...ages.map((_, age) => sum(some, (debt) => (ageOf(debt) === age ? debt.open : 0))),
    sum(some, ({ open }) => open),
  ];
  const parties = [...Map.groupBy(debts, (debt) => debt.party)].map(([name, own]): Line => ({
    style: 'item',
    cells: [name, ...figures(own).map((figure) => figure || null)],
  }));
  return {
    title,
    about: `${datesWords({ to })} · Days past the due date · ${currency}`,
    currency,
    columns: [
      { title: party, kind: 'words' },
      ...[...Object.keys(AGES), 'Owed'].map((age) => ({ title: age, kind: 'money' as const })),
    ],
    lines: [
      ...parties.sort((a, b) => Number(b.cells.at(-1)) - Number(a.cells.at(-1))),
      { style: 'result', cells: ['Total', ...figures(debts)] },
    ],
    notes: [],
  };
}

/** They add up to Accounts receivable. */
export function debtsOfCustomers(books: Books, { to, currency }: Scope): Debt[] {
  const invoiced = invoicesOpenOn(books, to)
    .filter((invoice) => invoice.currency === currency)
    .map((invoice) => {
      const { customer, open } = briefInvoice(invoice);
      return { party: customer, open, daysLate: daysBetween(invoice.due_on ?? to, to) };
    });
  const { opening = 0, gap = 0 } = receivablesOn(books, to).find((one) => one.currency === currency) ?? {};
  return [
    ...invoiced,
    { party: 'Opening balance, with no invoice', open: opening, daysLate: null },
    { party: 'Posted with no invoice', open: gap, daysLate: null },
  ].filter(({ open }) => open !== 0);
}

export const receivablesAgingReport = (books: Books, scope: Scope) =>
  agingReport('Receivables aging', 'Customer', scope, debtsOfCustomers(books, scope));
