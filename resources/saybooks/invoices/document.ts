import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import { latest, today } from '../ledger/dates.ts';
import { text, whole } from '../registry/fields.ts';
import { string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { fontFlags } from '../reports/paper.ts';
import type { Books } from '../store/books.ts';
import { keep, keptPath, sha256 } from '../store/originals.ts';
import { requireCompany } from './company.ts';
import { customerById } from './customers.ts';
import { requireInvoice } from './find-invoice.ts';
import { INVOICE, type Invoice, invoiceId, invoiceWords, type Parties, shownInvoice } from './invoice.ts';
import { invoicePdf, type Settlement } from './pdf.ts';

/** The payments and credits that stand against it today. */
const settlementsOf = (books: Books, { id, issued_on }: Invoice) =>
  books.all<Settlement>(
    `SELECT 'Paid' AS kind, received_on AS date, sum(application.amount) AS amount
       FROM application JOIN payment ON payment.id = payment_id JOIN entry ON entry.id = entry_id
       WHERE invoice_id = @id AND entry.date <= @day GROUP BY payment_id HAVING sum(application.amount) > 0
     UNION ALL SELECT 'Credited', date, amount FROM credit JOIN entry ON entry.id = entry_id
       WHERE invoice_id = @id AND date <= @day
     ORDER BY 2`,
    { id, day: latest(today(), issued_on) },
  );

/** An invoice's PDF, as the parts of an outcome. The file's name changes whenever its content does. */
export function documentOf(books: Books, invoice: Invoice) {
  const parties = invoice.parties
    ? (JSON.parse(invoice.parties) as Parties)
    : { seller: requireCompany(books), buyer: customerById(books, invoice.customer_id) };
  const { pdf, missing } = invoicePdf(invoice, parties, settlementsOf(books, invoice));
  const title = (invoice.number ?? `Draft ${invoiceId(invoice)}`).replace(/[^\w-]+/g, '-');
  const name = `${title}-${sha256(pdf).slice(0, 8)}.pdf`;
  const path = keptPath(books, name);
  return {
    links: { pdf_url: pathToFileURL(path).href },
    files: new Map([[name, pdf]]),
    view: { kind: 'file' as const, name: `${title}.pdf`, path },
    flags: fontFlags(missing),
  };
}

function keptDocument(books: Books, invoice: Invoice) {
  const { files, ...document } = documentOf(books, invoice);
  const [[name, pdf]] = [...files] as [[string, Buffer]];
  return { ...document, pdf, path: keep(books, name, pdf) };
}

export const getInvoice = defineTool({
  name: 'solo_get_invoice',
  title: 'Read an invoice',
  module: 'billing',
  kind: 'read',
  description: 'An invoice with its lines, what is paid and what is open.',
  input: { invoice_id: text },
  output: { ...INVOICE, doc_url: string.nullable(), pdf_url: string.nullable() },
  run(books, args, call) {
    const invoice = requireInvoice(books, args.invoice_id);
    const url = invoice.parties && keptDocument(books, invoice).links.pdf_url;
    return {
      result: { ...shownInvoice(invoice, call), doc_url: url, pdf_url: url },
      summary: `Read ${invoiceWords(invoice)}.`,
    };
  },
});

export const getDocument = defineTool({
  name: 'solo_get_document',
  title: "Make an invoice's PDF",
  module: 'billing',
  kind: 'read',
  description:
    "An invoice's PDF, as a file on this computer. A draft or a void one is stamped so. Nothing is sent.",
  input: { invoice_id: text },
  unlisted: { page: whole(1, 1000).optional(), with_pdf: z.boolean().optional() },
  output: {
    id: string,
    number: string.nullable(),
    pdf_url: string,
    pdf_path: string,
    pdf_base64: string.optional(),
    note: string,
  },
  run(books, args, call) {
    const invoice = requireInvoice(books, args.invoice_id);
    const { links, pdf, path, ...shown } = keptDocument(books, invoice);
    const inline = args.with_pdf && call.actor === 'person' && { pdf_base64: pdf.toString('base64') };
    return {
      ...shown,
      result: {
        id: invoiceId(invoice),
        number: invoice.number,
        ...links,
        pdf_path: path,
        ...inline,
        note: 'Tell the person where the PDF is.',
      },
      summary: `Made the PDF of ${invoiceWords(invoice)}.`,
    };
  },
});
