// Which account a statement belongs to. A wrong answer makes one card two, so every guess is flagged.
import {
  accountById,
  accountNamed,
  type BankAccount,
  bankAccounts,
  requireBankAccount,
} from '../ledger/accounts.ts';
import { withoutCardNumbers } from '../registry/card-numbers.ts';
import { objectOf, oneOf } from '../registry/listing.ts';
import { folded, named } from '../registry/names.ts';
import { refuse } from '../registry/refusal.ts';
import { flag, type Remark } from '../registry/remark.ts';
import { shortened } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import type { Given } from './given.ts';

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

export function lastFour(label: string): string | undefined {
  return label
    .replace(/(?<=\d)[ -](?=\d)/g, '')
    .match(/\d{4,}/g)
    ?.at(-1)
    ?.slice(-4);
}

/** Accounts that have gone by this label; failing that, those whose number ends the same way. */
export function accountsLabelled(books: Books, label: string): BankAccount[] {
  const labels = books.all<{ account_id: number; label: string }>(
    'SELECT DISTINCT account_id, label FROM statement WHERE label IS NOT NULL',
  );
  const namesOf = (account: BankAccount) => [
    account.name,
    ...labels.filter(({ account_id }) => account_id === account.id).map((known) => known.label),
  ];
  const accounts = bankAccounts(books);
  const same = accounts.filter((account) => namesOf(account).some((name) => folded(name) === folded(label)));
  const digits = lastFour(label);
  if (same.length > 0 || !digits) return same;
  const numbered = accounts.filter(
    (account) => account.last4 === digits || namesOf(account).some((name) => lastFour(name) === digits),
  );
  return numbered.filter((account) => !namesOf(account).some((name) => differ(name, label)));
}

const PRODUCTS = [/checking|chequing|current/i, /saving/i, /visa/i, /master ?card/i];

/** Two products of one bank can share their last digits. */
function differ(a: string, b: string): boolean {
  const [first, second] = [a, b].map((label) => PRODUCTS.findIndex((product) => product.test(label)));
  return first !== -1 && second !== -1 && first !== second;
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

export function placeStatement(
  books: Books,
  given: Given,
  args: { account?: string | undefined; account_id?: string | undefined },
): Placed {
  const known = (account: BankAccount) => ({ account, isNew: false, flags: [] });
  const guessed = (account: BankAccount, text: string) => ({
    ...known(account),
    flags: [flag('account-guessed', text, about(account))],
  });
  if (args.account_id) return known(inCurrency(requireBankAccount(books, args.account_id), given.currency));

  const candidates = bankAccounts(books).filter((account) => suits(account, given));
  const label = given.account ?? (args.account && withoutCardNumbers(args.account));
  if (label) {
    const only = knownAccount(books, label, given);
    if (only) return known(only);
    const meant = given.account ? undefined : named(label, candidates, ({ name }) => name);
    return meant
      ? guessed(meant, `"${label}" was taken to mean ${meant.name}.`)
      : opened(books, given, label);
  }

  const [only, another] = candidates;
  if (!only) return opened(books, given, given.kind === 'card' ? 'Card' : 'Bank account');
  if (!another) return guessed(only, `The statement names no account, so it went to ${only.name}.`);
  const names = candidates.map(({ name }) => name);
  const schema = objectOf(
    {
      text: { type: 'string', contentMediaType: 'text/plain' },
      account: { anyOf: [oneOf(names), { type: 'string' }] },
    },
    ['text'],
  );
  return refuse(
    'which-account',
    `The statement names no account. Ask the person whether it is ${names.join(', ')} or a new one, and pass that as account.`,
    {
      field: 'account',
      mend: 'person',
      data: { accounts: names },
      next: [{ tool: 'purch_import_statement', schema }],
    },
  );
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

function opened(books: Books, given: Given, label: string): Placed {
  const others = bankAccounts(books).map(({ name }) => name);
  const base = shortened(label, 100);
  let name = accountNamed(books, base) ? `${base} (${given.currency})` : base;
  for (let number = 2; accountNamed(books, name); number++) name = `${base} (${number})`;
  const kind = given.kind ?? (/\b(credit card|visa|master ?card|amex)\b/i.test(label) ? 'card' : 'bank');
  const owes = kind === 'card' || (kind === 'other' && (given.closing ?? 0) < 0);
  const id = books.insert('account', {
    name,
    type: owes ? 'liability' : 'asset',
    kind,
    currency: given.currency,
    last4: lastFour(label),
  });
  const text = `"${name}" matches no account in these books (${shortened(others.join(', '), 200)}), so it was added as a new one. If it is one of them, merge the two; if it is someone else's, undo.`;
  return {
    account: accountById(books, id) as BankAccount,
    isNew: true,
    flags: others.length > 0 ? [flag('new-account', text, about({ id, name }))] : [],
  };
}
