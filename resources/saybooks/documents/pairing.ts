// Codes a bank row as the payout or withdrawal that it is, whichever of the two files came first.
import { accountById, isProfitAndLoss } from '../ledger/accounts.ts';
import { isLockedRow } from '../ledger/lock.ts';
import { flag, type Remark } from '../registry/remark.ts';
import { counted } from '../registry/wording.ts';
import { type Categories, categoriesOf } from '../review/categories.ts';
import { codeRow } from '../review/coding.ts';
import { MATCHED } from '../review/matches.ts';
import type { Txn } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { type Channel, channelsOf, type Expected } from './expected.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'counted-once': { rows: string[] };
  }
}

const SHORTEST_REFERENCE = 6;

/** SQL, for a `txn`: it is not set aside, matched to something else, or in a clearing account already. */
export const UNCLAIMED = `status <> 'ignored' AND NOT ${MATCHED} AND NOT EXISTS (
  SELECT 1 FROM posting JOIN mapping USING (account_id) WHERE posting.txn_id = txn.id AND source = 'clearing')`;

/** The rows of its amount, on the days when it may come. */
export const lookalikes = (books: Books, channel: Channel, one: Expected) =>
  books.all<Txn>(
    `SELECT * FROM txn INDEXED BY txn_date WHERE date BETWEEN ? AND ? AND amount = ? AND currency = ? AND ${UNCLAIMED} ORDER BY date, id`,
    ...channel.window(one),
    one.amount,
    one.currency,
  );

export const codeToClearing = (
  books: Books,
  categories: Categories,
  { account, name, isPayroll }: Channel,
  row: Txn,
) =>
  codeRow(books, categories, row.id, categories.stored(account.id)!, {
    by: isPayroll ? 'Payroll journal' : `${name} report`,
    alone: true,
  });

const bearsReference = ({ description, memo }: Txn, { reference }: Expected) =>
  reference !== null &&
  reference.length >= SHORTEST_REFERENCE &&
  `${description} ${memo ?? ''}`.toLowerCase().includes(reference.toLowerCase());

/**
 * A row pairs where it has the amount to the cent, and bears the payout's id or the channel's name. Where more such
 * rows fit than are expected, or the person gave it a place outside income and expenses, a doubt asks instead.
 * `isNew` keeps to what this write brought, so that it never undoes what the person decided of an older pair.
 */
export function pairExpected(books: Books, isNew: (one: Expected, row: Txn) => boolean) {
  const paired: Txn[] = [];
  const channels = channelsOf(books);
  const categories = channels.length > 0 ? categoriesOf(books) : undefined;
  const mayMove = (row: Txn) =>
    !isLockedRow(books, row.id) &&
    (row.status === 'unreviewed' ||
      (row.category_id !== null && isProfitAndLoss(accountById(books, row.category_id).type)));
  for (const channel of channels)
    for (const same of Map.groupBy(
      channel.expected.filter(({ row }) => !row),
      ({ amount, currency }) => `${amount} ${currency}`,
    ).values())
      for (const [at, one] of same.entries()) {
        const rows = lookalikes(books, channel, one);
        const named = rows.filter((row) => channel.names(row));
        const rivals = same.slice(at).filter((other) => channel.window(other)[0] <= channel.window(one)[1]);
        const row =
          rows.find((each) => bearsReference(each, one)) ??
          (named.length <= rivals.length ? named[0] : undefined);
        if (!row || !isNew(one, row) || !mayMove(row)) continue;
        codeToClearing(books, categories!, channel, row);
        paired.push(row);
      }

  const recoded = paired.filter(({ status }) => status !== 'unreviewed');
  const text = `${counted(recoded.length, 'bank row')} that had been coded as income or expense went to the clearing account instead, so that nothing counts twice.`;
  const flags: Remark[] =
    recoded.length > 0
      ? [
          flag('counted-once', text, {
            mend: 'nobody',
            data: { rows: recoded.slice(0, 100).map(({ id }) => idOf('txn', id)) },
          }),
        ]
      : [];
  return { paired: paired.length, flags };
}
