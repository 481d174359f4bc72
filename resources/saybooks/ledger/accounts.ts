import { named, refuseUnknown } from '../registry/names.ts';
import { refuse } from '../registry/refusal.ts';
import type { Books } from '../store/books.ts';
import { findById, idOf } from '../store/ids.ts';
import { spelledOtherwise } from './spelling.ts';
import type { Subtype } from './subtypes.ts';

export const ACCOUNT_TYPES = ['income', 'expense', 'asset', 'liability', 'equity'] as const;
export type AccountType = (typeof ACCOUNT_TYPES)[number];

export const BANK_KINDS = ['bank', 'card', 'loan', 'other'] as const;

/** What code posts to. An account keeps its role when it is renamed. */
export type Role =
  | 'uncategorised'
  | 'ask'
  /** What Ask client held in periods that were locked while it was an expense. */
  | 'asked'
  | 'bills'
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
  /** Set, with the currency, on an account that takes statements. Only its own rows and opening post to it, but see loans.ts. */
  kind: (typeof BANK_KINDS)[number] | null;
  currency: string | null;
  institution: string | null;
  last4: string | null;
  opened_on: string | null;
  notes: string | null;
  /** Null for the plain kind of its type: read it through `subtypeOf`. */
  subtype: Subtype | null;
  /** It usually stands on the other side from its type, as accumulated depreciation does. */
  contra: number;
  parent_id: number | null;
  /** Its whole name in the books that it moved in from. */
  former_name: string | null;
  /** While its kind is only a guess, the reason for that guess. */
  guess: string | null;
  guess_is_firm: number;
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
    spelledOtherwise(typed, accounts) ??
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

/** Money out that is coded to it has been spent, even while nobody knows on what. */
export const isSpentOn = ({ type, role }: Account) => type === 'expense' || role === 'ask';

export const holdsQuestions = ({ role }: Account) => role === 'ask' || role === 'asked';
