// The lender's balance as evidence. A statement gives one for every day that it covers, since it dates its payments.
import type { Evidence, Holding } from '../balances/evidence.ts';
import { addDays, daysApart, earliest, LAST_DAY, latest } from '../ledger/dates.ts';
import { sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { lenderPayments, lenderStatements, type LoanStatement } from './lender.ts';

/** How far apart the bank and the lender may date one payment. */
export const PAYMENT_DAYS = 7;

const owedOn = ({ closing, payments }: LoanStatement, day: string) =>
  closing! + sum(payments, ({ date, principal }) => (date > day ? principal : 0));

/**
 * The balance before each payment and at each end, so that a gap is put down to its own month. Days outside the banks'
 * statements are left out: the books can have no payments for them.
 */
function daysChecked(books: Books, statements: LoanStatement[]): (readonly [LoanStatement, string])[] {
  const banked = books.get<Record<'first' | 'last', string | null>>(
    'SELECT min(period_start) AS first, max(period_end) AS last FROM statement',
  )!;
  const [first, last] = [banked.first ? addDays(banked.first, -1) : '', banked.last ?? ''];
  const within = statements.flatMap((statement) => {
    const [from, to] = [
      latest(addDays(statement.period_start, -1), first),
      earliest(statement.period_end, last),
    ];
    const days = [from, ...statement.payments.map(({ date }) => addDays(date, -1)), to];
    return [...new Set(days)]
      .filter((day) => from <= day && day <= to)
      .map((day) => [statement, day] as const);
  });
  if (within.length > 0) return within;
  const earlier = statements.findLast(({ period_end }) => period_end < first);
  return [
    earlier ? [earlier, earlier.period_end] : [statements[0]!, addDays(statements[0]!.period_start, -1)],
  ];
}

export function lenderBalances(books: Books, { account, currency }: Holding): Evidence[] {
  const statements = lenderStatements(books, account.id).filter(
    (one) => one.closing !== null && one.currency === currency,
  );
  if (statements.length === 0) return [];
  const payments = lenderPayments(statements);
  const paid = books
    .all<{ date: string; amount: number }>(
      'SELECT date, amount FROM posting WHERE account_id = ? AND currency = ? AND txn_id IS NOT NULL',
      account.id,
      currency,
    )
    .map((row) => ({
      ...row,
      credited: payments.find(
        ({ date, principal }) => principal === row.amount && daysApart(date, row.date) <= PAYMENT_DAYS,
      )?.date,
    }));
  const points = daysChecked(books, statements).toSorted(([, a], [, b]) => a.localeCompare(b));
  return points.map(([statement, through], at) => {
    // A payment of the last few days that no statement lists yet may be on its way to the lender.
    const creditedOn = ({ date, credited }: (typeof paid)[number]) =>
      credited ?? (at > 0 && daysApart(date, through) < PAYMENT_DAYS ? LAST_DAY : date);
    return {
      source: 'printed',
      edge: at === 0 ? 'opening' : 'closing',
      date: at === 0 ? addDays(through, 1) : through,
      through,
      amount: 0 - owedOn(statement, through),
      lender: statement.name,
      pending: sum(
        paid,
        (row) => row.amount * (Number(row.date <= through) - Number(creditedOn(row) <= through)),
      ),
    };
  });
}
