// What a few typed characters find, for the window's search.
import { text } from '../registry/fields.ts';
import { int, objects, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import { containing } from '../spending/transactions.ts';
import { idOf } from '../store/ids.ts';

const MOST = 5;

/** The digits of "$1,240.50", or of "1240" with its cents. The last mark before one or two digits is the point. */
function centsIn(typed: string): number | null {
  const [, whole, cents = ''] = /^[-−]?\p{Sc}?\s?(\d[\d.,]*?)(?:[.,](\d\d?))?$/u.exec(typed) ?? [];
  return whole ? Number(whole.replace(/\D/g, '') + cents.padEnd(2, '0')) : null;
}

const AMOUNT = { id: string, date: string.nullable(), words: string, amount: int, currency: string };

export const find = defineTool({
  name: 'gl_find',
  title: 'Find a payee or an amount',
  module: 'gl',
  kind: 'read',
  personOnly: 'call',
  description: `For the person only: the first ${MOST} payees whose name holds q, and the latest ${MOST} rows, invoices and entries of that amount or with those words.`,
  input: { q: text },
  output: {
    payees: objects({ id: string, name: string, rows: int }),
    rows: objects(AMOUNT),
    invoices: objects(AMOUNT),
    entries: objects(AMOUNT),
  },
  run(books, { q }) {
    const payees = books.all<{ id: number; name: string; rows: number }>(
      `SELECT id, name, (SELECT count(*) FROM txn WHERE payee_id = payee.id) AS rows FROM payee
       WHERE name LIKE ? ESCAPE '\\' ORDER BY rows DESC, name LIMIT ${MOST}`,
      containing(q),
    );
    const values = { pattern: containing(q), cents: centsIn(q) };
    const latestOf = (table: 'txn' | 'invoice' | 'entry', sql: string) =>
      books
        .all<{ id: number; date: string | null; words: string; amount: number; currency: string }>(
          `SELECT * FROM (${sql}) WHERE abs(amount) = @cents OR words LIKE @pattern ESCAPE '\\'
           ORDER BY abs(amount) IS @cents DESC, date DESC LIMIT ${MOST}`,
          values,
        )
        .map((one) => ({ ...one, id: idOf(table, one.id) }));
    const result = {
      payees: payees.map((payee) => ({ ...payee, id: idOf('payee', payee.id) })),
      // A payee that was found stands for its rows.
      rows: latestOf(
        'txn',
        `SELECT id, date, description AS words, amount, currency FROM txn
         WHERE abs(amount) = @cents OR coalesce(payee_id, 0) NOT IN (${payees.map(({ id }) => id).join()})`,
      ),
      invoices: latestOf(
        'invoice',
        `SELECT invoice.id, issued_on AS date, coalesce(number, 'Draft') || ' to ' || customer.name AS words,
           subtotal + tax_total AS amount, invoice.currency FROM invoice JOIN customer ON customer.id = customer_id`,
      ),
      entries: latestOf(
        'entry',
        `SELECT entry.id, entry.date, memo AS words, sum(max(amount, 0)) AS amount, posting.currency
         FROM entry JOIN posting ON entry_id = entry.id WHERE kind = 'manual' GROUP BY entry.id`,
      ),
    };
    return { result, summary: `Found ${counted(Object.values(result).flat().length, 'thing')}.` };
  },
});
