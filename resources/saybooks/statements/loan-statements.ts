// A statement goes to a loan where it says that it is a loan's, or the person named the loan or said so.
import { type Account, accountNamed, allAccounts, type BankAccount } from '../ledger/accounts.ts';
import { addAccount } from '../ledger/add-account.ts';
import { isLoan, takeStatements } from '../ledger/loans.ts';
import { folded, named } from '../registry/names.ts';
import { refuse } from '../registry/refusal.ts';
import { flag, type Remark } from '../registry/remark.ts';
import { shortened } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { findById } from '../store/ids.ts';
import { type Given, type ImportArguments, withAmounts } from './given.ts';
import { lastFour } from './labels.ts';
import { accountsLabelled, inCurrency, type Placed } from './which-account.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'signs-turned': undefined;
  }
}

type Said = Pick<ImportArguments, 'account' | 'kind' | 'signs'> & { account_id?: string | undefined };

function loanMeant(books: Books, given: Given, { account_id, account, ...said }: Said): Account | undefined {
  const kind = said.kind ?? given.kind;
  const accounts = allAccounts(books);
  if (account_id) {
    const meant =
      findById<Account>(books, 'account', account_id) ?? named(account_id, accounts, ({ name }) => name);
    return meant && isLoan(meant) ? meant : undefined;
  }
  const labels = [given.account, account].flatMap((label) => label ?? []);
  const answersTo = (label: string) => {
    const exact = accounts.filter(({ name }) => folded(name) === folded(label));
    const numbered = accounts.filter(({ last4 }) => kind === 'loan' && last4 === lastFour(label));
    return [exact, accountsLabelled(books, label), numbered].find((some) => some.length > 0) ?? [];
  };
  const [only, another] = labels.map(answersTo).find((some) => some.length > 0) ?? [];
  if (only && !another && isLoan(only)) return only;
  if (kind !== 'loan') return undefined;
  const name = shortened(account ?? given.account ?? (said.kind || accounts.some(isLoan) ? '' : 'Loan'), 100);
  if (!name)
    refuse('missing', 'The statement names no loan. Pass its name as account.', { field: 'account' });
  return addAccount(books, {
    name: accountNamed(books, name) ? `${name} (loan)` : name,
    type: 'liability',
    subtype: 'long_term_debt',
    last4: lastFour(given.account ?? name),
  });
}

/** A lender prints what is owed as positive. Here it is negative, as on a card. */
export function asOwed(
  given: Given,
  account: BankAccount,
  { signs }: Said,
): { given: Given; flags: Remark[] } {
  const balances = [given.opening ?? 0, given.closing ?? 0];
  if (
    account.kind !== 'loan' ||
    signs === 'holder' ||
    Math.min(...balances) < 0 ||
    Math.max(...balances) === 0
  )
    return { given, flags: [] };
  const words = `${account.name} is a loan, so the statement's balance was taken as owed, and its signs turned.`;
  return {
    given: withAmounts(given, (amount) => 0 - amount),
    flags: [flag('signs-turned', words, { field: 'signs', mend: 'nobody' })],
  };
}

/** Undefined where the statement is of no loan. */
export function placeOnLoan(
  books: Books,
  read: Given,
  args: Said,
): { given: Given; placed: Placed } | undefined {
  const last = books.number('SELECT max(id) FROM account');
  const loan = loanMeant(books, read, args);
  if (!loan) return undefined;
  const account = inCurrency(takeStatements(books, loan, read.currency, read.periodStart), read.currency);
  const { given, flags } = asOwed(read, account, args);
  return { given, placed: { account, isNew: loan.id > last, flags } };
}
