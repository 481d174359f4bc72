// Renaming a payee, and making two of them one.
import { OPEN_POSTING, refuseLocked } from '../ledger/lock.ts';
import { refuse } from '../registry/refusal.ts';
import { flag } from '../registry/remark.ts';
import { counted } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { mergeDetails } from './details.ts';
import { PAYEE_IN_USE } from './in-use.ts';
import { setAlias } from './naming.ts';
import { customerIdOf, findPayee, givePayee, type Payee, rowsOfPayee } from './payees.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'locked-left': { count: number };
  }
}

export const lockedLeft = (count: number, advice = '') =>
  count === 0
    ? []
    : [
        flag('locked-left', `Left as it was in the locked period: ${counted(count, 'row')}.${advice}`, {
          data: { count },
        }),
      ];

/** Future rows, and what is remembered of the one name, go to the other. What it remembers itself stands. */
export function forwardName(books: Books, from: string, to: string): void {
  setAlias(books, from, to);
  books.run('UPDATE OR IGNORE vendor SET name = ? WHERE name = ?', to, from);
}

export function forwardRules(books: Books, from: string, to: string): void {
  forwardName(books, from, to);
  for (const table of ['alias', 'rule', 'subscription'])
    books.run(`UPDATE ${table} SET vendor = ? WHERE vendor = ? COLLATE NOCASE`, to, from);
}

const dropIfUnused = (books: Books, { id }: Payee) =>
  books.run(`DELETE FROM payee WHERE id = ? AND NOT ${PAYEE_IN_USE}`, id);

/** Only its spelling changes, so this reaches locked periods too, as an account's name does. */
export function renamePayee(books: Books, payee: Payee, name: string): void {
  const other = findPayee(books, name);
  if (other && other.id !== payee.id && !dropIfUnused(books, other))
    refuse(
      'taken',
      `There is already a payee named ${other.name} (${idOf('payee', other.id)}). Merge the two.`,
      {
        given: name,
      },
    );
  books.run('UPDATE customer SET name = ? WHERE name = ?', name, payee.name);
  books.update('payee', payee.id, { name });
  forwardRules(books, payee.name, name);
}

function mergeCustomers(books: Books, from: Payee, into: Payee): void {
  const [fromId, intoId] = [customerIdOf(books, from), customerIdOf(books, into)];
  if (!fromId) return;
  // A locked period's aging would show the debt under the other name.
  if (books.get(`SELECT 1 FROM posting WHERE payee_id = ? AND NOT ${OPEN_POSTING}`, from.id))
    refuseLocked(books);
  if (!intoId) return books.update('customer', fromId, { name: into.name });
  for (const table of ['invoice', 'payment'])
    books.run(`UPDATE ${table} SET customer_id = ? WHERE customer_id = ?`, intoId, fromId);
  for (const column of ['email', 'address', 'tax_id']) {
    books.run(
      `UPDATE customer SET ${column} = (SELECT ${column} FROM customer WHERE id = ?) WHERE id = ? AND ${column} IS NULL`,
      fromId,
      intoId,
    );
  }
  books.run('DELETE FROM customer WHERE id = ?', fromId);
}

/** Rows, journal lines, invoices, rules and details go to the other payee. What is locked stays, and is counted. */
export function mergePayees(books: Books, from: Payee, into: Payee) {
  mergeCustomers(books, from, into);
  const rows = givePayee(books, rowsOfPayee(books, from), into.name);
  const lines = books.run(
    `UPDATE posting SET payee_id = ? WHERE payee_id = ? AND ${OPEN_POSTING}`,
    into.id,
    from.id,
  );
  forwardRules(books, from.name, into.name);
  const flags = mergeDetails(books, from.id, into.id);
  dropIfUnused(books, from);
  const entriesLeft = books.number(
    'SELECT count(DISTINCT entry_id) FROM posting WHERE payee_id = ?',
    from.id,
  );
  return { rows: rows.changed, lines, locked: rows.locked + entriesLeft, flags };
}

/** After a customer was renamed. Rows that went by the new name already are the same party's. */
export function followCustomer(books: Books, was: string, now: string): void {
  const [payee, other] = [findPayee(books, was), findPayee(books, now)];
  if (!payee) return;
  if (other && other.id !== payee.id) mergePayees(books, payee, other);
  else renamePayee(books, payee, now);
}
