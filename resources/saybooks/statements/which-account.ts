// Which account a statement belongs to. A wrong answer makes one card two, so every guess is flagged.
import {
  accountById,
  accountNamed,
  type BankAccount,
  bankAccounts,
  requireBankAccount,
} from '../ledger/accounts.ts';
import { movedAccountsFor } from '../moving-in/same-bank.ts';
import { withoutCardNumbers } from '../registry/card-numbers.ts';
import { objectOf, oneOf } from '../registry/listing.ts';
import { folded, named } from '../registry/names.ts';
import { refuse } from '../registry/refusal.ts';
import { flag, type Remark } from '../registry/remark.ts';
import { money, shortened } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import type { Given } from './given.ts';
import { labelsAgree, lastFour, productsAgree } from './labels.ts';
import { withOtherBalances } from './other-balances.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'which-account': { accounts: string[] };
    'account-guessed': { account_id: string; account: string };
    'new-account': { account_id: string; account: string };
  }
}

export interface Placed {
  account: BankAccount;
  isNew: boolean;
  flags: Remark[];
}

const namesOf = (books: Books, account: BankAccount) => [
  account.name,
  ...books
    .all<{ label: string }>(
      'SELECT DISTINCT label FROM statement WHERE account_id = ? AND label IS NOT NULL',
      account.id,
    )
    .map(({ label }) => label),
];

const goesBy = (books: Books, account: BankAccount, label: string) =>
  namesOf(books, account).some((name) => folded(name) === folded(label));

/** What is known of the account says that a statement with this label is another's. A card may get a new number. */
function contradicts(books: Books, account: BankAccount, label: string): boolean {
  const digits = lastFour(label);
  const known = namesOf(books, account).filter((name) => (lastFour(name) ?? digits) === digits);
  const numbered = known.filter((name) => lastFour(name));
  // With no digits a name may be a nickname, such as "Payroll", of which only the product counts.
  return (
    [...numbered, account.institution ?? ''].some((name) => !labelsAgree(name, label)) ||
    known.some((name) => !productsAgree(name, label))
  );
}

const endsIn = (books: Books, account: BankAccount, digits: string) =>
  account.last4 === digits || namesOf(books, account).some((name) => lastFour(name) === digits);

/** Accounts that have gone by this label; failing that, those whose number ends the same way and whose names agree. */
export function accountsLabelled(books: Books, label: string): BankAccount[] {
  const accounts = bankAccounts(books);
  const same = accounts.filter((account) => goesBy(books, account, label));
  const digits = lastFour(label);
  if (same.length > 0 || !digits) return same;
  return accounts.filter((account) => endsIn(books, account, digits) && !contradicts(books, account, label));
}

/** Whether a statement shows itself to be of some other account. */
export function isAnothers(books: Books, account: BankAccount, { account: label, kind }: Given): boolean {
  if (label && goesBy(books, account, label)) return false;
  if (kind && (kind === 'card') !== (account.kind === 'card')) return true;
  if (!label) return false;
  const digits = lastFour(label);
  const numbered = account.last4 !== null || namesOf(books, account).some(lastFour);
  return (
    accountsLabelled(books, label).some((other) => other.id !== account.id && goesBy(books, other, label)) ||
    (digits !== undefined && numbered && !endsIn(books, account, digits)) ||
    contradicts(books, account, label)
  );
}

type Printed = Pick<Given, 'kind' | 'currency'>;

const suits = (account: BankAccount, given: Printed) =>
  account.currency === given.currency && (given.kind ?? account.kind) === account.kind;

/** The one account that a statement with this label belongs to, without a guess. */
export function knownAccount(books: Books, label: string, given: Printed): BankAccount | undefined {
  const labelled = accountsLabelled(books, label).filter(
    (account) =>
      suits(account, given) ||
      (account.currency === given.currency && folded(account.name) === folded(label)),
  );
  // A label that the person has given to two accounts, each with statements that print it, says nothing.
  const printing = books.number('SELECT count(DISTINCT account_id) FROM statement WHERE label = ?', label);
  if (labelled.length > 1 && printing > 1) return undefined;
  // After a move two accounts answer to one label, and the latest statement that printed it says which is meant.
  const last = books.get<{ account_id: number }>(
    'SELECT account_id FROM statement WHERE label = ? ORDER BY id DESC',
    label,
  );
  return labelled.length === 1
    ? labelled[0]
    : labelled.find((account) => (last ? account.id === last.account_id : account.name === label));
}

const about = ({ id, name }: Pick<BankAccount, 'id' | 'name'>) => ({
  field: 'account',
  data: { account_id: idOf('account', id), account: name },
});

interface Asked {
  account?: string | undefined;
  account_id?: string | undefined;
}

/** A name is only a likeness, so the balances outrank it. `account_id` is the person's word. */
export function placeStatement(books: Books, given: Given, args: Asked): Placed {
  const placed = placeByName(books, given, args);
  const other = !args.account_id && withOtherBalances(books, placed.account, given);
  if (!other) return placed;
  const { id, name, currency } = placed.account;
  const typed = args.account && withoutCardNumbers(args.account);
  if (typed && !goesBy(books, placed.account, typed)) {
    const meant = bankAccounts(books).find((one) => suits(one, given) && goesBy(books, one, typed));
    if (!meant) return opened(books, given, typed);
    if (!withOtherBalances(books, meant, given)) return { account: meant, isNew: false, flags: [] };
  }
  return refuseWhich(
    `${name} has other balances for these days: ${idOf('statement', other.id)} closes at ${money(other.closing!, currency)}, and this statement at ${money(given.closing!, currency)}. ` +
      `Ask the person whether it is another account's, and pass a name for that one as account. If it is of ${name} after all, replace the earlier statement, or pass account_id ${idOf('account', id)}.`,
    [name],
  );
}

