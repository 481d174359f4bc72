// Issuing, voiding and crediting. These count on the accrual basis only: no money has moved.
import { accountFor, isProfitAndLoss, requireAccount } from '../ledger/accounts.ts';
import { addDays, latest, today } from '../ledger/dates.ts';
import { type Entry, type Leg, postEntry, reverseEntry } from '../ledger/postings.ts';
import { day, positiveCents, text } from '../registry/fields.ts';
import { refuse } from '../registry/refusal.ts';
import { string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { money } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { claim } from '../store/changes.ts';
import { idOf } from '../store/ids.ts';
import { onceFreed, taxWithin } from './applications.ts';
import { DEFAULT_NUMBER_FORMAT, requireCompany } from './company.ts';
import { customerById } from './customers.ts';
import { documentOf } from './document.ts';
import { readsAsId, requireInvoice } from './find-invoice.ts';
import {
  BRIEF_INVOICE,
  briefInvoice,
  INVOICE,
  type Invoice,
  invoiceById,
  invoiceWords,
  openOn,
  type Parties,
  shownInvoice,
  statusOf,
} from './invoice.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'no-billing-address': undefined;
  }
}

const numbered = (format: string, sequence: number, date: string) =>
  format
    .replaceAll('{YYYY}', date.slice(0, 4))
    .replaceAll('{YY}', date.slice(2, 4))
    .replace(/\{(N+)\}/, (_all, width: string) => String(sequence).padStart(width.length, '0'));

function saleLegs(books: Books, net: number, tax: number, incomeId = accountFor(books, 'sales').id): Leg[] {
  return [
    { account_id: accountFor(books, 'receivable').id, amount: net + tax, basis: 'accrual' },
    { account_id: incomeId, amount: -net, basis: 'accrual' },
    { account_id: accountFor(books, 'tax').id, amount: -tax, basis: 'accrual' },
  ];
}

const firstFreeDay = (books: Books, invoice: Invoice, day = today()) =>
  onceFreed(books, latest(day, invoice.issued_on), { invoice: invoice.id });

export const issueInvoice = defineTool({
  name: 'solo_issue_invoice',
  title: 'Issue an invoice',
  when: 'issue a draft that was made before',
  module: 'solo',
  kind: 'write',
  personOnly: 'undo',
  description: 'Issue a draft, when the person says to. It is dated today, unless they give issued_on.',
  input: { invoice_id: text },
  unlisted: { issued_on: day.optional() },
  output: { ...INVOICE, pdf_url: string, note: string },
  run(books, { invoice_id, issued_on = today() }, call) {
    const draft = requireInvoice(books, invoice_id);
    if (draft.state !== 'draft')
      refuse('already-done', `${invoiceWords(draft)} is already ${statusOf(draft)}.`, {
        field: 'invoice_id',
      });
    const parties: Parties = { seller: requireCompany(books), buyer: customerById(books, draft.customer_id) };
    if (!parties.buyer.address)
      refuse(
        'no-billing-address',
        `${draft.customer} has no billing address. Ask the person for it, and save it with core_update_customer.`,
        { field: 'invoice_id', mend: 'person' },
      );
    if (draft.tax_total > 0 && !parties.seller.tax_registered)
      refuse(
        'not-registered-for-tax',
        'The draft charges tax, but the business is no longer registered for it. Change its lines first.',
        { field: 'invoice_id' },
      );

    const sequence = books.number('SELECT max(sequence) FROM invoice') + 1;
    const number = numbered(parties.seller.number_format ?? DEFAULT_NUMBER_FORMAT, sequence, issued_on);
    if (readsAsId(number) || books.get('SELECT 1 FROM invoice WHERE number = ?', number))
      refuse('taken', `The number ${number} is taken. Change the company's number_format.`);
    claim(books, 'invoice numbers', 0);
    const due_on = addDays(issued_on, draft.due_in_days);
    books.update('invoice', draft.id, {
      state: 'issued',
      sequence,
      number,
      issued_on,
      due_on,
      parties: JSON.stringify(parties),
    });

    const invoice = invoiceById(books, draft.id);
    const subject = idOf('invoice', invoice.id);
    const memo = `Invoice ${invoiceWords(invoice)}`;
    postEntry(
      books,
      { kind: 'invoice', date: issued_on, memo, subject },
      invoice.currency,
      saleLegs(books, invoice.subtotal, invoice.tax_total),
    );
    const { links, ...document } = documentOf(books, invoice);
    return {
      ...document,
      result: {
        ...shownInvoice(invoice, call),
        ...links,
        note: `Issued for ${money(invoice.total, invoice.currency)}, and it can never be changed. Nothing was sent: its PDF is ready to send.`,
      },
      summary: `Issued ${invoiceWords(invoice)}, for ${money(invoice.total, invoice.currency)}, due ${due_on}.`,
      answer: `The invoice is issued, for ${money(invoice.total, invoice.currency)}. Its PDF is ready for you to send.`,
      subject,
    };
  },
});

