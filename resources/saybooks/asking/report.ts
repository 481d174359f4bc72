// Showing a report, or making its file, from loose words.
import { z } from 'zod';
import { exportBooks } from '../exports/export-tool.ts';

import type { Period } from '../ledger/dates.ts';
import { optional, string } from '../registry/shapes.ts';
import { type Call, defineTool, type Tool } from '../registry/tool.ts';
import { money } from '../registry/wording.ts';
import { PAPERS } from '../reports/report-files.ts';
import { buildReport, REPORT_NAMES, type ReportName } from '../reports/report-tool.ts';
import type { Line, Report } from '../reports/report.ts';

import { choice, orAskBack, WORDS } from './asking-back.ts';
import { inside } from './inside.ts';
import { readPeriod } from './periods.ts';
import { type Setting, settingOf } from './question.ts';
import { capital, type Cell, fixed, listed, type Part, reply, tableOf } from './reply.ts';
import { periodTitle } from './spans.ts';
import { accountsOf, loose, periodMeant, subjectOf, titleOf, USUAL_PERIODS } from './subject.ts';

/** Each export by the name that people ask for it by. */
const EXPORTS = {
  transactions: 'csv',
  quickbooks: 'quickbooks-journal',
  xero: 'xero-journal',
  ofx: 'ofx',
  hledger: 'hledger',
} as const;
const isExport = (name: string): name is keyof typeof EXPORTS => Object.hasOwn(EXPORTS, name);
const isLaidOut = (name: string): name is ReportName => (REPORT_NAMES as string[]).includes(name);

const FORMS = { pdf: 'PDF', excel: 'Excel', csv: 'CSV' };
export const ASKED_REPORTS = [...PAPERS, ...(Object.keys(EXPORTS) as (keyof typeof EXPORTS)[])];
const INPUT = {
  report: z.enum(ASKED_REPORTS),
  about: loose.optional().describe('account'),
  during: loose.optional(),
  as: z.enum(['pdf', 'csv', 'excel']).optional(),
};
type Told = z.output<z.ZodObject<typeof INPUT>>;

/** Past this, a card has room only for the first column and the total. */
const MOST_COLUMNS = 5;

const again = (args: Told, title: string, changed: Partial<Told>) =>
  choice(title, 'books_report', { ...args, ...changed });

/** The days and the account of a report, and what could not be heeded. */
function scopeOf({ all, calendar }: Setting, args: Told) {
  const notes: string[] = [];
  // Forms 1099 go by the calendar year, whatever the books' own.
  const years = args.report === '1099' ? { ...calendar, startMonth: 1 } : calendar;
  const period = args.during ? periodMeant('during', args.during, readPeriod(args.during, years), notes) : {};
  const fits = { 'general-ledger': ['category', 'account'], transactions: ['account'], ofx: ['account'] }[
    args.report as string
  ];
  if (!fits) {
    const named = all
      .fitAll(args.about ?? '')
      .flatMap(({ best, exact }) => (exact ? (best[0]?.records ?? []) : []));
    if (named.length > 0)
      notes.push(`This report is of the whole books, and not only of ${listed(named.map(titleOf))}.`);
    return { period, notes };
  }
  const about = subjectOf(all, 'about', args.about, { suits: ({ kind }) => fits.includes(kind) });
  const [account] = accountsOf(about.records.filter(({ kind }) => fits.includes(kind)));
  const others = about.records.filter(({ name }) => name !== account?.name);
  if (others.length > 0) notes.push(`It cannot be narrowed to ${listed(others.map(titleOf))}.`);

  return { period, account: account?.name, notes: [...about.notes, ...notes] };
}

