// Which rows are a loan's payments, and how each parts into principal and interest.
import type { LoanPayment } from '../../../src/statements/kinds/loan.ts';
import { namesParty } from '../bills/names.ts';
import { type Account, accountById, accountNamed } from '../ledger/accounts.ts';
import { addDays, daysApart, daysBetween } from '../ledger/dates.ts';
import { hasOwnRows } from '../ledger/loans.ts';
import { folded } from '../registry/names.ts';
import { money, sum } from '../registry/wording.ts';
import type { Categories } from '../review/categories.ts';
import type { Part } from '../review/coding.ts';
import type { Match } from '../review/matches.ts';
import type { Txn } from '../review/rows.ts';
import { keptApart } from '../review/unmatched.ts';
import type { Books } from '../store/books.ts';
import { whileUnchanged } from '../store/unchanged.ts';
import { PAYMENT_DAYS } from './balances.ts';
import {
  knownLoans,
  lenderPayments,
  lenderStatements,
  type LoanStatement,
  paidIn,
  type Terms,
  typedTerms,
} from './lender.ts';

export const ESCROW = 'Escrow';
/** A payment that is due may be made this long before or after its day. */
const DUE_DAYS = 15;
const SAYS_LOAN = /\b(loans?|ln|mortgage|mtg|lending|lender)\b/;

/** `repaid` is what the row posts to the loan now. */
type Row = Txn & { repaid: number };

export interface Split {
  loan: Account;
  row: Row;
  payment: LoanPayment;
  /** The lender gave these figures. Otherwise they are worked out from the terms. */
  isPrinted: boolean;
  isNamed: boolean;
}

/** Those that were typed, or else what the latest statement shows of a monthly loan. */
export function termsOf(books: Books, accountId: number, statements: LoanStatement[]): Terms | undefined {
  const last = statements.findLast(({ rate }) => rate !== null);
  const usual = lenderPayments(statements).filter(({ principal, interest }) => principal > 0 && interest > 0);
  const [before, latest] = [...usual, ...(last?.due ? [last.due] : [])].slice(-2);
  const payment = latest ?? before;
  const isMonthly = !latest || Math.abs(daysBetween(before!.date, latest.date) - 30) < DUE_DAYS;
  const shown = last &&
    payment &&
    isMonthly && {
      currency: last.currency,
      lender: last.lender,
      rate: last.rate!,
      payments_a_year: 12,
      payment: paidIn(payment) - payment.fees,
      escrow: payment.escrow,
    };
  return typedTerms(books, accountId) ?? (shown || undefined);
}

export function byTerms(
  { rate, payment, escrow, payments_a_year }: Terms,
  owed: number,
  date: string,
): LoanPayment {
  const principal = Math.min(owed, payment - escrow - Math.round((owed * rate) / 100 / payments_a_year));
  return { date, principal, interest: payment - escrow - principal, escrow, fees: 0 };
}

export const owedOn = (books: Books, accountId: number, currency: string, day: string) =>
  0 -
  books.number(
    "SELECT sum(amount) FROM posting WHERE account_id = ? AND currency = ? AND date <= ? AND basis IS NOT 'cash'",
    accountId,
    currency,
    day,
  );

