// Opening postings follow from the statements, whatever order those came in, so they are worked out again after
// every write and every undo.
import type { Books } from '../store/books.ts';
import { accountFor, type BankAccount, bankAccounts } from './accounts.ts';
import { post } from './postings.ts';

interface Opening {
  account_id: number;
  currency: string;
  date: string;
  amount: number;
}

/** The earliest printed opening balance, taken back over any earlier rows from exports that had none. */
export function openingFromStatements(books: Books, account: BankAccount): Opening | undefined {
  const first = books.get<{ id: number; period_start: string; opening: number }>(
    'SELECT * FROM statement WHERE account_id = ? AND opening IS NOT NULL ORDER BY period_start, reconciled DESC, id',
    account.id,
  );
  if (!first) return undefined;
  const earlier = books.get<{ date: string | null; amount: number | null }>(
    `SELECT min(date) AS date, sum(amount) FILTER (WHERE NOT EXISTS
       (SELECT 1 FROM listing JOIN statement ON statement.id = statement_id
        WHERE txn_id = txn.id AND opening IS NOT NULL)) AS amount
     FROM txn WHERE account_id = ? AND date < ?`,
    account.id,
    first.period_start,
  );
  const amount = first.opening - (earlier?.amount ?? 0);
  return {
    account_id: account.id,
    currency: account.currency,
    date: earlier?.date ?? first.period_start,
    amount,
  };
}

export function settleOpenings(books: Books): void {
  const printed = bankAccounts(books).flatMap((account) => openingFromStatements(books, account) ?? []);
  const stated = books
    .all<Opening>('SELECT * FROM opening')
    .filter(({ account_id }) => !printed.some((opening) => opening.account_id === account_id));
  const wanted = [...printed, ...stated].filter(({ amount }) => amount !== 0);
  const posted = books.all<Opening>(
    'SELECT * FROM posting WHERE opening_of IS NOT NULL AND opening_of = account_id',
  );
  const key = (opening: Opening) =>
    [opening.account_id, opening.currency, opening.date, opening.amount].join();
  const missingFrom = (others: Opening[]) => (opening: Opening) => !others.map(key).includes(key(opening));

  for (const { account_id, currency } of posted.filter(missingFrom(wanted))) {
    books.run('DELETE FROM posting WHERE opening_of = ? AND currency = ?', account_id, currency);
  }
  for (const { account_id, currency, date, amount } of wanted.filter(missingFrom(posted))) {
    post(books, { opening_of: account_id }, date, currency, [
      { account_id, amount },
      { account_id: accountFor(books, 'opening').id, amount: -amount },
    ]);
  }
}
