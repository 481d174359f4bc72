import { z } from 'zod';
import { today } from '../ledger/dates.ts';
import { withoutCardNumbers } from '../registry/card-numbers.ts';
import { currency, day, paging, positiveCents, text } from '../registry/fields.ts';
import { narrowed } from '../registry/listing.ts';
import { pageOf } from '../registry/paging.ts';
import { refuse } from '../registry/refusal.ts';
import { flag, type Remark, textsOf } from '../registry/remark.ts';
import { figures, int, objects, optional, paged, string, strings } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { amounts, counted, money } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { homeCurrency } from '../store/settings.ts';
import { applicationsOf, apply, type Payment, requirePayment, unappliedOf, unapply } from './applications.ts';
import { customerById, requireCustomer } from './customers.ts';
import { requireInvoice } from './find-invoice.ts';
import {
  BRIEF_INVOICE,
  briefInvoice,
  type Invoice,
  invoiceById,
  invoiceId,
  invoiceWords,
  invoicesWhere,
  openOn,
} from './invoice.ts';
import { meetDeposit } from './match-row.ts';
import { type NewPayment, postPayment } from './post-payment.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'possible-repeat': undefined;
    overpaid: undefined;
    'dated-ahead': undefined;
  }
}

export const PAYMENT = {
  id: string,
  kind: z.enum(['payment', 'refund', 'return']),
  customer_id: string,
  customer: string,
  received_at: string,
  currency: string,
  ...figures('amount', 'unapplied'),
  ...optional({
    method: string,
    reference: string,
    deposit: string,
    gives_back: string,
    void_reason: string,
  }),
  invoices: strings,
};

export function shownPayment(books: Books, payment: Payment) {
  const unapplied = unappliedOf(books, payment);
  return {
    id: idOf('payment', payment.id),
    kind: payment.kind,
    customer_id: idOf('customer', payment.customer_id),
    customer: customerById(books, payment.customer_id).name,
    received_at: payment.received_on,
    currency: payment.currency,
    method: payment.method ?? undefined,
    reference: payment.reference ?? undefined,
    ...amounts(payment.currency, { amount: payment.amount, unapplied }),
    deposit: payment.txn_id ? idOf('txn', payment.txn_id) : undefined,
    gives_back: payment.gives_back_id ? idOf('payment', payment.gives_back_id) : undefined,
    void_reason: payment.void_reason ?? undefined,
    invoices: applicationsOf(books, payment).map(({ invoice_id }) => invoiceById(books, invoice_id).number!),
  };
}

function appliedWords(books: Books, { id }: Invoice, amount: number): string {
  const invoice = invoiceById(books, id);
  const left =
    openOn(invoice) > 0 ? `${money(openOn(invoice), invoice.currency)} is still open` : 'it is paid in full';
  return `${money(amount, invoice.currency)} is applied to ${invoiceWords(invoice)}; ${left}.`;
}

/** Refuses a reference seen before, and flags what looks the same without one. Part payments may all quote the invoice. */
function repeats(books: Books, payment: NewPayment): Remark[] {
  const earlier = books.all<Payment>(
    // A check that came back may be paid in again.
    `SELECT * FROM payment WHERE customer_id = ? AND void_reason IS NULL AND kind = 'payment' AND id NOT IN
       (SELECT gives_back_id FROM payment WHERE kind = 'return' AND void_reason IS NULL)`,
    payment.customer_id,
  );
  const alike = (one: Payment) => one.amount === payment.amount && one.received_on === payment.received_on;
  const quotesInvoice = books.get(
    'SELECT 1 FROM invoice WHERE number = ? COLLATE NOCASE',
    payment.reference ?? null,
  );
  const same = earlier.find(
    (one) =>
      payment.reference &&
      one.reference?.toLowerCase() === payment.reference.toLowerCase() &&
      (!quotesInvoice || alike(one)),
  );
  if (same)
    refuse(
      'already-done',
      `A payment with the reference ${same.reference} was already recorded, as ${idOf('payment', same.id)} on ${same.received_on}.`,
      { field: 'reference' },
    );
  const twin = earlier.find((one) => alike(one) && !(one.reference && payment.reference));
  return twin
    ? [
        flag(
          'possible-repeat',
          `${idOf('payment', twin.id)} has the same customer, amount and day. If they are one payment, undo this.`,
        ),
      ]
    : [];
}

