// What the window knows of one conversation, and how each event changes it. Pure.
import type { Attachment } from '../../../contract/attachment.ts';
import type { Conversation } from '../../../contract/conversation.ts';
import type { ElicitationEvent } from '../../../contract/elicitation.ts';
import type {
  ApprovalEvent,
  CallProgress,
  ConversationEvent,
  Entry,
  Phase,
} from '../../../contract/events.ts';
import type { OpReply } from '../../../contract/ops.ts';

export interface Thread {
  /** Undefined until the conversation has been opened. */
  details?: Conversation;
  entries: Entry[];
  attachments: Attachment[];
  /** Present while a turn runs. */
  activity?: { phase: Phase; since: number; call?: CallProgress };
  /** Text that has arrived and is not yet an entry. */
  stream: { thought: string; answer: string };
  approval?: ApprovalEvent;
  elicitation?: ElicitationEvent;
  context?: { used: number; size: number };
  /** A sentence for each server that did not start. One that needs a sign-in has a banner of its own. */
  serverProblems: string[];
  draft: string;
  /** The last message's new wording, while the person edits it. */
  edit?: string;
  /** A turn ended while another page was shown. */
  unread?: boolean;
  /** Why the person's last request failed. */
  problem?: string;
}

const SILENCE = { thought: '', answer: '' };
const NOTHING_ASKED = { approval: undefined, elicitation: undefined };

export const EMPTY_THREAD: Thread = {
  entries: [],
  attachments: [],
  stream: SILENCE,
  serverProblems: [],
  draft: '',
};

function upsert<Item extends { id: unknown }>(items: Item[], item: Item) {
  const index = items.findLastIndex(({ id }) => id === item.id);
  return index < 0 ? [...items, item] : items.with(index, item);
}

function afterEntry(thread: Thread, entry: Entry): Partial<Thread> {
  // An entry that comes again, as a call does when it is undone, says nothing of the running turn.
  const known = thread.entries.some(({ id }) => id === entry.id);
  switch (entry.type) {
    case 'thought':
      return { stream: { ...thread.stream, thought: '' } };
    case 'call':
      if (!known) return { stream: SILENCE };
      if (entry.status === 'running') return {};
      return (thread.approval ?? thread.elicitation)?.call === entry.id ? NOTHING_ASKED : {};
    case 'turn':
      return known ? {} : { activity: undefined, ...NOTHING_ASKED, stream: SILENCE };
    default:
      return {};
  }
}

export function applyEvent(thread: Thread, event: ConversationEvent, now: number): Thread {
  switch (event.type) {
    case 'progress': {
      const startsOver = event.phase === 'loading' || event.phase === 'reading';
      const activity = { phase: event.phase, since: thread.activity?.since ?? now, call: event.call };
      return { ...thread, activity, stream: startsOver ? SILENCE : thread.stream };
    }
    case 'delta':
      return {
        ...thread,
        stream: { ...thread.stream, [event.channel]: thread.stream[event.channel] + event.text },
      };
    case 'approval':
      return { ...thread, approval: event };
    case 'elicitation':
      return { ...thread, elicitation: event };
    case 'context':
      return { ...thread, context: { used: event.used, size: event.size } };
    case 'attachment':
      return { ...thread, attachments: upsert(thread.attachments, event.attachment) };
    case 'conversation':
      return { ...thread, details: event.details };
    case 'rewound':
      return { ...thread, entries: thread.entries.filter(({ id }) => id < event.from) };
    case 'ready':
      return {
        ...thread,
        serverProblems: event.servers.flatMap(({ problem, diagnosis }) =>
          problem && diagnosis !== 'needs-sign-in' ? problem : [],
        ),
      };
    default:
      return { ...thread, ...afterEntry(thread, event), entries: upsert(thread.entries, event) };
  }
}

/** Takes the host's account of a conversation, keeping what only the window knows. */
export function applySnapshot(thread: Thread, snapshot: OpReply<'connect'>, now: number): Thread {
  const { details, entries, attachments, approval, elicitation, context, running } = snapshot;
  const activity = thread.activity ?? (running ? { phase: 'reading' as const, since: now } : undefined);
  return { ...thread, details, entries, attachments, approval, elicitation, context, activity };
}

export const titleOf = ({ title }: Conversation) => title || 'New conversation';

export const canRetry = ({ activity, entries }: Thread) => !activity && entries.length > 0;

const DOING: Record<Phase, string> = {
  connecting: 'Getting ready',
  loading: 'Loading the model',
  reading: 'Reading',
  thinking: 'Thinking',
  'writing-call': 'Writing a call',
  answering: 'Answering',
  calling: 'Running a call',
};

function describeProgress({ done, total, message }: CallProgress) {
  return [DOING.calling, message, total && `${Math.round((done / total) * 100)}%`]
    .filter(Boolean)
    .join(' · ');
}

export function describeActivity({ activity, approval, elicitation }: Thread) {
  if (approval ?? elicitation) return 'Waiting for your answer';
  return activity?.call ? describeProgress(activity.call) : activity && DOING[activity.phase];
}