function splitsOfLoan(books: Books, loan: Account, taken: Set<number>): Split[] {
  const statements = lenderStatements(books, loan.id);
  const terms = termsOf(books, loan.id, statements);
  const currency = terms?.currency ?? statements[0]!.currency;
  const paid = lenderPayments(statements);
  const due = statements
    .flatMap((one) => one.due ?? [])
    .filter(
      (one) => !paid.some(({ date, interest }) => interest > 0 && daysApart(date, one.date) <= DUE_DAYS),
    );
  // The latest schedule fills in only where the lender has said nothing.
  const planned = (
    statements.filter((one) => one.planned.length > 0).sort((a, b) => b.id - a.id)[0]?.planned ?? []
  ).filter((one) => ![...paid, ...due].some(({ date }) => daysApart(date, one.date) <= PAYMENT_DAYS));
  const isApart = keptApart(books);
  const rows = books
    .all<Row>(
      `SELECT *, (SELECT total(amount) FROM posting WHERE txn_id = txn.id AND +account_id = @loan) AS repaid FROM txn
       WHERE -amount IN (SELECT value FROM json_each(@amounts)) AND currency = @currency AND account_id <> @loan
         AND pair_id IS NULL AND void_id IS NULL ORDER BY date, id`,
      {
        loan: loan.id,
        currency,
        amounts: JSON.stringify([terms?.payment, ...[...paid, ...due, ...planned].map(paidIn)]),
      },
    )
    .filter((row) => !hasOwnRows(books, loan, row.date) && !isApart(row.id, `loan ${loan.id}`));

  const lenders = [terms?.lender, ...statements.map(({ lender }) => lender)].flatMap((name) => name ?? []);
  const payees = new Set(rows.flatMap(({ repaid, payee_id }) => (repaid && payee_id) || []));
  const isNamed = (row: Row) =>
    row.repaid !== 0 ||
    payees.has(row.payee_id ?? 0) ||
    lenders.some((name) => namesParty(row, name)) ||
    (loan.last4 !== null && row.description.includes(loan.last4)) ||
    SAYS_LOAN.test(folded(row.description));
  const near = (amount: number, date: string, days: number) =>
    rows.filter((row) => row.amount === -amount && daysApart(row.date, date) <= days);

  const splits: Split[] = [];
  const take = (row: Row, payment: LoanPayment, isPrinted: boolean) => {
    taken.add(row.id);
    splits.push({ loan, row, payment, isPrinted, isNamed: isNamed(row) });
  };
  for (const payment of [...paid, ...due, ...planned]) {
    const free = near(paidIn(payment), payment.date, paid.includes(payment) ? PAYMENT_DAYS : DUE_DAYS).filter(
      ({ id }) => !taken.has(id),
    );
    const named = free
      .filter(isNamed)
      .sort((a, b) => daysApart(a.date, payment.date) - daysApart(b.date, payment.date));
    // An amount alone says nothing where two rows have it.
    const row = named[0] ?? (free.length === 1 ? free[0] : undefined);
    if (row) take(row, payment, !planned.includes(payment));
  }
  if (!terms) return splits;

  const isCovered = ({ date }: Row) =>
    statements.some(
      ({ period_start, period_end, payments }) =>
        payments.length > 0 && period_start <= date && date <= addDays(period_end, -PAYMENT_DAYS),
    );
  const halfway = 365 / terms.payments_a_year / 2;
  for (const row of rows.filter(
    (one) => one.amount === -terms.payment && !taken.has(one.id) && !isCovered(one),
  )) {
    if (!isNamed(row) && (row.status !== 'unreviewed' || near(terms.payment, row.date, halfway).length > 1))
      continue;
    // Earlier payments count as they will be once they are split, whatever they are coded as now.
    const toCome = sum(splits, (one) =>
      one.row.date <= row.date && !one.row.split ? one.payment.principal - one.row.repaid : 0,
    );
    const owed = owedOn(books, loan.id, currency, row.posted_on ?? row.date) + row.repaid - toCome;
    if (owed > 0) take(row, byTerms(terms, owed, row.date), false);
  }
  return splits;
}

/** Of every row that is a payment, however it is coded. */
export const loanSplits = (books: Books): readonly Split[] =>
  whileUnchanged(books, 'loan splits', () => {
    const taken = new Set<number>();
    return knownLoans(books).flatMap((id) => splitsOfLoan(books, accountById(books, id), taken));
  });

export function partsOfSplit(books: Books, categories: Categories, { loan, payment }: Split): Part[] {
  const escrow = accountNamed(books, ESCROW);
  return [
    { category: categories.stored(loan.id)!, amount: -payment.principal, note: 'Principal' },
    { category: categories.forRole('interest'), amount: -payment.interest, note: 'Interest' },
    {
      category: escrow ? categories.stored(escrow.id)! : categories.forRole('ask'),
      amount: -payment.escrow,
      note: ESCROW,
    },
    { category: categories.forRole('fees'), amount: -payment.fees, note: 'Fees' },
  ].filter(({ amount }) => amount !== 0);
}

export function splitWords({ loan, row, payment, isPrinted }: Split): string {
  const parts = (['principal', 'interest', 'escrow', 'fees'] as const)
    .filter((part) => payment[part] !== 0)
    .map((part) => `${money(Math.abs(payment[part]), row.currency)} ${part}`);
  return `${row.amount < 0 ? 'Payment of' : 'Drawn on'} ${loan.name}: ${parts.join(', ')}, by ${isPrinted ? 'the lender’s statement' : 'its terms'}`;
}

/** By row id. */
export const loanMatches = (books: Books, categories: Categories) =>
  loanSplits(books).map((split): [number, Match] => {
    const parts = partsOfSplit(books, categories, split);
    const match = {
      category: parts[0]!.category,
      source: splitWords(split),
      sure: split.isPrinted && split.isNamed,
    };
    return [split.row.id, parts.length > 1 ? { ...match, parts } : match];
  });
