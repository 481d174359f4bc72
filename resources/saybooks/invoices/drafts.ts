import { z } from 'zod';
import {
  clearable,
  cleared,
  currency,
  LARGEST_AMOUNT,
  list,
  positiveCents,
  text,
  whole,
} from '../registry/fields.ts';
import { mapOrRefuse, refuse } from '../registry/refusal.ts';
import { string } from '../registry/shapes.ts';
import { type Call, defineTool, type NextCall } from '../registry/tool.ts';
import { money, sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { homeCurrency } from '../store/settings.ts';
import { companyOf } from './company.ts';
import { daysOfTerms, requireCustomer } from './customers.ts';
import { requireInvoice } from './find-invoice.ts';
import {
  INVOICE,
  invoiceById,
  type InvoiceLine,
  invoiceWords,
  type Parties,
  share,
  shownInvoice,
} from './invoice.ts';
import { issueInvoice } from './issue.ts';
import { withRealInvoices } from './next-calls.ts';
import { retaxed, taxOn, taxRate, usualRate } from './tax.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'not-registered-for-tax': undefined;
  }
}

const MILLION = 1_000_000;

const line = {
  description: text,
  qty: z
    .number()
    .min(1 / MILLION, 'must be above zero')
    .max(MILLION, 'must be at most a million')
    .optional(),
  rate: positiveCents,
};
// Offered `qty` as optional, a small model leaves it out and bills one hour of ten.
const listedLines = z.array(z.object({ ...line, qty: line.qty.unwrap() }));
const lines = list(
  z.strictObject({
    ...line,
    tax_rate_bp: taxRate.optional(),
    ref: text.optional(),
    discount: z.boolean().optional(),
  }),
  1,
  200,
);
const rarer = {
  due_in_days: whole(0, 999).optional(),
  currency: currency.optional(),
  subject: clearable.optional(),
  notes: clearable.optional(),
};

/** The lines and totals as they are stored. Amount and tax are each rounded on each line. */
function priced(books: Books, given: z.output<typeof lines>) {
  const company = companyOf(books);
  const all = mapOrRefuse(
    'Line',
    'lines',
    given,
    ({ description, qty = 1, rate: size, tax_rate_bp = usualRate(company), ref, discount }): InvoiceLine => {
      if (tax_rate_bp > 0 && !company?.tax_registered)
        refuse('not-registered-for-tax', 'the business is not registered for tax, so it cannot charge any.', {
          field: 'tax_rate_bp',
        });
      const rate = discount ? -size : size;
      const amount = share(rate, Math.round(qty * MILLION), MILLION);
      return { description, qty, rate, tax_rate_bp, ref, amount, tax: taxOn(amount, tax_rate_bp) };
    },
  );
  const [subtotal, tax_total] = [sum(all, ({ amount }) => amount), sum(all, ({ tax }) => tax)];
  if (subtotal <= 0 || tax_total < 0)
    refuse('invalid', "An invoice's total must be above zero.", { field: 'lines' });
  if (sum(all, ({ amount }) => Math.abs(amount)) > LARGEST_AMOUNT)
    refuse('too-large', 'The total is too large to keep exactly.', { field: 'lines' });
  return { lines: JSON.stringify(all), subtotal, tax_total };
}

function allowedCurrency(books: Books, code: string): string {
  const company = companyOf(books);
  const allowed = [company?.currency, ...(company?.currencies?.split(',') ?? [])].filter(Boolean);
  if (allowed.length === 0 || allowed.includes(code)) return code;
  return refuse(
    'wrong-currency',
    `The company invoices in ${allowed.join(', ')}, not ${code}. The person can add it to the profile's currencies.`,
    { field: 'currency', mend: 'person' },
  );
}

const afterDraft = (books: Books): NextCall[] => [
  ...withRealInvoices(books, [issueInvoice]).map((issue) => ({ ...issue, when: 'issue or send the draft' })),
  ...withRealInvoices(books, [updateDraft]),
];

const DRAFT = { ...INVOICE, note: string };

function draftOutcome(books: Books, id: number, call: Call, verb: string) {
  const invoice = invoiceById(books, id);
  return {
    result: {
      ...shownInvoice(invoice, call),
      note: `A draft for ${money(invoice.total, invoice.currency)}, not yet issued. It is issued only when the person says to.`,
    },
    summary: `${verb} ${invoiceWords(invoice)}, for ${money(invoice.total, invoice.currency)}.`,
    answer: `The draft comes to ${money(invoice.total, invoice.currency)}. Tell me when to issue it.`,
    subject: idOf('invoice', id),
    next: afterDraft(books),
  };
}

export const draftInvoice = defineTool({
  name: 'solo_draft_invoice',
  title: 'Draft an invoice',
  when: 'make a new invoice, or bill someone',
  module: 'solo',
  kind: 'write',
  description:
    'Draft an invoice. customer_id may be the name. rate is the price of one, in cents: $150 is 15000.',
  input: { customer_id: text, lines: listedLines, due_in_days: rarer.due_in_days },
  unlisted: { lines, ...rarer },
  output: DRAFT,
  run(books, { customer_id, lines: given, ...args }, call) {
    const customer = requireCustomer(books, customer_id);
    const id = books.insert('invoice', {
      due_in_days: daysOfTerms(customer),
      ...cleared(args),
      ...priced(books, given),
      customer_id: customer.id,
      state: 'draft',
      currency: allowedCurrency(books, args.currency ?? homeCurrency(books)),
    });
    return draftOutcome(books, id, call, 'Made');
  },
});

export const updateDraft = defineTool({
  name: 'solo_update_draft',
  title: 'Change a draft',
  when: 'change an invoice',
  module: 'solo',
  kind: 'write',
  description: 'Change a draft; lines replaces all its lines. Never an issued invoice.',
  input: { invoice_id: text, lines: listedLines.optional() },
  unlisted: { lines: lines.optional(), ...rarer },
  output: DRAFT,
  run(books, { invoice_id, lines: given, ...args }, call) {
    const invoice = requireInvoice(books, invoice_id);
    if (invoice.state !== 'draft') {
      refuse(
        'wrong-state',
        `${invoiceWords(invoice)} is ${invoice.state}, and an issued invoice never changes. It can be voided and a new one made, if that is wanted.`,
        { field: 'invoice_id', mend: 'person' },
      );
    }
    if (!given && Object.keys(args).length === 0)
      refuse('nothing-to-change', 'Nothing to change: give lines, due_in_days, currency, subject or notes.');
    if (args.currency) allowedCurrency(books, args.currency);
    books.update('invoice', invoice.id, { ...cleared(args), ...(given && priced(books, given)) });
    return draftOutcome(books, invoice.id, call, 'Changed');
  },
});

const COPIED = ['customer_id', 'currency', 'subtotal', 'due_in_days', 'subject', 'notes'] as const;

export const copyInvoice = defineTool({
  name: 'solo_copy_invoice',
  title: 'Draft an invoice again',
  module: 'billing',
  kind: 'write',
  description:
    'Make a new draft with the customer and lines of an earlier invoice, as for work that is billed every month.',
  input: { invoice_id: text },
  output: DRAFT,
  run(books, args, call) {
    const earlier = requireInvoice(books, args.invoice_id);
    const same = Object.fromEntries(COPIED.map((column) => [column, earlier[column]]));
    const company = companyOf(books);
    const seller = earlier.parties ? (JSON.parse(earlier.parties) as Parties).seller : company;
    const taxed = retaxed(earlier, usualRate(seller), usualRate(company));
    return draftOutcome(books, books.insert('invoice', { ...same, ...taxed, state: 'draft' }), call, 'Made');
  },
});
