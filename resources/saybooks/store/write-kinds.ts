// What kinds of write a call made. They are read from the change log, so they hold for every tool, whatever it is named.
import type { Books } from './books.ts';

export type WriteKind = 'import' | 'categorise' | 'issue' | 'remove';

const was = (column: string) => `(change.before ->> '${column}')`;
const now = (table: string, condition: string) =>
  `(subject = '${table}' AND EXISTS (SELECT 1 FROM ${table} WHERE id = change.row_id AND ${condition}))`;
const ended = (table: string, column: string) =>
  now(table, `${column} IS NOT NULL AND ${was(column)} IS NULL`);

/** Any one of a kind's changes shows it. A category counts as its rows do, and so does a rule that will code them. */
const SIGNS: Record<WriteKind, string[]> = {
  import: [
    "op = 'insert' AND subject IN ('statement', 'txn', 'document', 'move', 'receipt', 'client_answer')",
  ],
  categorise: [
    `op = 'update' AND ${now('txn', `revision > ${was('revision')} AND (status <> 'unreviewed' OR ${was('status')} <> 'unreviewed')`)}`,
    "op = 'insert' AND subject = 'rule'",
    now('account', 'kind IS NULL'),
  ],
  issue: [
    `op = 'update' AND ${now('invoice', `number IS NOT NULL AND ${was('number')} IS NULL`)}`,
    "op = 'insert' AND subject = 'credit'",
    `op = 'insert' AND ${now('payment', "kind = 'refund'")}`,
  ],
  remove: [
    "op = 'delete' AND subject IN ('txn', 'account', 'balance', 'vendor', 'period_close')",
    `op = 'insert' AND ${now('application', 'takes_back_id IS NOT NULL')}`,
    `op = 'update' AND (${[ended('rule', 'ended'), ended('subscription', 'ended_on'), ended('payment', 'void_reason')].join(' OR ')})`,
  ],
};

/** `removes`: the tool is declared to destroy or undo, which it may do by adding a reversal. */
export function kindsWritten(books: Books, auditId: number, removes: boolean): WriteKind[] {
  return (Object.keys(SIGNS) as WriteKind[]).filter(
    (kind) =>
      (kind === 'remove' && removes) ||
      books.get(
        `SELECT 1 FROM change WHERE audit_id = ? AND op NOT IN ('claim', 'rely') AND (${SIGNS[kind].join(' OR ')})`,
        auditId,
      ),
  );
}
