// A deposit that quotes an invoice of another currency. The books never convert, so the sale stands in both.
import { clueReader } from '../invoices/clues.ts';
import { credit } from '../invoices/issue.ts';
import { invoiceById, openInvoices } from '../invoices/invoice.ts';
import { itemId, owed } from '../invoices/items.ts';
import { codedAsIncome } from '../invoices/match-row.ts';
import { earliest, latest } from '../ledger/dates.ts';
import { firstOpenDay } from '../ledger/lock.ts';
import { postedOn } from '../review/rows.ts';
import { idOf } from '../store/ids.ts';
import { type Doubt, doubtId, type DoubtKind, rowSide } from './doubt.ts';
import { itemSide } from './payments.ts';

export const paidInOtherCurrency: DoubtKind = (books) => {
  const held = books.all<{ currency: string }>(
    'SELECT DISTINCT currency FROM account WHERE kind IS NOT NULL',
  );
  const items = openInvoices(books)
    .map(owed)
    .filter((item) => held.some(({ currency }) => currency !== item.currency));
  if (items.length === 0) return [];
  const cluesIn = clueReader(books);
  return codedAsIncome(books, items.map(({ from }) => from).reduce(earliest)).flatMap((row): Doubt[] => {
    const foreign = items.filter(({ currency }) => currency !== row.currency);
    const quoted = row.counted > 0 && foreign.length > 0 ? cluesIn(row.description).invoices : [];
    return foreign
      .filter(({ invoices }) => quoted.includes(invoices[0]!))
      .map((item) => ({
        id: doubtId('payment', idOf('txn', row.id), itemId(item)),
        kind: 'payment',
        why: `This deposit was coded on its own, but quotes an invoice in ${item.currency}. If it pays that, the sale is counted in both currencies.`,
        from: row.date,
        to: latest(row.date, item.date),
        sides: [rowSide(books, row), itemSide(item)],
        answers: [
          {
            value: 'same',
            label: `It pays the invoice: keep the sale in ${row.currency}, and credit the invoice`,
            settle: () =>
              void credit(books, invoiceById(books, item.id), {
                reason: `Paid in ${row.currency}, by ${idOf('txn', row.id)}`,
                date: firstOpenDay(books, latest(postedOn(row), item.date)),
              }),
          },
        ],
      }));
  });
};
