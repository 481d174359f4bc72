// Most labels do not name their bank, but one account cannot stand at two sets of balances on the same days.
import type { BankAccount } from '../ledger/accounts.ts';
import { addDays, daysBetween } from '../ledger/dates.ts';
import type { Books } from '../store/books.ts';
import type { Given } from './given.ts';
import { NEAR_DAYS } from './overlap/sightings.ts';
import type { StoredStatement } from './stored.ts';

interface Dated {
  date: string;
  amount: number;
}

/** The balance before these days, and after each row of them. */
function balancesWithin(opening: number, rows: readonly Dated[], from: string, to: string): Set<number> {
  let balance = rows.reduce((total, { date, amount }) => (date < from ? total + amount : total), opening);
  const within = rows.filter(({ date }) => date >= from && date <= to);
  return new Set([
    balance,
    ...within.toSorted((a, b) => a.date.localeCompare(b.date)).map(({ amount }) => (balance += amount)),
  ]);
}

/**
 * A reconciled statement of the account that shares its period with this one, or more days than a shifted date could
 * explain, and never stands at the same balance on them.
 */
export function withOtherBalances(books: Books, account: BankAccount, given: Given) {
  if (given.check !== 'reconciled') return undefined;
  const { periodStart: start, periodEnd: end } = given;
  const sharing = books.all<StoredStatement>(
    'SELECT * FROM statement WHERE account_id = ? AND reconciled AND period_start <= ? AND period_end >= ?',
    account.id,
    end,
    start,
  );
  const disagrees = (other: StoredStatement) => {
    if (other.opening === given.opening || other.closing === given.closing) return false;
    if (other.period_start === start && other.period_end === end) return true;
    const [from, to] = [[start, other.period_start].sort()[1]!, [end, other.period_end].sort()[0]!];
    if (daysBetween(from, to) <= 2 * NEAR_DAYS) return false;
    const rows = books.all<Dated>(
      'SELECT listing.date, amount FROM listing JOIN txn ON txn.id = txn_id WHERE statement_id = ? ORDER BY row_index',
      other.id,
    );
    const near = [addDays(from, -NEAR_DAYS), addDays(to, NEAR_DAYS)] as const;
    return balancesWithin(given.opening!, given.rows, ...near).isDisjointFrom(
      balancesWithin(other.opening!, rows, ...near),
    );
  };
  return sharing.find(disagrees);
}
