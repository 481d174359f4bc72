// A move between own accounts of which a side may have been coded as something else.
import { addDays, daysApart } from '../ledger/dates.ts';
import { categoriesOf } from '../review/categories.ts';
import { inTransitOn } from '../review/in-transit.ts';
import { codeAsPair, MATCHED } from '../review/matches.ts';
import { isCardPayment } from '../review/plain-rows.ts';
import type { Txn } from '../review/rows.ts';
import { likelyPairs, type MaybeSide, transferReader } from '../review/transfer-likeness.ts';
import { IN_TRANSIT, TRANSFER_DAYS } from '../review/transfers.ts';
import { keepApart, rowsApart } from '../review/unmatched.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { DIFFERENT, type Doubt, doubtId, type DoubtKind, rowSide } from './doubt.ts';

/** SQL, for a `txn`: coded whole, and not as a transfer. */
const CODED_OTHERWISE = `status NOT IN ('unreviewed', 'ignored') AND NOT split AND NOT (${IN_TRANSIT}) AND NOT ${MATCHED}`;

function doubtOf(books: Books, sides: [Txn, Txn], why: string): Doubt {
  const [out, into] = sides.sort((a, b) => a.amount - b.amount);
  const [from, to] = [out.date, into.date].sort() as [string, string];
  return {
    id: doubtId('transfer', idOf('txn', out.id), idOf('txn', into.id)),
    kind: 'transfer',
    why,
    from,
    to,
    sides: [rowSide(books, out), rowSide(books, into)],
    answers: [
      { value: 'same', label: 'They are one transfer', settle: () => codeAsPair(books, out, into) },
      { ...DIFFERENT, settle: () => keepApart(books, out.id, [`txn ${into.id}`]) },
    ],
  };
}

/** Only its words count, and not what it was coded to. */
const asPrinted = (row: Txn): MaybeSide & { row: Txn } => ({ ...row, category_id: null, row });

export const possibleTransfers: DoubtKind = (books) => {
  const categories = categoriesOf(books);
  const accountOf = (id: number) => categories.stored(id)!.account;
  const [isApart, { mayMove }] = [rowsApart(books), transferReader(accountOf)];
  const opposites = (row: Txn) =>
    books.all<Txn>(
      `SELECT txn.* FROM account CROSS JOIN txn INDEXED BY txn_account ON txn.account_id = account.id
       WHERE account.currency = @currency AND account.id <> @own AND date BETWEEN @from AND @to AND amount = @amount
         AND ${CODED_OTHERWISE} LIMIT 50`,
      {
        currency: row.currency,
        own: row.account_id,
        from: addDays(row.date, -TRANSFER_DAYS),
        to: addDays(row.date, TRANSFER_DAYS),
        amount: -row.amount,
      },
    );

  const taken = new Set<number>();
  function nearestTo(row: Txn, accountId?: number | null): Txn | undefined {
    const [other] = opposites(row)
      .filter((one) => (accountId ?? one.account_id) === one.account_id)
      .filter((one) => !taken.has(one.id) && !isApart(row, one) && mayMove(asPrinted(one)))
      .sort((a, b) => daysApart(a.date, row.date) - daysApart(b.date, row.date));
    if (other) taken.add(other.id);
    return other;
  }
  const lone = inTransitOn(books).flatMap((row) => {
    const other = !row.split && nearestTo(row, row.other_id);
    if (!other) return [];
    return doubtOf(
      books,
      [row, other],
      'One of these is a transfer with no other side, and the other was coded as something else.',
    );
  });

  const arrived = books
    .all<Txn>(`SELECT * FROM txn WHERE amount > 0 AND ${CODED_OTHERWISE}`)
    .filter((row) => !taken.has(row.id) && mayMove(asPrinted(row)));
  const left = new Map(arrived.flatMap(opposites).map((row) => [row.id, row]));
  const rows = [...arrived, ...left.values().filter(({ id }) => !taken.has(id))].map(asPrinted);
  const pairs = likelyPairs(rows, accountOf, isApart);
  const both = pairs.map(({ out, into }) =>
    doubtOf(
      books,
      [out.row, into.row],
      'These read as the two sides of one transfer, but neither is coded as one.',
    ),
  );
  // A card says plainly when it was paid, so there the other side need only leave room for it.
  for (const { out, into } of pairs) taken.add(out.id).add(into.id);
  const repaid = arrived.flatMap((row) => {
    const other = !taken.has(row.id) && isCardPayment(row, accountOf(row.account_id)) && nearestTo(row);
    return other
      ? doubtOf(
          books,
          [row, other],
          'One of these is a payment to a card, and neither is coded as a transfer.',
        )
      : [];
  });
  return [...lone, ...both, ...repaid];
};
