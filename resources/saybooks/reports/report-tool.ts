import { z } from 'zod';
import { askClientReport } from '../closing/ask-client.ts';
import { reconciliationReport } from '../closing/reconciliation.ts';
import { requireAccount } from '../ledger/accounts.ts';
import { type Period, withLongDates } from '../ledger/dates.ts';
import { period, text } from '../registry/fields.ts';
import { refuse } from '../registry/refusal.ts';
import { int, objects, string, strings } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { shortened } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { generalLedgerReport } from './general-ledger.ts';
import { profitAndLossReport, spendingReport } from './monthly.ts';
import { balanceSheetReport, trialBalanceReport } from './positions.ts';
import type { Report, Scope } from './report.ts';
import { basisAndCurrency, currencyAmong, fiscalYearStart } from './scope.ts';
import { fiscalYears, postedSpan, usualReportEnd, usualSpendingEnd } from './usual-period.ts';

/** These two keep a report inside one stdio message. */
const MOST_LINES = 10_000;
const LONGEST_CELL = 200;

const REPORTS = {
  'profit-and-loss': profitAndLossReport,
  'balance-sheet': balanceSheetReport,
  'trial-balance': trialBalanceReport,
  'general-ledger': generalLedgerReport,
  spending: spendingReport,
  reconciliation: reconciliationReport,
  'ask-client': askClientReport,
} satisfies Record<string, (books: Books, scope: Scope) => Report>;

type ReportName = keyof typeof REPORTS;
export const REPORT_NAMES = Object.keys(REPORTS) as ReportName[];

export const scopeFields = { ...period, ...basisAndCurrency, account: text.optional() };
export type Asked = z.output<z.ZodObject<typeof scopeFields>>;

function periodFor(books: Books, name: ReportName, asked: Period) {
  // A question stays open whatever year it is from.
  const everything = name === 'ask-client' ? postedSpan(books) : undefined;
  const usualEnd = everything?.last ?? (name === 'spending' ? usualSpendingEnd : usualReportEnd)(books);
  const to = asked.to ?? (asked.from && asked.from > usualEnd ? asked.from : usualEnd);
  return { from: asked.from ?? everything?.first ?? fiscalYearStart(books, to), to };
}

export function buildReport(books: Books, name: ReportName, asked: Asked) {
  const account = asked.account ? requireAccount(books, asked.account) : undefined;
  if (account && name !== 'general-ledger')
    refuse('invalid', `${name} is of every account; general-ledger can be of one.`, { field: 'account' });
  const held = books.all<{ currency: string }>('SELECT DISTINCT currency FROM posting');
  const { currency, other_currencies = [] } = currencyAmong(
    books,
    held,
    asked.currency ?? account?.currency ?? undefined,
  );
  const scope = { ...periodFor(books, name, asked), basis: asked.basis ?? 'accrual', currency, account };
  const built = REPORTS[name](books, scope);
  if (other_currencies.length > 0 && name !== 'reconciliation' && name !== 'ask-client')
    built.notes.push(
      `Amounts in ${other_currencies.join(' and ')} are left out: each currency has its own report.`,
    );
  built.notes = built.notes.map(withLongDates);
  return { built, scope, currencies: [currency, ...other_currencies].sort() };
}

export const report = defineTool({
  name: 'gl_report',
  title: 'Lay out a report',
  module: 'gl',
  kind: 'read',
  personOnly: 'call',
  description: 'For the person only: a report as a table of lines, by default for the fiscal year at hand.',
  input: { report: z.enum(REPORT_NAMES), ...scopeFields },
  output: {
    title: string,
    about: string,
    currency: string,
    columns: objects({
      title: string,
      kind: z.enum(['words', 'label', 'money']),
      from: string.optional(),
      to: string.optional(),
    }),
    lines: objects({
      style: z.enum(['heading', 'item', 'subtotal', 'total', 'result']),
      cells: z.array(z.union([string, int, z.null()])),
      account: string.optional(),
      depth: int.optional(),
      currency: string.optional(),
    }),
    notes: strings,
    line_count: int,
    from: string,
    to: string,
    currencies: strings,
    years: objects({ title: string, from: string, to: string }),
  },
  run(books, args) {
    const { built, scope, currencies } = buildReport(books, args.report, args);
    const lines = built.lines.slice(0, MOST_LINES).map((line) => ({
      ...line,
      cells: line.cells.map((cell) => (typeof cell === 'string' ? shortened(cell, LONGEST_CELL) : cell)),
    }));
    return {
      result: {
        ...built,
        lines,
        line_count: built.lines.length,
        from: scope.from,
        to: scope.to,
        currencies,
        years: fiscalYears(books),
      },
      summary: `Read the report “${built.title}”: ${built.about}.`,
    };
  },
});
