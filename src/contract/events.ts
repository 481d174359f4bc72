// Everything that the host tells a window or a pipe. Entries are stored and make up a conversation's
// transcript; an entry that is sent again with the same `id` replaces the earlier one. The rest are passing.
import { z } from 'zod';
import { Attachment } from './attachment.ts';
import { Conversation, ConversationId } from './conversation.ts';
import { DoctorEvent } from './doctor.ts';
import { ElicitationEvent } from './elicitation.ts';
import { Choice, Json, ToolCall, View } from './meta.ts';
import { IntakeEvent } from './intake.ts';
import { PullEvent } from './model-ops.ts';
import { Diagnosis } from './servers.ts';

const entry = { conversation: ConversationId, id: z.int(), turn: z.string() };

const WriteStatus = z.enum(['done', 'proposed', 'refused', 'blocked', 'unknown']);
export type WriteStatus = z.infer<typeof WriteStatus>;

export const Outcome = z.enum(['answered', 'stuck', 'step-cap', 'cut-off', 'no-room', 'stopped', 'failed']);
export type Outcome = z.infer<typeof Outcome>;

export const Warning = z.object({
  kind: z.enum(['unbacked-claim', 'unbacked-figure', 'not-written', 'unknown-outcome']),
  text: z.string(),
});
export type Warning = z.infer<typeof Warning>;

/** Something that the person can do next, shown as a button. */
export const Offer = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('continue') }),
  z.object({ kind: z.literal('new-conversation') }),
  /** Continue with `loadAnyway`, although the model may not fit in memory. */
  z.object({ kind: z.literal('load-anyway') }),
  z.object({ kind: z.literal('add-module'), module: z.string(), title: z.string() }),
  /** Another reading of the last message: `retry` with this `form`. */
  z.object({ kind: z.literal('instead'), form: z.string(), title: z.string() }),
  /** A call that was held back, for `choose`. */
  Choice.extend({ kind: z.literal('do') }),
]);
export type Offer = z.infer<typeof Offer>;

export const MessageEntry = z.object({
  type: z.literal('message'),
  ...entry,
  text: z.string(),
  /** Attachment ids. */
  attachments: z.array(z.string()),
  /** The `id` of the message that this one tries again, where that had to stay. */
  retries: z.int().optional(),
});
export type MessageEntry = z.infer<typeof MessageEntry>;

const ThoughtEntry = z.object({ type: z.literal('thought'), ...entry, text: z.string() });

/** A picture or a sound in a result. */
export const Media = z.object({ mimeType: z.string(), base64: z.string() });
export type Media = z.infer<typeof Media>;

export const CallEntry = z.object({
  type: z.literal('call'),
  ...entry,
  tool: z.string(),
  /** The tool's name for a person. */
  title: z.string(),
  /** `books`, `hostel` for the host's own tool, or a name from servers.json. */
  server: z.string(),
  /** As the model wrote them, with `@name` not yet substituted. */
  arguments: Json,
  write: z.boolean(),
  status: z.enum(['running', ...WriteStatus.options]),
  /** The whole result, even where the model was given less. */
  result: z.string().optional(),
  media: z.array(Media).optional(),
  ms: z.number().optional(),
  summary: z.string().optional(),
  flags: z.array(z.string()).optional(),
  view: View.optional(),
  /** The books' own reply, where they gave one. */
  answer: z.string().optional(),
  /** Buttons, each for the `choose` op. */
  choices: z.array(Choice).optional(),
  undo: z.enum(['possible', 'done']).optional(),
  /** The books were since replaced by a copy that lacks this write. */
  gone: z.literal(true).optional(),
  /** Each time that the person applied what this call proposed. */
  applied: z.array(z.object({ summary: z.string(), undone: z.boolean(), undo: ToolCall })).optional(),
});
export type CallEntry = z.infer<typeof CallEntry>;

/** It went through, and nothing has taken it back. */
export const stands = ({ status, undo, gone }: CallEntry): boolean =>
  status === 'done' && undo !== 'done' && !gone;

const NoticeEntry = z.object({
  type: z.literal('notice'),
  ...entry,
  /** The rule that stepped in, as named in docs/rules.md. */
  rule: z.string(),
  text: z.string(),
  /** The sentence that the model was told. */
  told: z.string().optional(),
  offer: Offer.optional(),
});
export type NoticeEntry = z.infer<typeof NoticeEntry>;

export const ReceiptLine = z.object({
  /** The `id` of the call's entry. */
  call: z.int(),
  status: z.enum(['read', ...WriteStatus.options]),
  text: z.string(),
});
export type ReceiptLine = z.infer<typeof ReceiptLine>;

