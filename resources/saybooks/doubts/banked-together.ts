// Deposits that were entered one by one, and that the bank may show as a single row.
import { combinations } from '../invoices/sums.ts';
import { type BankAccount, bankAccounts } from '../ledger/accounts.ts';
import { addDays } from '../ledger/dates.ts';
import { postedOn, type Txn } from '../review/rows.ts';
import { dropRow } from '../statements/join-rows.ts';
import type { Books } from '../store/books.ts';
import { type Doubt, doubtId, type DoubtKind, rowSide } from './doubt.ts';
import { CLEARS_WITHIN_DAYS, enteredAndUnlisted } from './unlisted.ts';

/** Every choice among this many is tried. A longer wait is a doubt of its own, once the statements have passed it. */
const MOST_TRIED = 8;

function batchesIn(books: Books, account: BankAccount, isSettled: (id: string) => unknown): Doubt[] {
  let waiting = enteredAndUnlisted(books, account).filter(({ amount }) => amount > 0);
  const [first, second] = waiting;
  if (!first || !second) return [];
  const banked = books.all<Txn>(
    'SELECT * FROM txn WHERE account_id = ? AND date >= ? AND amount > 0 AND entered_on IS NULL ORDER BY date, id',
    account.id,
    second.date,
  );
  return banked.flatMap((row): Doubt[] => {
    const since = addDays(row.date, -CLEARS_WITHIN_DAYS.deposit);
    const near = waiting.filter(
      ({ date, amount }) => date >= since && date <= row.date && amount < row.amount,
    );
    const [parts] = combinations(
      near.slice(-MOST_TRIED),
      { least: row.amount, most: row.amount },
      MOST_TRIED,
    );
    const id = doubtId('duplicate', row.id, ...(parts ?? []).map((part) => part.id));
    if (!parts || isSettled(id)) return [];
    waiting = waiting.filter((one) => !parts.includes(one));
    return [
      {
        id,
        kind: 'duplicate',
        why: `${parts.length} deposits that were entered add up to this row, so they may have been banked together.`,
        from: postedOn(parts[0]!),
        to: postedOn(row),
        sides: [row, ...parts].map((one) => rowSide(books, one)),
        answers: [
          {
            value: 'same',
            label: 'They are this row: remove the entered ones',
            settle: () => parts.flatMap((part) => dropRow(books, account, part)),
          },
        ],
      },
    ];
  });
}

export const bankedTogether: DoubtKind = (books, answered) =>
  bankAccounts(books).flatMap((account) => batchesIn(books, account, answered));
