import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Conversation } from '../../contract/conversation.ts';
import type { NextCall } from '../../contract/meta.ts';
import { selectJson, type Database } from './database.ts';
import { lock, unlock } from './locks.ts';

/** What the host remembers about a conversation between turns, beside its transcript. */
export interface ConversationState {
  /** The context's size in tokens; 0 until the model has been asked. */
  contextSize: number;
  /** The tokens that the runtime last counted, and the characters that they stood for. */
  measured: { tokens: number; characters: number };
  /** The last date that the model was told. */
  toldDate: string | null;
  /** Narrower schemas that servers gave for next calls, by the tool's name before the model. */
  narrowed: Record<string, NextCall>;
  /** The host of a model elsewhere that the person has let see this conversation. */
  sharedWith?: string;
  /** How things stood before the last message: the lengths of the two logs, and what that message used up. */
  beforeLast?: Pick<ConversationState, 'toldDate' | 'narrowed'> & {
    entries: number;
    messages: number;
    changes: string[];
  };
}

const NEW_STATE: ConversationState = {
  contextSize: 0,
  measured: { tokens: 0, characters: 0 },
  toldDate: null,
  narrowed: {},
};

/** What the id of a books' tray of files starts with. */
export const TRAY_PREFIX = 'hostel-tray:';

export const findConversation = (db: Database, id: string): Conversation | undefined =>
  selectJson<Conversation>(db, 'SELECT details FROM conversations WHERE id = ?', id)[0];

export function requireConversation(db: Database, id: string): Conversation {
  const found = findConversation(db, id);
  if (!found) throw new Error(`There is no conversation "${id}".`);
  return found;
}

export function saveConversation(db: Database, details: Conversation): void {
  db.prepare(
    `INSERT INTO conversations (id, details, state) VALUES (?, ?, ?)
     ON CONFLICT DO UPDATE SET details = excluded.details`,
  ).run(details.id, JSON.stringify(details), JSON.stringify(NEW_STATE));
}

const lockFile = (db: Database, id: string) =>
  join(dirname(db.name), 'locks', createHash('sha256').update(id).digest('hex'));

/** Ends the claim on it too. */
export function deleteConversation(db: Database, id: string): void {
  db.prepare('DELETE FROM conversations WHERE id = ?').run(id);
  releaseConversation(db, id);
  rmSync(lockFile(db, id), { force: true });
}

/** Without case or accents, which SQLite can drop only from ASCII. */
const folded = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Passes over a damaged value, which would otherwise cost the whole list. */
export function listConversations(db: Database, search = ''): Conversation[] {
  const all = selectJson<Conversation>(
    db,
    `SELECT details FROM conversations WHERE instr(id, ?) <> 1 AND json_valid(details)
     ORDER BY details ->> 'updatedAt' DESC`,
    TRAY_PREFIX,
  );
  const words = folded(search).split(/\s+/).filter(Boolean);
  if (words.length === 0) return all;
  const texts = db
    .prepare<{ id: string }, string>(
      `SELECT entry ->> 'text' FROM entries
       WHERE conversation = :id AND iif(json_valid(entry), entry ->> 'type', NULL) IN ('message', 'turn')
       UNION ALL SELECT record ->> '$.card.name' FROM attachments WHERE conversation = :id AND json_valid(record)`,
    )
    .pluck();
  return all.filter(({ id, title, space }) => {
    const text = folded([title, space, ...texts.all({ id })].join('\n'));
    return words.every((word) => text.includes(word));
  });
}

export const loadState = (db: Database, id: string): ConversationState => ({
  ...structuredClone(NEW_STATE),
  ...selectJson<ConversationState>(db, 'SELECT state FROM conversations WHERE id = ?', id)[0],
});

export function saveState(db: Database, id: string, state: ConversationState): void {
  db.prepare('UPDATE conversations SET state = ? WHERE id = ?').run(JSON.stringify(state), id);
}

/** Takes the conversation for one turn, unless another process has it. */
export const claimConversation = (db: Database, id: string): boolean => lock(lockFile(db, id));

export const releaseConversation = (db: Database, id: string): void => unlock(lockFile(db, id));
