// What lenders' statements and typed terms say of each loan.
import type { LoanPayment } from '../../../src/statements/kinds/loan.ts';
import type { Books } from '../store/books.ts';

export interface LoanStatement {
  id: number;
  account_id: number;
  document_id: number;
  name: string;
  currency: string;
  lender: string | null;
  rate: number | null;
  period_start: string;
  period_end: string;
  /** The principal owed at its end. */
  closing: number | null;
  payments: LoanPayment[];
  /** Those of an amortisation schedule, which has no other. */
  planned: LoanPayment[];
  due: LoanPayment | null;
}

export interface Terms {
  currency: string;
  lender: string | null;
  /** Percent a year. */
  rate: number;
  /** All of it, with the escrow. */
  payment: number;
  escrow: number;
  payments_a_year: number;
}

export const paidIn = ({ principal, interest, escrow, fees }: LoanPayment) =>
  principal + interest + escrow + fees;

/** Oldest first. */
export const lenderStatements = (books: Books, accountId: number): LoanStatement[] =>
  books
    .all<Omit<LoanStatement, 'payments' | 'planned' | 'due'> & { payments: string; due: string | null }>(
      `SELECT loan_statement.*, name FROM loan_statement JOIN document ON document.id = document_id
       WHERE account_id = ? ORDER BY period_end, period_start, hash`,
      accountId,
    )
    .map((one) => {
      const all = JSON.parse(one.payments) as (LoanPayment & { isPlanned?: true })[];
      return {
        ...one,
        payments: all.filter(({ isPlanned }) => !isPlanned),
        planned: all.filter(({ isPlanned }) => isPlanned),
        due: JSON.parse(one.due ?? 'null') as LoanPayment | null,
      };
    });

/** Each once, though statements overlap. Two equal ones on one statement are two. */
export function lenderPayments(statements: LoanStatement[]): LoanPayment[] {
  const all = new Map<string, LoanPayment>();
  for (const { payments } of statements)
    for (const [key, same] of Map.groupBy(payments, (one) => `${one.date} ${paidIn(one)}`))
      for (const [at, one] of same.entries()) all.set(`${key} ${at}`, one);
  return [...all.values()].sort((a, b) => a.date.localeCompare(b.date));
}

export const typedTerms = (books: Books, accountId: number) =>
  books.get<Terms>(
    'SELECT currency, lender, rate, payment, escrow, payments_a_year FROM loan_terms WHERE account_id = ?',
    accountId,
  );

/** The accounts that have terms or a lender's statement. */
export const knownLoans = (books: Books) =>
  books
    .all<{ account_id: number }>(
      'SELECT account_id FROM loan_terms UNION SELECT account_id FROM loan_statement',
    )
    .map(({ account_id }) => account_id);
