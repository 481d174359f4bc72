import { narrowed } from '../registry/listing.ts';
import type { NextCall, Tool } from '../registry/tool.ts';
import type { Books } from '../store/books.ts';
import { invoiceId, invoicesWhere } from './invoice.ts';

const MOST_CHOICES = 100;

/**
 * The tools' schemas with `invoice_id` limited to real invoices. Issued ones stay in the list, so that a model asked
 * to change one hears the refusal, and does not change another.
 */
export function withRealInvoices(books: Books, tools: Tool[]): NextCall[] {
  const ids = invoicesWhere(books, "state <> 'void'").map(invoiceId);
  return ids.length > MOST_CHOICES ? [] : tools.flatMap((tool) => narrowed(tool, { invoice_id: ids }));
}
