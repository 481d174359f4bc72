import { z } from 'zod';
import { payablesAgingReport } from '../bills/lists.ts';
import { clientOf } from '../client/client.ts';
import { askClientReport } from '../closing/ask-client.ts';
import { closedAnywayNotes } from '../closing/closed-anyway.ts';
import { reconciliationReport } from '../closing/reconciliation.ts';
import { requireAccount } from '../ledger/accounts.ts';
import { type Period, withLongDates } from '../ledger/dates.ts';
import { BASES } from '../ledger/postings.ts';
import { period, text } from '../registry/fields.ts';
import { refuse } from '../registry/refusal.ts';
import { textsOf } from '../registry/remark.ts';
import { int, objects, string, strings } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { shortened } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { daysOfForms } from '../tax/form-1099.ts';
import { report1099 } from '../tax/report-1099.ts';
import { scheduleCReport } from '../tax/schedule-c.ts';
import { receivablesAgingReport } from './aging.ts';
import { byPartyReport } from './by-party.ts';
import { cashFlowReport } from './cash-flow.ts';
import { comparedReport } from './compared.ts';
import { spelledFor } from './country.ts';
import { generalLedgerReport } from './general-ledger.ts';
import { profitAndLossReport, spendingReport } from './monthly.ts';
import { balanceSheetReport, trialBalanceReport } from './positions.ts';
import type { Report, Scope } from './report.ts';
import { salesTaxReport } from './sales-tax.ts';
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
  'profit-compared': comparedReport,
  'cash-flow': cashFlowReport,
  'receivables-aging': receivablesAgingReport,
  'payables-aging': payablesAgingReport,
  'by-payee': byPartyReport('expense'),
  'by-customer': byPartyReport('income'),
  'sales-tax': salesTaxReport,
  'tax-lines': scheduleCReport,
  '1099': report1099,
} satisfies Record<string, (books: Books, scope: Scope) => Report>;

export type ReportName = keyof typeof REPORTS;
export const REPORT_NAMES = Object.keys(REPORTS) as ReportName[];

export const scopeFields = { ...period, ...basisAndCurrency, account: text.optional() };
export type Asked = z.output<z.ZodObject<typeof scopeFields>>;

function periodFor(books: Books, name: ReportName, asked: Period) {
  if (name === '1099') return daysOfForms(books, asked);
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
  const scope = {
    ...periodFor(books, name, asked),
    basis: asked.basis ?? clientOf(books).basis,
    currency,
    account,
  };
  const { flags = [], ...built }: Report = REPORTS[name](books, scope);
  if (other_currencies.length > 0 && !['reconciliation', 'ask-client', '1099'].includes(name))
    built.notes.push(
      `Amounts in ${other_currencies.join(' and ')} are left out: each currency has its own report.`,
    );
  const unready = name === 'ask-client' ? [] : closedAnywayNotes(books, scope);
  built.notes = [...new Set([...textsOf(flags), ...unready, ...built.notes])].map(withLongDates);
  return {
    built: spelledFor(books, built),
    flags,
    scope,
    currencies: [currency, ...other_currencies].sort(),
  };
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
      total: z.literal(true).optional().describe('It adds up the months before it.'),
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
    basis: z.enum(BASES),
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
        basis: scope.basis,
        currencies,
        years: fiscalYears(books),
      },
      summary: `Read the report “${built.title}”: ${built.about}.`,
    };
  },
});
