// Everything that a window or a pipe can ask of the host, with its reply. An op that fails rejects with one
// sentence for the person.
import { z } from 'zod';
import { Attachment, Edit, ReadOptions, Row } from './attachment.ts';
import { booksOps } from './books-ops.ts';
import { conversationOps } from './conversation-ops.ts';
import {
  Cap,
  Chart,
  Conversation,
  ConversationId,
  Guide,
  Settings,
  SpaceName,
  Status,
  Thinking,
} from './conversation.ts';
import { doctorOps } from './doctor.ts';
import { ElicitationEvent } from './elicitation.ts';
import { ApprovalEvent, Entry, TurnEntry } from './events.ts';
import { intakeOps } from './intake.ts';
import { Json, Module, ResultMeta } from './meta.ts';
import { modelOps } from './model-ops.ts';
import { op } from './op.ts';
import { practiceOps } from './practice.ts';
import { serverOps } from './server-ops.ts';

const conversation = ConversationId;
const attachment = { conversation, attachment: z.string() };
const statement = { ...attachment, statement: z.int().min(0) };

export const ops = {
  status: op({}, Status),
  memory: op({}, z.object({ available: z.number(), total: z.number() })),
  configure: op(Settings.partial().shape, Settings),
  /** The modules that books offer, for choosing among before any books exist. */
  modules: op({}, z.array(Module)),
  /** Newest first. With `search`, those whose title, books, messages or files' names hold each of its words. */
  conversations: op({ search: z.string().optional() }, z.array(Conversation)),

  /** Opens a conversation and its servers. An unknown or absent id starts a new one with the other fields. */
  connect: op(
    {
      conversation: conversation.optional(),
      space: SpaceName.optional(),
      chart: Chart.optional(),
      /** For a known conversation, these are added to its modules. */
      modules: z.array(z.string()).optional(),
      servers: z.array(z.string()).optional(),
      model: z.string().min(1).optional(),
      guide: Guide.optional(),
      thinking: Thinking.optional(),
      maxHops: Cap.optional(),
      maxRefusals: Cap.optional(),
      /** Starts the sign-in of each server that needs one, and waits for it. */
      signIn: z.boolean().optional(),
    },
    z.object({
      details: Conversation,
      entries: z.array(Entry),
      attachments: z.array(Attachment),
      /** The modules that its books offer. */
      modules: z.array(Module),
      running: z.boolean(),
      approval: ApprovalEvent.optional(),
      elicitation: ElicitationEvent.optional(),
      context: z.object({ used: z.int(), size: z.int() }),
    }),
  ),

  /** One turn, which carries every attachment that is waiting. Replies when the turn has ended. */
  say: op(
    {
      conversation,
      text: z.string(),
      /** For a statement pasted into `text`, which becomes an attachment. */
      options: ReadOptions.optional(),
      loadAnyway: z.boolean().optional(),
    },
    TurnEntry,
  ),
  /** Takes up a turn that ended without an answer. */
  continue: op({ conversation, loadAnyway: z.boolean().optional() }, TurnEntry),
  stop: op({ conversation }, z.null()),
  /** `always` counts only where the question offered it. */
  decide: op(
    { conversation, approval: z.string(), allow: z.boolean(), always: z.boolean().optional() },
    z.null(),
  ),
  /**
   * Makes a call as the person, as a turn of its own that needs no model. `title` stands as their message, and `call` is
   * the entry whose button it was.
   */
  choose: op(
    {
      conversation,
      call: z.int().optional(),
      title: z.string().max(200).optional(),
      tool: z.string(),
      arguments: Json,
    },
    TurnEntry,
  ),
  /** Reverses the write of a `call` entry, as the person. */
  undo: op({ conversation, call: z.int() }, z.null()),

  /** Stores and reads a file, with `attachment` events on the way. Replies when the reading has ended. */
  attach: op(
    { conversation, name: z.string().min(1), base64: z.string(), options: ReadOptions.optional() },
    Attachment,
  ),
  /** Attaches text if it is a statement; the reply's `rest` is what was not part of it. */
  paste: op(
    { conversation, text: z.string() },
    z.object({ attachment: Attachment.nullable(), rest: z.string() }),
  ),
  /** Removes an attachment that no message has carried, and cancels its reading. */
  detach: op(attachment, z.null()),
  /** Reads an attachment again with a password or answers. Corrections made by hand are dropped. */
  reread: op({ ...attachment, options: ReadOptions }, Attachment),
  edit: op({ ...statement, edit: Edit }, Attachment),
  /** The person vouches for rows from a scan that no balance checks. */
  confirm: op(statement, Attachment),
  rows: op(statement, z.array(Row)),
  text: op(attachment, z.string()),
  /** A page as a `data:` URL, upright, as rows' places describe it. */
  page: op({ ...attachment, page: z.int().min(1) }, z.string()),

  /** One tool call as the person, on a space's books (with every module) or on a server. */
  call: op(
    {
      space: SpaceName.optional(),
      chart: Chart.optional(),
      server: z.string().optional(),
      tool: z.string(),
      arguments: Json.default({}),
      /** An attachment's statement, which the books get by its stored paths as this argument. */
      file: z.strictObject({ ...statement, argument: z.string() }).optional(),
      /** Attachments that are no statements, which the books get together. The first is the argument `text`. */
      files: z.array(z.strictObject(attachment)).min(1).optional(),
    },
    ResultMeta.omit({ next: true }).extend({
      status: z.enum(['done', 'refused', 'unknown']),
      text: z.string(),
    }),
  ),

  ...conversationOps,
  ...modelOps,
  ...doctorOps,
  ...booksOps,
  ...intakeOps,
  ...practiceOps,
  ...serverOps,
};

export type OpName = keyof typeof ops;
export type OpInput<Name extends OpName> = z.input<(typeof ops)[Name]['input']>;
export type OpArguments<Name extends OpName> = z.output<(typeof ops)[Name]['input']>;
export type OpReply<Name extends OpName> = z.output<(typeof ops)[Name]['reply']>;

export type Handlers = {
  [Name in OpName]: (input: OpArguments<Name>) => OpReply<Name> | Promise<OpReply<Name>>;
};

export const isOpName = (name: unknown): name is OpName =>
  typeof name === 'string' && Object.hasOwn(ops, name);
