// The old books' bills moved in as journal entries, so their papers may still arrive afterwards.
import { oldBooksThrough } from '../moving-in/moves.ts';
import type { Payee } from '../payees/payees.ts';
import { refuse } from '../registry/refusal.ts';
import { flag, type Remark } from '../registry/remark.ts';
import type { Books } from '../store/books.ts';
import { allAccounts } from '../ledger/accounts.ts';
import { plainNumber } from './names.ts';
import { billWords, isPayable } from './payables.ts';

/** Refuses a bill whose vendor, number and total moved in, and flags any other of the old books' days. */
export function checkAgainstOldBooks(
  books: Books,
  { date, number }: { date: string; number?: string | undefined },
  vendor: Payee,
  total: number,
): Remark[] {
  const through = oldBooksThrough(books);
  if (!through) return [];
  const words = billWords({ number: number ?? null, vendor: vendor.name, date });
  const owed = books.all<{ memo: string; date: string }>(
    `SELECT memo, entry.date FROM posting JOIN entry ON entry.id = entry_id
     WHERE move_id IS NOT NULL AND payee_id = ? AND amount = ? AND account_id IN (SELECT value FROM json_each(?))
       AND NOT EXISTS (SELECT 1 FROM entry reversal WHERE reversal.reverses_id = entry.id)`,
    vendor.id,
    -total,
    JSON.stringify(
      allAccounts(books)
        .filter(isPayable)
        .map(({ id }) => id),
    ),
  );
  const same =
    number && owed.find(({ memo }) => memo.split(' ').map(plainNumber).includes(plainNumber(number)));
  if (same)
    refuse('already-done', `The ${words} is in the books already: it moved in as an entry of ${same.date}.`, {
      field: 'number',
    });
  return date <= through
    ? [
        flag(
          'possible-bill',
          `The ${words} is dated in the days of the old books. If they had it, it now counts twice: undo this.`,
        ),
      ]
    : [];
}
