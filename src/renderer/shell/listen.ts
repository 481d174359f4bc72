// Where everything that comes from the main process enters the stores.
import type { Event } from '../../contract/events.ts';
import { refreshClients, useClients } from '../board/clients.ts';
import { noteCommit } from '../books/commits.ts';
import { ask } from '../bridge/ask.ts';
import { catchUp } from '../conversation/actions.ts';
import { keepDrafts } from '../conversation/state/drafts.ts';
import { forgetThread, receive, updateThread } from '../conversation/threads.ts';
import { noteIntakeChanged } from '../intake/intake.ts';
import { noteChecks } from '../doctor/checkup.ts';
import { notePull } from '../models/downloads.ts';
import { preferredModel, refreshStatus, useStatus, watchStatus } from '../models/status.ts';
import { noteFilling } from '../review/filling.ts';
import { noteServersChanged } from '../servers/server-list.ts';
import { noteListChanged } from '../sidebar/conversation-list.ts';
import { obey } from './commands.ts';
import { conversationOf, forgetTalk, go, type Page, useNavigation } from './navigation.ts';
import { deliverFiles, takeOpenedFiles } from './opened-files.tsx';

const isShown = (conversation: string) => conversationOf(useNavigation.getState()) === conversation;

function noteDeleted(conversation: string) {
  const { page } = useNavigation.getState();
  if (page?.kind === 'conversation' && page.id === conversation) go({ kind: 'board' });
  forgetTalk(conversation);
  forgetThread(conversation);
  noteListChanged();
}

function route(event: Event) {
  if (event.type === 'commit') return noteCommit(event.space);
  if (event.type === 'intake') return noteIntakeChanged();
  if (event.type === 'pull') return void notePull(event);
  if (event.type === 'doctor') return noteChecks(event.checks);
  if (event.type === 'deleted') return noteDeleted(event.conversation);
  if (event.type === 'filling') return noteFilling(event);
  if (event.type === 'servers' || event.type === 'authorize') return noteServersChanged();
  if (event.type === 'conversation' || event.type === 'turn') noteListChanged();
  receive(event.type === 'conversation' ? event.details.id : event.conversation, event);
  if (event.type !== 'turn') return;
  if (!isShown(event.conversation)) updateThread(event.conversation, () => ({ unread: true }));
  // Ollama may have gone.
  if (event.outcome === 'failed') void refreshStatus();
}

/** The board, unless there are no books. Then it is a conversation on none, or help with getting a model. */
async function firstPage(): Promise<Page> {
  await refreshClients();
  if (useClients.getState().value?.length !== 0) return { kind: 'board' };
  // The sidebar shows the reason if the list cannot be read.
  const [latest] = await ask('conversations', {}).catch(() => []);
  if (latest) return { kind: 'conversation', id: latest.id };
  await refreshStatus();
  const { value: status } = useStatus.getState();
  return { kind: !status || preferredModel(status) ? 'board' : 'welcome' };
}

/** While in another app, the person may have edited servers.json or used the command. */
async function noteReturn() {
  noteServersChanged();
  noteListChanged();
  noteIntakeChanged();
  const shown = (await ask('conversations', {}).catch(() => [])).find(({ id }) => isShown(id));
  if (shown) catchUp(shown);
}

export function listen() {
  window.hostel.onEvent(route);
  window.hostel.onCommand(obey);
  useNavigation.subscribe((navigation, before) => {
    void window.hostel.noteShown(conversationOf(navigation) ?? null);
    if (navigation.page !== before.page) deliverFiles();
  });
  window.addEventListener('focus', () => void noteReturn());
  watchStatus();
  keepDrafts();
  void firstPage().then((page) => useNavigation.getState().page ?? go(page));
  void takeOpenedFiles();
}
