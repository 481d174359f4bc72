import Database from 'better-sqlite3';
import { shownIn } from '../asking/shown.ts';
import { makeWayForOpenings, settleOpenings } from '../ledger/openings.ts';
import { text } from '../registry/fields.ts';
import { refuse } from '../registry/refusal.ts';
import { string } from '../registry/shapes.ts';
import { type Call, defineTool } from '../registry/tool.ts';
import type { Books } from '../store/books.ts';
import { laterWriteOn, revert, writeLeftDangling } from '../store/changes.ts';
import { idOf, requireById } from '../store/ids.ts';
import type { AuditRow } from './audit.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'later-work': undefined;
  }
}

function refuseAsNeeded(books: Books, write: AuditRow, laterId: number): never {
  const later = books.get<AuditRow>('SELECT * FROM audit WHERE id = ?', laterId);
  const which = later ? `: ${idOf('audit', later.id)} (${later.summary}) Undo that first` : '';
  return refuse(
    'later-work',
    `${idOf('audit', write.id)} cannot be undone, because later work depends on it${which}.`,
    { field: 'id' },
  );
}

function reverse(books: Books, write: AuditRow): void {
  const later = laterWriteOn(books, write.id);
  if (later) refuseAsNeeded(books, write, later);
  makeWayForOpenings(books, write.id);
  try {
    revert(books, write.id);
  } catch (error) {
    // A name or number that the write had freed has been taken since.
    if (error instanceof Database.SqliteError && error.code === 'SQLITE_CONSTRAINT_UNIQUE')
      refuseAsNeeded(books, write, 0);
    throw error;
  }
  settleOpenings(books);
  const dangling = writeLeftDangling(books, write.id);
  if (dangling !== undefined) refuseAsNeeded(books, write, dangling);
}

/** "Leave it as it was", said of a change that was only shown, must not take back some earlier write. */
function answersUnsaved(books: Books, { justShown, shown, auditId }: Call, write: AuditRow): boolean {
  const { card, proposal } = shownIn(justShown ? shown : undefined);
  return Boolean(
    (card ?? proposal) && books.get('SELECT 1 FROM audit WHERE id > ? AND id < ?', write.id, auditId),
  );
}

export const undo = defineTool({
  name: 'core_undo',
  title: 'Undo',
  when: 'undo, or take back, the last change',
  module: 'core',
  kind: 'undo',
  description: 'Undo the latest write, or the one with this id from the audit log. Only when asked.',
  input: { id: text.optional() },
  unlisted: { at: text.optional() },
  output: { undone: string, command: string, was: string.nullable(), note: string },
  run(books, args, call) {
    const write = args.id
      ? requireById<AuditRow>(books, 'audit', args.id)
      : (books.get<AuditRow>(
          'SELECT * FROM audit WHERE undo IS NOT NULL AND undone_by IS NULL ORDER BY id DESC',
        ) ?? refuse('already-done', 'There is nothing to undo.'));
    const id = idOf('audit', write.id);
    if (!args.id && answersUnsaved(books, call, write))
      refuse(
        'already-done',
        `That change was only shown, so everything is as it was. To take back the last one that was saved, ask again: ${write.summary}`,
      );
    if ((args.at ?? write.at) !== write.at)
      refuse(
        'not-found',
        `That write is no longer in the books: they were replaced, and ${id} is now another.`,
        { field: 'id' },
      );
    if (write.undone_by)
      refuse('already-done', `${id} was already undone, by ${idOf('audit', write.undone_by)}.`, {
        field: 'id',
      });
    if (!write.undo)
      refuse('wrong-state', `${id} is a refusal, a proposal or an undo, and those cannot be undone.`, {
        field: 'id',
      });
    if (write.undo === 'person' && call.actor !== 'person') {
      refuse(
        'person-only',
        `Undoing ${id} (${write.summary}) is a person's act. It can be undone in the app.`,
      );
    }
    if (write.outdated) {
      refuse(
        'wrong-state',
        `${id} (${write.summary}) was made by an earlier version of the app, and this one cannot undo it. Change it back by hand.`,
        { field: 'id', mend: 'person' },
      );
    }
    reverse(books, write);
    books.update('audit', write.id, { undone_by: call.auditId });
    return {
      result: {
        undone: id,
        command: write.command,
        was: write.summary,
        note: 'Tell the person what was undone.',
      },
      summary: `Undone: ${write.summary}`,
      answer: `Undone: ${write.summary}`,
      subject: id,
    };
  },
});
