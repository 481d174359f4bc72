// The payee of a new row: by what the person has said, else by its description.
import { labelOf } from '../coding/labels.ts';
import { once } from '../coding/history.ts';
import { payeeNamer } from '../coding/payee-names.ts';
import type { Txn } from '../review/rows.ts';
import { vendorIn } from '../review/vendors.ts';
import type { Books } from '../store/books.ts';
import { allPayees, payeeNamed } from './payees.ts';

/** From now on, a row with this description, or whose payee would have had this name, is the other's. */
export function setAlias(books: Books, printed: string, name: string): void {
  books.run(
    'INSERT INTO alias (printed, vendor) VALUES (?, ?) ON CONFLICT (printed) DO UPDATE SET vendor = excluded.vendor',
    printed,
    name,
  );
}

/**
 * Returns a function from a description to a row's two columns. It makes the payees that are new.
 * `coming` are the descriptions that it will be given.
 */
export function rowNamer(books: Books, coming: readonly string[] = []) {
  const aliases = books.all<{ printed: string; vendor: string }>('SELECT * FROM alias');
  const given = new Map(aliases.map(({ printed, vendor }) => [printed.toLowerCase(), vendor]));
  const payees = new Map(allPayees(books).map((payee) => [payee.name, payee]));
  const filedUnder = (name: string) =>
    books
      .all<{ description: string }>(
        'SELECT DISTINCT description FROM txn WHERE vendor = ?',
        given.get(name.toLowerCase()) ?? name,
      )
      .map(({ description }) => description);
  // Books of format 2 keyed an alias by `vendorIn`, so those keys count among the names that the books have.
  const known = [...payees.keys(), ...aliases.map(({ printed }) => printed)];
  const payeeIn = payeeNamer(known, { coming, filedUnder });

  const nameFor = (description: string) => {
    const found = payeeIn(description);
    if (given.size === 0) return found;
    return given.get(description.toLowerCase()) ?? (found && (given.get(found.toLowerCase()) ?? found));
  };
  const inUse = once(
    () =>
      new Set(
        books
          .all<{ vendor: string }>('SELECT DISTINCT vendor FROM txn WHERE payee_id IS NULL')
          .map(({ vendor }) => vendor),
      ),
  );
  /** Books keep a label that they already use, since a rule may test it. */
  const labelFor = (description: string, checkNumber?: string | null) => {
    const former = vendorIn(description, checkNumber);
    return inUse(0).has(former) ? former : labelOf(description, checkNumber);
  };
  return (description: string, checkNumber?: string | null): Pick<Txn, 'vendor' | 'payee_id'> => {
    const name = nameFor(description);
    if (name === null) return { vendor: labelFor(description, checkNumber), payee_id: null };
    const payee = payees.get(name) ?? payeeNamed(books, name);
    payees.set(name, payee);
    return { vendor: payee.name, payee_id: payee.id };
  };
}
