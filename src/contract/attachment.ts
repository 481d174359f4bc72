import { z } from 'zod';
import type * as kinds from '../statements/kinds/kind.ts';
import type * as read from '../statements/statement.ts';

export const MAX_ATTACHMENT_BYTES = 50 * 1024 * 1024;

/** The host would refuse such a file too, but only after all of it had been copied there. */
export function refuseIfTooLarge(name: string, bytes: number) {
  if (bytes > MAX_ATTACHMENT_BYTES)
    throw new Error(`${name} is larger than the limit of ${MAX_ATTACHMENT_BYTES / 2 ** 20} MB.`);
}

const Money = z.int();
const Day = z.iso.date();

export const FileKind = z.enum([
  'statement',
  'processor',
  'payroll',
  'loan',
  'bill',
  'receipt',
  'register',
  'old-books',
  'export',
  'answers',
  'other',
]) satisfies z.ZodType<kinds.FileKind>;
export type FileKind = kinds.FileKind;

export const Row = z.object({
  date: z.string(),
  amount: Money,
  description: z.string(),
  balance: Money.optional(),
  bankId: z.string().optional(),
  checkNumber: z.string().optional(),
  memo: z.string().optional(),
  cardholder: z.string().optional(),
  category: z.string().optional(),
  place: z
    .object({ page: z.int(), x: z.number(), y: z.number(), width: z.number(), height: z.number() })
    .optional(),
  line: z.int().optional(),
}) satisfies z.ZodType<read.Row>;
export type Row = z.infer<typeof Row>;

export const Question = z.object({
  id: z.string(),
  text: z.string(),
  choices: z.array(z.object({ value: z.string(), label: z.string() })),
}) satisfies z.ZodType<read.Question>;
export type Question = z.infer<typeof Question>;

const rowFields = { index: z.int().min(0), date: Day, amount: Money, description: z.string().trim().min(1) };

export const Edit = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('set-row'), ...rowFields }),
  z.object({ kind: z.literal('add-row'), ...rowFields }),
  z.object({ kind: z.literal('remove-row'), index: z.int().min(0) }),
  z.object({ kind: z.literal('flip-signs') }),
  z.object({ kind: z.literal('set-balances'), opening: Money.nullable(), closing: Money.nullable() }),
  z.object({ kind: z.literal('set-account'), account: z.string().trim().min(1) }),
]) satisfies z.ZodType<read.Edit>;
export type Edit = z.infer<typeof Edit>;

export const ReadOptions = z.object({
  password: z.string().optional(),
  kind: FileKind.optional(),
  dateOrder: z.enum(['dmy', 'mdy']).optional(),
  account: z.string().optional(),
  currency: z.string().optional(),
  answers: z.record(z.string(), z.string()).optional(),
}) satisfies z.ZodType<read.ReadOptions>;
export type ReadOptions = z.infer<typeof ReadOptions>;

/** A statement without its rows. */
export const StatementSummary = z.object({
  /** What the model writes after `@` to mean this statement. */
  reference: z.string(),
  account: z.string().nullable(),
  kind: z.enum(['bank', 'card', 'loan', 'other']).nullable(),
  currency: z.string().nullable(),
  /** How many decimals the minor units stand for. */
  decimals: z.int(),
  periodStart: z.string().nullable(),
  periodEnd: z.string().nullable(),
  opening: Money.nullable(),
  closing: Money.nullable(),
  check: z.enum(['reconciled', 'mismatch', 'unchecked']),
  mismatch: z.object({ gap: Money, row: z.int().nullable() }).optional(),
  rowCount: z.int(),
  moneyIn: Money,
  moneyOut: Money,
  /** Rows from a scan that no balance checks, which the person has not confirmed. */
  needsConfirming: z.boolean(),
});
export type StatementSummary = z.infer<typeof StatementSummary>;

export const Attachment = z.object({
  id: z.string(),
  /** Unique in its conversation. */
  name: z.string(),
  size: z.int(),
  /** `locked` waits for a password. */
  state: z.enum(['reading', 'ready', 'locked', 'failed']),
  progress: z.object({ done: z.int(), total: z.int() }).optional(),
  /** Why it is locked or failed. */
  problem: z.string().optional(),
  /** Whether a message carried it; until then it waits in the message box. */
  sent: z.boolean(),
  /** Set where it stands for a whole folder. */
  folder: z.object({ path: z.string(), files: z.int() }).optional(),
  pages: z.int(),
  /** What it is, once it is read, and on what grounds. */
  kind: FileKind.optional(),
  why: z.string().optional(),
  /** What it holds, where it is of a kind with a reader of its own. It then has no statements. */
  document: z
    .object({
      summary: z.string(),
      facts: z.array(z.tuple([z.string(), z.string()])).optional(),
      /** What does not add up, or could not be read. */
      fault: z.string().optional(),
    })
    .optional(),
  statements: z.array(StatementSummary),
  questions: z.array(Question),
  /** What the reader left out or set aside, in sentences. */
  notes: z.array(z.string()).optional(),
});
export type Attachment = z.infer<typeof Attachment>;

/** A card that an earlier release stored does not say. */
export const kindOf = ({ kind, statements }: Attachment): FileKind =>
  kind ?? (statements.length > 0 ? 'statement' : 'other');
