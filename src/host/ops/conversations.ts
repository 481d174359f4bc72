import { rmSync } from 'node:fs';
import type { Conversation } from '../../contract/conversation.ts';
import type { Services } from '../services.ts';
import {
  claimConversation,
  deleteConversation,
  requireConversation,
  saveConversation,
} from '../store/conversations.ts';
import type { Turns } from '../turn/running-turns.ts';

export function renameConversation({ db, emit }: Services, id: string, title: string): Conversation {
  const details = { ...requireConversation(db, id), title: title.replace(/\s+/g, ' ') };
  saveConversation(db, details);
  emit({ type: 'conversation', details });
  return details;
}

export async function removeConversation({ db, shelf, emit }: Services, turns: Turns, id: string) {
  requireConversation(db, id);
  await turns.end(id);
  if (turns.isRunning(id) || !claimConversation(db, id))
    throw new Error('This conversation is in the middle of a turn elsewhere. Delete it when that has ended.');
  const attachments = shelf.cards(id);
  for (const { id: attachment, sent } of attachments) if (!sent) shelf.detach(id, attachment);
  deleteConversation(db, id);
  for (const attachment of attachments)
    rmSync(shelf.folderOf(attachment.id), { recursive: true, force: true });
  emit({ type: 'deleted', conversation: id });
  return null;
}
