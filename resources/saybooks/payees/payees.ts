// Whom money went to or came from. A customer is the payee of the same name.
import { labelOf } from '../coding/labels.ts';
import { isLockedRow } from '../ledger/lock.ts';
import { named, refuseUnknown } from '../registry/names.ts';
import { txnById } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { findById } from '../store/ids.ts';
import { PAYEE_IN_USE } from './in-use.ts';

export interface Payee {
  id: number;
  name: string;
}

/** SQL, for a `txn`. Money between the person's own accounts, or set aside, needs none. */
export const LACKS_PAYEE = `payee_id IS NULL AND status <> 'ignored'
  AND coalesce(category_id, 0) NOT IN (SELECT id FROM account WHERE kind IS NOT NULL OR role = 'transit')`;

export const allPayees = (books: Books) =>
  books.all<Payee>(`SELECT * FROM payee WHERE ${PAYEE_IN_USE} ORDER BY name`);

export const payeeById = (books: Books, id: number) =>
  books.get<Payee>('SELECT * FROM payee WHERE id = ?', id) as Payee;

export const findPayee = (books: Books, name: string) =>
  books.get<Payee>('SELECT * FROM payee WHERE name = ?', name);

/** The payee of that very name, made if there is none. */
export const payeeNamed = (books: Books, name: string): Payee =>
  findPayee(books, name) ?? { id: books.insert('payee', { name }), name };

/** The payee with that id, else the one of that very name, made if there is none. */
export const payeeGiven = (books: Books, typed: string) =>
  /^PAY-\d+$/i.test(typed) ? requirePayee(books, typed) : payeeNamed(books, typed);

/** A payee by its id or its name. */
export function requirePayee(books: Books, typed: string): Payee {
  const exact = findPayee(books, typed) ?? findById<Payee>(books, 'payee', typed);
  if (exact) return exact;
  const all = allPayees(books);
  return (
    named(typed, all, ({ name }) => name) ??
    refuseUnknown(
      'Payee',
      typed,
      all.map(({ name }) => name),
    )
  );
}

export const payeeOfCustomer = (books: Books, customerId: number) =>
  payeeNamed(books, books.get<{ name: string }>('SELECT name FROM customer WHERE id = ?', customerId)!.name);

export const customerIdOf = (books: Books, { name }: Payee) =>
  books.get<{ id: number }>('SELECT id FROM customer WHERE name = ?', name)?.id;

export const rowsOfPayee = (books: Books, { id }: Payee, onlyUnreviewed = false) =>
  books
    .all<{ id: number }>(
      `SELECT id FROM txn WHERE payee_id = ? ${onlyUnreviewed ? "AND +status = 'unreviewed'" : ''}`,
      id,
    )
    .map((row) => row.id);

/** Gives just these rows a payee, or none. Rows in a locked period keep theirs, and are counted. */
export function givePayee(books: Books, rowIds: number[], name: string | null) {
  const payee = name === null ? undefined : payeeNamed(books, name);
  const differing = [...new Set(rowIds)]
    .map((id) => txnById(books, id))
    .filter(({ payee_id }) => payee_id !== (payee?.id ?? null));
  const open = differing.filter(({ id }) => !isLockedRow(books, id));
  for (const { id, description, check_number } of open) {
    books.update('txn', id, {
      payee_id: payee?.id ?? null,
      vendor: payee?.name ?? labelOf(description, check_number),
    });
  }
  // A name that is given to a row again is a party of its own again.
  if (payee && open.length > 0)
    books.run('UPDATE payee SET merged_into = NULL WHERE id = ? AND merged_into IS NOT NULL', payee.id);
  return { changed: open.length, locked: differing.length - open.length };
}

/** A row's `vendor` repeats its payee's name, so that lists need no join. These keep it so, through undo too. */
export function repeatPayeeNames(books: Books): void {
  books.db.exec(`
    CREATE TEMP TRIGGER payee_renamed AFTER UPDATE OF name ON payee
    BEGIN UPDATE txn SET vendor = new.name WHERE payee_id = new.id; END;
    CREATE TEMP TRIGGER payee_given AFTER UPDATE OF payee_id, vendor ON txn
    WHEN new.vendor <> (SELECT name FROM payee WHERE id = new.payee_id) COLLATE BINARY
    BEGIN UPDATE txn SET vendor = (SELECT name FROM payee WHERE id = new.payee_id) WHERE id = new.id; END`);
}
