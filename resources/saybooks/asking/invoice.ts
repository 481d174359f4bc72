// Drafting an invoice from loose words, and issuing it on the person's word.
import { z } from 'zod';
import { companyOf } from '../invoices/company.ts';
import { createCustomer, customerById } from '../invoices/customers.ts';
import { draftInvoice, updateDraft } from '../invoices/drafts.ts';
import { type Invoice, invoiceById, invoiceId, linesOf } from '../invoices/invoice.ts';
import { issueInvoice } from '../invoices/issue.ts';
import { longDate } from '../ledger/dates.ts';
import { list, name, text } from '../registry/fields.ts';
import { boolean, int, optional, string } from '../registry/shapes.ts';
import { type Call, defineTool, type Tool } from '../registry/tool.ts';
import { money } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { numberIn } from '../store/ids.ts';
import { askBack, choice, orAskBack, WORDS } from './asking-back.ts';
import { customerMeant, isCustomer } from './customers.ts';
import { inside } from './inside.ts';
import { settingOf } from './question.ts';
import type { Named } from './records.ts';
import { cells, fixed, reply, tableOf } from './reply.ts';
import { printOf, type Shown, shownAs, shownIn } from './shown.ts';
import { dollars, inCents } from './subject.ts';

const draftPrint = ({ customer, lines, total, currency, due_in_days }: Invoice) =>
  printOf([customer, lines, total, currency, due_in_days]);

const fieldsOf = (invoice: Invoice) => ({
  invoice: invoice.number ?? invoiceId(invoice),
  customer: invoice.customer,
  total: invoice.total,
  issued: invoice.state === 'issued',
});

/** What must be filled in on the Invoices page before it can be issued. */
function lacking(books: Books, invoice: Invoice): string | undefined {
  if (!companyOf(books)) return 'It cannot be issued until the business has a name.';
  return customerById(books, invoice.customer_id).address
    ? undefined
    : `It cannot be issued until ${invoice.customer} has a billing address.`;
}

function showDraft(books: Books, invoice: Invoice, notes: string[]) {
  const { id, customer, total, tax_total, currency } = invoice;
  const lack = lacking(books, invoice);
  const { words, answer, view } = reply({
    parts: ['Draft invoice', customer, money(total, currency)].map(fixed),
    says: `The draft to ${customer} comes to ${money(total, currency)}${tax_total > 0 ? `, with ${money(tax_total, currency)} of tax` : ''}.`,
    table: tableOf(
      [
        { title: 'Work' },
        ...['Quantity', 'Price', 'Amount'].map((title) => ({ title, figures: true as const })),
      ],
      linesOf(invoice).map((line) => ({
        cells: cells(
          line.description,
          String(line.qty),
          money(line.rate, currency),
          money(line.amount, currency),
        ),
      })),
    ),
    notes: [...notes, ...(lack ? [lack] : [])],
    pages: [{ title: 'Open Invoices', page: 'invoices' }],
    save: lack
      ? undefined
      : { ...choice('Issue', 'books_save', {}), until: 'It is not issued until you say so.' },
  });
  return {
    result: { ...words, ...fieldsOf(invoice) },
    summary: `Drafted an invoice to ${customer}, for ${money(total, currency)}.`,
    answer,
    view,
    shown: shownAs({ draft: { id, print: draftPrint(invoice) } }),
  };
}

function issue(books: Books, call: Call, draft: Invoice) {
  const {
    result: _result,
    next: _next,
    ...issued
  } = inside(books, call, issueInvoice, { invoice_id: invoiceId(draft) });
  const invoice = invoiceById(books, draft.id);
  const says = `Invoice ${invoice.number} to ${invoice.customer} is issued, for ${money(invoice.total, invoice.currency)}, due ${longDate(invoice.due_on!)}. Nothing was sent: its PDF is ready for you to send.`;
  return {
    ...issued,
    result: { says, ...fieldsOf(invoice) },
    answer: says,
    shown: shownAs({ issued: invoice.id }),
    personUndoes: true,
  };
}

/** Issues the draft that was shown, if it is agreed to and still as it was. */
export function saveDraft(
  books: Books,
  call: Call,
  { id, print }: NonNullable<Shown['draft']>,
  isAgreed: boolean,
) {
  const draft = invoiceById(books, id) as Invoice | undefined;
  if (draft?.state !== 'draft') askBack('That draft is no longer waiting, so nothing was issued.');
  const isSame = draftPrint(draft) === print;
  const saved = isAgreed && isSame && !lacking(books, draft);
  if (saved) {
    const issued = issue(books, call, draft);
    return { ...issued, result: { ...issued.result, saved } };
  }
  const shown = showDraft(books, draft, isSame ? [] : ['The draft has changed since it was shown.']);
  return { ...shown, result: { ...shown.result, saved }, summary: 'Showed the draft again.', proposed: true };
}

