// An invoice as it is stored and as results show it.
import { z } from 'zod';
import { fitting } from '../registry/paging.ts';
import { figures, int, objects, optional, string } from '../registry/shapes.ts';
import type { Caller } from '../registry/tool.ts';
import { amounts, money } from '../registry/wording.ts';
import { LAST_DAY, today } from '../ledger/dates.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import type { Company } from './company.ts';
import type { Customer } from './customers.ts';

export interface InvoiceLine {
  description: string;
  qty: number;
  /** Negative on a discount. */
  rate: number;
  tax_rate_bp: number;
  ref?: string | undefined;
  amount: number;
  tax: number;
}

/** The seller and the buyer as they stood on the day of issue. */
export interface Parties {
  seller: Company;
  buyer: Customer;
}

export interface Invoice {
  id: number;
  customer_id: number;
  customer: string;
  state: 'draft' | 'issued' | 'void';
  currency: string;
  /** JSON of `InvoiceLine[]`. */
  lines: string;
  subtotal: number;
  tax_total: number;
  total: number;
  due_in_days: number;
  subject: string | null;
  notes: string | null;
  /** Taken on issue, so that a draft uses none up. */
  number: string | null;
  issued_on: string | null;
  due_on: string | null;
  /** JSON of `Parties`. */
  parties: string | null;
  voided_on: string | null;
  void_reason: string | null;
  applied: number;
  credited: number;
  /** The part of those two that is dated after today, and so is still owed. */
  ahead: number;
  /** Its id is another invoice's printed number. */
  clashes: number;
}

/**
 * Ids begin above this, where no printed number reaches. Invoices from books of format 2 keep their low ids,
 * and answer to this much more as well.
 */
export const ID_BASE = 900_000;

/** Invoices, with what had been paid and credited by `asOf`. `where` may use `@key`. */
export function invoicesWhere(
  books: Books,
  where: string,
  key: string | number | null = null,
  asOf = LAST_DAY,
): Invoice[] {
  const settled = (table: string, when: string) =>
    `(SELECT coalesce(sum(amount), 0) FROM ${table} JOIN entry ON entry.id = entry_id WHERE invoice_id = invoice.id AND ${when})`;
  const ahead = 'issued_on <= @now AND date > @now';
  return books.all<Invoice>(
    `SELECT invoice.*, customer.name AS customer, subtotal + tax_total AS total,
       ${settled('application', 'date <= @asOf')} AS applied, ${settled('credit', 'date <= @asOf')} AS credited,
       ${settled('application', ahead)} + ${settled('credit', ahead)} AS ahead,
       EXISTS (SELECT 1 FROM invoice other WHERE other.number = printf('INV-%04d', invoice.id) AND other.id <> invoice.id) AS clashes
     FROM invoice JOIN customer ON customer.id = customer_id WHERE ${where} ORDER BY invoice.id`,
    { key, asOf, now: asOf === LAST_DAY ? today() : LAST_DAY },
  );
}

/** An id that names this invoice alone. */
export const invoiceId = ({ id, clashes }: Invoice) =>
  idOf('invoice', clashes && id < ID_BASE ? id + ID_BASE : id);

export const invoiceById = (books: Books, id: number) =>
  invoicesWhere(books, 'invoice.id = @key', id)[0] as Invoice;

export const openOn = (invoice: Invoice) =>
  invoice.state === 'issued' ? invoice.total - invoice.applied - invoice.credited : 0;

export const openInvoices = (books: Books) =>
  invoicesWhere(books, "state = 'issued'").filter((invoice) => openOn(invoice) > 0);

export const owedOn = (invoice: Invoice) =>
  invoice.state === 'issued' ? openOn(invoice) + invoice.ahead : 0;

export const statusOf = (invoice: Invoice) =>
  invoice.state === 'issued' && owedOn(invoice) === 0 ? ('paid' as const) : invoice.state;

export const linesOf = (invoice: Invoice) => JSON.parse(invoice.lines) as InvoiceLine[];

/** As a person would name it. */
export const invoiceWords = (invoice: Invoice) =>
  `${invoice.number ?? `draft ${invoiceId(invoice)}`} to ${invoice.customer}`;

export const BRIEF_INVOICE = {
  id: string,
  number: string.nullable(),
  status: z.enum(['draft', 'issued', 'paid', 'void']),
  customer_id: string,
  customer: string,
  currency: string,
  issued_on: string.nullable(),
  due_on: string.nullable(),
  ...figures('total', 'open'),
};

export function briefInvoice(invoice: Invoice) {
  return {
    id: invoiceId(invoice),
    number: invoice.number,
    status: statusOf(invoice),
    customer_id: idOf('customer', invoice.customer_id),
    customer: invoice.customer,
    currency: invoice.currency,
    issued_on: invoice.issued_on,
    due_on: invoice.due_on,
    ...amounts(invoice.currency, { total: invoice.total, open: owedOn(invoice) }),
  };
}

export const INVOICE = {
  ...BRIEF_INVOICE,
  invoice_id: string,
  due_in_days: int,
  ...optional({ subject: string, notes: string, void_reason: string }),
  line_count: int,
  lines: objects({
    description: string,
    qty: z.number(),
    rate: int,
    tax_rate_bp: z.number(),
    ref: string.optional(),
    ...figures('amount'),
    tax: int,
  }),
  ...figures('subtotal', 'tax_total', 'applied'),
  ...optional(figures('credited')),
};

export function shownInvoice(invoice: Invoice, caller: Caller) {
  const { currency, subtotal, tax_total, applied, credited } = invoice;
  const lines = linesOf(invoice).map((line) => ({ ...line, amount_display: money(line.amount, currency) }));
  return {
    ...briefInvoice(invoice),
    invoice_id: invoiceId(invoice),
    due_in_days: invoice.due_in_days,
    subject: invoice.subject ?? undefined,
    notes: invoice.notes ?? undefined,
    void_reason: invoice.void_reason ?? undefined,
    line_count: lines.length,
    lines: fitting(caller, lines, 2500),
    ...amounts(currency, { subtotal, tax_total, applied }),
    ...(credited > 0 && amounts(currency, { credited })),
  };
}

/** `amount × times ÷ over`, rounded half away from zero, with no floating point on the way. */
export function share(amount: number, times: number, over: number): number {
  const size = (2n * BigInt(Math.abs(amount)) * BigInt(times) + BigInt(over)) / (2n * BigInt(over));
  return Number(amount < 0 ? -size : size);
}
