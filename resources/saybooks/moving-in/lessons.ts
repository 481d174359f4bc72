// What Review learns from the old books beyond their coded rows: the bank's names for their payees, and what a bill was for.
import { payeeNamer } from '../coding/payee-names.ts';
import { allAccounts, isProfitAndLoss } from '../ledger/accounts.ts';
import { subtypeOf } from '../ledger/subtypes.ts';
import { setAlias } from '../payees/naming.ts';
import { allPayees } from '../payees/payees.ts';
import type { Books } from '../store/books.ts';

/**
 * A bank's name that the old books always gave to one payee is that payee's from now on. It is in their descriptions,
 * and on the statements that list their rows. Rows that wait in Review under that name follow.
 */
export function learnNames(books: Books): void {
  const seen = books.all<{ description: string; vendor: string }>(
    `SELECT description, vendor FROM txn WHERE move_id IS NOT NULL AND payee_id IS NOT NULL AND description <> vendor
     UNION SELECT listing.description, vendor FROM listing JOIN txn ON txn.id = txn_id WHERE move_id IS NOT NULL AND payee_id IS NOT NULL`,
  );
  const payeeIn = payeeNamer(allPayees(books).map(({ name }) => name));
  for (const [printed, rows] of Map.groupBy(seen, ({ description }) => payeeIn(description))) {
    const [{ vendor }] = rows as [(typeof seen)[number]];
    if (
      !printed ||
      rows.some((row) => row.vendor !== vendor) ||
      printed.toLowerCase() === vendor.toLowerCase()
    )
      continue;
    const isTaken = books.get(
      `SELECT 1 FROM alias WHERE printed = @printed UNION ALL SELECT 1 FROM txn WHERE vendor = @printed AND status <> 'unreviewed'`,
      { printed },
    );
    if (isTaken) continue;
    setAlias(books, printed, vendor);
    books.run(
      `UPDATE txn SET payee_id = (SELECT id FROM payee WHERE name = @vendor), vendor = @vendor WHERE vendor = @printed
       AND status = 'unreviewed' AND coalesce(posted_on, date) > (SELECT coalesce(max(through), '') FROM period_close)`,
      { printed, vendor },
    );
  }
}

/**
 * Someone who was paid through bills, and is owed nothing now, is next paid for what those bills were for, and likewise
 * a customer. Their payments would otherwise teach Review to propose Accounts payable.
 */
export function learnFromBills(books: Books): void {
  const accounts = allAccounts(books);
  const ids = (some: typeof accounts) => JSON.stringify(some.map(({ id }) => id));
  const debts = ids(accounts.filter((account) => ['payable', 'receivable'].includes(subtypeOf(account))));
  const settled = books.all<{ id: number; name: string; category_id: number }>(
    `WITH debt AS (SELECT coalesce(posting.payee_id, txn.payee_id) AS party, posting.amount, entry_id
         FROM posting LEFT JOIN txn ON txn.id = txn_id WHERE posting.account_id IN (SELECT value FROM json_each(@debts))),
       paid_up AS (SELECT party FROM debt GROUP BY party HAVING sum(amount) = 0),
       billed AS (SELECT party, account_id, count(*) AS times FROM debt JOIN paid_up USING (party)
         JOIN posting USING (entry_id) WHERE account_id IN (SELECT value FROM json_each(@earned)) GROUP BY party, account_id)
     SELECT payee.id, name, account_id AS category_id, max(times) FROM billed JOIN payee ON payee.id = party GROUP BY party`,
    { debts, earned: ids(accounts.filter(({ type }) => isProfitAndLoss(type))) },
  );
  for (const { id, name, category_id } of settled) {
    books.run('INSERT OR IGNORE INTO vendor (name, category_id) VALUES (?, ?)', name, category_id);
    books.run(
      `INSERT OR IGNORE INTO forgotten (txn_id) SELECT id FROM txn
       WHERE payee_id = ? AND move_id IS NOT NULL AND category_id IN (SELECT value FROM json_each(?))`,
      id,
      debts,
    );
  }
}
