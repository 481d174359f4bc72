// Matching a deposit by hand, and parting it again.
import { z } from 'zod';
import { cents, list, positiveCents, text } from '../registry/fields.ts';
import { fitting } from '../registry/paging.ts';
import { mapOrRefuse, refuse } from '../registry/refusal.ts';
import { figures, objects, string, strings } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { amounts, counted, money, sum } from '../registry/wording.ts';
import { categoriesOf } from '../review/categories.ts';
import { requireTxn, ROW, rowLister, type Txn } from '../review/rows.ts';
import { keepApart } from '../review/unmatched.ts';
import type { Books } from '../store/books.ts';
import { idOf, numberIn } from '../store/ids.ts';
import { applicationsOf, type Payment, requirePayment } from './applications.ts';
import { customerById } from './customers.ts';
import { readingsIn, readingWords } from './find-payments.ts';
import { requireInvoice } from './find-invoice.ts';
import { invoiceById, invoiceId, invoiceWords, openOn, statusOf } from './invoice.ts';
import { isOfInvoice, type Item, itemKey, openItems, type Share } from './items.ts';
import { matchRow, otherParts, unreview } from './match-row.ts';
import { tiedTo, untie } from './ties.ts';

function refuseOtherCurrency(item: string, { currency }: { currency: string }, row: Txn): void {
  if (currency !== row.currency)
    refuse('wrong-currency', `${item} is in ${currency}, and the deposit is in ${row.currency}.`, {
      field: 'item',
    });
}

function sharesOf(books: Books, row: Txn, item: string, amount: number | undefined): Share[] {
  const typed = item.replace(/^solo:(payment|invoice):/, '');
  if (numberIn('payment', typed) !== undefined) {
    const payment = requirePayment(books, typed);
    if (payment.void_reason) refuse('wrong-state', `${item} is void.`, { field: 'item' });
    refuseOtherCurrency(item, payment, row);
    if (payment.txn_id) refuse('wrong-state', `${item} is matched already.`, { field: 'item' });
    if ((amount ?? payment.amount) !== payment.amount)
      refuse('invalid', `${item} is banked whole, so it takes no amount.`, { field: 'amount' });
    return [{ kind: 'payment', id: payment.id, amount: payment.amount }];
  }
  const invoice = requireInvoice(books, typed);
  refuseOtherCurrency(item, invoice, row);
  const [id, open] = [invoice.id, openOn(invoice)];
  if (open === 0)
    refuse('wrong-state', `${invoiceWords(invoice)} is ${statusOf(invoice)}, and has nothing open.`, {
      field: 'item',
    });
  const paid = amount ?? open;
  const over: Share[] = paid > open ? [{ kind: 'credit', id, amount: paid - open }] : [];
  return [{ kind: 'invoice', id, amount: Math.min(paid, open) }, ...over];
}

export const matchDeposit = defineTool({
  name: 'rec_match',
  title: 'Match a deposit to payments',
  module: 'billing',
  kind: 'write',
  description:
    'Say what a deposit is, so that it is not counted twice. Each item is a recorded payment, or an open invoice, which is paid in full or by amount. Less any fee, they must add up exactly.',
  input: {
    transaction_id: text,
    items: list(z.strictObject({ item: text, amount: positiveCents.optional() }), 1, 200),
    fee: cents.refine((fee) => fee >= 0, 'must not be negative').optional(),
    reason: text,
  },
  output: { match_id: string, payments: strings },
  run(books, args) {
    const row = requireTxn(books, args.transaction_id);
    // The row is matched afresh. A payment that is named again must outlast that.
    for (const { item } of args.items)
      books.run(
        'UPDATE payment SET txn_id = NULL WHERE txn_id = ? AND id = ?',
        row.id,
        numberIn('payment', item.replace(/^solo:payment:/, '')) ?? null,
      );
    const parted = untie(books, row);
    const seen = new Set<string>();
    const shares = mapOrRefuse('Line', 'items', args.items, ({ item, amount }) => {
      const own = sharesOf(books, row, item, amount);
      if (seen.has(itemKey(own[0]!))) refuse('wrong-state', `${item} is matched already.`, { field: 'item' });
      seen.add(itemKey(own[0]!));
      return own;
    }).flat();
    const categories = categoriesOf(books);
    const gross = sum(shares, ({ amount }) => amount);
    const net = gross - (args.fee ?? 0);
    const kept = net === row.amount ? [] : otherParts(books, categories, row);
    if (net + sum(kept, ({ amount }) => amount) !== row.amount)
      refuse(
        'does-not-add-up',
        `The payments come to ${money(net, row.currency)}${args.fee ? ' after the fee' : ''}, and the deposit is ${money(row.amount, row.currency)}.`,
        { field: 'items' },
      );
    const flags = matchRow(books, categories, row, shares, { by: 'Matched by hand', kept });
    const id = idOf('txn', row.id);
    const ids = tiedTo(books, row.id).map((payment) => idOf('payment', payment.id));
    return {
      result: { match_id: id, payments: ids },
      summary: `Matched the deposit ${id} to ${ids.join(', ')}.`,
      subject: id,
      flags: [...parted, ...flags],
    };
  },
});

