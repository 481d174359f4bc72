// The tie between a row and the payments that it clears. It holds while the row posts their sum to Undeposited funds.
import { carryBills } from '../bills/paid-by.ts';
import { firstOpenDay } from '../ledger/lock.ts';
import { type Entry, reverseEntry } from '../ledger/postings.ts';
import { refuse } from '../registry/refusal.ts';
import { flag, type Remark } from '../registry/remark.ts';
import { money, sum } from '../registry/wording.ts';
import type { Categories } from '../review/categories.ts';
import type { Part } from '../review/coding.ts';
import { postedOn, type Txn } from '../review/rows.ts';
import { carryApart } from '../review/unmatched.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { applicationsOf, apply, type Payment, paymentById, unappliedOf } from './applications.ts';
import { readingsIn, readingWords } from './find-payments.ts';
import { invoiceById, openOn } from './invoice.ts';
import { isOfInvoice, openItems, type Share, waitingItems } from './items.ts';
import { cancel, givenBackOf, postPayment, receiveBy, refund, sendBack } from './post-payment.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'deposit-matched': undefined;
    'deposit-unmatched': undefined;
    'payment-redated': undefined;
    'possible-payment': undefined;
  }
}

export const tiedTo = (books: Books, rowId: number) =>
  books.all<Payment>('SELECT * FROM payment WHERE txn_id = ? ORDER BY id', rowId);

/** The day of the newest invoice that a row paid. Of a deposit that was matched twice, the spare took an older one. */
export const lastInvoiced = (books: Books, rowId: number) =>
  books.number(
    `SELECT max(julianday(issued_on)) FROM payment JOIN application ON payment_id = payment.id
       JOIN invoice ON invoice.id = invoice_id AND issued_on <= received_on WHERE txn_id = ?`,
    rowId,
  );

function tieRecorded(books: Books, row: Txn, payment: Payment): Remark[] {
  const id = idOf('payment', payment.id);
  if (payment.void_reason || payment.txn_id)
    refuse('wrong-state', `${id} is ${payment.void_reason ? 'void' : 'matched already'}.`);
  books.update('payment', payment.id, { txn_id: row.id });
  return receiveBy(books, payment, row.date)
    ? [
        flag(
          'payment-redated',
          `${id} was dated ${payment.received_on}, and now has its deposit's date, ${row.date}.`,
        ),
      ]
    : [];
}

/** Ties the row to these, and records each that is not a payment yet. The caller codes the row. */
export function tie(books: Books, row: Txn, shares: Share[]): Remark[] {
  const day = firstOpenDay(books, postedOn(row));
  const ofRow = { txn_id: row.id, from_row: 1 };
  const byCustomer = Map.groupBy(shares.filter(isOfInvoice), ({ id }) => invoiceById(books, id).customer_id);
  for (const [customer_id, own] of byCustomer) {
    const amount = sum(own, (share) => share.amount);
    const payment = postPayment(books, {
      customer_id,
      amount,
      currency: row.currency,
      received_on: day,
      ...ofRow,
    });
    for (const share of own.filter(({ kind }) => kind === 'invoice'))
      apply(books, payment, invoiceById(books, share.id), share.amount, false);
  }
  return shares
    .filter((share) => !isOfInvoice(share))
    .flatMap(({ kind, id, amount }) => {
      const payment = paymentById(books, id);
      if (kind === 'payment') return tieRecorded(books, row, payment);
      const back = kind === 'refund' ? refund(books, payment, -amount, day) : sendBack(books, payment, day);
      books.update('payment', back.id, ofRow);
      return [];
    });
}

/** A row that was locked when it was matched kept its coding, and an entry stood in. */
function dropStandIn(books: Books, row: Txn): void {
  const entry = books.get<Entry>(
    'SELECT * FROM entry WHERE subject = ? ORDER BY id DESC',
    idOf('txn', row.id),
  );
  if (entry?.kind === 'match')
    reverseEntry(books, entry, firstOpenDay(books, entry.date), `Taken back: ${entry.memo}`);
}

/** A row that was taken to overpay an invoice pays it after all, once the payment before it is gone. */
function takeUpCredit(books: Books, invoiceId: number): void {
  const others = books.all<Payment>(
    `SELECT payment.* FROM payment JOIN application ON payment_id = payment.id
     WHERE invoice_id = ? AND from_row GROUP BY payment.id HAVING sum(application.amount) > 0`,
    invoiceId,
  );
  for (const payment of others) {
    const invoice = invoiceById(books, invoiceId);
    if (openOn(invoice) > 0 && unappliedOf(books, payment) > 0)
      apply(books, payment, invoice, undefined, false);
  }
}

