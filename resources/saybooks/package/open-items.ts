// What is still unsettled at a period's end, for the last page of its package.
import { blockersThrough } from '../closing/blockers.ts';
import { closedAnywayNotes } from '../closing/closed-anyway.ts';
import { missingStatements } from '../closing/missing.ts';
import { withLongDates } from '../ledger/dates.ts';
import { counted } from '../registry/wording.ts';
import { spelledFor } from '../reports/country.ts';
import { datesWords, heading, type Line, type Report, type Scope } from '../reports/report.ts';
import { calendarYears } from '../reports/usual-period.ts';
import type { Books } from '../store/books.ts';
import { missingW9s } from '../tax/form-1099.ts';

const MOST_DETAILS = 30;

const item = (words: string, depth = 0): Line => ({ style: 'item', depth, cells: [withLongDates(words)] });
const section = (title: string, lines: Line[]) => (lines.length > 0 ? [heading(title), ...lines] : []);

/** Forms go by calendar years, and a period may reach into several. */
function w9sToCollect(books: Books, { from, to }: Scope): Line[] {
  const years = calendarYears(books).filter((year) => `${year}-12-31` >= from && `${year}-01-01` <= to);
  const missing = years.toSorted((a, b) => a - b).flatMap((year) => missingW9s(books, year));
  return [...Map.groupBy(missing, ({ name }) => name)].map(([name, forms]) =>
    item(`${name}, who gets a form 1099 for ${forms.map(({ year }) => year).join(' and ')}.`),
  );
}

/** `unsettled` counts what could still change a figure. */
export function openItems(books: Books, scope: Scope) {
  const { open } = blockersThrough(books, scope.to);
  const missing = missingStatements(books).filter(
    ({ from, text }) => from <= scope.to && !open.some((finding) => finding.text === text),
  );
  const lines = [
    ...section(
      'Could still change a figure',
      open.flatMap(({ text, details = [] }) => [
        item(text),
        ...details.slice(0, MOST_DETAILS).map((detail) => item(detail, 1)),
        ...(details.length > MOST_DETAILS ? [item(`And ${details.length - MOST_DETAILS} more.`, 1)] : []),
      ]),
    ),
    ...section(
      'Missing statements',
      missing.map(({ text }) => item(text)),
    ),
    ...section(
      'Closed before it was ready',
      closedAnywayNotes(books, scope).map((note) => item(note)),
    ),
    ...section('Forms W-9 to collect', w9sToCollect(books, scope)),
  ];
  const count = lines.filter(({ style, depth }) => style === 'item' && !depth).length;
  const report: Report = {
    title: 'Open items',
    about: datesWords({ to: scope.to }),
    currency: scope.currency,
    columns: [{ title: count > 0 ? counted(count, 'item') : 'None', kind: 'words' }],
    lines:
      count > 0
        ? lines
        : [item('Nothing is open: every row is reviewed, and every account ties to its statement.')],
    notes: [],
  };
  return { report: spelledFor(books, report), unsettled: open.length + missing.length };
}