export const recordPayment = defineTool({
  name: 'solo_record_payment',
  title: 'Record a payment',
  when: 'record a payment from a customer',
  module: 'solo',
  kind: 'write',
  description:
    "Record money received from a customer. It is applied at once to invoice_id, or to the customer's only open invoice.",
  input: {
    customer_id: text,
    amount: positiveCents,
    invoice_id: text.optional(),
    received_at: day.optional(),
    reference: text.optional(),
  },
  unlisted: {
    method: z.enum(['bank', 'paypal', 'stripe', 'check', 'cash', 'other']).optional(),
    currency: currency.optional(),
    apply: z.boolean().optional(),
  },
  output: {
    ...PAYMENT,
    payment_id: string,
    applied: int,
    invoice: z.object(BRIEF_INVOICE).optional(),
    open_invoices: objects(BRIEF_INVOICE).optional(),
    note: string,
  },
  run(books, args) {
    const customer = requireCustomer(books, args.customer_id);
    const open = invoicesWhere(books, 'customer_id = @key', customer.id).filter(
      (one) => openOn(one) > 0 && (args.currency ?? one.currency) === one.currency,
    );
    const named = args.invoice_id ? requireInvoice(books, args.invoice_id) : undefined;
    const invoice = named ?? (open.length === 1 ? open[0] : undefined);
    const fields = {
      customer_id: customer.id,
      amount: args.amount,
      currency: args.currency ?? invoice?.currency ?? homeCurrency(books),
      method: args.method ?? null,
      reference: args.reference ? withoutCardNumbers(args.reference) : null,
      received_on: args.received_at ?? today(),
    };
    const flags = repeats(books, fields);
    const payment = postPayment(books, fields);
    const id = idOf('payment', payment.id);
    const applied = invoice && args.apply !== false ? apply(books, payment, invoice, undefined, !named) : 0;
    flags.push(...meetDeposit(books, payment));
    if (payment.received_on > today())
      flags.push(
        flag(
          'dated-ahead',
          `It is dated ${payment.received_on}, and counts only from then. If that is a slip, undo this.`,
          {
            field: 'received_at',
          },
        ),
      );
    const left = money(payment.amount - applied, payment.currency);
    if (applied > 0 && applied < payment.amount)
      flags.push(
        flag('overpaid', `${left} is more than was open, and stays unapplied.`, { field: 'amount' }),
      );

    const outcome =
      invoice && applied > 0 ? appliedWords(books, invoice, applied) : 'It is not applied to any invoice.';
    const choices = applied > 0 ? [] : open;
    return {
      result: {
        ...shownPayment(books, requirePayment(books, id)),
        payment_id: id,
        applied,
        ...(invoice && applied > 0
          ? { invoice: briefInvoice(invoiceById(books, invoice.id)) }
          : { open_invoices: choices.slice(0, 10).map(briefInvoice) }),
        note: [
          `Recorded. ${outcome}`,
          ...textsOf(flags),
          ...(choices.length > 1 ? ['Ask the person which invoice it pays.'] : []),
        ].join(' '),
      },
      summary: `Recorded ${money(payment.amount, payment.currency)} from ${customer.name}. ${outcome}`,
      answer: `The payment is recorded. ${outcome}${choices.length > 1 ? ' Which invoice does it pay?' : ''}`,
      subject: id,
      flags,
      next: narrowed(applyPayment, { payment_id: paymentIds(books) }),
    };
  },
});

const paymentIds = (books: Books) =>
  books
    .all<{ id: number }>(
      'SELECT id FROM payment WHERE void_reason IS NULL AND amount > 0 ORDER BY id DESC LIMIT 100',
    )
    .map(({ id }) => idOf('payment', id));

