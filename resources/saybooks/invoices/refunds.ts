// The three ways in which a payment goes back: it was a mistake, it is refunded, or the bank returns it.
import { today } from '../ledger/dates.ts';
import { day, positiveCents, text } from '../registry/fields.ts';
import { refuse } from '../registry/refusal.ts';
import { flag } from '../registry/remark.ts';
import { defineTool } from '../registry/tool.ts';
import { money } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { type Payment, paymentById, requirePayment } from './applications.ts';
import { meetDeposit, unreview } from './match-row.ts';
import { PAYMENT, shownPayment } from './payments.ts';
import { cancel, refund, sendBack } from './post-payment.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'deposit-unreviewed': undefined;
  }
}

export const voidPayment = defineTool({
  name: 'solo_void_payment',
  title: 'Void a payment',
  module: 'billing',
  kind: 'destroy',
  description:
    'Void a payment, refund or return that was recorded by mistake. For a check that bounced, use solo_return_payment.',
  input: { payment_id: text, reason: text },
  output: PAYMENT,
  run(books, args) {
    const payment = requirePayment(books, args.payment_id);
    const id = idOf('payment', payment.id);
    if (payment.void_reason) refuse('already-done', `${id} is already void.`, { field: 'payment_id' });
    cancel(books, payment, args.reason);
    const flags = payment.txn_id
      ? [
          flag('deposit-unreviewed', `Its deposit ${idOf('txn', payment.txn_id)} is unreviewed again.`),
          ...unreview(books, payment.txn_id),
        ]
      : [];
    return {
      result: shownPayment(books, paymentById(books, payment.id)),
      summary: `Voided the ${payment.kind} ${id} of ${money(Math.abs(payment.amount), payment.currency)}.`,
      subject: id,
      flags,
    };
  },
});

function givenBack(books: Books, back: Payment, words: (amount: string, customer: string) => string) {
  const flags = meetDeposit(books, back);
  const result = shownPayment(books, paymentById(books, back.id));
  return {
    result,
    summary: words(money(-back.amount, back.currency), result.customer),
    subject: result.id,
    flags,
  };
}

export const refundPayment = defineTool({
  name: 'solo_refund_payment',
  title: 'Refund a customer',
  module: 'billing',
  kind: 'write',
  description: 'Record that what is unapplied of a payment, or amount of it, was paid back on date or today.',
  input: {
    payment_id: text,
    amount: positiveCents.optional(),
    date: day.optional(),
    reason: text.optional(),
  },
  output: PAYMENT,
  run(books, { payment_id, amount, date = today(), reason }) {
    const back = refund(books, requirePayment(books, payment_id), amount, date, reason);
    return givenBack(books, back, (shown, customer) => `Recorded a refund of ${shown} to ${customer}.`);
  },
});

export const returnPayment = defineTool({
  name: 'solo_return_payment',
  title: 'Record a returned payment',
  module: 'billing',
  kind: 'write',
  description:
    'Record that the bank took a payment back on date or today, as when a check bounces. Its invoices are owed again from then.',
  input: { payment_id: text, date: day.optional(), reason: text.optional() },
  output: PAYMENT,
  run(books, { payment_id, date = today(), reason }) {
    const back = sendBack(books, requirePayment(books, payment_id), date, reason);
    return givenBack(
      books,
      back,
      (shown, customer) => `${shown} from ${customer} was returned, and is owed again.`,
    );
  },
});
