// What the window does when a native menu, the Dock or a notification asks.
import type { Command } from '../../contract/bridge.ts';
import { takeNextStep } from '../board/steps.ts';
import { ask } from '../bridge/ask.ts';
import { copyLastAnswer, editLast, retry, stop } from '../conversation/actions.ts';
import { askAbout } from '../conversation/conversation-dialogs.tsx';
import { groupConversations } from '../sidebar/conversation-list.ts';
import { newConversation } from '../start/new-conversation.ts';
import {
  conversationOf,
  go,
  openDialog,
  showConversation,
  toggleBeside,
  toggleBooksPane,
  useNavigation,
} from './navigation.ts';
import { takeOpenedFiles } from './opened-files.tsx';

/** In the sidebar's order, and round again. */
async function stepConversation(by: 1 | -1) {
  const all = await ask('conversations', {}).catch(() => []);
  const navigation = useNavigation.getState();
  const listed = groupConversations(all, navigation.client).flatMap(([, conversations]) => conversations);
  const shown = listed.findIndex(({ id }) => id === conversationOf(navigation));
  const next = listed.at((shown < 0 ? Math.min(by, 0) : shown + by) % listed.length);
  if (next) showConversation(next);
}

const COMMANDS: Record<Command, (conversation: string) => unknown> = {
  'new-conversation': newConversation,
  'add-client': () => openDialog('add-client'),
  search: () => openDialog('search'),
  board: () => go({ kind: 'board' }),
  'next-step': takeNextStep,
  'toggle-conversation': toggleBeside,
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
