import { writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { z } from 'zod';
import { writeArchive } from '../backups/archive.ts';
import { companyOf } from '../invoices/company.ts';
import { today } from '../ledger/dates.ts';
import { text, whole } from '../registry/fields.ts';
import { refuse } from '../registry/refusal.ts';
import type { Remark } from '../registry/remark.ts';
import { int, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { shortened } from '../registry/wording.ts';
import { PAPERS, writePaper } from '../reports/report-files.ts';
import { scopeFields } from '../reports/report-tool.ts';
import type { Books } from '../store/books.ts';
import { scratchFolder } from '../store/scratch.ts';
import { journalScope } from './coded-journal.ts';
import { hledgerJournal } from './hledger.ts';
import { ofx } from './ofx.ts';
import { type Sheet, writeSheet } from './parts.ts';
import { quickbooksBank, quickbooksChart, quickbooksJournal } from './quickbooks.ts';
import { rowsCsv } from './rows.ts';
import { xeroBank, xeroChart, xeroJournal } from './xero.ts';

const options = {
  ...scopeFields,
  pdf: z.boolean().optional().describe('for a report, in place of CSV'),
  xlsx: z.boolean().optional().describe('for a report: an Excel workbook, in place of CSV'),
  tax_rate: text.optional().describe('for Xero: its name for the rate of no tax'),
  part: z
    .union([whole(1, 100_000), z.literal('all')])
    .optional()
    .describe('for QuickBooks and Xero: one of the files that fit their line limit, or all as an archive'),
  owner: text.optional().describe('whose books, where they have no company name'),
};
type Options = z.output<z.ZodObject<typeof options>>;

const FORMS = {
  hledger: ['Journal.journal', (books, asked) => hledgerJournal(books, journalScope(asked))],
  ofx: ['Transactions.ofx', ofx],
  csv: ['Transactions.csv', rowsCsv],
  'quickbooks-chart': ['QuickBooks chart.csv', quickbooksChart],
  'quickbooks-journal': ['QuickBooks journal.csv', quickbooksJournal],
  'quickbooks-bank': ['QuickBooks bank.csv', quickbooksBank],
  'xero-chart': ['Xero chart.csv', xeroChart],
  'xero-journal': ['Xero journal.csv', xeroJournal],
  'xero-bank': ['Xero bank.csv', xeroBank],
} satisfies Record<string, [name: string, write: (books: Books, asked: Options) => string | Sheet]>;

type Form = keyof typeof FORMS;
const isForm = (format: string): format is Form => Object.hasOwn(FORMS, format);

const FORMATS = [...(Object.keys(FORMS) as Form[]), ...PAPERS, 'archive' as const];

/** Writes the file at `path`, and gives its name for a person. */
function writeExport(
  books: Books,
  format: (typeof FORMATS)[number],
  asked: Options,
  owner: string,
  path: string,
): { name: string; flags: Remark[]; parts?: number } {
  if (asked.pdf && (isForm(format) || format === 'archive'))
    refuse('invalid', `${format} has no PDF form. Only a report has.`, { field: 'pdf' });
  if (asked.xlsx && (isForm(format) || format === 'archive'))
    refuse('invalid', `${format} has no Excel form. Only a report has.`, { field: 'xlsx' });
  if (format === 'archive') {
    if (asked.from || asked.to)
      refuse('invalid', 'An archive holds the whole of the books, so it takes no dates.', {
        field: asked.from ? 'from' : 'to',
      });
    return { name: `Books ${today()}.tgz`, flags: writeArchive(books, path) };
  }
  if (isForm(format)) {
    const [name, write] = FORMS[format];
    const sheet = write(books, asked);
    const whose = asked.account ? `${asked.account} - ` : '';
    if (typeof sheet !== 'string') {
      const made = writeSheet(sheet, asked.part, name, path);
      return { ...made, name: whose + made.name };
    }
    writeFileSync(path, sheet);
    return { name: whose + name, flags: [] };
  }
  return writePaper(books, format, asked, owner, path);
}

export const exportBooks = defineTool({
  name: 'gl_export',
  title: 'Export',
  module: 'gl',
  kind: 'read',
  personOnly: 'call',
  description:
    'For the person only: write the books, a report or an archive to a file on this computer, which is kept for some hours.',
  input: { format: z.enum(FORMATS), ...options },
  output: { name: string, path: string, parts: int.optional() },
  run(books, { format, ...asked }) {
    const owner = companyOf(books)?.name ?? asked.owner ?? parse(books.file).name;
    const path = join(scratchFolder(books), format);
    const made = writeExport(books, format, asked, owner, path);
    const name = `${shortened(owner, 60)} - ${made.name}`.replace(/[\\/:*?"<>|\p{Cc}]+/gu, '-');
    return {
      result: { name, path, parts: made.parts },
      view: { kind: 'file' as const, name, path },
      flags: made.flags,
      summary: `Made ${name}.`,
    };
  },
});
