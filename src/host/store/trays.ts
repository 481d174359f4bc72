// Files dropped on a space's books wait in its tray: a conversation that has only attachments and is never listed.
import { findConversation, saveConversation, TRAY_PREFIX } from './conversations.ts';
import type { Database } from './database.ts';

export function openTray(db: Database, space: string): string {
  const id = TRAY_PREFIX + space;
  if (!findConversation(db, id))
    saveConversation(db, {
      id,
      space,
      title: '',
      modules: [],
      servers: [],
      model: '',
      guide: 'off',
      thinking: 'off',
      updatedAt: new Date().toISOString(),
    });
  return id;
}
