// What the person can do to a conversation. These outlive the page that set them off, so a failure is kept
// in the thread and shown above its message box.
import type { Conversation } from '../../contract/conversation.ts';
import type { Offer } from '../../contract/events.ts';
import type { OpInput } from '../../contract/ops.ts';
import { ask, sentenceOf } from '../bridge/ask.ts';
import { refreshStatus } from '../models/status.ts';
import { go } from '../shell/navigation.ts';
import { applySnapshot } from './thread.ts';
import { updateThread } from './threads.ts';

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
  go({ kind: 'conversation', id: await connect(choices) });
  await refreshStatus();
}

export const open = (id: string) => reportFailure(id, connect({ conversation: id }));
export const stop = (id: string) => reportFailure(id, ask('stop', { conversation: id }));
export const setDraft = (id: string, draft: string) => updateThread(id, () => ({ draft }));

/** Shows the turn as running from the click on, and takes that back if the host never began it. */
async function runTurn(id: string, turn: Promise<unknown>, unsent = '') {
  updateThread(id, () => ({ activity: { phase: 'connecting', since: Date.now() } }));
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
  }
}

export const takeOffer = (details: Conversation, offer: Offer) =>
  reportFailure(details.id, offered(details, offer));