export const voidInvoice = defineTool({
  name: 'solo_void_invoice',
  title: 'Void an invoice',
  module: 'billing',
  kind: 'destroy',
  description:
    'Void an unpaid invoice or a draft, only when the person asks. Its number is never used again.',
  input: { invoice_id: text, reason: text },
  unlisted: { voided_on: day.optional() },
  output: BRIEF_INVOICE,
  run(books, args) {
    const invoice = requireInvoice(books, args.invoice_id);
    if (invoice.state === 'void')
      refuse('already-done', `${invoiceWords(invoice)} is already void.`, { field: 'invoice_id' });
    if (invoice.applied > 0)
      refuse(
        'wrong-state',
        `${invoiceWords(invoice)} has a payment applied, so it cannot be voided. Unapply the payment, or credit what is open.`,
        { field: 'invoice_id' },
      );
    if (invoice.credited > 0)
      refuse('wrong-state', `${invoiceWords(invoice)} has been partly credited. Credit the rest instead.`, {
        field: 'invoice_id',
      });
    const subject = idOf('invoice', invoice.id);
    const date = firstFreeDay(books, invoice, args.voided_on);
    const entry = books.get<Entry>("SELECT * FROM entry WHERE kind = 'invoice' AND subject = ?", subject);
    if (entry) reverseEntry(books, entry, date, `Void of ${invoiceWords(invoice)}: ${args.reason}`);
    books.update('invoice', invoice.id, { state: 'void', voided_on: date, void_reason: args.reason });
    return {
      result: briefInvoice(invoiceById(books, invoice.id)),
      summary: `Voided ${invoiceWords(invoice)}.`,
      subject,
    };
  },
});

interface Credit {
  reason: string;
  amount?: number | undefined;
  category?: string | undefined;
  date?: string | undefined;
}

/** Gives up `amount`, or all that is open. Returns how much that was. */
export function credit(books: Books, invoice: Invoice, args: Credit): number {
  const amount = args.amount ?? openOn(invoice);
  if (amount === 0 || amount > openOn(invoice))
    refuse('too-large', `${invoiceWords(invoice)} has ${money(openOn(invoice), invoice.currency)} open.`, {
      field: 'amount',
    });
  const account = args.category ? requireAccount(books, args.category) : accountFor(books, 'sales');
  if (!isProfitAndLoss(account.type))
    refuse('wrong-account', `${account.name} is neither income nor an expense.`, { field: 'category' });
  const tax = taxWithin(books, invoice, amount);
  const entry = {
    kind: 'credit',
    date: firstFreeDay(books, invoice, args.date),
    memo: `Credit on ${invoiceWords(invoice)}: ${args.reason}`,
    subject: idOf('invoice', invoice.id),
  } as const;
  const entry_id = postEntry(books, entry, invoice.currency, saleLegs(books, tax - amount, -tax, account.id));
  books.insert('credit', { invoice_id: invoice.id, amount, tax, entry_id });
  claim(books, 'invoice', invoice.id);
  return amount;
}

export const creditInvoice = defineTool({
  name: 'solo_credit_invoice',
  title: 'Credit or write off an invoice',
  module: 'billing',
  kind: 'destroy',
  description:
    'Give up part or all of what is open on an issued invoice. It comes off sales; for a write-off, name an expense category.',
  input: {
    invoice_id: text,
    reason: text,
    amount: positiveCents.optional(),
    category: text.optional(),
    date: day.optional(),
  },
  output: BRIEF_INVOICE,
  run(books, args) {
    const invoice = requireInvoice(books, args.invoice_id);
    const amount = credit(books, invoice, args);
    return {
      result: briefInvoice(invoiceById(books, invoice.id)),
      summary: `Credited ${money(amount, invoice.currency)} on ${invoiceWords(invoice)}.`,
      subject: idOf('invoice', invoice.id),
    };
  },
});
