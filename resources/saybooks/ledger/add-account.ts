// What makes an account fit the chart: a free name and code, a kind of its type, and a parent beside it.
import { refuse } from '../registry/refusal.ts';
import type { Books } from '../store/books.ts';
import { relyOn } from '../store/changes.ts';
import { type Account, accountById, accountNamed, refuseTakenName } from './accounts.ts';
import { groupOf, kindNamed, subtypeOf, titleOf, typeOf } from './subtypes.ts';

export const DEEPEST = 5;
const BILLS = 'Other bills paid';

export type Details = { [Column in Exclude<keyof Account, 'id'>]?: Account[Column] | undefined };

export function ancestorsOf(books: Books, { parent_id }: Account): Account[] {
  const parent = parent_id ? accountById(books, parent_id) : undefined;
  return parent ? [...ancestorsOf(books, parent), parent] : [];
}

export const childrenOf = (books: Books, { id }: Account) =>
  books.all<Account>('SELECT * FROM account WHERE parent_id = ?', id);

const heightOf = (books: Books, account: Account): number =>
  1 + Math.max(0, ...childrenOf(books, account).map((child) => heightOf(books, child)));

function refuseTakenCode(books: Books, code: string | null | undefined, own?: Account): void {
  const taken = code && books.get<Account>('SELECT * FROM account WHERE code = ? COLLATE NOCASE', code);
  if (taken && taken.id !== own?.id)
    refuse('taken', `${taken.name} already has the code ${taken.code}.`, { field: 'code' });
}

function refuseApart(parent: Account, child: Account): void {
  const [above, below] = [parent, child].map((account) => groupOf(subtypeOf(account)).toLowerCase());
  if (above !== below)
    refuse(
      'wrong-account',
      `${child.name} is among ${below} and ${parent.name} among ${above}, so one cannot stand under the other.`,
      {
        field: 'parent',
      },
    );
}

/** The cash basis needs somewhere to put the payment of a bill that the books never saw. */
function provideForBills(books: Books): void {
  if (books.get("SELECT 1 FROM account WHERE role = 'bills'")) return;
  let name = BILLS;
  for (let count = 2; accountNamed(books, name); count++) name = `${BILLS} (${count})`;
  const about = 'on the cash basis, payments of bills that the books do not itemise';
  books.insert('account', { name, type: 'expense', about, role: 'bills' });
}

function settled(books: Books, id: number): Account {
  const account = accountById(books, id);
  const subtype = subtypeOf(account);
  if (typeOf(subtype) !== account.type)
    refuse(
      'invalid',
      `${account.name} is ${account.type}, and ${titleOf(subtype).toLowerCase()} is a kind of ${typeOf(subtype)}.`,
      {
        field: 'subtype',
      },
    );
  const above = ancestorsOf(books, account);
  if (above.length + heightOf(books, account) > DEEPEST)
    refuse('too-large', `Accounts go at most ${DEEPEST} levels deep.`, { field: 'parent' });
  if (above[0]) refuseApart(above.at(-1)!, account);
  for (const child of childrenOf(books, account)) refuseApart(account, child);
  // Undoing a change above it could otherwise close a circle.
  for (const ancestor of above) relyOn(books, 'account', ancestor.id);
  if (subtype === 'payable' || subtype === 'accrual') provideForBills(books);
  return account;
}

/** With no kind given, it takes that of a standard name such as "Accounts payable", or else its parent's. */
export function addAccount(books: Books, details: Details & Pick<Account, 'name' | 'type'>): Account {
  refuseTakenName(books, details.name);
  refuseTakenCode(books, details.code);
  const parent = details.parent_id ? accountById(books, details.parent_id) : undefined;
  const inherited =
    parent?.type === details.type && !parent.kind ? { subtype: parent.subtype, contra: 0 } : undefined;
  const usual = details.kind ? undefined : (kindNamed(details.name, details.type) ?? inherited);
  const kind = { subtype: details.subtype ?? usual?.subtype, contra: details.contra ?? usual?.contra };
  return settled(books, books.insert('account', { ...details, ...kind }));
}

export function changeAccount(books: Books, account: Account, patch: Details): Account {
  if (patch.name) refuseTakenName(books, patch.name, account);
  refuseTakenCode(books, patch.code, account);
  const parent = patch.parent_id ? accountById(books, patch.parent_id) : undefined;
  if (parent && [...ancestorsOf(books, parent), parent].some(({ id }) => id === account.id))
    refuse('invalid', `${account.name} cannot stand under itself.`, { field: 'parent' });
  const subtype = patch.subtype === subtypeOf(account) ? undefined : patch.subtype;
  books.update('account', account.id, { ...patch, subtype });
  return settled(books, account.id);
}