function placeByName(books: Books, given: Given, args: Asked): Placed {
  const known = (account: BankAccount) => ({ account, isNew: false, flags: [] });
  const guessed = (account: BankAccount, text: string) => ({
    ...known(account),
    flags: [flag('account-guessed', text, about(account))],
  });
  if (args.account_id) return known(inCurrency(requireBankAccount(books, args.account_id), given.currency));

  const candidates = bankAccounts(books).filter((account) => suits(account, given));
  const label = fullerLabel(given.account, args.account && withoutCardNumbers(args.account));
  if (label) {
    const only = knownAccount(books, label, given);
    if (only) return known(only);
    const rivals = accountsLabelled(books, label).filter((account) => suits(account, given));
    if (rivals.length > 1) {
      const chosen = args.account && named(args.account, rivals, ({ name }) => name);
      return known(chosen || askWhich(`More than one account could be "${label}".`, rivals));
    }
    const moved = movedAccountsFor(books, given, label);
    if (moved.shown) return known(moved.shown);
    const typed = given.account ? args.account : label;
    const meant =
      (typed ? named(typed, given.account ? moved.open : candidates, ({ name }) => name) : undefined) ??
      moved.named;
    if (meant) return guessed(meant, `"${label}" was taken to mean ${meant.name}.`);
    // A second account beside the one that moved in would count its balance twice.
    const open = args.account ? [] : moved.open.filter((account) => !isAnothers(books, account, given));
    return open.length > 0
      ? askWhich(`"${label}" may be an account of the old books.`, open)
      : opened(books, given, label);
  }

  const { shown } = movedAccountsFor(books, given, undefined);
  if (shown) return known(shown);
  const [only, another] = candidates;
  if (!only) return opened(books, given, given.kind === 'card' ? 'Card' : 'Bank account');
  if (!another) return guessed(only, `The statement names no account, so it went to ${only.name}.`);
  return askWhich('The statement names no account.', candidates);
}

/** A statement often prints only a product and digits. A name with the same digits may add whose they are. */
const fullerLabel = (printed: string | null, typed: string | undefined) =>
  printed &&
  typed &&
  lastFour(printed) &&
  lastFour(printed) === lastFour(typed) &&
  labelsAgree(printed, typed)
    ? typed.length > printed.length
      ? typed
      : printed
    : (printed ?? typed);

function askWhich(why: string, candidates: BankAccount[]): never {
  const names = candidates.map(({ name }) => name);
  return refuseWhich(
    `${why} Ask the person whether it is ${names.join(', ')} or a new one, and pass that as account.`,
    names,
  );
}

function refuseWhich(text: string, names: string[]): never {
  const schema = objectOf(
    {
      text: { type: 'string', contentMediaType: 'text/plain' },
      account: { anyOf: [oneOf(names), { type: 'string' }] },
    },
    ['text'],
  );
  return refuse('which-account', text, {
    field: 'account',
    mend: 'person',
    data: { accounts: names },
    next: [{ tool: 'purch_import_statement', schema }],
  });
}

/** Before an account loses its name: statements that printed none remember it, so that the next one still finds it. */
export function keepLabel(books: Books, account: BankAccount): void {
  books.run(
    'UPDATE statement SET label = ? WHERE account_id = ? AND label IS NULL',
    account.name,
    account.id,
  );
}

export function inCurrency(account: BankAccount, currency: string): BankAccount {
  if (account.currency === currency) return account;
  return refuse(
    'wrong-currency',
    `${account.name} is kept in ${account.currency}, and the statement is in ${currency}.`,
    { field: 'account_id' },
  );
}

/** The account that a statement opens, whoever imports it. */
export const newAccount = (label: string, kind: Given['kind']) => ({
  name: shortened(label, 100),
  kind: kind ?? (/\b(credit card|visa|master ?card|amex)\b/i.test(label) ? 'card' : 'bank'),
  last4: lastFour(label),
});

function opened(books: Books, given: Given, label: string): Placed {
  const others = bankAccounts(books).map(({ name }) => name);
  const { name: base, kind, last4 } = newAccount(label, given.kind);
  let name = accountNamed(books, base) ? `${base} (${given.currency})` : base;
  for (let number = 2; accountNamed(books, name); number++) name = `${base} (${number})`;
  const owes = kind === 'card' || (kind === 'other' && (given.closing ?? 0) < 0);
  const id = books.insert('account', {
    name,
    type: owes ? 'liability' : 'asset',
    kind,
    currency: given.currency,
    last4,
  });
  const text = `"${name}" matches no account in these books (${shortened(others.join(', '), 200)}), so it was added as a new one. If it is one of them, merge the two; if it is someone else's, undo.`;
  return {
    account: accountById(books, id) as BankAccount,
    isNew: true,
    flags: others.length > 0 ? [flag('new-account', text, about({ id, name }))] : [],
  };
}
