// Reads that tell a client its way about.
import { z } from 'zod';
import { requirePayment, unappliedOf } from '../invoices/applications.ts';
import { companyOf } from '../invoices/company.ts';
import { customerById } from '../invoices/customers.ts';
import { requireInvoice } from '../invoices/find-invoice.ts';
import { openOn, statusOf } from '../invoices/invoice.ts';
import { firstOpenDay, lockedThrough } from '../ledger/lock.ts';
import { text } from '../registry/fields.ts';
import { MODULES } from '../registry/modules.ts';
import { boolean, objects, string, strings } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { requireTxn, STATUSES } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { ID_SHAPES } from '../store/ids.ts';
import { homeCurrency, setting } from '../store/settings.ts';

export const schema = defineTool({
  name: 'core_schema',
  title: 'About these books',
  module: 'guide',
  kind: 'read',
  description: 'Whose books these are, their modules, and the shapes of ids.',
  input: {},
  output: {
    actor: z.enum(['person', 'model']),
    company: string.nullable(),
    chart: string.optional(),
    currency: string,
    locked_through: string.nullable(),
    modules: objects({ name: string, about: string }),
    ids: z.record(string, string),
    lifecycles: z.object({ invoice: strings, transaction: strings.readonly() }),
  },
  run: (books, _args, call) => ({
    result: {
      actor: call.actor,
      company: companyOf(books)?.name ?? null,
      chart: setting(books, 'chart'),
      currency: homeCurrency(books),
      locked_through: lockedThrough(books),
      modules: MODULES.map(({ name, about }) => ({ name, about })),
      ids: ID_SHAPES,
      lifecycles: { invoice: ['draft', 'issued', 'paid', 'void'], transaction: STATUSES },
    },
    summary: 'Read about these books.',
  }),
});

/** For each tool that takes the subject: why it cannot run now, or false. */
const OBSTACLES = {
  invoice(books: Books, id: string) {
    const invoice = requireInvoice(books, id);
    const state = `It is ${statusOf(invoice)}.`;
    const notDraft = invoice.state !== 'draft' && state;
    const noAddress = !customerById(books, invoice.customer_id).address && 'The customer has no address.';
    return {
      solo_update_draft: notDraft,
      solo_issue_invoice: notDraft || (!companyOf(books) && 'There is no company profile.') || noAddress,
      solo_apply_payment: openOn(invoice) === 0 && state,
      solo_credit_invoice: openOn(invoice) === 0 && state,
      solo_void_invoice:
        (invoice.state === 'void' && state) ||
        (invoice.applied + invoice.credited > 0 && 'It has a payment or a credit.'),
    };
  },
  payment(books: Books, id: string) {
    const payment = requirePayment(books, id);
    const isVoid = payment.void_reason !== null && 'It is void.';
    const unapplied = unappliedOf(books, payment);
    return {
      solo_apply_payment: isVoid || (unapplied === 0 && 'It is fully applied.'),
      solo_unapply_payment: isVoid || (unapplied === payment.amount && 'It is not applied.'),
      solo_void_payment: isVoid,
    };
  },
  transaction(books: Books, id: string) {
    const row = requireTxn(books, id);
    const locked = firstOpenDay(books, row.date) !== row.date && 'Its period is locked.';
    return {
      purch_review_transaction: locked,
      purch_split_transaction: locked,
      purch_pair_transfer: locked || (row.pair_id !== null && 'It is paired.'),
      purch_match_receipt: row.amount >= 0 && 'It is not money out.',
    };
  },
};

export const nextActions = defineTool({
  name: 'core_next_actions',
  title: 'See what can be done',
  module: 'guide',
  kind: 'read',
  description:
    'Which tools can act on an invoice, a payment or a transaction now, and why the others cannot.',
  input: { subject_type: z.enum(['invoice', 'payment', 'transaction']), id: text },
  output: {
    id: string,
    actions: objects({ command: string, available: boolean, reason: string.optional() }),
  },
  run(books, { subject_type, id }) {
    const actions = Object.entries(OBSTACLES[subject_type](books, id)).map(([command, reason]) => ({
      command,
      available: !reason,
      reason: reason || undefined,
    }));
    return { result: { id, actions }, summary: `Read what can be done with ${id}.` };
  },
});
