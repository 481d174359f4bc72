// Parting what was taken for one payee.
import { takeApart } from '../coding/descriptor.ts';
import { requireInvoice } from '../invoices/find-invoice.ts';
import { refuseLocked } from '../ledger/lock.ts';
import type { Entry } from '../ledger/postings.ts';
import { list, name, text } from '../registry/fields.ts';
import { mapOrRefuse, refuse } from '../registry/refusal.ts';
import { int, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import { requireTxn, type Txn } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { idOf, requireById } from '../store/ids.ts';
import { setAlias } from './naming.ts';
import { customerIdOf, givePayee, type Payee, payeeGiven, requirePayee } from './payees.ts';

const notTheirs = (id: string, from: Payee) =>
  refuse('invalid', `${id} is not ${from.name}'s.`, { given: id });

/** Future rows follow those that moved, where a name or a description sets them apart from all that stayed. */
function forwardWords(books: Books, moved: Txn[], from: Payee, into: Payee): void {
  const keysOf = ({ description }: Pick<Txn, 'description'>) => {
    const { payee } = takeApart(description);
    return payee === null ? [] : [payee, description];
  };
  const stayed = books.all<Txn>('SELECT DISTINCT description FROM txn WHERE payee_id = ?', from.id);
  const taken = new Set([from.name, ...stayed.flatMap(keysOf)].map((key) => key.toLowerCase()));
  const keys = moved.flatMap((row) => keysOf(row).find((key) => !taken.has(key.toLowerCase())) ?? []);
  for (const key of new Set(keys)) setAlias(books, key, into.name);
}

function moveRows(books: Books, ids: string[], from: Payee, into: Payee): void {
  const rows = mapOrRefuse('Row', 'rows', ids, (id) => {
    const row = requireTxn(books, id);
    return row.payee_id === from.id ? row : notTheirs(id, from);
  });
  const rowIds = rows.map(({ id }) => id);
  if (givePayee(books, rowIds, into.name).locked > 0) refuseLocked(books);
  forwardWords(books, rows, from, into);
}

function moveEntries(books: Books, ids: string[], from: Payee, into: Payee): void {
  mapOrRefuse('Entry', 'entries', ids, (id) => {
    const entry = requireById<Entry>(books, 'entry', id);
    if (entry.kind !== 'manual') refuse('wrong-state', `${id} was not made by hand.`, { given: id });
    const moved = books.run(
      `UPDATE posting SET payee_id = @into WHERE payee_id = @from AND entry_id IN (
         WITH RECURSIVE own (id) AS (SELECT @id UNION SELECT entry.id FROM entry JOIN own ON reverses_id = own.id)
         SELECT id FROM own)`,
      { into: into.id, from: from.id, id: entry.id },
    );
    if (moved === 0) notTheirs(id, from);
  });
}

/** Payments go with the invoices that they paid. An issued invoice keeps the name that was printed on it. */
function moveInvoices(books: Books, ids: string[], from: Payee, into: Payee): void {
  const invoices = mapOrRefuse('Invoice', 'invoices', ids, (id) => {
    const invoice = requireInvoice(books, id);
    return invoice.customer_id === customerIdOf(books, from) ? invoice.id : notTheirs(id, from);
  });
  if (invoices.length === 0) return;
  const paid = books.all<{ id: number; elsewhere: number }>(
    `SELECT payment_id AS id, max(invoice_id NOT IN (SELECT value FROM json_each(@ids))) AS elsewhere
     FROM (SELECT payment_id, invoice_id FROM application GROUP BY 1, 2 HAVING sum(amount) > 0 OR max(return_id))
     GROUP BY payment_id HAVING max(invoice_id IN (SELECT value FROM json_each(@ids)))`,
    { ids: JSON.stringify(invoices) },
  );
  const shared = paid.find(({ elsewhere }) => elsewhere);
  if (shared)
    refuse(
      'wrong-state',
      `${idOf('payment', shared.id)} also paid an invoice that stays with ${from.name}.`,
      {
        field: 'invoices',
      },
    );
  const customer_id =
    customerIdOf(books, into) ?? books.insert('customer', { name: into.name, terms: 'net30' });
  const payments = books.all<{ id: number }>(
    'SELECT id FROM payment WHERE coalesce(gives_back_id, id) IN (SELECT value FROM json_each(?))',
    JSON.stringify(paid.map(({ id }) => id)),
  );
  for (const [table, own] of [
    ['invoice', invoices],
    ['payment', payments.map(({ id }) => id)],
  ] as const) {
    for (const id of own) {
      books.update(table, id, { customer_id });
      books.run(
        'UPDATE posting SET payee_id = ? WHERE payee_id = ? AND entry_id IN (SELECT id FROM entry WHERE subject = ?)',
        into.id,
        from.id,
        idOf(table, id),
      );
    }
  }
}

const ids = list(text, 1, 100_000).optional();

export const splitPayee = defineTool({
  name: 'gl_split_payee',
  title: 'Split a payee',
  module: 'gl',
  kind: 'write',
  personOnly: 'call',
  description:
    "For the person only: give some of a payee's rows, journal entries or invoices to another, new or not. Future rows in the same words follow.",
  input: { payee: text, into: name, rows: ids, entries: ids, invoices: ids },
  output: { id: string, name: string, moved: int },
  run(books, { rows = [], entries = [], invoices = [], ...args }) {
    const moved = rows.length + entries.length + invoices.length;
    if (moved === 0) refuse('missing', 'Give the rows, entries or invoices to move.', { field: 'rows' });
    const [from, into] = [requirePayee(books, args.payee), payeeGiven(books, args.into)];
    if (from.id === into.id) refuse('invalid', `They are ${from.name}'s already.`, { field: 'into' });
    moveRows(books, rows, from, into);
    moveEntries(books, entries, from, into);
    moveInvoices(books, invoices, from, into);
    const id = idOf('payee', into.id);
    return {
      result: { id, name: into.name, moved },
      summary: `Moved ${counted(moved, 'item')} from ${from.name} to ${into.name}.`,
      subject: id,
    };
  },
});