function justShownTo(books: Books, { justShown, shown }: Call, customer: string): Invoice | undefined {
  const { draft, issued = draft?.id } = shownIn(justShown ? shown : undefined);
  const earlier = issued === undefined ? undefined : (invoiceById(books, issued) as Invoice | undefined);
  return earlier?.customer === customer ? earlier : undefined;
}

const askIfAnother = ({ number, customer }: Invoice) =>
  askBack(
    `Invoice ${number} to ${customer} is issued, and an issued invoice cannot be changed, so nothing was written. To correct it, void it on the Invoices page and write it again. Or is this a second invoice?`,
    {
      options: [['Write a second invoice', { another: true }]],
      pages: [{ title: 'Open Invoices', page: 'invoices' }],
    },
  );

const LINE = { price: dollars, quantity: z.number().optional(), work: text.optional() };
const MOST_LINES = 50;

export const invoice = defineTool({
  name: 'books_invoice',
  title: 'Write an invoice',
  module: 'asking',
  needs: 'solo',
  kind: 'write',
  description:
    'Draft an invoice. price is of one, in dollars. plus has any more lines. issue only if told to.',
  input: {
    customer: name,
    ...LINE,
    plus: list(z.object(LINE), 0, MOST_LINES).optional(),
    issue: z.boolean().optional(),
  },
  unlisted: { new_customer: z.boolean().optional(), another: z.boolean().optional() },
  output: { ...WORDS, ...optional({ invoice: string, customer: string, total: int, issued: boolean }) },
  run: (books, args, call) =>
    orAskBack(
      (): Tool => invoice,
      args,
      () => {
        const setting = settingOf(books);
        const given = [args, ...(args.plus ?? [])];
        if (given.some(({ price }) => inCents(price, setting.home) === 0))
          askBack('How much is the invoice for?');
        // Somebody who has paid the business before is a customer, with a record or without.
        const hasPaid = (one: Named) =>
          one.kind === 'payee' &&
          books.get("SELECT 1 FROM txn WHERE vendor = ? AND status = 'income'", one.name) !== undefined;
        const customer = args.new_customer
          ? (setting.all.payees.find((one) => one.name === args.customer) ?? {
              kind: 'payee' as const,
              name: args.customer,
              customer: false,
              used: false,
            })
          : customerMeant(setting, args.customer, (one) => isCustomer(one) || hasPaid(one), [
              [`Add ${args.customer} as a customer`, { new_customer: true }],
            ]);
        // Said straight after an invoice to the same customer, it is most likely a correction of that one.
        const earlier = justShownTo(books, call, customer.name);
        if (earlier?.state === 'issued' && !args.another) askIfAnother(earlier);
        if (!isCustomer(customer)) inside(books, call, createCustomer, { name: customer.name });
        const isWhole = (one: Invoice) => linesOf(one).length === 1 || given.length > 1;
        const corrected = earlier?.state === 'draft' && isWhole(earlier) ? earlier : undefined;
        const description = args.work ?? (corrected ? linesOf(corrected)[0]!.description : 'Services');
        const lines = given.map(({ price, quantity, work = description }, at) => ({
          description: work,
          qty: quantity || 1,
          rate: inCents(price, setting.home),
          ...(at > 0 && price < 0 && { discount: true }),
        }));
        const { subject } = corrected
          ? inside(books, call, updateDraft, { invoice_id: invoiceId(corrected), lines })
          : inside(books, call, draftInvoice, { customer_id: customer.name, lines });
        const draft = invoiceById(books, numberIn('invoice', subject!)!);
        const isGuess = 'partial' in customer && customer.partial;
        if (args.issue && !isGuess && !lacking(books, draft)) return issue(books, call, draft);
        return {
          ...showDraft(books, draft, [
            ...(isCustomer(customer) ? [] : [`${customer.name} is added as a customer.`]),
            ...(isGuess ? [`“${args.customer}” is taken as ${customer.name}.`] : []),
            ...(corrected
              ? [`This replaces the draft for ${money(corrected.total, corrected.currency)}.`]
              : []),
          ]),
          subject,
        };
      },
    ),
});
