// Balances that the person types. A debit is positive.
import type { Books } from '../store/books.ts';
import { claim } from '../store/changes.ts';
import type { Evidence, Holding } from './evidence.ts';

/** What the account held on the morning of that day; 0 removes it. */
export function stateOpening(
  books: Books,
  { account, currency }: Holding,
  date: string,
  amount: number,
): void {
  books.run('DELETE FROM opening WHERE account_id = ? AND currency = ?', account.id, currency);
  if (amount !== 0) books.insert('opening', { account_id: account.id, currency, date, amount });
  claim(books, 'opening of', account.id);
}

/** Returns whether there was one. */
export const removeTyped = (books: Books, { account, currency }: Holding, date: string) =>
  books.run(
    'DELETE FROM balance WHERE account_id = ? AND currency = ? AND date = ?',
    account.id,
    currency,
    date,
  ) > 0;

/** The balance counts as evidence no longer. A download keeps its rows. */
export function withdraw(books: Books, holding: Holding, { statement, givenBy, edge, date }: Evidence): void {
  if (statement) books.update('statement', statement.id, { balances_withdrawn: 1 });
  else if (givenBy) books.update('statement', givenBy.id, { dated_on: null, dated_balance: null });
  else if (edge === 'opening') stateOpening(books, holding, date, 0);
  else removeTyped(books, holding, date);
}

/** For two accounts that are one. The earlier opening holds, and of two balances for a day that of `intoId`. */
export function moveTyped(books: Books, fromId: number, intoId: number): void {
  books.run(
    'DELETE FROM opening WHERE account_id = ? AND date > (SELECT date FROM opening other WHERE other.account_id = ? AND other.currency = opening.currency)',
    intoId,
    fromId,
  );
  for (const table of ['opening', 'balance', 'loan_terms', 'loan_statement']) {
    books.run(`UPDATE OR IGNORE ${table} SET account_id = ? WHERE account_id = ?`, intoId, fromId);
    books.run(`DELETE FROM ${table} WHERE account_id = ?`, fromId);
  }
}
