// Triggers note what each write did to each table row, so that no tool has to say how it is undone.
import { PAYEE_IN_USE } from '../payees/in-use.ts';
import type { Books, Value } from './books.ts';

/** The log itself, and proposals and cards, which are not part of the record. */
const UNTRACKED = ['audit', 'card', 'change', 'proposal', 'proposal_line', 'sqlite_sequence'];

interface Change {
  op: 'insert' | 'update' | 'delete';
  subject: string;
  row_id: number;
  before: string | null;
}

export function trackChanges(books: Books): void {
  books.db.exec('CREATE TEMP TABLE recording (audit_id INTEGER NOT NULL)');
  for (const { name } of books.all<{ name: string }>("SELECT name FROM sqlite_schema WHERE type = 'table'")) {
    if (UNTRACKED.includes(name)) continue;
    const columns = books.all<{ name: string }>('SELECT name FROM pragma_table_info(?)', name);
    const before = `json_object(${columns.map((column) => `'${column.name}', old.${column.name}`).join()})`;
    for (const op of ['insert', 'update', 'delete']) {
      books.db.exec(`
        CREATE TEMP TRIGGER track_${name}_${op} AFTER ${op} ON ${name} BEGIN
          INSERT INTO change (audit_id, op, subject, row_id, before)
          SELECT audit_id, '${op}', '${name}', ${op === 'insert' ? 'new.id, NULL' : `old.id, ${before}`} FROM recording;
        END`);
    }
  }
}

/** Runs `write` and files its changes under an audit row. Call it inside a transaction. */
export function recording<T>(books: Books, auditId: number, write: () => T): T {
  books.run('INSERT INTO recording VALUES (?)', auditId);
  const outcome = write();
  books.run('DELETE FROM recording');
  return outcome;
}

const mark = (op: 'claim' | 'rely') => (books: Books, subject: string, id: number) => {
  books.run(
    'INSERT INTO change (audit_id, op, subject, row_id) SELECT audit_id, ?, ?, ? FROM recording',
    op,
    subject,
    id,
  );
};

/** Counts as a change to something that is no single table row, such as what is open on an invoice. */
export const claim = mark('claim');

/** Says that this write is only right while earlier changes to the subject stand. */
export const relyOn = mark('rely');

/** The latest standing write that changed, or relied on, something that this one changed. */
export function laterWriteOn(books: Books, auditId: number): number {
  return books.number(
    `SELECT max(later.audit_id) FROM change later JOIN audit ON audit.id = later.audit_id
     WHERE later.audit_id > @auditId AND audit.undone_by IS NULL AND (later.subject, later.row_id) IN
       (SELECT subject, row_id FROM change WHERE audit_id = @auditId AND op <> 'rely')`,
    { auditId },
  );
}

/** Puts every row back as it was. Foreign keys are checked afterwards, by `writeLeftDangling`. */
export function revert(books: Books, auditId: number): void {
  books.db.pragma('defer_foreign_keys = ON');
  const changes = books.all<Change>(
    "SELECT * FROM change WHERE audit_id = ? AND op NOT IN ('claim', 'rely') ORDER BY id DESC",
    auditId,
  );
  for (const { op, subject, row_id, before } of changes) {
    const { id: _id, ...columns } = JSON.parse(before ?? '{}') as Record<string, Value>;
    // A payee is made by whichever write first names it, and stays while others do.
    const unused = subject === 'payee' ? `AND NOT ${PAYEE_IN_USE}` : '';
    if (op === 'insert') books.run(`DELETE FROM ${subject} WHERE id = ? ${unused}`, row_id);
    else if (op === 'update') books.update(subject, row_id, columns);
    else books.insert(subject, { id: row_id, ...columns });
  }
}

/** After a revert: the write whose rows now refer to something that is gone, if any do. */
export function writeLeftDangling(books: Books, revertedId: number): number | undefined {
  const dangling = books.get<{ table: string; rowid: number }>('SELECT * FROM pragma_foreign_key_check');
  if (!dangling) return undefined;
  return books.number(
    'SELECT max(audit_id) FROM change WHERE audit_id > ? AND subject = ? AND row_id = ?',
    revertedId,
    dangling.table,
    dangling.rowid,
  );
}