/** A recorded payment waits again. One that was known only from this row is void. */
export function untie(books: Books, row: Txn): Remark[] {
  const tied = tiedTo(books, row.id);
  if (tied.length > 0) dropStandIn(books, row);
  return tied.map((payment) => {
    const goes = payment.from_row === 1 && !givenBackOf(books, payment);
    const paid = goes ? applicationsOf(books, payment) : [];
    if (goes) cancel(books, payment, `${idOf('txn', row.id)} is no longer matched to it`);
    else books.update('payment', payment.id, { txn_id: null });
    for (const { invoice_id } of paid) takeUpCredit(books, invoice_id);
    const what = `The ${payment.kind} ${idOf('payment', payment.id)} of ${money(Math.abs(payment.amount), payment.currency)}`;
    return flag(
      'deposit-unmatched',
      `${what} ${goes ? 'was recorded from this row, and is void' : 'waits for its row again'}.`,
    );
  });
}

/** For a row that takes another's place, before the one is coded and the other released. */
export function carryTies(books: Books, from: Txn, toId: number): void {
  carryApart(books, from.id, toId);
  carryBills(books, from.id, toId);
  if (tiedTo(books, toId).length > 0) return;
  books.run('UPDATE payment SET txn_id = ? WHERE txn_id = ?', toId, from.id);
  books.run('UPDATE entry SET subject = ? WHERE subject = ?', idOf('txn', toId), idOf('txn', from.id));
}

const heldIn = (parts: Part[], role: string) =>
  sum(parts, ({ category, amount }) => (category.account.role === role ? amount : 0));

/** Whether a part so coded would count a customer's money again. */
export const mayBePayment = ({ category: { account }, amount }: Part) =>
  (account.type === 'income' && account.role !== 'interest-earned') ||
  account.role === 'receivable' ||
  account.role === 'undeposited' ||
  (account.role === 'prepaid' && amount < 0);

/** Recorded payments that add up to what the row clears from Undeposited funds. Tying them changes no figure. */
export function tieWaiting(books: Books, row: Txn, held: number): Remark[] {
  const reading = readingsIn(
    books,
    waitingItems(books),
  )({ ...row, amount: held }).find(
    ({ items, fee }) => fee === 0 && (held < 0 || items.every(({ date }) => date <= row.date)),
  );
  if (!reading) return [];
  tie(books, row, reading.items);
  return [flag('deposit-matched', `${idOf('txn', row.id)} was matched: ${readingWords(reading)}.`)];
}

/** Money paid out of Customer deposits is a refund by the person's own word, if only one customer can be meant. */
function refundMeant(books: Books, row: Txn, amount: number) {
  const credits = openItems(books).filter(({ kind }) => kind === 'refund' || kind === 'payment');
  const [first, ...others] = readingsIn(books, credits)({ ...row, amount });
  const isPlain = others.every(({ items }) => items[0]!.customer_id === first?.items[0]!.customer_id);
  return isPlain ? first : undefined;
}

/** Only an amount that is plainly awaited is looked into here, so that coding many rows stays quick. */
function warning(books: Books, row: Txn, amount: number): Remark[] {
  const isAwaited = books.get(
    `SELECT 1 FROM payment WHERE txn_id IS NULL AND amount = @amount
     UNION ALL SELECT 1 FROM invoice WHERE subtotal + tax_total = @amount`,
    { amount },
  );
  const [reading] = isAwaited ? readingsIn(books)({ ...row, amount }) : [];
  return reading
    ? [
        flag(
          'possible-payment',
          `${idOf('txn', row.id)} may be counted twice. It looks like: ${readingWords(reading)}. It is listed among the doubts.`,
        ),
      ]
    : [];
}

/** Keeps a row's ties true to the parts that it is about to post. Returns the parts to post. */
export function followCoding(books: Books, categories: Categories, row: Txn, parts: Part[]) {
  const [held, tied] = [heldIn(parts, 'undeposited'), tiedTo(books, row.id)];
  if (tied.length > 0 && held === sum(tied, ({ amount }) => amount)) {
    dropStandIn(books, row);
    return { parts, flags: [] };
  }
  const flags = untie(books, row);
  if (held !== 0) return { parts, flags: [...flags, ...tieWaiting(books, row, held)] };

  const paidOut = heldIn(parts, 'prepaid');
  const reading = paidOut < 0 && refundMeant(books, row, paidOut);
  if (reading) {
    tie(books, row, reading.items);
    const category = categories.forRole('undeposited');
    return {
      parts: parts.map((part) => (part.category.account.role === 'prepaid' ? { ...part, category } : part)),
      flags: [
        ...flags,
        flag('deposit-matched', `${idOf('txn', row.id)} was recorded: ${readingWords(reading)}.`),
      ],
    };
  }
  const income = sum(parts.filter(mayBePayment), ({ amount }) => amount);
  return { parts, flags: income === 0 ? flags : [...flags, ...warning(books, row, income)] };
}
