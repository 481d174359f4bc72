import type { Database } from './database.ts';

export const loadDraft = (db: Database, conversation: string): string =>
  db.prepare<[string], string>('SELECT text FROM drafts WHERE conversation = ?').pluck().get(conversation) ??
  '';

export function saveDraft(db: Database, conversation: string, text: string): void {
  db.prepare('INSERT OR REPLACE INTO drafts VALUES (?, ?)').run(conversation, text);
}
