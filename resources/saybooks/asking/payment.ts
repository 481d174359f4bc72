// Recording what a customer paid, from loose words.
import { type Invoice, invoiceById, invoiceId, openInvoices, openOn } from '../invoices/invoice.ts';
import { applyPayment, recordPayment } from '../invoices/payments.ts';
import { longDate } from '../ledger/dates.ts';
import { name } from '../registry/fields.ts';
import { folded } from '../registry/names.ts';
import { int, optional, string, strings } from '../registry/shapes.ts';
import { defineTool, type Tool } from '../registry/tool.ts';
import { money, sum } from '../registry/wording.ts';
import { askBack, orAskBack, WORDS } from './asking-back.ts';
import { customerMeant, isCustomer } from './customers.ts';
import { inside } from './inside.ts';
import { type Setting, settingOf } from './question.ts';
import { fixed, reply } from './reply.ts';
import { shownAs } from './shown.ts';
import { dollars, inCents } from './subject.ts';

const MOST_WORDS = 5;

interface Told {
  amount?: number | undefined;
  customer?: string | undefined;
  invoice?: string | undefined;
}

function askWhichInvoice(question: string, invoices: Invoice[]): never {
  return askBack(question, {
    options: invoices.map((one) => [
      `${one.number}: ${one.customer}, ${money(openOn(one), one.currency)}`,
      { invoice: one.number, customer: one.customer },
    ]),
    pages: [{ title: 'Open Invoices', page: 'invoices' }],
  });
}

/** By its number, with or without its letters, or by words of its work. */
function invoicesNamed(open: Invoice[], typed: string): Invoice[] {
  const figure = (text: string) => Number(/(\d+)\D*$/.exec(text)?.[1]);
  const tests = [
    (one: Invoice) => [one.number!, invoiceId(one)].some((own) => folded(own) === folded(typed)),
    (one: Invoice) => figure(one.number!) === figure(typed),
    (one: Invoice) =>
      !/\d/.test(typed) &&
      folded(`${one.customer} ${one.subject ?? ''} ${one.lines}`).includes(folded(typed)),
  ];
  return tests.map((test) => open.filter(test)).find((found) => found.length > 0) ?? [];
}

/** Who paid, and the invoices that it goes to. What would be a guess is asked. */
function paidBy(setting: Setting, { amount, customer: typed, invoice: given }: Told) {
  const meant = typed ? customerMeant(setting, typed, isCustomer) : undefined;
  const customer = meant?.name;
  if (meant?.partial)
    askBack(`No customer is named “${typed}”. Was it ${customer}?`, {
      options: [[meant.name, { customer }]],
    });
  const open = openInvoices(setting.books).filter((one) => !customer || one.customer === customer);
  // A model may copy a whole sentence here. Its figures are no invoice's number, and the amount says enough.
  const invoice = amount && (given?.split(' ').length ?? 0) > MOST_WORDS ? undefined : given;
  const named = invoice ? invoicesNamed(open, invoice) : [];
  if (named.length === 1) return { customer: named[0]!.customer, invoices: named };
  if (invoice && /\d/.test(invoice) && named.length === 0)
    askWhichInvoice(
      `No open invoice${customer ? ` of ${customer}` : ''} is numbered “${invoice}”, so nothing was recorded.`,
      open,
    );
  const isPaidBy = (some: Invoice[]) => amount && inCents(amount, some[0]!.currency) === sum(some, openOn);
  const sized = open.filter((one) => isPaidBy([one]));
  if (!customer) {
    if (open.length === 0) askBack('No invoice is open, so nothing was recorded. Who paid?');
    askWhichInvoice('Which invoice was paid?', [...new Set([...sized, ...open])]);
  }
  if (open.length === 0 && !amount)
    askBack(`${customer} has no open invoice, so nothing was recorded. How much did they pay?`);
  if (sized.length === 1) return { customer, invoices: sized };
  const isAll =
    open.every(({ currency }) => currency === open[0]!.currency) &&
    (!amount || (open.length > 1 && isPaidBy(open)));
  return open.length < 2 || isAll
    ? { customer, invoices: open }
    : askWhichInvoice(`Which invoice of ${customer} does it pay?`, open);
}

export const payment = defineTool({
  name: 'books_payment',
  title: 'Record a customer’s payment',
  module: 'asking',
  needs: 'solo',
  kind: 'write',
  description: 'Record that a customer paid. amount is dollars; none for all that is open.',
  input: { amount: dollars.optional(), customer: name.optional(), invoice: name.optional() },
  output: { ...WORDS, ...optional({ payment: string, customer: string, amount: int, invoices: strings }) },
  run: (books, args, call) =>
    orAskBack(
      (): Tool => payment,
      args,
      () => {
        const setting = settingOf(books);
        const { customer, invoices } = paidBy(setting, args);
        const currency = invoices[0]?.currency ?? setting.home;
        const amount = args.amount ? inCents(args.amount, currency) : sum(invoices, openOn);
        const several = invoices.length > 1;
        const { result, flags, subject } = inside(books, call, recordPayment, {
          customer_id: customer,
          amount,
          currency,
          ...(several ? { apply: false } : { invoice_id: invoices[0] && invoiceId(invoices[0]) }),
        });
        for (const one of several ? invoices : [])
          inside(books, call, applyPayment, { payment_id: result.id, invoice_id: invoiceId(one) });

        const states = invoices.map(({ id }) => {
          const now = invoiceById(books, id);
          return `${now.number} ${openOn(now) > 0 ? `has ${money(openOn(now), currency)} still open` : 'is paid in full'}.`;
        });
        const summary = [
          `Recorded ${money(amount, currency)} from ${customer}, on ${longDate(result.received_at)}.`,
          ...(states.length > 0 ? states : ['They have no open invoice, so it stands to their credit.']),
        ].join(' ');
        const { words, answer } = reply({
          parts: ['Payment', customer, money(amount, currency)].map(fixed),
          says: summary,
          notes: [],
        });
        return {
          result: {
            ...words,
            payment: result.id,
            customer,
            amount,
            invoices: invoices.map(({ number }) => number!),
          },
          summary,
          answer,
          flags,
          subject,

          shown: shownAs({}),
        };
      },
    ),
});
