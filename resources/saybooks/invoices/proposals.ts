// What Review proposes for customers' money, and what accepting it does.
import { refuse } from '../registry/refusal.ts';
import type { Remark } from '../registry/remark.ts';
import type { Categories } from '../review/categories.ts';
import { type BareRow, txnById } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { type Payment, paymentById, unappliedOf } from './applications.ts';
import { proposedReadings, readingWords } from './find-payments.ts';
import { invoiceById, openOn } from './invoice.ts';
import { isOfInvoice, openItems, type Reading, type Share } from './items.ts';
import { isAhead, withRoomMade } from './make-room.ts';
import { matchRow, unreview } from './match-row.ts';
import { tiedTo, untie } from './ties.ts';

interface Shares {
  source: string;
  shares: Share[];
}

export interface PaymentMatch extends Shares {
  /** Deposits that were matched earlier, and are matched anew to make room. */
  moves?: (Shares & { rowId: number })[];
}

const sharesOf = (reading: Reading): Shares => ({
  source: reading.items.length > 0 ? readingWords(reading) : 'Unreviewed',
  shares: reading.items.map(({ kind, id, amount }) => ({ kind, id, amount })),
});

/** Rows compete for invoices, so give all that are unreviewed. */
export function proposedPayments(
  books: Books,
  rows: BareRow[],
): { rowId: number; source: string; sure: boolean; match: PaymentMatch }[] {
  const items = openItems(books);
  const readings = proposedReadings(books, rows, items);
  const plain = [...readings].map(([rowId, reading]) => {
    const match = sharesOf(reading);
    return { rowId, source: match.source, sure: reading.sure, match };
  });
  const chains = withRoomMade(
    books,
    rows.filter((row) => !readings.has(row.id) || isAhead(row, readings.get(row.id)!)),
    items,
    new Map(
      plain.map(({ rowId, match }) => [
        rowId,
        match.shares.filter(({ kind, amount }) => kind !== 'credit' && amount > 0),
      ]),
    ),
  );
  return [
    ...plain.filter(({ rowId }) => !chains.some(([first]) => first!.row.id === rowId)),
    ...chains.map(([first, ...others]) => {
      const moves = others.map(({ row, reading }) => ({ rowId: row.id, ...sharesOf(reading) }));
      const match = { ...sharesOf(first!.reading), moves };
      const words = others.map(({ row }, at) => `The deposit of ${row.date} becomes: ${moves[at]!.source}`);
      return { rowId: first!.row.id, source: [match.source, ...words].join('. '), sure: false, match };
    }),
  ];
}

function stands(books: Books, share: Share): boolean {
  if (isOfInvoice(share))
    return share.kind === 'credit' || openOn(invoiceById(books, share.id)) >= share.amount;
  const payment = paymentById(books, share.id) as Payment | undefined;
  if (!payment || payment.void_reason) return false;
  if (share.kind === 'refund') return unappliedOf(books, payment) >= -share.amount;
  return share.kind === 'return' || payment.txn_id === null;
}

export function acceptPayments(
  books: Books,
  categories: Categories,
  id: number,
  match: PaymentMatch,
): Remark[] {
  const { moves = [] } = match;
  const refuseChanged = () =>
    refuse(
      'wrong-state',
      `${idOf('txn', id)} was proposed as "${match.source}", but that has changed since. Propose the categories again.`,
    );
  for (const { rowId } of moves) {
    if (tiedTo(books, rowId).length === 0) refuseChanged();
    untie(books, txnById(books, rowId));
  }
  return [{ ...match, rowId: id }, ...moves].flatMap(({ rowId, source, shares }) => {
    if (!shares.every((share) => stands(books, share))) refuseChanged();
    if (shares.length === 0) return unreview(books, rowId);
    return matchRow(books, categories, txnById(books, rowId), shares, { by: source });
  });
}
