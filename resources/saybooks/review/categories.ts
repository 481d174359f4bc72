import { type Account, allAccounts, type Role, takesStatements } from '../ledger/accounts.ts';
import { spelledOtherwise } from '../ledger/spelling.ts';
import { folded, named, refuseUnknown } from '../registry/names.ts';
import type { Books } from '../store/books.ts';
import { numberIn } from '../store/ids.ts';

/** What a row can be coded to: an account, or a transfer to one `elsewhere` that these books do not have yet. */
export interface Category {
  name: string;
  account: Account;
  elsewhere: string | null;
}

export const NOT_SURE = 'Not sure';

/** Accounts that code keeps. A row may be coded to one by name, but they are not offered. */
const KEPT_BY_CODE: (Role | null)[] = [
  'uncategorised',
  'opening',
  'receivable',
  'undeposited',
  'prepaid',
  'asked',
  'bills',
];
const USUAL_ELSEWHERE = ['Checking', 'Savings', 'Credit card'];
const OWN_ACCOUNT =
  /\b(checking|chequing|savings|current account|bank account|credit card|visa|mastercard)( account| card)?( \d+)?$/;

export type Categories = ReturnType<typeof categoriesOf>;

export function categoriesOf(books: Books) {
  const accounts = allAccounts(books);
  const all = accounts.map((account): Category => ({ name: account.name, account, elsewhere: null }));
  const byId = new Map(all.map((category) => [category.account.id, category]));
  const forRole = (role: Role) => all.find(({ account }) => account.role === role) as Category;
  const away = (name: string): Category => ({ name, account: forRole('transit').account, elsewhere: name });
  const absent = USUAL_ELSEWHERE.filter(
    (usual) =>
      !accounts.some((account) => takesStatements(account) && folded(account.name).includes(folded(usual))),
  );
  const offered = [...all.filter(({ account }) => !KEPT_BY_CODE.includes(account.role)), ...absent.map(away)];

  function find(typed: string): Category | undefined {
    const plain = folded(typed);
    const exact =
      all.find(({ name }) => folded(name) === plain) ??
      spelledOtherwise(typed, all) ??
      byId.get(numberIn('account', typed) ?? 0);
    if (exact) return exact;
    if (/^(not sure|unsure|unknown|ask)$/.test(plain)) return forRole('ask');
    if (/^(transfers?|(credit )?card payment)$/.test(plain)) return forRole('transit');
    if (/^(uncategori[sz]ed|unreviewed)$/.test(plain)) return forRole('uncategorised');
    const other = typed.replace(/^transfer (to|from) (my |the )?/i, '');
    return (
      named(other, offered, ({ name }) => name) ??
      (OWN_ACCOUNT.test(plain) && !fitsSeveral(other) ? away(other) : undefined)
    );
  }
  const fitsSeveral = (typed: string) =>
    all.filter(({ name }) => folded(name).includes(folded(typed))).length > 1;

  return {
    offered,
    forRole,
    away,
    find,
    /** A category as a row, a vendor or a proposal stores it. */
    stored: (id: number | null, elsewhere: string | null = null) =>
      elsewhere ? away(elsewhere) : byId.get(id ?? 0),
    /** The way the money went settles a name such as "Interest", which fits both an income and an expense. */
    require: (typed: string, amount = 0) =>
      find(typed) ??
      named(
        typed,
        offered.filter(({ account }) => amount !== 0 && account.type !== (amount < 0 ? 'income' : 'expense')),
        ({ name }) => name,
      ) ??
      refuseUnknown(
        'Category',
        typed,
        offered.map(({ name }) => name),
        `Use one from the chart, or "${NOT_SURE}"; only the person can add one.`,
      ),
  };
}

/** Money that moves between the person's own bank and card accounts. */
export const isTransfer = ({ account }: Category) => takesStatements(account) || account.role === 'transit';
