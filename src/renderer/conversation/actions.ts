// What the person can do to a conversation. These outlive the page that set them off, so a failure is kept
// in the thread and shown above its message box.
import type { Conversation } from '../../contract/conversation.ts';
import type { CallEntry, Offer } from '../../contract/events.ts';
import type { Choice } from '../../contract/meta.ts';
import type { OpInput } from '../../contract/ops.ts';
import { ask, copyText, sentenceOf } from '../bridge/ask.ts';
import { refreshStatus } from '../models/status.ts';
import { go } from '../shell/navigation.ts';
import { cardOf, waitingCard } from './cards/cards.ts';
import { restoreDraft } from './state/drafts.ts';
import { applySnapshot, canRetry } from './state/apply-event.ts';
import { threadOf, updateThread } from './threads.ts';

export function reportFailure(id: string, work: Promise<unknown>) {
  updateThread(id, () => ({ problem: undefined }));
  work.catch((error: unknown) => updateThread(id, () => ({ problem: sentenceOf(error) })));
}

async function connect(input: OpInput<'connect'>) {
  const snapshot = await ask('connect', input);
  updateThread(snapshot.details.id, (thread) => applySnapshot(thread, snapshot, Date.now()));
  return snapshot.details.id;
}

export async function startConversation(choices: OpInput<'connect'>) {
  const id = await connect(choices);
  go({ kind: 'conversation', id });
  void refreshStatus();
  return id;
}

export function open(id: string) {
  updateThread(id, () => ({ unread: false }));
  reportFailure(id, Promise.all([restoreDraft(id), connect({ conversation: id })]));
}

/** Opens it again if another process, such as the command, has taken a turn in it or may still be taking one. */
export function catchUp({ id, updatedAt }: Conversation) {
  const { details, activity, entries } = threadOf(id);
  const unfinished = entries.length > 0 && entries.at(-1)?.type !== 'turn';
  if (details && !activity && (unfinished || details.updatedAt !== updatedAt)) open(id);
}

export const stop = (id: string) => reportFailure(id, ask('stop', { conversation: id }));
export const setDraft = (id: string, draft: string) => updateThread(id, () => ({ draft }));
export const setEdit = (id: string, edit: string | undefined) => updateThread(id, () => ({ edit }));

/** Shows the turn as running from the click on, and takes that back if the host never began it. */
async function runTurn(id: string, turn: Promise<unknown>, unsent = '') {
  updateThread(id, () => ({ edit: undefined, activity: { phase: 'connecting', since: Date.now() } }));
  try {
    await turn;
  } catch (error) {
    updateThread(id, ({ draft }) => ({ activity: undefined, draft: unsent + draft }));
    throw error;
  }
}

export function send(id: string, text: string) {
  setDraft(id, '');
  reportFailure(id, runTurn(id, ask('say', { conversation: id, text }), text));
}

/** Makes the call of a button on a call's card. */
export function choose({ conversation, id: call }: CallEntry, { title, tool, arguments: args }: Choice) {
  const turn = ask('choose', { conversation, call, title: title.slice(0, 200), tool, arguments: args });
  reportFailure(conversation, runTurn(conversation, turn));
}

/** Saves the card of the last turn, if it has one that waits. */
export function saveCard(id: string) {
  const { entries } = threadOf(id);
  const call = waitingCard(entries);
  const save = call && call.turn === entries.at(-1)?.turn && cardOf(call)?.save;
  if (save) choose(call, save);
}

/** Sends the last message again, or `text` in its place. */
export function retry(id: string, text?: string) {
  if (canRetry(threadOf(id))) reportFailure(id, runTurn(id, ask('retry', { conversation: id, text }), text));
}

export function editLast(id: string) {
  const thread = threadOf(id);
  if (canRetry(thread))
    setEdit(id, thread.edit ?? thread.entries.findLast((entry) => entry.type === 'message')?.text);
}

export function copyLastAnswer(id: string) {
  const answer = threadOf(id).entries.findLast((entry) => entry.type === 'turn');
  if (answer) reportFailure(id, copyText(answer.text));
}

export function decide(id: string, approval: string, allow: boolean, always = false) {
  updateThread(id, () => ({ approval: undefined }));
  reportFailure(id, ask('decide', { conversation: id, approval, allow, always }));
}

function offered({ id, space, modules, servers, model, guide, thinking }: Conversation, offer: Offer) {
  switch (offer.kind) {
    case 'continue':
      return runTurn(id, ask('continue', { conversation: id }));
    case 'load-anyway':
      return runTurn(id, ask('continue', { conversation: id, loadAnyway: true }));
    case 'new-conversation':
      return startConversation({ space: space ?? undefined, modules, servers, model, guide, thinking });
    case 'add-module':
      return connect({ conversation: id, modules: [offer.module] });
    case 'instead':
      return runTurn(id, ask('retry', { conversation: id, form: offer.form }));
    case 'do': {
      const { kind: _, ...choice } = offer;
      return runTurn(id, ask('choose', { conversation: id, ...choice }));
    }
  }
}

export const takeOffer = (details: Conversation, offer: Offer) =>
  reportFailure(details.id, offered(details, offer));
