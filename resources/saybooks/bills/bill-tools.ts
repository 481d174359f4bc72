// Entering, changing, paying and voiding bills.
import { z } from 'zod';
import { list, name, positiveCents, text } from '../registry/fields.ts';
import { refuse } from '../registry/refusal.ts';
import { string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { money } from '../registry/wording.ts';
import { categoriesOf } from '../review/categories.ts';
import { codeRow } from '../review/coding.ts';
import { requireTxn, txnById } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { idOf, requireById } from '../store/ids.ts';
import { BILL_FIELDS, enterBill, type StoredBill } from './enter.ts';
import { type Paid, paidWords } from './find-payments.ts';
import { payBills } from './pay.ts';
import { billWords, openBills, payablesThrough } from './payables.ts';
import { voidBill } from './void.ts';

function requireStanding(books: Books, id: string): StoredBill {
  const bill = requireById<StoredBill>(books, 'bill', id);
  return bill.void_reason ? refuse('wrong-state', `${idOf('bill', bill.id)} is void.`, { given: id }) : bill;
}

export const addBill = defineTool({
  name: 'purch_add_bill',
  title: 'Enter a bill',
  module: 'bills',
  kind: 'write',
  description: "Enter a vendor's invoice that is still to be paid. Give amount and category, or lines.",
  input: BILL_FIELDS,
  output: { id: string },
  run(books, args) {
    const { id: number, flags, words } = enterBill(books, args);
    const id = idOf('bill', number);
    return { result: { id }, summary: `Entered the ${words}.`, subject: id, flags };
  },
});

export const updateBill = defineTool({
  name: 'purch_update_bill',
  title: 'Change a bill',
  module: 'bills',
  kind: 'write',
  personOnly: 'call',
  description: 'For the person only: give a bill of the open period anew, whole. Its payments stay with it.',
  input: { bill_id: text, ...BILL_FIELDS },
  output: { id: string },
  run(books, { bill_id, ...args }) {
    const stored = requireStanding(books, bill_id);
    const { currency } = books.get<{ currency: string }>(
      'SELECT currency FROM posting WHERE entry_id = ?',
      stored.entry_id,
    )!;
    const { flags, words } = enterBill(books, { currency, ...args }, stored);
    const id = idOf('bill', stored.id);
    return { result: { id }, summary: `Changed the ${words}.`, subject: id, flags };
  },
});

export const cancelBill = defineTool({
  name: 'purch_void_bill',
  title: 'Void a bill',
  module: 'bills',
  kind: 'destroy',
  description:
    'Void a bill that no row has paid. In a locked period it stays, and is reversed on the first open day.',
  input: { bill_id: text, reason: text },
  output: { id: string, voided_on: string },
  run(books, { bill_id, reason }) {
    const stored = requireStanding(books, bill_id);
    const bill = payablesThrough(books).find((one) => one.bill_id === stored.id)!;
    const paying = bill.settled_by.find(({ txn_id }) => txn_id);
    const id = idOf('bill', stored.id);
    if (paying)
      refuse(
        'wrong-state',
        `${id} is paid by ${idOf('txn', paying.txn_id!)} of ${paying.date}. Give that row another category first, or enter a credit note.`,
        { field: 'bill_id' },
      );
    const voided_on = voidBill(books, stored.id, reason);
    return {
      result: { id, voided_on },
      summary: `Voided the ${billWords(bill)}, as of ${voided_on}.`,
      subject: id,
    };
  },
});

export const payBill = defineTool({
  name: 'purch_pay_bill',
  title: 'Match a row to the bills that it paid',
  module: 'bills',
  kind: 'write',
  description:
    'Say that a bank or card row paid these bills of one vendor, in this order. What the row has over them needs a category, as rest.',
  input: {
    transaction_id: text,
    bills: list(z.strictObject({ bill_id: text, amount: positiveCents.optional() }), 1, 200),
    rest: name.optional(),
  },
  output: { id: string },
  run(books, args) {
    const row = requireTxn(books, args.transaction_id);
    const id = idOf('txn', row.id);
    if (row.amount >= 0)
      refuse('invalid', `${id} is money in, and pays no bill.`, { field: 'transaction_id' });
    const categories = categoriesOf(books);
    // What it paid until now is open again.
    codeRow(books, categories, row.id, categories.forRole('uncategorised'), { by: '' });
    const open = openBills(books);
    let left = -row.amount;
    const paid = args.bills.map(({ bill_id, amount: asked }): Paid => {
      const at = open.findIndex((one) => one.bill_id === requireStanding(books, bill_id).id);
      if (at < 0) refuse('wrong-state', `Nothing is open on ${bill_id}.`, { given: bill_id });
      const bill = open.splice(at, 1)[0]!;
      if (bill.currency !== row.currency)
        refuse('wrong-currency', `${bill_id} is in ${bill.currency}, and ${id} in ${row.currency}.`, {
          given: bill_id,
        });
      const most = Math.min(left, bill.open);
      if (most === 0 || (asked ?? 0) > most)
        refuse('too-large', `${id} can pay only ${money(most, row.currency)} of ${bill_id}.`, {
          given: bill_id,
        });
      left -= asked ?? most;
      return { bill, amount: asked ?? most };
    });
    if (new Set(paid.map(({ bill }) => `${bill.payee_id} ${bill.account_id}`)).size > 1)
      refuse('invalid', 'One row pays the bills of one vendor.', { field: 'bills' });
    if (left > 0 && !args.rest)
      refuse(
        'does-not-add-up',
        `${id} is ${money(left, row.currency)} more than that. Give a category for the rest.`,
        { field: 'rest' },
      );
    const rest = args.rest === undefined ? undefined : categories.require(args.rest, row.amount);
    const flags = payBills(books, categories, txnById(books, row.id), paid, rest);
    return {
      result: { id },
      summary: `The row of ${row.date} is matched: ${paidWords(paid)}.`,
      subject: id,
      flags,
    };
  },
});
