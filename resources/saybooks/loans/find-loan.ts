// Which account a lender's statement, or typed terms, are of.
import type { Loan } from '../../../src/statements/kinds/loan.ts';
import { bareName } from '../bills/names.ts';
import { type Account, accountNamed, allAccounts } from '../ledger/accounts.ts';
import { addAccount } from '../ledger/add-account.ts';
import { addDays, LAST_DAY } from '../ledger/dates.ts';
import { hasOwnRows, isLoan } from '../ledger/loans.ts';
import { refuse } from '../registry/refusal.ts';
import { shortened, sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { findById } from '../store/ids.ts';
import { lenderStatements, typedTerms } from './lender.ts';
import { ESCROW, owedOn } from './splits.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'which-loan': { loans: string[] };
  }
}

/** The loan of that id or very name, added to the chart if there is none. */
export function loanNamed(books: Books, typed: string): Account {
  const account =
    findById<Account>(books, 'account', typed) ??
    accountNamed(books, typed) ??
    addAccount(books, { name: typed, type: 'liability', subtype: 'long_term_debt' });
  if (account.type !== 'liability' || account.role || (account.kind && !isLoan(account)))
    refuse('wrong-account', `${account.name} is no loan.`, { field: 'account' });
  if (hasOwnRows(books, account, LAST_DAY))
    refuse(
      'wrong-state',
      `${account.name} has statements whose rows are in the books, so its payments are transfers. Import its next one as a statement too.`,
      { field: 'account', mend: 'person' },
    );
  return account;
}

export function provideForEscrow(books: Books): void {
  if (!accountNamed(books, ESCROW))
    addAccount(books, { name: ESCROW, type: 'asset', about: 'held by a lender for taxes and insurance' });
}

/** Its number says which loan it is, or else its balance or its lender. Beside a debt that may be the same, none is opened unasked. */
export function loanOf(books: Books, read: Loan, currency: string): Account {
  const loans = allAccounts(books).filter(
    (one) => isLoan(one) && !(one.last4 && read.last4 && one.last4 !== read.last4),
  );
  const opening =
    read.closing === null ? null : read.closing + sum(read.payments, ({ principal }) => principal);
  const lendersOf = ({ id }: Account) =>
    [typedTerms(books, id), ...lenderStatements(books, id)].map((one) => bareName(one?.lender ?? ''));
  const tests = [
    ({ last4, name }: Account) => read.last4 !== null && (last4 === read.last4 || name.includes(read.last4)),
    ({ id }: Account) =>
      Boolean(opening) &&
      [addDays(read.from, -1), read.from].some((day) => owedOn(books, id, currency, day) === opening),
    (loan: Account) => read.lender !== null && lendersOf(loan).includes(bareName(read.lender)),
  ];
  const [only, another] = tests.map((test) => loans.filter(test)).find((some) => some.length > 0) ?? [];
  if (only && !another) return loanNamed(books, only.name);

  const maybe = loans
    .filter(
      ({ id }) =>
        owedOn(books, id, currency, LAST_DAY) > 0 ||
        typedTerms(books, id) ||
        lenderStatements(books, id).some(({ planned }) => planned.length > 0),
    )
    .map(({ name }) => name);
  if (maybe.length > 0)
    refuse(
      'which-loan',
      `Is this the statement of ${maybe.join(' or ')}, or of another loan? Name the loan as account.`,
      {
        field: 'account',
        mend: 'person',
        data: { loans: maybe },
      },
    );
  const name = [read.lender ? `${shortened(read.lender, 80)} loan` : 'Loan', read.last4]
    .filter(Boolean)
    .join(' ');
  return loanNamed(books, name);
}
