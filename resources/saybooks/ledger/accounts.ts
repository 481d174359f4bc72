import { named, refuseUnknown } from '../registry/names.ts';
import { refuse } from '../registry/refusal.ts';
import type { Books } from '../store/books.ts';
import { findById, idOf } from '../store/ids.ts';

export const ACCOUNT_TYPES = ['income', 'expense', 'asset', 'liability', 'equity'] as const;
export type AccountType = (typeof ACCOUNT_TYPES)[number];

export const BANK_KINDS = ['bank', 'card', 'other'] as const;

/** What code posts to. An account keeps its role when it is renamed. */
export type Role =
  | 'uncategorised'
  | 'ask'
  | 'transit'
  | 'ignored'
  | 'opening'
  | 'receivable'
  | 'undeposited'
  | 'prepaid'
  | 'tax'
  | 'sales'
  | 'other-income'
  | 'interest-earned'
  | 'fees'
  | 'interest'
  | 'subscriptions';

export interface Account {
  id: number;
  name: string;
  type: AccountType;
  about: string;
  role: Role | null;
  code: string | null;
  /** Set, with the currency, on an account that takes statements. Only its own rows and opening post to it. */
  kind: (typeof BANK_KINDS)[number] | null;
  currency: string | null;
  institution: string | null;
  last4: string | null;
  opened_on: string | null;
  notes: string | null;
}

export type BankAccount = Account & { kind: NonNullable<Account['kind']>; currency: string };

export const takesStatements = (account: Account): account is BankAccount => account.kind !== null;

export const allAccounts = (books: Books) => books.all<Account>('SELECT * FROM account ORDER BY id');

export const bankAccounts = (books: Books) => allAccounts(books).filter(takesStatements);

export const accountById = (books: Books, id: number) =>
  books.get<Account>('SELECT * FROM account WHERE id = ?', id) as Account;

export const accountFor = (books: Books, role: Role) =>
  books.get<Account>('SELECT * FROM account WHERE role = ?', role) as Account;

/** An account by its id or its name. */
export function requireAccount(books: Books, typed: string): Account {
  const accounts = allAccounts(books);
  return (
    findById<Account>(books, 'account', typed) ??
    named(typed, accounts, ({ name }) => name) ??
    refuseUnknown(
      'Account',
      typed,
      accounts.map(({ name }) => name),
    )
  );
}

export function requireBankAccount(books: Books, typed: string): BankAccount {
  const account = named(typed, bankAccounts(books), ({ name }) => name) ?? requireAccount(books, typed);
  return takesStatements(account)
    ? account
    : refuse('wrong-account', `${account.name} is a category, not a bank or card account.`, { given: typed });
}

export const accountNamed = (books: Books, name: string) =>
  books.get<Account>('SELECT * FROM account WHERE name = ?', name);

export function refuseTakenName(books: Books, wanted: string, own?: Account): void {
  const taken = accountNamed(books, wanted);
  if (taken && taken.id !== own?.id)
    refuse('taken', `There is already an account named ${taken.name} (${idOf('account', taken.id)}).`, {
      given: wanted,
    });
}

/** A balance as a report shows it: positive on the side where an account of that type usually stands. */
export const natural = (type: AccountType, debit: number) =>
  type === 'asset' || type === 'expense' ? debit : 0 - debit;

export const isProfitAndLoss = (type: AccountType) => type === 'income' || type === 'expense';
