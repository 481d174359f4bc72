// Every balance that a bank printed, a download gave or the person typed. A debit is positive.
import { type Account, allAccounts, natural, takesStatements } from '../ledger/accounts.ts';
import { addDays } from '../ledger/dates.ts';
import { lenderBalances } from '../loans/balances.ts';
import type { StoredStatement } from '../statements/stored.ts';
import type { Books } from '../store/books.ts';

/** An account in one currency. */
export interface Holding {
  account: Account;
  currency: string;
}

export const SOURCES = ['printed', 'downloaded', 'typed'] as const;

export interface Evidence {
  source: (typeof SOURCES)[number];
  /** An opening balance is of the morning of its date, and a closing one of the evening. */
  edge: 'opening' | 'closing';
  date: string;
  /** The last day that it takes in. */
  through: string;
  amount: number;
  statement?: StoredStatement;
  /** The download that gave it, for a day on which that does not close. */
  givenBy?: { id: number; name: string };
  /** The name of a lender's statement that gives it, and has no rows in the books. */
  lender?: string;
  /** The sum of rows that had not reached the balance though dated before it, by the person's word or the lender's dates. */
  pending?: number;
}

/** A bank or card account is signed as its rows are. Of a loan or any other, what is owed is positive. Its own inverse. */
export const asTyped = (account: Account, amount: number) =>
  takesStatements(account) && account.kind !== 'loan' ? amount : natural(account.type, amount);

export const takesBalances = ({ type }: Account) => type === 'asset' || type === 'liability';

/** The opening of an account such as receivables is a sum to be cleared, not what it held on that morning. */
export const opensAtBalance = (account: Account) =>
  takesBalances(account) && (account.role === null || account.role === 'tax');

/** Those with statements or balances. */
export function holdingsOf(books: Books): Holding[] {
  const held = books.all<{ account_id: number; currency: string }>(
    'SELECT account_id, currency FROM balance UNION SELECT account_id, currency FROM opening UNION SELECT account_id, currency FROM loan_statement',
  );
  return allAccounts(books).flatMap((account): Holding[] =>
    takesStatements(account)
      ? [{ account, currency: account.currency }]
      : held
          .filter(({ account_id }) => account_id === account.id)
          .map(({ currency }) => ({ account, currency })),
  );
}

const evidence = (known: Omit<Evidence, 'through'>): Evidence => ({
  ...known,
  through: known.edge === 'opening' ? addDays(known.date, -1) : known.date,
});

function printedOn(statement: StoredStatement): Evidence[] {
  const source = statement.reconciled ? 'printed' : 'downloaded';
  const { opening, closing, period_start, period_end } = statement;
  return [
    ...(opening === null
      ? []
      : [evidence({ source, statement, edge: 'opening', date: period_start, amount: opening })]),
    ...(closing === null
      ? []
      : [evidence({ source, statement, edge: 'closing', date: period_end, amount: closing })]),
  ];
}

/** Each is `reached` once one of the account's files covers its day. Until then, no rows can bear it out. */
export function datedBalancesOf(books: Books, { id }: Account) {
  const dated = books.all<{ id: number; name: string; date: string; amount: number; reached: number }>(
    `SELECT id, name, dated_on AS date, dated_balance AS amount, EXISTS (
       SELECT 1 FROM statement other WHERE account_id = @id AND own.dated_on BETWEEN other.period_start AND other.period_end
     ) AS reached FROM statement own WHERE account_id = @id AND dated_on IS NOT NULL`,
    { id },
  );
  return dated.map(({ date, amount, reached, ...givenBy }) => ({
    reached: reached === 1,
    evidence: evidence({ source: 'downloaded', edge: 'closing', date, amount, givenBy }),
  }));
}

/** By date, and on one date the bank's before the person's. */
export function evidenceOf(books: Books, { account, currency }: Holding): Evidence[] {
  const typed = (edge: Evidence['edge'], sql: string) =>
    books
      .all<Pick<Evidence, 'date' | 'amount' | 'pending'>>(
        `${sql} WHERE account_id = ? AND currency = ?`,
        account.id,
        currency,
      )
      .map((stored) => evidence({ source: 'typed', edge, ...stored }));
  const statements = books.all<StoredStatement>(
    'SELECT * FROM statement WHERE account_id = ? AND NOT balances_withdrawn ORDER BY period_start, period_end, fingerprint',
    account.id,
  );
  return [
    ...statements.flatMap(printedOn),
    ...datedBalancesOf(books, account).flatMap((dated) => (dated.reached ? dated.evidence : [])),
    ...(account.type === 'liability' ? lenderBalances(books, { account, currency }) : []),
    ...(opensAtBalance(account) ? typed('opening', 'SELECT date, amount FROM opening') : []),
    ...typed('closing', 'SELECT date, amount, pending FROM balance'),
  ].sort(
    (a, b) => a.through.localeCompare(b.through) || SOURCES.indexOf(a.source) - SOURCES.indexOf(b.source),
  );
}

/**
 * A typed closing balance, or a download's of another day, only checks the books. Were it to set their opening, it
 * would always agree.
 */
export const setsOpening = ({ source, edge, givenBy }: Evidence) =>
  !givenBy && (source !== 'typed' || edge === 'opening');

export const evidenceWords = ({ source, edge, statement, lender, givenBy }: Evidence) =>
  (lender ?? givenBy)
    ? `balance by ${lender ?? givenBy?.name}`
    : statement
      ? `${source === 'printed' ? edge : 'downloaded'} balance of ${statement.name}`
      : `typed ${edge === 'opening' ? 'opening ' : ''}balance`;
