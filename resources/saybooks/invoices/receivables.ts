import { z } from 'zod';
import { daysBetween, today } from '../ledger/dates.ts';
import { day, paging, text } from '../registry/fields.ts';
import { fitting, pageOf } from '../registry/paging.ts';
import { figures, int, objects, PAGE, paged, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { amounts, counted, money, moneyByCurrency, sum } from '../registry/wording.ts';
import { idOf } from '../store/ids.ts';
import { homeCurrency } from '../store/settings.ts';
import { invoicesOpenOn } from './aging.ts';
import { type Payment, unappliedOf } from './applications.ts';
import { requireCustomer } from './customers.ts';
import {
  BRIEF_INVOICE,
  briefInvoice,
  invoiceById,
  invoiceId,
  invoicesWhere,
  openInvoices,
  statusOf,
} from './invoice.ts';

/** Each age, by the most days overdue that it takes. */
const AGES = { current: 0, '1-30': 30, '31-60': 60, '61-90': 90, 'over 90': Infinity };

const ageOf = (overdue: number) => Object.entries(AGES).find(([, most]) => overdue <= most)![0];

export const outstanding = defineTool({
  name: 'solo_outstanding',
  title: 'See what customers owe',
  when: 'what customers still owe, open invoices',
  module: 'solo',
  kind: 'read',
  description: 'What customers owe: open invoices by age, and drafts.',
  input: { offset: paging.offset },
  unlisted: { as_of: day.optional(), limit: paging.limit },
  output: {
    as_of: string,
    ...PAGE,
    invoices: objects({ ...BRIEF_INVOICE, days_overdue: int, age: string }),
    total_open: int.nullable(),
    total_open_display: string,
    by_currency: objects({
      currency: string,
      ...figures('open'),
      by_age: objects({ age: string, ...figures('open') }),
    }),
    drafts: objects({ id: string, customer: string, total_display: string }).optional(),
    unapplied_payments: objects({
      id: string,
      customer: string,
      currency: string,
      ...figures('unapplied'),
    }).optional(),
    note: string,
  },
  run(books, args, call) {
    const asOf = args.as_of ?? today();
    const ahead = args.as_of ? [] : openInvoices(books).filter(({ issued_on }) => issued_on! > asOf);
    const open = [...invoicesOpenOn(books, asOf), ...ahead]
      .map((invoice) => {
        const days_overdue = Math.max(daysBetween(invoice.due_on ?? asOf, asOf), 0);
        return { ...briefInvoice(invoice), days_overdue, age: ageOf(days_overdue) };
      })
      .sort((a, b) => b.days_overdue - a.days_overdue);
    const owed = (some: typeof open) => sum(some, (invoice) => invoice.open);
    const byCurrency = [...Map.groupBy(open, ({ currency }) => currency)].map(([currency, group]) => ({
      currency,
      ...amounts(currency, { open: owed(group) }),
      by_age: Object.keys(AGES).flatMap((age) => {
        const amount = owed(group.filter((invoice) => invoice.age === age));
        return amount > 0 || call.actor === 'person' ? [{ age, ...amounts(currency, { open: amount }) }] : [];
      }),
    }));
    const total = moneyByCurrency(open, (invoice) => invoice.open) || money(0, homeCurrency(books));
    const unapplied = books
      .all<Payment & { customer: string }>(
        'SELECT payment.*, name AS customer FROM payment JOIN customer ON customer.id = customer_id ORDER BY payment.id',
      )
      .map((payment) => ({
        id: idOf('payment', payment.id),
        customer: payment.customer,
        currency: payment.currency,
        ...amounts(payment.currency, { unapplied: unappliedOf(books, payment, asOf) }),
      }))
      .filter((payment) => payment.unapplied > 0);
    const drafts = invoicesWhere(books, "state = 'draft'")
      .map(briefInvoice)
      .map(({ id, customer, total_display }) => ({ id, customer, total_display }));
    const debtors =
      open.length <= 3
        ? open.map((one) => `${one.customer} owes ${money(one.open, one.currency)}`).join(', ')
        : '';
    const { items, ...paged } = pageOf(call, args, open, 3200);
    return {
      result: {
        as_of: asOf,
        ...paged,
        invoices: items,
        total_open: byCurrency.length > 1 ? null : owed(open),
        total_open_display: total,
        by_currency: byCurrency,
        ...(drafts.length > 0 && { drafts: fitting(call, drafts, 500) }),
        ...(unapplied.length > 0 && { unapplied_payments: fitting(call, unapplied, 500) }),
        note: `Customers owe you ${total}, on ${counted(open.length, 'invoice')}${debtors && `: ${debtors}`}.`,
      },
      summary: `Read what is owed: ${total} on ${counted(open.length, 'invoice')}.`,
    };
  },
});

export const invoices = defineTool({
  name: 'solo_invoices',
  title: 'List invoices',
  module: 'billing',
  kind: 'read',
  description: 'Invoices of every status, newest first.',
  input: {
    customer_id: text.optional(),
    status: z.enum(['draft', 'issued', 'paid', 'void']).optional(),
    ...paging,
  },
  output: paged(BRIEF_INVOICE),
  run(books, args, call) {
    const customer = args.customer_id ? requireCustomer(books, args.customer_id).id : null;
    const all = invoicesWhere(books, 'customer_id = coalesce(@key, customer_id)', customer).filter(
      (one) => (args.status ?? statusOf(one)) === statusOf(one),
    );
    return {
      result: pageOf(call, args, all.reverse().map(briefInvoice)),
      summary: `Read ${counted(all.length, 'invoice')}.`,
    };
  },
});

const EVENTS = ['invoice', 'void', 'credit', 'payment', 'refund', 'return'] as const;

export const customerStatement = defineTool({
  name: 'solo_statement',
  title: "Read a customer's statement",
  module: 'billing',
  kind: 'read',
  description:
    "A customer's invoices, credits, payments and refunds in order, with the running balance in each currency.",
  input: { customer_id: text, ...paging },
  output: {
    customer_id: string,
    customer: string,
    ...paged({
      date: string,
      kind: z.enum(EVENTS),
      id: string,
      reference: string.nullable(),
      currency: string,
      ...figures('amount', 'balance'),
    }),
    balance: int.nullable(),
    balance_display: string,
    by_currency: objects({ currency: string, ...figures('balance') }),
  },
  run(books, args, call) {
    const customer = requireCustomer(books, args.customer_id);
    const events = books.all<{
      date: string;
      kind: (typeof EVENTS)[number];
      turn: number;
      id: number;
      reference: string | null;
      currency: string;
      amount: number;
    }>(
      `SELECT issued_on AS date, 0 AS turn, 'invoice' AS kind, id, number AS reference, currency, subtotal + tax_total AS amount
         FROM invoice WHERE customer_id = @id AND issued_on IS NOT NULL
       UNION ALL SELECT voided_on, 1, 'void', id, number, currency, -subtotal - tax_total
         FROM invoice WHERE customer_id = @id AND issued_on IS NOT NULL AND state = 'void'
       UNION ALL SELECT date, 1, 'credit', invoice.id, number, currency, -amount
         FROM credit JOIN invoice ON invoice.id = invoice_id JOIN entry ON entry.id = entry_id WHERE customer_id = @id
       UNION ALL SELECT received_on, 2, kind, id, reference, currency, -amount
         FROM payment WHERE customer_id = @id AND (voided_on IS NULL OR voided_on > received_on)
       UNION ALL SELECT voided_on, 3, 'void', id, reference, currency, amount
         FROM payment WHERE customer_id = @id AND voided_on > received_on
       ORDER BY date, turn, id`,
      { id: customer.id },
    );
    const owed = new Map<string, number>();
    const lines = events.map(({ date, turn, kind, id, reference, currency, amount }) => {
      const balance = (owed.get(currency) ?? 0) + amount;
      owed.set(currency, balance);
      return {
        date,
        kind,
        id: turn > 1 ? idOf('payment', id) : invoiceId(invoiceById(books, id)),
        reference,
        currency,
        ...amounts(currency, { amount, balance }),
      };
    });
    const by_currency = [...owed].map(([currency, balance]) => ({
      currency,
      ...amounts(currency, { balance }),
    }));
    const balance_display =
      moneyByCurrency(by_currency, ({ balance }) => balance) || money(0, homeCurrency(books));
    return {
      result: {
        customer_id: idOf('customer', customer.id),
        customer: customer.name,
        ...pageOf(call, args, lines),
        balance: by_currency.length > 1 ? null : (by_currency[0]?.balance ?? 0),
        balance_display,
        by_currency,
      },
      summary: `Read the statement of ${customer.name}: ${balance_display} owed.`,
    };
  },
});
