// A row that the statements should have and do not: an export's, or one that was entered and is long in clearing.
import { dropOrVoid } from '../balances/void.ts';
import { type BankAccount, bankAccounts } from '../ledger/accounts.ts';
import { daysBetween } from '../ledger/dates.ts';
import { postedOn, type Txn } from '../review/rows.ts';
import { leftOver, unlistedId } from '../statements/left-over.ts';
import type { StoredStatement } from '../statements/stored.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { type Doubt, type DoubtKind, rowSide, statementSide } from './doubt.ts';

/** A payee may sit on a check, but a bank does not sit on a deposit. */
export const CLEARS_WITHIN_DAYS = { check: 90, deposit: 10 };

export const enteredAndUnlisted = (books: Books, { id }: BankAccount): Txn[] =>
  books.all<Txn>(
    `SELECT * FROM txn INDEXED BY txn_entered WHERE account_id = ? AND entered_on IS NOT NULL AND void_id IS NULL
     AND NOT EXISTS (SELECT 1 FROM listing WHERE txn_id = txn.id) ORDER BY date, id`,
    id,
  );

function stale(books: Books, account: BankAccount) {
  const statement = books.get<StoredStatement>(
    'SELECT * FROM statement WHERE account_id = ? AND reconciled ORDER BY period_end DESC',
    account.id,
  );
  if (!statement) return [];
  return enteredAndUnlisted(books, account)
    .filter(
      ({ date, amount }) =>
        daysBetween(date, statement.period_end) > CLEARS_WITHIN_DAYS[amount > 0 ? 'deposit' : 'check'],
    )
    .map((row) => ({ row, statement }));
}

const doubtOf = (books: Books, account: BankAccount, row: Txn, statement: StoredStatement): Doubt => ({
  id: unlistedId(row),
  kind: 'unlisted',
  why: row.entered_on
    ? `This was entered for ${row.entered_on}, and no statement up to ${statement.period_end} has it.`
    : `${statement.name} adds up without this row. It may be a hold that fell away, or be on a later statement.`,
  from: postedOn(row),
  to: postedOn(row),
  sides: [rowSide(books, row), statementSide(books, statement)],
  answers: [
    {
      value: 'remove',
      label: 'It will not clear: remove it',
      settle: ({ date }) => dropOrVoid(books, account, row, date),
    },
    { value: 'different', label: 'These are different: it is real, and outstanding' },
  ],
});

export const unlistedRows: DoubtKind = (books, _answered, earlier) => {
  const inDoubt = new Set(earlier.flatMap(({ sides }) => sides.map(({ id }) => id)));
  return bankAccounts(books).flatMap((account) =>
    [...leftOver(books, account.id), ...stale(books, account)]
      .filter(({ row }) => !inDoubt.has(idOf('txn', row.id)))
      .map(({ row, statement }) => doubtOf(books, account, row, statement)),
  );
};
