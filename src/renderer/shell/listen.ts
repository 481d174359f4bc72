// Where everything that comes from the main process enters the stores.
import type { Command } from '../../contract/bridge.ts';
import type { Event } from '../../contract/events.ts';
import { noteCommit } from '../books/commits.ts';
import { ask } from '../bridge/ask.ts';
import { stop } from '../conversation/actions.ts';
import { receive } from '../conversation/threads.ts';
import { watchStatus } from '../models/status.ts';
import { noteFilling } from '../review/filling.ts';
import { noteServersChanged } from '../servers/server-list.ts';
import { focusSearch, noteListChanged } from '../sidebar/conversation-list.ts';
import { conversationOf, go, toggleBooksPane, useNavigation } from './navigation.ts';

const commands: Record<Command, () => void> = {
  'new-conversation': () => go({ kind: 'start' }),
  settings: () => go({ kind: 'settings' }),
  about: () => go({ kind: 'about' }),
  search: focusSearch,
  'toggle-books': toggleBooksPane,
  stop() {
    const id = conversationOf(useNavigation.getState());
    if (id) stop(id);
  },
};

function route(event: Event) {
  if (event.type === 'commit') return noteCommit(event.space);
  if (event.type === 'pull') return;
  if (event.type === 'deleted') return noteListChanged();
  if (event.type === 'filling') return noteFilling(event);
  if (event.type === 'servers' || event.type === 'authorize') return noteServersChanged();
  if (event.type === 'conversation' || event.type === 'turn') noteListChanged();
  receive(event.type === 'conversation' ? event.details.id : event.conversation, event);
}

/** The sidebar shows the reason if the list cannot be read. */
async function reopenLatest() {
  const [latest] = await ask('conversations', {}).catch(() => []);
  if (!useNavigation.getState().page)
    go(latest ? { kind: 'conversation', id: latest.id } : { kind: 'start' });
}

export function listen() {
  window.hostel.onEvent(route);
  window.hostel.onCommand((command) => commands[command]());
  // The person may have edited servers.json meanwhile.
  window.addEventListener('focus', noteServersChanged);
  watchStatus();
  void reopenLatest();
}
