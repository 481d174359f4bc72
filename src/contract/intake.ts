// Files on their way into the books. They wait in a tray: a client's, or with no `space` the one for any client.
import { z } from 'zod';
import { Attachment, FileKind, ReadOptions, StatementSummary } from './attachment.ts';
import type { ToolInput } from './books.ts';
import { Chart, ConversationId, SpaceName } from './conversation.ts';
import { Json } from './meta.ts';
import { op } from './op.ts';

/** What has come of a file. It is `waiting` while any statement of it is in no books and was not left out. */
export const FileOutcome = z.object({
  name: z.string(),
  /** Absent for a file that was given as bytes. */
  path: z.string().optional(),
  /** The books that have it, or in whose tray it waits. */
  space: z.string().nullable(),
  /** Absent for a file that was not read. */
  kind: FileKind.optional(),
  state: z.enum(['imported', 'duplicate', 'waiting']),
  text: z.string(),
  /** The sentences of `text` that ask for the person's eye, though the statement went in. */
  flags: z.array(z.string()),
});
export type FileOutcome = z.infer<typeof FileOutcome>;

const StatementId = z.object({ attachment: z.string(), statement: z.int().min(0) });
export type StatementId = z.infer<typeof StatementId>;

const NewAccount = z.object({
  name: z.string().trim().min(1),
  kind: z.enum(['bank', 'card', 'loan', 'other']),
});

/** Whose are these statements, and of which account? They print one account, or none. */
export const AccountQuestion = z.object({
  key: z.string(),
  text: z.string(),
  statements: z.array(StatementId.extend({ summary: StatementSummary })),
  /** If not, they may be of several accounts, and the person says which belong together. */
  labelled: z.boolean(),
  currency: z.string().nullable(),
  /** The clients that have this account. Its id is null where their books are in doubt about it. */
  owners: z.array(z.object({ space: z.string(), account: z.string().nullable() })),
  /** The books to offer, or null where only the person can choose. */
  offered: z.string().nullable(),
  /** The account as the books would open it. */
  opening: z.object({ name: z.string(), kind: NewAccount.shape.kind }),
});
export type AccountQuestion = z.infer<typeof AccountQuestion>;

/** A file that could not go in by itself. */
export const HeldFile = z.object({
  attachment: z.string(),
  /** Whether `import-held` would send any of it to the books. */
  ready: z.boolean(),
  refusal: z.string().optional(),
  /** Why a file that is no statement waits, though nothing is wrong with it. */
  waits: z.string().optional(),
  /** The attachments that go in as one step, where it is one of several. */
  together: z.array(z.string()).optional(),
  /** The indexes of its statements that are in the books or were left out. */
  settled: z.array(z.int()),
});
export type HeldFile = z.infer<typeof HeldFile>;

export const Intake = z.object({
  /** The ops on attachments take this. */
  conversation: ConversationId,
  attachments: z.array(Attachment),
  /** Of the latest drop, and of those that joined it while it was under way. */
  files: z.object({ total: z.int(), read: z.int(), left: z.int() }),
  /** How many of their statements each client's books took. */
  imported: z.array(z.object({ space: z.string(), statements: z.int() })),
  /** What the books said of each file that is no statement. */
  taken: z.array(z.string()),
  duplicates: z.array(z.string()),
  /** Why files did not reach the tray, or why the work stopped. */
  problems: z.array(z.string()),
  flags: z.array(z.string()),
  questions: z.array(AccountQuestion),
  /** Attachments that wait for a password. */
  locked: z.array(z.string()),
  held: z.array(HeldFile),
  /** Their statements that are not in the books, as `purch_coverage` takes them. */
  atHand: z.array(z.custom<NonNullable<ToolInput<'purch_coverage'>['waiting']>[number]>()),
});
export type Intake = z.infer<typeof Intake>;

/** What the `intake` op would reply has changed, for some tray. */
export const IntakeEvent = z.object({ type: z.literal('intake') });

const tray = { space: SpaceName.optional() };
const statements = z.array(StatementId).min(1);

export const intakeOps = {
  /** Queues files and folders. Replies with an id for each file once the queue is stored; the work goes on. */
  'import-files': op(
    {
      ...tray,
      chart: Chart.optional(),
      paths: z.array(z.string().min(1)).default([]),
      files: z.array(z.object({ name: z.string().min(1), base64: z.string() })).default([]),
      /** The person says that these are of `space`, so a new account is opened there without a question. */
      openAccounts: z.boolean().optional(),
      /** What the person says of every file, such as its kind. */
      options: ReadOptions.omit({ password: true }).optional(),
    },
    z.array(z.string()),
  ),
  /** Replies when these files need no more work. By default, those that are under way in any tray. */
  'finish-import': op({ files: z.array(z.string()).optional() }, z.array(FileOutcome)),
  intake: op(tray, Intake),
  /** Answers an account question, with the id of an account of `into` or with one to open. */
  'place-statements': op(
    { ...tray, statements, into: SpaceName, account: z.union([z.string(), NewAccount]) },
    z.null(),
  ),
  'leave-out': op({ ...tray, statements }, z.null()),
  /** Queues held files again. With `reconciledOnly`, each only if its balances now bear it out. */
  'import-held': op(
    { ...tray, attachments: z.array(z.string()), reconciledOnly: z.boolean().optional() },
    z.null(),
  ),
  /** Tries a password, which is not stored, on every locked file. Replies with how many opened. */
  'unlock-files': op({ ...tray, password: z.string() }, z.int()),
  /** Gives a held file to the books as a receipt, with what it does not show. Replies with what they said. */
  'keep-receipt': op(
    {
      space: SpaceName,
      /** The tray that it is in, if not that of `space`. */
      conversation: ConversationId.optional(),
      attachment: z.string(),
      vendor: z.string().optional(),
      date: z.string().optional(),
      total: z.int().optional(),
    },
    z.string(),
  ),
  /** The person's go-ahead for a held file that is no statement, or for those that go in together. Replies with what the books said. */
  'take-files': op(
    {
      ...tray,
      attachments: z.array(z.string()).min(1),
      into: SpaceName.optional(),
      details: Json.optional(),
    },
    z.string(),
  ),
  /** What the reader of its kind made of an attachment that is no statement. */
  document: op({ conversation: ConversationId, attachment: z.string() }, z.unknown()),
  /** Attaches folders to a conversation, for the model to import whole. */
  'attach-folders': op(
    { conversation: ConversationId, paths: z.array(z.string().min(1)) },
    z.array(Attachment),
  ),
};