/** What the row was taken for, as it would be proposed again. */
function takenFor(books: Books, payment: Payment): string[] {
  if (!payment.from_row) return [`payment ${payment.id}`];
  if (payment.gives_back_id) return [`payment ${payment.gives_back_id}`];
  return applicationsOf(books, payment).map(({ invoice_id }) => `invoice ${invoice_id}`);
}

export const unmatchDeposit = defineTool({
  name: 'rec_unmatch',
  title: 'Unmatch a deposit',
  module: 'billing',
  kind: 'write',
  description:
    "Say that a deposit is not the payment it was matched to. match_id is the deposit's row id; the row is unreviewed again, and a payment that was recorded from it is void.",
  input: { match_id: text, reason: text },
  output: { id: string, status: z.literal('unreviewed') },
  run(books, args) {
    const row = requireTxn(books, args.match_id);
    const id = idOf('txn', row.id);
    const tied = tiedTo(books, row.id);
    if (tied.length === 0) refuse('already-done', `${id} is matched to no payment.`, { field: 'match_id' });
    keepApart(
      books,
      row.id,
      tied.flatMap((payment) => takenFor(books, payment)),
    );
    return {
      result: { id, status: 'unreviewed' as const },
      summary: `Unmatched the deposit ${id}; it is unreviewed again.`,
      subject: id,
      flags: unreview(books, row.id),
    };
  },
});

export const candidates = defineTool({
  name: 'rec_candidates',
  title: 'See what a deposit may be',
  module: 'billing',
  kind: 'read',
  description:
    'For one row: the payments it is matched to, the payments and open invoices that rec_match would take, and the likeliest choice of them.',
  input: { transaction_id: text },
  output: {
    row: z.object(ROW),
    matched: objects({ item: string, customer: string, date: string, ...figures('amount') }),
    items: objects({
      item: string,
      kind: z.enum(['payment', 'invoice']),
      customer: string,
      date: string,
      invoices: strings,
      ...figures('amount'),
    }),
    likeliest: z
      .object({ words: string, items: objects({ item: string, ...figures('amount') }), ...figures('fee') })
      .optional(),
  },
  run(books, args, call) {
    const row = requireTxn(books, args.transaction_id);
    const items = openItems(books).filter(
      (item): item is Item & { kind: 'payment' | 'invoice' } =>
        item.currency === row.currency &&
        (item.kind === 'payment' || item.kind === 'invoice') &&
        (row.amount > 0 || item.amount < 0),
    );
    const idFor = (item: Item) =>
      isOfInvoice(item) ? invoiceId(invoiceById(books, item.id)) : idOf('payment', item.id);
    const figure = (amount: number) => amounts(row.currency, { amount });
    const matched = tiedTo(books, row.id).map(({ id, customer_id, received_on, amount }) => ({
      item: idOf('payment', id),
      customer: customerById(books, customer_id).name,
      date: received_on,
      ...figure(amount),
    }));
    const [reading] = matched.length > 0 ? [] : readingsIn(books, items)(row);
    const shown = items.map((item) => {
      const { kind, customer, date, invoices, amount } = item;
      return { item: idFor(item), kind, customer, date, invoices, ...figure(amount) };
    });
    return {
      result: {
        row: rowLister(books, call)(row),
        matched: fitting(call, matched, 1000),
        items: fitting(call, shown, 2500),
        likeliest: reading && {
          words: readingWords(reading),
          items: [...Map.groupBy(reading.items, idFor)].map(([item, own]) => ({
            item,
            ...figure(sum(own, ({ amount }) => amount)),
          })),
          ...amounts(row.currency, { fee: reading.fee }),
        },
      },
      summary: `Read ${counted(items.length, 'payment or invoice', 'payments and invoices')} that ${idOf('txn', row.id)} may be.`,
    };
  },
});
