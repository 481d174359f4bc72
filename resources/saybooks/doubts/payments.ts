// A customer's money that may be in the books twice.
import type { Payment } from '../invoices/applications.ts';
import { clueReader } from '../invoices/clues.ts';
import { LARGEST_RETURN_FEE } from '../invoices/fees.ts';
import { readingsIn, readingWords } from '../invoices/find-payments.ts';
import { isOfInvoice, type Item, itemId, itemKey, openItems, type Reading } from '../invoices/items.ts';
import { codedAsIncome, type CodedRow, matchRow, otherParts } from '../invoices/match-row.ts';
import { cancel } from '../invoices/post-payment.ts';
import { addDays, latest } from '../ledger/dates.ts';
import { categoriesOf } from '../review/categories.ts';
import { txnById } from '../review/rows.ts';
import { keepApart, keptApart } from '../review/unmatched.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { DIFFERENT, type Doubt, doubtId, type DoubtKind, rowSide, type Side } from './doubt.ts';

export const MOST_READINGS = 3;
/** How long before an invoice a row that quotes it is still looked at. */
const DAYS_BEFORE = 366;
const REFUNDED_DAYS = 120;

export const itemSide = (item: Item): Side => ({
  id: itemId(item),
  date: item.date,
  words: isOfInvoice(item)
    ? `Invoice ${item.invoices[0]} to ${item.customer}`
    : `${item.kind === 'payment' && item.amount < 0 ? 'Given back to' : 'Payment from'} ${item.customer}`,
  amount: item.amount,
  currency: item.currency,
  where: isOfInvoice(item) ? 'Open in Invoices' : 'Recorded in Invoices',
});

function rowDoubt(books: Books, row: CodedRow, found: Reading[]): Doubt {
  const readings = found.slice(0, MOST_READINGS);
  // A row could be a part of almost any invoice, so one answer does for all of those.
  const parts = found.flatMap(({ items }) => items.filter(({ isPart }) => isPart));
  const all = readings.flatMap(({ items }) => items).filter(({ kind }) => kind !== 'credit');
  const items = [...Map.groupBy(all, itemKey).values()].map(([item]) => item!);
  // A payment or a refund that is recorded moves a figure from its own day on.
  const days = [row.date, ...items.filter(({ kind }) => kind === 'payment').map(({ date }) => date)];
  return {
    id: doubtId('payment', idOf('txn', row.id), ...items.map(itemId)),
    kind: 'payment',
    why:
      row.counted > 0
        ? 'This deposit was coded on its own, but looks like a customer’s payment. If it is, it is counted twice.'
        : 'This row was coded on its own, but looks like money going back to a customer.',
    from: row.date,
    to: days.reduce(latest),
    sides: [rowSide(books, row), ...items.map(itemSide)],
    answers: [
      ...readings.map((reading, at) => ({
        value: at === 0 ? 'same' : `same-${at + 1}`,
        label: readingWords(reading),
        settle() {
          const categories = categoriesOf(books);
          const kept = otherParts(books, categories, row);
          return matchRow(books, categories, row, reading.items, { by: readingWords(reading), kept });
        },
      })),
      {
        ...DIFFERENT,
        settle: () => keepApart(books, row.id, [...new Set([...items, ...parts].map(itemKey))]),
      },
    ],
  };
}

/** Money out that equals a payment banked on that account shortly before, with or without a fee, and was coded as spending. */
const spentAgain = (books: Books) =>
  books.all<CodedRow>(
    `SELECT DISTINCT txn.*, txn.amount AS counted FROM payment CROSS JOIN txn deposit ON deposit.id = payment.txn_id
       CROSS JOIN txn INDEXED BY txn_account ON txn.account_id = deposit.account_id AND txn.amount BETWEEN -payment.amount - ${LARGEST_RETURN_FEE} AND -payment.amount
         AND txn.date BETWEEN deposit.date AND date(deposit.date, '+45 days')
     WHERE txn.amount < 0 AND txn.status IN ('purchase', 'fee') AND NOT txn.split`,
  );

/** Money out that equals a customer's credit, names nobody else, and was coded as spending. */
function spentCredits(books: Books, items: Item[]) {
  const credits = items.filter(({ kind }) => kind === 'refund');
  if (credits.length === 0) return [];
  const [cluesIn, isApart] = [clueReader(books), keptApart(books)];
  return credits.flatMap((item) =>
    books
      .all<CodedRow>(
        `SELECT *, amount AS counted FROM txn WHERE status = 'purchase' AND currency = ? AND date BETWEEN ? AND ? AND amount = ?
           AND NOT split ORDER BY date`,
        item.currency,
        item.date,
        addDays(item.date, REFUNDED_DAYS),
        item.amount,
      )
      .filter((row) => {
        const { party, customers } = cluesIn(row.description);
        return (
          (party === 'nobody' || customers.includes(item.customer_id)) && !isApart(row.id, itemKey(item))
        );
      })
      .slice(0, 1)
      .map((row): [CodedRow, Reading[]] => [row, [{ items: [item], fee: 0 }]]),
  );
}

function rowDoubts(books: Books): Doubt[] {
  const items = openItems(books);
  if (items.length === 0) return [];
  const readingsOf = readingsIn(books, items);
  const returned = readingsIn(books, items, { convincing: true });
  const found = [
    ...codedAsIncome(books, addDays(items[0]!.date, -DAYS_BEFORE)).map(
      (row) => [row, readingsOf({ ...row, amount: row.counted })] as const,
    ),
    ...spentAgain(books).map(
      (row) => [row, returned(row).filter(({ items: [item] }) => item!.kind === 'return')] as const,
    ),
    ...spentCredits(books, items),
  ].filter(([, readings]) => readings.length > 0);
  return [...Map.groupBy(found, ([row]) => row.id).values()].map((own) =>
    rowDoubt(
      books,
      own[0]![0],
      own.flatMap(([, readings]) => readings),
    ),
  );
}

/** A payment that someone recorded by hand, although it had been recorded from its deposit already. */
function recordedAgain(books: Books): Doubt[] {
  const repeats = books.all<Payment & { customer: string; row_id: number }>(
    `SELECT payment.*, name AS customer, max(first.txn_id) AS row_id FROM payment JOIN customer ON customer.id = payment.customer_id
       JOIN payment first ON first.customer_id = payment.customer_id AND first.amount = payment.amount
         AND first.currency = payment.currency AND first.from_row AND first.txn_id IS NOT NULL AND first.id < payment.id
     WHERE payment.txn_id IS NULL AND payment.void_reason IS NULL AND payment.amount > 0
       AND abs(julianday(payment.received_on) - julianday(first.received_on)) <=
         iif(EXISTS (SELECT 1 FROM application WHERE payment_id = payment.id), 7, 45)
     GROUP BY payment.id`,
  );
  return repeats.map((payment) => {
    const [row, id] = [txnById(books, payment.row_id), idOf('payment', payment.id)];
    const { received_on: date, amount, currency, customer } = payment;
    const reason = `It was recorded already, from ${idOf('txn', row.id)}`;
    return {
      id: doubtId('payment', id),
      kind: 'payment',
      why: 'A payment of this amount from this customer was recorded already, from the deposit.',
      from: date,
      to: latest(date, row.date),
      sides: [
        { id, date, words: `Payment from ${customer}`, amount, currency, where: 'Recorded in Invoices' },
        rowSide(books, row),
      ],
      answers: [
        { value: 'same', label: 'They are one payment', settle: () => cancel(books, payment, reason) },
      ],
    };
  });
}

export const possiblePayments: DoubtKind = (books) => [...rowDoubts(books), ...recordedAgain(books)];
