// Everything that one turn works with.
import type { Conversation } from '../../contract/conversation.ts';
import type { ApprovalEvent, Offer, Phase, TurnEntry } from '../../contract/events.ts';
import type { Known } from '../abilities/remembered.ts';
import type { SentFile } from '../files/sent-files.ts';
import type { ModelInfo } from '../model/runtime.ts';
import { hostMessage } from '../prompt/messages.ts';
import { GUIDING_NOTICE, profileOf, type Profile } from '../guide/profile.ts';
import { succeeded, type Ending, type Notice, type Seen } from '../rules/rule.ts';
import { retriedBy } from '../rules/before-call/earlier-write.ts';
import type { Services } from '../services.ts';
import type { ConversationState } from '../store/conversations.ts';
import type { Transcript } from '../store/transcript.ts';
import type { Toolbox } from '../tools/toolbox.ts';

/** What a request to the model is made from. */
export interface Sitting {
  services: Services;
  conversation: Conversation;
  state: ConversationState;
  transcript: Transcript;
  model: ModelInfo;
  toolbox: Toolbox;
  /** The model slipped in this turn, and `auto` guides it until the turn ends. */
  slipped?: boolean;
}

export type Decision = 'no' | 'once' | 'always';

/** What calls are made with. A turn that the person starts with a button has no model. */
export interface Acting extends Omit<Sitting, 'model'> {
  model?: ModelInfo;
  id: string;
  said: string;
  files: SentFile[];
  signal: AbortSignal;
  ask: (question: Omit<ApprovalEvent, 'type' | 'conversation' | 'approval'>) => Promise<Decision>;
  usage: Omit<TurnEntry['usage'], 'ms'>;
  /** The `id` of the call's entry whose button the person clicked. */
  clicked?: number;
}

/** What one guided hop of a turn leaves for the next. */
interface Plan {
  /** The form of the message's second request. */
  next?: string;
  /** The tool that waits for the id which a read is fetching. */
  waiting?: string;
  /** Its other arguments, as far as they stand in the message. */
  given?: Record<string, unknown>;
  /** Values of the model's form that the wordings did not hear in the message. */
  unheard?: unknown[];
  /** The second look has been passed. */
  isWanted?: boolean;
  /** Other readings of the message. */
  offers?: Offer[];
}

export interface Turn extends Acting {
  model: ModelInfo;
  known: Known;
  /** The form that the person says their message had. */
  form?: string;
  /** The person has chosen to load the model although it may not fit. */
  loadAnyway: boolean;
  plan: Plan;
  lastReply?: { at: number; contextSize: number };
}

/** Thrown from deep in a hop, to end the turn there. */
export class TurnEnded extends Error {
  readonly ending: Ending;

  constructor(ending: Ending) {
    super(ending.text);
    this.ending = ending;
  }
}

/** For work that cannot be broken off, such as a server's start, so that Stop need not wait for it. */
export async function unlessStopped<Value>(signal: AbortSignal, work: Promise<Value>): Promise<Value> {
  const stopped = Promise.withResolvers<never>();
  const stop = () => stopped.reject(signal.reason);
  if (signal.aborted) stop();
  signal.addEventListener('abort', stop);
  return Promise.race([stopped.promise, work]).finally(() => signal.removeEventListener('abort', stop));
}

export function seenIn({ id, said, files, toolbox, transcript }: Acting): Seen {
  const attempts = transcript.attempts();
  const lastAnswer =
    transcript.entries.findLast((entry) => entry.type === 'turn' && entry.outcome === 'answered')?.id ?? 0;
  const thread = attempts.filter((attempt) => attempt.id > lastAnswer);
  const attached = transcript.entries
    .slice(lastAnswer)
    .flatMap((entry) => (entry.type === 'message' ? entry.attachments : []));
  const used = thread.filter(succeeded).flatMap(({ trace }) => trace.files);
  return {
    said,
    files,
    tools: toolbox.tools,
    waiting: files.filter((file) => attached.includes(file.attachment) && !used.includes(file.reference)),
    turn: attempts.filter((attempt) => attempt.turn === id),
    thread,
    earlier: attempts.filter((attempt) => attempt.turn !== id),
    retried: retriedBy(transcript.entries.slice(lastAnswer), attempts),
  };
}

export const profileIn = ({ conversation, model, slipped }: Acting | Sitting): Profile =>
  model ? profileOf(conversation.guide, model, slipped) : 'native';

export const guided = (sitting: Acting | Sitting): boolean => profileIn(sitting) !== 'native';

export function showPhase({ services, conversation }: Acting, phase: Phase): void {
  services.emit({ type: 'progress', conversation: conversation.id, phase });
}

/** For the person alone, or where the caller puts `told` inside a tool result. */
export function showNotice({ transcript, id }: Pick<Turn, 'transcript' | 'id'>, notice: Notice): void {
  transcript.add({ type: 'notice', turn: id, ...notice });
}

export function giveNotice(turn: Pick<Turn, 'transcript' | 'id'>, notice: Notice): void {
  showNotice(turn, notice);
  if (notice.told) turn.transcript.tell(hostMessage(notice.told));
}

export function markSlipped(turn: Acting): void {
  const before = guided(turn);
  turn.slipped = true;
  if (!before && guided(turn)) showNotice(turn, GUIDING_NOTICE);
}
