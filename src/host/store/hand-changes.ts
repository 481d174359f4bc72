// What the person changed by hand waits here until it reaches the model with their next message.
import type { Database } from './database.ts';

export function noteChange(db: Database, conversation: string, summary: string): void {
  db.prepare('INSERT INTO hand_changes VALUES (?, ?)').run(conversation, summary);
}

/** For every conversation on these books that has begun. */
export function noteChangeToBooks(db: Database, space: string, summary: string): void {
  db.prepare(
    `INSERT INTO hand_changes SELECT id, ? FROM conversations
     WHERE details ->> 'space' = ? AND details ->> 'title' <> ''`,
  ).run(summary, space);
}

export const waitingChanges = (db: Database, conversation: string): string[] =>
  db
    .prepare<[string], string>('SELECT summary FROM hand_changes WHERE conversation = ? ORDER BY rowid')
    .pluck()
    .all(conversation);

export const takeChanges = (db: Database, conversation: string): string[] =>
  db
    .prepare<[string], { rowid: number; summary: string }>(
      'DELETE FROM hand_changes WHERE conversation = ? RETURNING rowid, summary',
    )
    .all(conversation)
    .sort((a, b) => a.rowid - b.rowid)
    .map(({ summary }) => summary);
