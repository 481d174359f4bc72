// A loan begins as a category, which payments and entries post to. From its first statement on it has rows of its
// own, and a payment is a transfer.
import type { Books } from '../store/books.ts';
import { type Account, accountById, accountFor, type BankAccount, takesStatements } from './accounts.ts';
import { OPEN_POSTING } from './lock.ts';
import { subtypeOf } from './subtypes.ts';

export const isLoan = (account: Account) => subtypeOf(account) === 'long_term_debt';

/** Whether, on that day, the account moves only by rows of its own. */
export const hasOwnRows = (books: Books, account: Account, day: string) =>
  account.kind === 'loan'
    ? books.get('SELECT 1 FROM statement WHERE account_id = ? AND period_start <= ?', account.id, day) !==
      undefined
    : takesStatements(account);

/** Readies a loan for a statement that starts on `from`. The payments coded to it since would else count twice. */
export function takeStatements(books: Books, loan: Account, currency: string, from: string): BankAccount {
  if (!loan.kind) books.update('account', loan.id, { kind: 'loan', currency });
  books.run(
    `UPDATE posting SET account_id = @transit, other_id = @loan WHERE account_id = @loan AND date >= @from
     AND ${OPEN_POSTING} AND (SELECT account_id FROM txn WHERE id = txn_id) <> @loan`,
    { transit: accountFor(books, 'transit').id, loan: loan.id, from },
  );
  return accountById(books, loan.id) as BankAccount;
}
