// Tying a deposit to recorded payments after the fact, or by hand.
import { z } from 'zod';
import { firstOpenDay, lockedThrough } from '../ledger/lock.ts';
import { list, text } from '../registry/fields.ts';
import { mapOrRefuse, refuse } from '../registry/refusal.ts';
import type { Remark } from '../registry/remark.ts';
import { string, strings } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { money, sum } from '../registry/wording.ts';
import { categoriesOf } from '../review/categories.ts';
import { codeRow, codingOf, partsOf } from '../review/coding.ts';
import { requireTxn, type Txn } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { requirePayment } from './applications.ts';
import { closest, remoteness, waitingPayments } from './deposits.ts';

/** A payment recorded after its deposit was reviewed as income takes that deposit's place in the income. */
export function claimReviewedDeposit(books: Books, paymentId: number): Remark[] {
  const payment = waitingPayments(books).find(({ id }) => id === paymentId);
  if (!payment) return [];
  const deposits = books.all<Txn>(
    `SELECT txn.* FROM posting JOIN txn ON txn.id = txn_id WHERE posting.currency = ? AND posting.amount = ?
     AND posting.account_id IN (SELECT id FROM account
       WHERE (type = 'income' AND role IS NOT 'interest-earned') OR role IN ('receivable', 'undeposited'))
     AND NOT EXISTS (SELECT 1 FROM payment WHERE payment.txn_id = txn.id)`,
    payment.currency,
    -payment.amount,
  );
  const deposit = closest(deposits, (row) => remoteness(row, payment));
  if (!deposit) return [];
  if (firstOpenDay(books, deposit.date) !== deposit.date) {
    refuse(
      'locked',
      `The deposit ${idOf('txn', deposit.id)} of ${deposit.date} looks like this payment and is already income in a locked period, so it would be counted twice. The person must unlock that period first.`,
      { mend: 'person', data: { through: lockedThrough(books) } },
    );
  }
  const categories = categoriesOf(books);
  return codeRow(books, categories, deposit.id, partsOf(books, categories, deposit), codingOf(deposit));
}

export const matchDeposit = defineTool({
  name: 'rec_match',
  title: 'Match a deposit to payments',
  module: 'billing',
  kind: 'write',
  description:
    'Say that a deposit is one or more recorded payments, so that it is not counted twice. Each item is a payment id; they must add up exactly.',
  input: { transaction_id: text, items: list(z.strictObject({ item: text }), 1, 200), reason: text },
  output: { match_id: string, payments: strings },
  run(books, args) {
    const row = requireTxn(books, args.transaction_id);
    const seen = new Set<number>();
    const matched = mapOrRefuse('Line', 'items', args.items, ({ item }) => {
      const payment = requirePayment(books, item.replace(/^solo:payment:/, ''));
      if (payment.void_reason) refuse('wrong-state', `${item} is void.`, { field: 'item' });
      if (payment.currency !== row.currency)
        refuse(
          'wrong-currency',
          `${item} is in ${payment.currency}, and the deposit is in ${row.currency}.`,
          { field: 'item' },
        );
      if (seen.has(payment.id) || (payment.txn_id ?? row.id) !== row.id)
        refuse('wrong-state', `${item} is matched already.`, { field: 'item' });
      seen.add(payment.id);
      return payment;
    });
    const total = sum(matched, ({ amount }) => amount);
    if (total !== row.amount)
      refuse(
        'does-not-add-up',
        `The payments come to ${money(total, row.currency)}, and the deposit is ${money(row.amount, row.currency)}.`,
        { field: 'items' },
      );
    const categories = categoriesOf(books);
    // The person has chosen, so the books must not look for a payment themselves.
    books.update('txn', row.id, { no_payment: 1 });
    codeRow(books, categories, row.id, categories.forRole('undeposited'), { by: 'Matched by hand' });
    books.update('txn', row.id, { no_payment: 0 });
    for (const { id } of matched) books.update('payment', id, { txn_id: row.id });
    const id = idOf('txn', row.id);
    const ids = matched.map((payment) => idOf('payment', payment.id));
    return {
      result: { match_id: id, payments: ids },
      summary: `Matched the deposit ${id} to ${ids.join(', ')}.`,
      subject: id,
    };
  },
});

export const unmatchDeposit = defineTool({
  name: 'rec_unmatch',
  title: 'Unmatch a deposit',
  module: 'billing',
  kind: 'write',
  description:
    "Say that a deposit is not the payment it was matched to. match_id is the deposit's row id; the row is unreviewed again.",
  input: { match_id: text, reason: text },
  output: { id: string, status: z.literal('unreviewed') },
  run(books, args) {
    const row = requireTxn(books, args.match_id);
    const id = idOf('txn', row.id);
    if (!books.get('SELECT 1 FROM payment WHERE txn_id = ?', row.id))
      refuse('already-done', `${id} is matched to no payment.`, { field: 'match_id' });
    const categories = categoriesOf(books);
    codeRow(books, categories, row.id, categories.forRole('uncategorised'), { by: '' });
    books.update('txn', row.id, { no_payment: 1 });
    return {
      result: { id, status: 'unreviewed' as const },
      summary: `Unmatched the deposit ${id}; it is unreviewed again.`,
      subject: id,
    };
  },
});
