// A report as a CSV, a workbook or a PDF, and the package of them.
import { writeFileSync } from 'node:fs';
import { reportCsv } from '../exports/csv.ts';
import { packagePdf } from '../package/package.ts';
import { refuse } from '../registry/refusal.ts';
import type { Books } from '../store/books.ts';
import { forms1099 } from '../tax/form-1099.ts';
import { csv1099 } from '../tax/report-1099.ts';
import { countryOf } from './country.ts';
import { fontFlags, paperSize } from './paper.ts';
import { reportPdf } from './report-pdf.ts';
import { type Asked, buildReport, REPORT_NAMES } from './report-tool.ts';
import { reportWorkbook } from './workbook.ts';

export const PAPERS = [...REPORT_NAMES, 'package' as const];

type Wanted = Asked & { pdf?: boolean | undefined; xlsx?: boolean | undefined };

function paperOf(books: Books, format: (typeof PAPERS)[number], asked: Wanted, owner: string) {
  if (asked.xlsx && (asked.pdf || format === 'package'))
    refuse('invalid', asked.pdf ? 'Ask for a PDF or a workbook, not both.' : 'The package is only a PDF.', {
      field: 'xlsx',
    });
  const size = paperSize(countryOf(books));
  if (format === 'package') {
    const { name, pdf, flags, missing } = packagePdf(books, asked, owner, size);
    return { name: `${name}.pdf`, content: pdf, flags: [...flags, ...fontFlags(missing)] };
  }
  const { built, scope, flags } = buildReport(books, format, asked);
  const name = `${built.title} ${scope.to}`;
  if (asked.xlsx) return { name: `${name}.xlsx`, content: reportWorkbook(built, owner), flags };
  if (asked.pdf) {
    const { pdf, missing } = reportPdf(built, owner, size);
    return { name: `${name}.pdf`, content: pdf, flags: [...flags, ...fontFlags(missing)] };
  }
  const content = format === '1099' ? csv1099(forms1099(books, scope)) : reportCsv(built, owner);
  return { name: `${name}.csv`, content, flags };
}

/** Writes the file at `path`, and gives its name for a person. */
export function writePaper(
  books: Books,
  format: (typeof PAPERS)[number],
  asked: Wanted,
  owner: string,
  path: string,
) {
  const { content, ...made } = paperOf(books, format, asked, owner);
  writeFileSync(path, content);
  return made;
}
