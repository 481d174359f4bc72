import type { Attachment } from '../../contract/attachment.ts';
import type { Reading, ReadOptions } from '../../statements/statement.ts';
import { selectJson, type Database } from './database.ts';

export interface AttachmentRecord {
  card: Attachment;
  /** What the person has told the reader. A password is never stored. */
  options: Omit<ReadOptions, 'password'>;
  /** The indexes of the scanned statements that the person has vouched for. */
  confirmed: number[];
}

export const listAttachments = (db: Database, conversation: string): AttachmentRecord[] =>
  selectJson(db, 'SELECT record FROM attachments WHERE conversation = ? ORDER BY rowid', conversation);

export const loadAttachment = (
  db: Database,
  conversation: string,
  id: string,
): AttachmentRecord | undefined =>
  selectJson<AttachmentRecord>(
    db,
    'SELECT record FROM attachments WHERE id = ? AND conversation = ?',
    id,
    conversation,
  )[0];

export const attachmentNames = (db: Database, conversation: string): string[] =>
  db
    .prepare<[string], string>(`SELECT record ->> '$.card.name' FROM attachments WHERE conversation = ?`)
    .pluck()
    .all(conversation);

export const loadReading = (db: Database, id: string): Reading | undefined =>
  selectJson<Reading>(db, 'SELECT reading FROM attachments WHERE id = ? AND reading IS NOT NULL', id)[0];

/** Without `reading`, the stored one stays. */
export function saveAttachment(
  db: Database,
  conversation: string,
  record: AttachmentRecord,
  reading?: Reading,
): void {
  db.prepare(
    `INSERT INTO attachments VALUES (?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET record = excluded.record, reading = coalesce(excluded.reading, reading)`,
  ).run(record.card.id, conversation, JSON.stringify(record), reading ? JSON.stringify(reading) : null);
}

export function deleteAttachment(db: Database, id: string): void {
  db.prepare('DELETE FROM attachments WHERE id = ?').run(id);
}

export function rememberAnswers(
  db: Database,
  space: string,
  account: string,
  answers: Record<string, string>,
): void {
  const put = db.prepare('INSERT OR REPLACE INTO answers VALUES (?, ?, ?, ?)');
  for (const [question, answer] of Object.entries(answers)) put.run(space, account, question, answer);
}

export const recallAnswers = (db: Database, space: string, account: string): Record<string, string> =>
  selectJson<Record<string, string>>(
    db,
    'SELECT json_group_object(question, answer) FROM answers WHERE space = ? AND account = ?',
    space,
    account,
  )[0] ?? {};
