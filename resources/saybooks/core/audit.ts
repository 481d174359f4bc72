import { z } from 'zod';
import { withoutCardNumbers } from '../registry/card-numbers.ts';
import { paging, text } from '../registry/fields.ts';
import { page, pageWindow } from '../registry/paging.ts';
import { boolean, forPerson, optional, paged, string } from '../registry/shapes.ts';
import { type Caller, defineTool, type Json, type Tool } from '../registry/tool.ts';
import { counted, shortened } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';

export interface AuditRow {
  id: number;
  at: string;
  command: string;
  actor: Caller['actor'];
  reason: string | null;
  subject_id: string | null;
  args_json: string;
  ok: number;
  summary: string | null;
  error: string | null;
  /** Who may undo it; null for a refusal, a proposal or an undo. */
  undo: 'anyone' | 'person' | null;
  undone_by: number | null;
  /** It was made in an older format, and this one cannot take it back. */
  outdated: number;
}

/** A statement's text and rows are kept elsewhere, so the log holds only their beginning. */
function abridged(_key: string, value: unknown): unknown {
  if (typeof value === 'string') return shortened(withoutCardNumbers(value.slice(0, 2000)), 500);
  return Array.isArray(value) && value.length > 200 ? [...value.slice(0, 200), '…'] : value;
}

/** Logs a write, or with `error` its refusal, and returns the row's id. */
export function logCall(books: Books, tool: Tool, raw: Json, caller: Caller, error?: string): number {
  const { _reason, ...args }: Json = tool.takesSecret && error !== undefined ? {} : raw;
  const reason = [_reason, args.reason].find(
    (given): given is string => typeof given === 'string' && given !== '',
  );
  const subject = Object.entries(args).find(([name]) => name.endsWith('_id'))?.[1];
  return books.insert('audit', {
    at: new Date().toISOString(),
    command: tool.name,
    actor: caller.actor,
    turn: caller.turn,
    reason: reason && shortened(withoutCardNumbers(reason), 2000),
    subject_id: typeof subject === 'string' ? shortened(subject, 120) : null,
    args_json: JSON.stringify(args, abridged),
    ok: error === undefined ? 1 : 0,
    error: error && withoutCardNumbers(error),
  });
}

const LOGGED = {
  id: string,
  at: string,
  command: string,
  actor_kind: z.enum(['human', 'agent']),
  actor: z.enum(['person', 'model']),
  ok: boolean,
  ...optional({ subject_id: string, reason: string, summary: string, error: string, undone_by: string }),
  ...forPerson({ undoable: boolean, args_json: string }),
};

/** An id can stand for another write once the books are restored, so the call also says when its write was made. */
export const undoCall = ({ id, at }: AuditRow) => ({
  tool: 'core_undo',
  arguments: { id: idOf('audit', id), at },
});

function shown(row: AuditRow, { actor }: Caller) {
  const brief = (words: string | null) =>
    words === null ? undefined : actor === 'person' ? words : shortened(words, 240);
  return {
    id: idOf('audit', row.id),
    at: row.at,
    command: row.command,
    actor_kind: row.actor === 'person' ? ('human' as const) : ('agent' as const),
    actor: row.actor,
    ok: row.ok === 1,
    subject_id: row.subject_id ?? undefined,
    reason: brief(row.reason),
    summary: brief(row.summary),
    error: brief(row.error),
    undone_by: row.undone_by ? idOf('audit', row.undone_by) : undefined,
    ...(actor === 'person' && {
      undoable: row.undo !== null && row.undone_by === null && !row.outdated,
      args_json: row.args_json,
    }),
  };
}

export const audit = defineTool({
  name: 'core_audit',
  title: 'Read the audit log',
  when: 'the history of changes',
  module: 'core',
  kind: 'read',
  description: 'The log of writes and refusals, newest first: who, when and why.',
  input: { subject_id: text.optional(), ...paging },
  output: paged(LOGGED),
  run(books, args, call) {
    const where =
      'FROM audit WHERE @subject IS NULL OR subject_id = @subject COLLATE NOCASE OR instr(args_json, json_quote(@subject))';
    const subject = args.subject_id ?? null;
    const count = books.number(`SELECT count(*) ${where}`, { subject });
    const rows = books.all<AuditRow>(`SELECT * ${where} ORDER BY id DESC LIMIT @limit OFFSET @offset`, {
      subject,
      ...pageWindow(call, args),
    });
    return {
      result: page(
        call,
        args,
        count,
        rows.map((row) => shown(row, call)),
      ),
      summary: `Read the audit log: ${counted(count, 'entry', 'entries')}.`,
    };
  },
});
