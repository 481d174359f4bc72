// A register, or a list of questions, that is imported as a statement repeats rows of other accounts.
import type { BankAccount } from '../../ledger/accounts.ts';
import { daysApart } from '../../ledger/dates.ts';
import { folded } from '../../registry/names.ts';
import type { Txn } from '../../review/rows.ts';
import type { Books } from '../../store/books.ts';
import { CHECK_DAYS, duplicateId } from './facts.ts';
import { checkNumberOf } from './words.ts';

const keyOf = (row: Txn) =>
  `${row.amount} ${checkNumberOf(row.description, row.check_number) ?? `${row.date} ${folded(row.description)}`}`;

/** Each of these rows, which no reconciled statement lists, with a surer or earlier twin on another account. */
export function twinsElsewhere(
  books: Books,
  account: BankAccount,
  loose: number[],
  answered: (id: string) => unknown,
): [row: Txn, twin: Txn][] {
  if (loose.length === 0) return [];
  const ids = JSON.stringify(loose);
  const others = books.all<Txn & { proven: number }>(
    `WITH loose AS MATERIALIZED (SELECT date, amount FROM txn WHERE id IN (SELECT value FROM json_each(@ids)))
     SELECT *, EXISTS (SELECT 1 FROM listing JOIN statement ON statement.id = statement_id WHERE txn_id = txn.id AND reconciled) AS proven
     FROM txn WHERE account_id IN (SELECT id FROM account WHERE id <> @id AND currency = @currency)
       AND date BETWEEN (SELECT date(min(date), '-${CHECK_DAYS} days') FROM loose) AND (SELECT date(max(date), '+${CHECK_DAYS} days') FROM loose)
       AND +amount IN (SELECT amount FROM loose) ORDER BY id DESC`,
    { ids, id: account.id, currency: account.currency },
  );
  if (others.length === 0) return [];
  const twins = Map.groupBy(others, keyOf);
  return books
    .all<Txn>('SELECT * FROM txn WHERE id IN (SELECT value FROM json_each(?))', ids)
    .flatMap((row): [Txn, Txn][] => {
      const rivals = twins.get(keyOf(row)) ?? [];
      const at = rivals.findLastIndex(
        (twin) =>
          (twin.proven || twin.id < row.id) &&
          daysApart(twin.date, row.date) <= CHECK_DAYS &&
          !answered(duplicateId(row.id, twin.id)),
      );
      return at < 0 ? [] : [[row, rivals.splice(at, 1)[0]!]];
    });
}
