// One PDF of a month or a year, for the client or their tax preparer.
import { longDate, today, withLongDates } from '../ledger/dates.ts';
import { lockedThrough } from '../ledger/lock.ts';
import { flag, type Remark } from '../registry/remark.ts';
import { counted, shortened } from '../registry/wording.ts';
import { monthsIn, periodName } from '../reports/periods.ts';
import {
  drawFeet,
  drawReport,
  drawTitle,
  finishedPaper,
  newPaper,
  startPage,
} from '../reports/report-pdf.ts';
import { type Asked, buildReport, type ReportName } from '../reports/report-tool.ts';
import type { Report } from '../reports/report.ts';
import type { Books } from '../store/books.ts';
import { filesScheduleC } from '../tax/schedule-c.ts';
import { type Cover, drawCover } from './cover.ts';
import { drawHighlights } from './highlights-page.ts';
import { highlightsOf } from './highlights.ts';
import { openItems } from './open-items.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'open-items': undefined;
  }
}

const TITLE = 'Financial package';

const hasItems = ({ lines }: Report) => lines.some(({ style }) => style === 'item');

const withDaysInWords = (report: Report): Report => ({
  ...report,
  lines: report.lines.map(({ cells: [words, ...figures], ...line }) => ({
    ...line,
    cells: [withLongDates(String(words)), ...figures],
  })),
});

function reportsFor(books: Books, asked: Asked) {
  const { built: compared, scope } = buildReport(books, 'profit-compared', asked);
  const flags: Remark[] = [];
  function build(name: ReportName) {
    const made = buildReport(books, name, { ...asked, from: scope.from, to: scope.to });
    flags.push(...made.flags);
    return made.built;
  }
  const months = monthsIn(scope) ?? 0;
  const reports = [
    { ...compared, title: 'Profit and loss' },
    ...(months > 1 && months <= 12
      ? [{ ...build('profit-and-loss'), title: 'Profit and loss by month' }]
      : []),
    build('balance-sheet'),
    build('cash-flow'),
    ...[build('receivables-aging'), build('payables-aging')].filter(hasItems),
    ...(months === 12 && filesScheduleC(books) ? [build('tax-lines')] : []),
    withDaysInWords(build('reconciliation')),
  ];
  return { scope, reports, flags };
}

function standingOf(books: Books, to: string, unsettled: number): string {
  const isClosed = (lockedThrough(books) ?? '') >= to;
  const open = unsettled > 0 ? `, with ${counted(unsettled, 'open item')} that could change a figure` : '';
  return `${isClosed ? 'The period is closed' : 'Draft: the period is not closed yet'}${open}.`;
}

export function packagePdf(books: Books, asked: Asked, owner: string, paper: string) {
  const { scope, reports, flags } = reportsFor(books, asked);
  const { report: open, unsettled } = openItems(books, scope);
  // A question stays open whatever period it is from.
  const questions = buildReport(books, 'ask-client', { ...asked, from: undefined, to: scope.to }).built;
  const parts = [...reports, open, ...[questions].filter(hasItems)];
  const period = periodName(scope);
  const standing = standingOf(books, scope.to, unsettled);
  const doc = newPaper(`${owner}: ${TITLE}, ${period}`);
  startPage(doc, paper);

  const contents: Cover['contents'] = [];
  function enter(title: string) {
    contents.push({ title, page: doc.bufferedPageRange().count });
    doc.addNamedDestination(title);
    doc.outline.addItem(title);
  }
  startPage(doc, paper);
  enter('Highlights');
  drawTitle(doc, owner, { title: 'Highlights', about: reports[0]!.about });
  drawHighlights(doc, highlightsOf(books, scope, unsettled));
  // The highlights have their page to themselves.
  doc.y = doc.page.height;
  for (const report of parts) drawReport(doc, report, owner, paper, () => enter(report.title));
  drawFeet(doc, `${shortened(owner, 60)} · ${TITLE} · ${period}`, 1);
  doc.switchToPage(0);
  drawCover(doc, {
    owner,
    title: TITLE,
    period,
    facts: [standing, reports[0]!.about, `Prepared on ${longDate(today())}, and not audited.`],
    contents,
  });
  if (unsettled > 0) flags.push(flag('open-items', standing));
  return { name: `${TITLE} ${period}`, flags, ...finishedPaper(doc, owner, parts) };
}
