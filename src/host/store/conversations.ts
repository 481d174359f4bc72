import type { Conversation } from '../../contract/conversation.ts';
import type { NextCall } from '../../contract/meta.ts';
import { selectJson, type Database } from './database.ts';

/** What the host remembers about a conversation between turns, beside its transcript. */
export interface ConversationState {
  /** The context's size in tokens; 0 until the model has been asked. */
  contextSize: number;
  /** The tokens that the runtime last counted, and the characters that they stood for. */
  measured: { tokens: number; characters: number };
  /** The model slipped, and `auto` guides it from then on. */
  slipped: boolean;
  /** The last date that the model was told. */
  toldDate: string | null;
  /** Narrower schemas that servers gave for next calls, by the tool's name before the model. */
  narrowed: Record<string, NextCall>;
  /** The host of a model elsewhere that the person has let see this conversation. */
  sharedWith?: string;
}

const NEW_STATE: ConversationState = {
  contextSize: 0,
  measured: { tokens: 0, characters: 0 },
  slipped: false,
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

export const listConversations = (db: Database, search = ''): Conversation[] =>
  selectJson<Conversation>(
    db,
    `SELECT details FROM conversations
     WHERE instr(id, :tray) <> 1 AND (:search = '' OR instr(lower(details ->> 'title'), lower(:search)) OR EXISTS (
       SELECT 1 FROM entries WHERE conversation = conversations.id
       AND entry ->> 'type' IN ('message', 'turn') AND instr(lower(entry ->> 'text'), lower(:search))))
     ORDER BY details ->> 'updatedAt' DESC`,
    { search: search.trim(), tray: TRAY_PREFIX },
  );

export const loadState = (db: Database, id: string): ConversationState => ({
  ...structuredClone(NEW_STATE),
  ...selectJson<ConversationState>(db, 'SELECT state FROM conversations WHERE id = ?', id)[0],
});

export function saveState(db: Database, id: string, state: ConversationState): void {
  db.prepare('UPDATE conversations SET state = ? WHERE id = ?').run(JSON.stringify(state), id);
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Takes the conversation for one turn, unless another living process has it. */
export function claimConversation(db: Database, id: string): boolean {
  const claim = () => {
    const holder = db
      .prepare<[string], number | null>('SELECT running_pid FROM conversations WHERE id = ?')
      .pluck()
      .get(id);
    if (holder && holder !== process.pid && isAlive(holder)) return false;
    db.prepare('UPDATE conversations SET running_pid = ? WHERE id = ?').run(process.pid, id);
    return true;
  };
  return db.transaction(claim).immediate();
}

export function releaseConversation(db: Database, id: string): void {
  db.prepare('UPDATE conversations SET running_pid = NULL WHERE id = ?').run(id);
}
