// A turn from the person's message to its receipt. Whatever goes wrong on the way, it ends in a sentence.
import { randomUUID } from 'node:crypto';
import type { Attachment } from '../../contract/attachment.ts';
import type { Conversation } from '../../contract/conversation.ts';
import type { TurnEntry } from '../../contract/events.ts';
import type { ToolCall } from '../../contract/meta.ts';
import type { Diagnosis } from '../../contract/servers.ts';
import { knownOf } from '../abilities/remembered.ts';
import { sentFiles } from '../files/sent-files.ts';
import { describeAttachment } from '../files/summary.ts';
import { personMessage, today } from '../prompt/messages.ts';
import { DEFUSED_NOTICE, defuseForeign } from '../rules/shown-to-model/defuse.ts';
import type { Ending } from '../rules/rule.ts';
import { TRIED_AGAIN_NOTICE } from '../rules/before-call/earlier-write.ts';
import { messageOf } from '../sentences.ts';
import type { Services } from '../services.ts';
import { loadState, saveState, type ConversationState } from '../store/conversations.ts';
import { takeChanges } from '../store/hand-changes.ts';
import { openTranscript, type Transcript } from '../store/transcript.ts';
import { openToolbox } from '../tools/toolbox.ts';
import { makeChosenCall } from './calls/chosen-call.ts';
import { requireModelAllowed } from './calls/consent.ts';
import { takeHops } from './loop.ts';
import { closeInterruptedTurn, closeTurn } from './before-ending/receipt.ts';
import { giveNotice, showNotice, TurnEnded, unlessStopped, type Turn } from './turn-state.ts';

export type TurnRequest = Pick<Turn, 'said' | 'signal' | 'ask' | 'loadAnyway' | 'form' | 'clicked'> & {
  /** The call of a button, which takes the model's place. */
  chosen?: ToolCall;
  attachments: Attachment[];
  retries?: number;
};

const STOPPED: Ending = { outcome: 'stopped', text: 'Stopped.', offers: [{ kind: 'continue' }] };

function recordMessage(
  { db, shelf }: Services,
  conversation: string,
  turn: { id: string; transcript: Transcript; state: ConversationState },
  { said, attachments, retries }: TurnRequest,
): void {
  const { id, transcript, state } = turn;
  const described = attachments.map((card) =>
    describeAttachment(card, card.statements.length ? '' : shelf.readingOf(card.id).text),
  );
  const safe = described.map(defuseForeign);
  const date = state.toldDate === today() ? undefined : today();
  state.toldDate = today();
  transcript.tell(
    personMessage({
      text: said,
      date,
      changes: takeChanges(db, conversation).map(defuseForeign),
      attachments: safe,
    }),
  );
  transcript.add({
    type: 'message',
    turn: id,
    text: said,
    attachments: attachments.map((card) => card.id),
    retries,
  });
  if (retries) giveNotice(turn, TRIED_AGAIN_NOTICE);
  if (safe.join() !== described.join()) giveNotice(turn, DEFUSED_NOTICE);
}

async function converse(turn: Omit<Turn, 'model' | 'toolbox' | 'known'>) {
  const { services, conversation, signal } = turn;
  services.emit({ type: 'progress', conversation: conversation.id, phase: 'connecting' });
  const down = new Map<string, Diagnosis>();
  const opening = Promise.all([
    services.runtime.describe(conversation.model, signal),
    openToolbox(services.pool, conversation, down),
    knownOf(services.abilitiesFile, services.runtime, conversation.model),
  ]);
  const [model, toolbox, known] = await unlessStopped(signal, opening);
  if (!model.callsTools)
    throw new Error(`${model.name} cannot use tools, so it cannot keep books. Choose another model.`);
  for (const { text } of down.values()) showNotice(turn, { rule: 'server-down', text });
  const ready = { ...turn, model, toolbox, known };
  await requireModelAllowed(ready);
  return takeHops(ready, down);
}

export async function takeTurn(
  services: Services,
  conversation: Conversation,
  request: TurnRequest,
): Promise<TurnEntry> {
  const started = performance.now();
  const transcript = openTranscript(services.db, conversation.id, services.emit);
  closeInterruptedTurn(transcript);
  const turn = {
    ...request,
    id: randomUUID(),
    plan: {},
    services,
    conversation,
    transcript,
    state: loadState(services.db, conversation.id),
    files: sentFiles(services.shelf, conversation.id),
    usage: { hops: 0, read: 0, written: 0 },
  };
  recordMessage(services, conversation.id, turn, request);

  const ending = await (request.chosen ? makeChosenCall(turn, request.chosen) : converse(turn)).catch(
    (error: unknown): Ending => {
      if (error instanceof TurnEnded) return error.ending;
      return request.signal.aborted
        ? STOPPED
        : {
            outcome: 'failed',
            text: messageOf(error) || 'Something went wrong.',
            offers: [{ kind: 'continue' }],
          };
    },
  );
  saveState(services.db, conversation.id, turn.state);
  return closeTurn(
    transcript,
    turn.id,
    ending,
    {
      ...turn.usage,
      ms: Math.round(performance.now() - started),
    },
    services.off,
  );
}