function cardOf(name: ReportName, built: Report, period: Period) {
  const { columns, lines, currency } = built;
  const isMonthly = columns.slice(1).every(({ from }) => from);
  const kept = columns.flatMap((_, at) =>
    !isMonthly || columns.length <= MOST_COLUMNS || at === 0 || at === columns.length - 1 ? at : [],
  );
  const cellOf = (line: Line, at: number): Cell => {
    const [value, column] = [line.cells[at], columns[at]!];
    if (typeof value !== 'number') return { text: value ?? '' };
    const text = money(value, line.currency ?? currency);
    const about = line.style === 'item' && line.account;
    if (!about || value === 0) return { text };
    const during = column.from ? periodTitle(column) : periodTitle({ to: period.to });
    const figure = !column.from ? 'rows' : name === 'spending' ? 'spent' : 'profit';
    return {
      text,
      opens: choice(`The rows behind ${text}`, 'books_ask', {
        figure,
        about,
        during,
        show: 'list',
      }),
    };
  };
  const results = lines.filter(({ style }) => style === 'result' || style === 'total').slice(-3);
  const totals = results.flatMap(({ cells, currency: own }) => {
    const last = cells.at(-1);
    return typeof last === 'number' && (isMonthly || columns.length === 2)
      ? `${cells[0]}: ${money(last, own ?? currency)}.`
      : [];
  });
  return {
    says: [`${built.about}.`, ...totals].join(' '),
    table: tableOf(
      kept.map((at) => ({
        title: columns[at]!.title,
        ...(columns[at]!.kind === 'money' && { figures: true as const }),
      })),
      lines.map((line) => ({
        cells: kept.map((at) => cellOf(line, at)),
        ...(line.style !== 'item' && { total: true as const }),
      })),
    ),
  };
}

function show(setting: Setting, args: Told, name: ReportName) {
  const { period: asked, account, notes } = scopeOf(setting, args);
  const { built, scope } = buildReport(setting.books, name, { ...asked, account });
  const period = { from: scope.from, to: scope.to };
  const during: Part = {
    text: periodTitle(period),
    options: USUAL_PERIODS.slice(0, -1).map((title) => again(args, title, { during: title })),
    typed: {
      argument: 'during',
      hint: 'Another period',
      tool: 'books_report',
      arguments: again(args, '', {}).arguments,
    },
  };
  const { words, answer, view } = reply({
    parts: [fixed(built.title), ...(account ? [fixed(account)] : []), during],
    ...cardOf(name, built, period),
    notes: [...notes, ...built.notes],
    pages: [{ title: 'Open Reports', page: 'reports', filter: period }],
  });
  return {
    result: { ...words, report: name, ...period },
    summary: `Read ${words.understood}.`,
    answer,
    view,
    choices: Object.entries(FORMS).map(([as, title]) =>
      again(args, `Make the ${title} file`, { as: as as Told['as'] }),
    ),
  };
}

function makeFile(setting: Setting, args: Told, call: Call) {
  const { period, account, notes } = scopeOf(setting, args);
  const { report: name } = args;
  // The plain list of rows is CSV only; on paper, the ledger has them.
  const isLedger = name === 'transactions' && args.as !== undefined && args.as !== 'csv';
  const format = isLedger ? 'general-ledger' : isExport(name) ? EXPORTS[name] : name;
  const as = isLaidOut(format) ? args.as : undefined;
  const { result, view, flags } = inside(setting.books, call, exportBooks, {
    format,
    ...period,
    account,
    pdf: as === 'pdf' || undefined,
    xlsx: as === 'excel' || undefined,
  });
  const { words, answer } = reply({
    parts: [
      capital(name.replaceAll('-', ' ')),
      ...(account ? [account] : []),
      ...(period.from || period.to ? [periodTitle(period)] : []),
    ].map(fixed),
    says: `“${result.name}” is ready to open or save. It was not sent to anyone.`,
    notes: [
      ...notes,
      ...(name === 'quickbooks' || name === 'xero'
        ? ['This is the journal. The chart of accounts, which goes in first, is on the Export page.']
        : []),
    ],
  });
  return {
    result: { ...words, report: name, ...period, as, file: result.name },
    summary: `Made ${result.name}.`,
    answer,
    view,
    flags,
  };
}

export const report = defineTool({
  name: 'books_report',
  title: 'Show a report or make a file',
  module: 'asking',
  kind: 'read',
  description: 'Show a report, or make a file.',
  input: INPUT,
  output: { ...WORDS, ...optional({ report: string, from: string, to: string, as: string, file: string }) },
  run: (books, args, call) =>
    orAskBack(
      (): Tool => report,
      args,
      () =>
        isLaidOut(args.report) && !args.as
          ? show(settingOf(books), args, args.report)
          : makeFile(settingOf(books), args, call),
    ),
});
