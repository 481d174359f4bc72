// Takes a conversation back to where it stood before its last message, if that hides no write.
import { mayHaveWritten, type MessageEntry } from '../../contract/events.ts';
import { loadState, saveState } from './conversations.ts';
import type { Database } from './database.ts';
import { noteChange, takeChanges, waitingChanges } from './hand-changes.ts';
import { openTranscript } from './transcript.ts';

export function markTurnStart(db: Database, id: string): void {
  const count = (log: 'entries' | 'messages') =>
    db.prepare<[string], number>(`SELECT count(*) FROM ${log} WHERE conversation = ?`).pluck().get(id) ?? 0;
  const state = loadState(db, id);
  const { toldDate, narrowed } = state;
  const changes = waitingChanges(db, id);
  const beforeLast = { entries: count('entries'), messages: count('messages'), changes, toldDate, narrowed };
  saveState(db, id, { ...state, beforeLast });
}

interface LastTurn {
  message: MessageEntry;
  /** Absent where the turn has to stay. */
  takeBack?: () => void;
}

export function lastTurn(db: Database, id: string): LastTurn {
  const { entries } = openTranscript(db, id, () => {});
  const message = entries.findLast((entry) => entry.type === 'message');
  if (!message) throw new Error('There is no message to send again.');
  const { beforeLast, ...state } = loadState(db, id);
  if (!beforeLast || beforeLast.entries >= message.id || entries.slice(message.id).some(mayHaveWritten))
    return { message };

  const { messages, changes, toldDate, narrowed } = beforeLast;
  const takeBack = db.transaction(() => {
    db.prepare('DELETE FROM entries WHERE conversation = ? AND id >= ?').run(id, message.id);
    db.prepare('DELETE FROM messages WHERE conversation = ? AND position >= ?').run(id, messages);
    for (const change of [...changes, ...takeChanges(db, id)]) noteChange(db, id, change);
    saveState(db, id, { ...state, toldDate, narrowed });
  });
  return { message, takeBack };
}
