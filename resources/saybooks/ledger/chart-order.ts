import type { Books } from '../store/books.ts';
import { type Account, allAccounts } from './accounts.ts';
import { groupOf, SUBTYPES, subtypeOf } from './subtypes.ts';

export const accountLabel = ({ code, name }: Account) => (code ? `${code} ${name}` : name);

const LABELS = new Intl.Collator('en', { numeric: true });
const GROUPS = [...new Set(SUBTYPES.map(groupOf))];
const placeOf = (account: Account) => GROUPS.indexOf(groupOf(subtypeOf(account)));

/** With the accounts above it, from the top. */
export type Placed = Account & { above: Account[] };

/**
 * As an accountant lists them: the balance sheet's first, by kind; within a kind the banks, then by code and name;
 * and each account before those under it.
 */
export function chartOrder(books: Books): Placed[] {
  const sorted = allAccounts(books).sort(
    (a, b) =>
      placeOf(a) - placeOf(b) ||
      Number(!a.kind) - Number(!b.kind) ||
      (a.code || b.code ? 0 : a.contra - b.contra) ||
      LABELS.compare(accountLabel(a), accountLabel(b)),
  );
  const children = Map.groupBy(sorted, ({ parent_id }) => parent_id);
  const under = (above: Account[]): Placed[] =>
    (children.get(above.at(-1)?.id ?? null) ?? []).flatMap((account) => [
      { ...account, above },
      ...under([...above, account]),
    ]);
  return under([]);
}

/** "Vehicle:Fuel", as other programs name an account that has a parent. */
export const pathOf = (account: Placed) => [...account.above, account].map(({ name }) => name).join(':');
