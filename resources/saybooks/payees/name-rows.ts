// Saying whose a row is.
import { isLockedRow, OPEN_POSTING, refuseLocked } from '../ledger/lock.ts';
import { clearable, list, name, text } from '../registry/fields.ts';
import { mapOrRefuse } from '../registry/refusal.ts';
import { int, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import { requireTxn, type Txn, txnById } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { mergeDetails } from './details.ts';
import { forwardName, forwardRules, lockedLeft, renamePayee } from './merge.ts';
import { setAlias } from './naming.ts';
import { customerIdOf, givePayee, payeeById, payeeGiven, payeeNamed, rowsOfPayee } from './payees.ts';

/**
 * Names the row's payee, for it, for future rows and for `others` of its old payee. A row that had none has no
 * others: one check says nothing of the next.
 */
export function nameVendor(books: Books, row: Txn, vendor: string, others: 'all' | 'unreviewed') {
  if (row.payee_id && vendor === row.vendor) return { others: 0, locked: 0 };
  if (isLockedRow(books, row.id)) refuseLocked(books);
  const from = row.payee_id ? payeeById(books, row.payee_id) : undefined;
  const into = payeeNamed(books, vendor);
  if (from?.id === into.id) {
    renamePayee(books, from, vendor);
    return { others: rowsOfPayee(books, from).length - 1, locked: 0 };
  }
  const ids = from ? rowsOfPayee(books, from, others === 'unreviewed') : [];
  const { changed, locked } = givePayee(books, [row.id, ...ids], into.name);
  if (from) (others === 'all' ? forwardRules : forwardName)(books, from.name, into.name);
  // A customer's invoices and payments stay the customer's.
  if (from && others === 'all' && !customerIdOf(books, from)) {
    books.run(`UPDATE posting SET payee_id = ? WHERE payee_id = ? AND ${OPEN_POSTING}`, into.id, from.id);
    mergeDetails(books, from.id, into.id);
  }
  return { others: changed - 1, locked };
}

function nameDescription(books: Books, row: Txn, vendor: string, description: string) {
  if (isLockedRow(books, row.id)) refuseLocked(books);
  setAlias(books, description, vendor);
  const ids = books
    .all<{ id: number }>(
      'SELECT id FROM txn WHERE id = ? OR description = ? COLLATE NOCASE',
      row.id,
      description,
    )
    .map(({ id }) => id);
  const { locked } = givePayee(books, ids, vendor);
  return { others: ids.length - locked - 1, locked };
}

export const setVendor = defineTool({
  name: 'purch_set_vendor',
  title: 'Name a vendor',
  module: 'review',
  kind: 'write',
  description:
    "Name a row's vendor, for all its rows, past and future; a check or a bare deposit is named alone. With alias, only for rows with exactly that description.",
  input: { transaction_id: text, vendor: name, alias: text.optional() },
  unlisted: { reason: text.optional() },
  output: { id: string, vendor: string, rows_aliased: int },
  run(books, { transaction_id, vendor, alias }) {
    const row = requireTxn(books, transaction_id);
    const { others, locked } = alias
      ? nameDescription(books, row, vendor, alias)
      : nameVendor(books, row, vendor, 'all');
    const id = idOf('txn', row.id);
    const now = txnById(books, row.id).vendor;
    return {
      result: { id, vendor: now, rows_aliased: others },
      summary: `${row.vendor} is now ${now}, on ${counted(others + 1, 'row')}.`,
      subject: id,
      flags: lockedLeft(
        locked,
        ' To change only its spelling everywhere, undo this and rename it under Payees.',
      ),
    };
  },
});

export const requireRows = (books: Books, ids: string[]) =>
  mapOrRefuse('Row', 'rows', ids, (id) => requireTxn(books, id));

export const setPayee = defineTool({
  name: 'gl_set_payee',
  title: 'Give rows a payee',
  module: 'gl',
  kind: 'write',
  description:
    'Give just these rows, such as checks or deposits, a payee or customer. A new name makes a payee; an empty one leaves them with none.',
  input: { rows: list(text, 1, 100_000), payee: clearable.max(120, 'must be at most 120 characters') },
  unlisted: { reason: text.optional() },
  output: { payee: string.nullable(), changed: int, locked: int },
  run(books, args) {
    const ids = requireRows(books, args.rows).map(({ id }) => id);
    const payee = args.payee ? payeeGiven(books, args.payee).name : null;
    const { changed, locked } = givePayee(books, ids, payee);
    if (changed === 0 && locked > 0) refuseLocked(books);
    const rows = counted(changed, 'row');
    return {
      result: { payee, changed, locked },
      summary: payee ? `${payee} is now the payee of ${rows}.` : `Took the payee off ${rows}.`,
      flags: lockedLeft(locked),
    };
  },
});
