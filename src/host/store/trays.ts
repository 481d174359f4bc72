// Files dropped on a space's books wait in its tray: a conversation that has only attachments and is never listed.
import { findConversation, saveConversation, TRAY_PREFIX } from './conversations.ts';
import type { Database } from './database.ts';

export const spaceOfTray = (tray: string): string | null => tray.slice(TRAY_PREFIX.length) || null;

/** With no space, the tray for files of any client. */
export function openTray(db: Database, space: string | null): string {
  const id = TRAY_PREFIX + (space ?? '');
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

/** How many files wait for the person in each client's tray. */
export const waitingInTrays = (db: Database): Map<string | null, number> =>
  new Map(
    db
      .prepare<[string], { conversation: string; files: number }>(
        `SELECT conversation, count(*) AS files FROM attachments
         WHERE instr(conversation, ?) = 1 AND id NOT IN (SELECT id FROM intake WHERE stage <> 'waiting')
         GROUP BY conversation`,
      )
      .all(TRAY_PREFIX)
      .map(({ conversation, files }) => [spaceOfTray(conversation), files]),
  );