export const applyPayment = defineTool({
  name: 'solo_apply_payment',
  title: 'Apply a payment',
  when: 'reassign unapplied credit',
  module: 'solo',
  kind: 'write',
  description: 'Apply a recorded payment that is still unapplied to an invoice.',
  input: { payment_id: text, invoice_id: text, amount: positiveCents.optional() },
  output: {
    payment_id: string,
    invoice_id: string,
    ...figures('applied', 'unapplied', 'open'),
    invoice: z.object(BRIEF_INVOICE),
    note: string,
  },
  run(books, args) {
    const payment = requirePayment(books, args.payment_id);
    const { id } = requireInvoice(books, args.invoice_id);
    const guess = applicationsOf(books, payment).find(({ automatic }) => automatic);
    const confirms = guess?.invoice_id === id && (args.amount ?? guess.amount) === guess.amount;
    // What is left over from a guess can go to another invoice and leave the guess standing.
    const spare = guess?.invoice_id !== id && unappliedOf(books, payment) >= (args.amount ?? 1);
    if (confirms) books.update('application', guess.id, { automatic: 0 });
    else if (guess && !spare) unapply(books, guess);
    const applied = confirms
      ? guess.amount
      : apply(books, payment, invoiceById(books, id), args.amount, false);
    const invoice = invoiceById(books, id);
    const summary = appliedWords(books, invoice, applied);
    return {
      result: {
        payment_id: idOf('payment', payment.id),
        invoice_id: invoiceId(invoice),
        ...amounts(payment.currency, {
          applied,
          unapplied: unappliedOf(books, payment),
          open: openOn(invoice),
        }),
        invoice: briefInvoice(invoice),
        note: summary,
      },
      summary,
      subject: idOf('payment', payment.id),
    };
  },
});

export const unapplyPayment = defineTool({
  name: 'solo_unapply_payment',
  title: 'Unapply a payment',
  module: 'billing',
  kind: 'write',
  description:
    'Take a payment off one invoice, or off all, from date or from the start. The payment stays recorded.',
  input: { payment_id: text, invoice_id: text.optional(), reason: text, date: day.optional() },
  output: PAYMENT,
  run(books, args) {
    const payment = requirePayment(books, args.payment_id);
    const only = args.invoice_id ? requireInvoice(books, args.invoice_id) : undefined;
    const applications = applicationsOf(books, payment).filter(
      ({ invoice_id }) => (only?.id ?? invoice_id) === invoice_id,
    );
    if (applications.length === 0)
      refuse(
        'already-done',
        `${args.payment_id} is not applied to ${only ? invoiceWords(only) : 'any invoice'}.`,
        { field: 'payment_id' },
      );
    for (const application of applications) unapply(books, application, args.date);
    const result = shownPayment(books, payment);
    return {
      result,
      summary: `Unapplied ${result.id}; ${result.unapplied_display} of it is free to apply.`,
      subject: result.id,
    };
  },
});

export const payments = defineTool({
  name: 'solo_payments',
  title: 'List payments',
  module: 'billing',
  kind: 'read',
  description:
    'Recorded payments and refunds, newest first, with what is unapplied and the deposit that each was matched to.',
  input: {
    customer_id: text.optional(),
    unapplied: z.boolean().optional().describe('only those with credit left'),
    ...paging,
  },
  output: paged(PAYMENT),
  run(books, args, call) {
    const customer = args.customer_id ? requireCustomer(books, args.customer_id).id : null;
    const all = books
      .all<Payment>(
        'SELECT * FROM payment WHERE customer_id = coalesce(?, customer_id) ORDER BY received_on DESC, id DESC',
        customer,
      )
      .filter((payment) => !args.unapplied || unappliedOf(books, payment) > 0);
    return {
      result: pageOf(
        call,
        args,
        all.map((payment) => shownPayment(books, payment)),
      ),
      summary: `Read ${counted(all.length, 'payment')}.`,
    };
  },
});