export const TurnEntry = z.object({
  type: z.literal('turn'),
  ...entry,
  outcome: Outcome,
  text: z.string().min(1),
  writes: z.array(z.object({ tool: z.string(), status: WriteStatus })),
  warnings: z.array(Warning),
  /** Made from tool results alone. With no `done` or `unknown` line, nothing was written. */
  receipt: z.array(ReceiptLine),
  offers: z.array(Offer),
  usage: z.object({ hops: z.int(), read: z.int(), written: z.int(), ms: z.number() }),
});
export type TurnEntry = z.infer<typeof TurnEntry>;

export const Entry = z.discriminatedUnion('type', [
  MessageEntry,
  ThoughtEntry,
  CallEntry,
  NoticeEntry,
  TurnEntry,
]);
export type Entry = z.infer<typeof Entry>;

/** Such an entry is never taken out of a transcript. */
export const mayHaveWritten = (entry: Entry): boolean =>
  entry.type === 'call' &&
  (entry.status === 'proposed' || (entry.write && !['refused', 'blocked'].includes(entry.status)));

export const Phase = z.enum([
  'connecting',
  'loading',
  'reading',
  'thinking',
  'writing-call',
  'answering',
  'calling',
]);
export type Phase = z.infer<typeof Phase>;

/** How far a running call has got, by its server's account. */
export const CallProgress = z.object({
  done: z.number(),
  total: z.number().optional(),
  message: z.string().optional(),
});
export type CallProgress = z.infer<typeof CallProgress>;

export const ApprovalEvent = z.object({
  type: z.literal('approval'),
  conversation: ConversationId,
  /** For the `decide` op. The question lapses when its call ends. */
  approval: z.string(),
  /** The `id` of the waiting call's entry. A question about the model has none. */
  call: z.int().optional(),
  /** `outbound`: a read whose arguments leave this computer. `remote-model`: the model runs elsewhere. */
  reason: z.enum(['write', 'destructive', 'repeat', 'unknown-outcome', 'outbound', 'remote-model']),
  question: z.string(),
  arguments: Json.optional(),
  /** Whether the person may allow this tool for good. */
  always: z.boolean().optional(),
});
export type ApprovalEvent = z.infer<typeof ApprovalEvent>;

export const Event = z.discriminatedUnion('type', [
  ...Entry.options,
  ApprovalEvent,
  ElicitationEvent,
  PullEvent,
  IntakeEvent,
  DoctorEvent,
  z.object({
    type: z.literal('ready'),
    conversation: ConversationId,
    tools: z.array(z.string()),
    servers: z.array(
      z.object({
        name: z.string(),
        problem: z.string().optional(),
        diagnosis: Diagnosis.shape.kind.optional(),
      }),
    ),
  }),
  /** What a running turn is doing now. Text streamed before a `loading` or `reading` phase is void. */
  z.object({
    type: z.literal('progress'),
    conversation: ConversationId,
    phase: Phase,
    call: CallProgress.optional(),
  }),
  /** More streamed text. The `thought` or `turn` entry that follows replaces it. */
  z.object({
    type: z.literal('delta'),
    conversation: ConversationId,
    channel: z.enum(['thought', 'answer']),
    text: z.string(),
  }),
  /** How full the model's context is, in tokens. */
  z.object({ type: z.literal('context'), conversation: ConversationId, used: z.int(), size: z.int() }),
  z.object({ type: z.literal('attachment'), conversation: ConversationId, attachment: Attachment }),
  /** A conversation was created or changed. */
  z.object({ type: z.literal('conversation'), details: Conversation }),
  /** The entries from this `id` on were taken back by `retry`. */
  z.object({ type: z.literal('rewound'), conversation: ConversationId, from: z.int() }),
  z.object({ type: z.literal('deleted'), conversation: ConversationId }),
  /** Something was committed to these books, by any process. */
  z.object({ type: z.literal('commit'), space: z.string() }),
  /** How far the model is with `fill-proposal`: `done` counts the lines that it has written. */
  z.object({ type: z.literal('filling'), space: z.string(), phase: Phase, done: z.int() }),
  /** The person is to open this address in their browser, to sign in. */
  z.object({ type: z.literal('authorize'), server: z.string(), url: z.string() }),
  /** What the `servers` op would reply has changed. */
  z.object({ type: z.literal('servers') }),
]);
export type Event = z.infer<typeof Event>;
export type ConversationEvent = Exclude<
  Event,
  { type: 'commit' | 'filling' | 'authorize' | 'servers' | 'pull' | 'doctor' | 'intake' | 'deleted' }
>;
