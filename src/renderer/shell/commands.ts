// What the window does when a native menu, the Dock or a notification asks.
import type { Command } from '../../contract/bridge.ts';
import { ask } from '../bridge/ask.ts';
import { copyLastAnswer, editLast, retry, stop } from '../conversation/actions.ts';
import { askAbout } from '../conversation/conversation-dialogs.tsx';
import { focusSearch, groupByBooks } from '../sidebar/conversation-list.ts';
import { newConversation } from '../start/new-conversation.ts';
import { conversationOf, go, toggleBooksPane, useNavigation } from './navigation.ts';
import { takeOpenedFiles } from './opened-files.tsx';

/** In the sidebar's order, and round again. */
async function stepConversation(by: 1 | -1) {
  const all = await ask('conversations', {}).catch(() => []);
  const ids = groupByBooks(all, []).flatMap(({ conversations }) => conversations.map(({ id }) => id));
  const shown = ids.findIndex((id) => id === conversationOf(useNavigation.getState()));
  const id = ids.at((shown < 0 ? Math.min(by, 0) : shown + by) % ids.length);
  if (id) go({ kind: 'conversation', id });
}

const COMMANDS: Record<Command, (conversation: string) => unknown> = {
  'new-conversation': newConversation,
  search: focusSearch,
  next: () => stepConversation(1),
  previous: () => stepConversation(-1),
  models: () => go({ kind: 'models' }),
  settings: () => go({ kind: 'settings' }),
  welcome: () => go({ kind: 'welcome' }),
  about: () => go({ kind: 'about' }),
  doctor: () => go({ kind: 'doctor' }),
  'take-files': takeOpenedFiles,
  show: (id) => go({ kind: 'conversation', id }),
  stop,
  'try-again': (id) => retry(id),
  'edit-last': editLast,
  'copy-answer': copyLastAnswer,
  'toggle-books': toggleBooksPane,
  rename: (id) => askAbout(id, 'rename'),
  delete: (id) => askAbout(id, 'delete'),
};

export const obey = (command: Command, conversation = '') => void COMMANDS[command](conversation);
