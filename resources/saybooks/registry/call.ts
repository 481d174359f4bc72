// The way of every call: check, run in one transaction with its audit row, and answer.
import Database from 'better-sqlite3';
import { type AuditRow, logCall, undoCall } from '../core/audit.ts';
import { lockRefusal } from '../ledger/lock.ts';
import { settleOpenings } from '../ledger/openings.ts';
import { spellerFor } from '../reports/country.ts';
import type { Books } from '../store/books.ts';
import { recording } from '../store/changes.ts';
import { isDiskFull } from '../store/open.ts';
import { keep } from '../store/originals.ts';
import { noteState } from '../store/unchanged.ts';
import { kindsWritten } from '../store/write-kinds.ts';
import { checkArguments } from './arguments.ts';
import { Refusal, refuse } from './refusal.ts';
import { fault, located, textsOf } from './remark.ts';
import { withWordsSpelled } from './spelled.ts';
import { withStructure } from './structured.ts';
import type { Caller, Json, Outcome, Tool } from './tool.ts';

export type Answer = {
  content: [{ type: 'text'; text: string }];
  structuredContent?: Json;
  isError?: true;
  /** The books failed for a reason that they cannot name. It is not sent to the client. */
  unexplained?: true;
  _meta: { hostel: Json };
};

const INTERNAL_ERROR = new Refusal([
  fault('internal', 'The books met an internal error. The details are in the log.'),
]);

export function callTool(books: Books, tool: Tool, raw: Json, caller: Caller): Answer {
  const given = attempt(books, tool, raw, caller);
  return { ...given, _meta: { hostel: withWordsSpelled(books, given._meta.hostel) } };
}

function attempt(books: Books, tool: Tool, raw: Json, caller: Caller): Answer {
  let args = raw;
  try {
    if (tool.personOnly === 'call' && caller.actor !== 'person') {
      refuse('person-only', `${tool.name} is a person's act. It can be done in the app.`);
    }
    args = checkArguments(tool, raw);
    if (tool.kind === 'read') {
      noteState(books);
      return answer(books.db.transaction(() => tool.run(books, args, { ...caller, auditId: 0 }))(), args);
    }
    if (tool.kind === 'restore') return answer(tool.run(books, args, { ...caller, auditId: 0 }), args);
    return books.db.transaction(() => write(books, tool, raw, args, caller)).immediate();
  } catch (error) {
    const refusal = asRefusal(books, error);
    const { message, faults, next } = refusal ?? INTERNAL_ERROR;
    if (tool.kind !== 'read') logRefusal(books, tool, raw, caller, message);
    return {
      isError: true,
      ...(!refusal && { unexplained: true }),
      content: [{ type: 'text', text: `REFUSED, nothing was written: ${message}` }],
      _meta: {
        hostel: {
          summary: message.split('\n')[0],
          faults: faults.map((one) => located(one, args)),
          ...(next?.length && { next }),
        },
      },
    };
  }
}

function write(books: Books, tool: Tool, raw: Json, args: Json, caller: Caller): Answer {
  const auditId = logCall(books, tool, raw, caller);
  const run = () => tool.run(books, args, { ...caller, auditId });
  const undoable = tool.kind === 'write' || tool.kind === 'destroy';
  const outcome = undoable ? recording(books, auditId, run) : run();
  const wrote = undoable && !outcome.proposed;
  settleOpenings(books);
  books.update('audit', auditId, {
    summary: spellerFor(books)(outcome.summary),
    subject_id: outcome.subject,
    undo: wrote ? (tool.personOnly || outcome.personUndoes ? 'person' : 'anyone') : null,
  });
  for (const [name, content] of outcome.files ?? []) keep(books, name, content);
  const proposed = tool.kind === 'propose' || outcome.proposed;
  return answer(outcome, args, {
    ...(wrote && {
      undo: undoCall(books.get<AuditRow>('SELECT id, at FROM audit WHERE id = ?', auditId)!),
    }),
    ...(proposed ? { proposed: true } : { wrote: kindsWritten(books, auditId, tool.kind !== 'write') }),
  });
}

function answer(
  { result, summary, answer: reply, flags, view, next, shown, choices, figures }: Outcome,
  args: Json,
  more: Json = {},
): Answer {
  const hostel = {
    summary,
    ...(reply && { answer: reply }),
    ...(flags?.length && { flags: textsOf(flags), flagged: flags }),
    ...(view && { view }),
    ...(shown && { shown }),
    ...(choices?.length && { choices }),
    ...(figures && { figures }),
    ...(next?.length && { next }),
  };
  const text = JSON.stringify(result);
  return withStructure(
    { content: [{ type: 'text', text }], _meta: { hostel: { ...hostel, ...more } } },
    result,
    Number(args.offset ?? 0),
  );
}

/** A database's own message goes to the log on stderr, never to the caller. */
function asRefusal(books: Books, error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  const locked = lockRefusal(books, error);
  if (locked) return locked;
  console.error('[saybooks]', error);
  const code = error instanceof Database.SqliteError ? error.code : (error as NodeJS.ErrnoException).code;
  if (code?.startsWith('SQLITE_BUSY'))
    return new Refusal([fault('busy', 'Another program is writing to these books. Try again.')]);
  return isDiskFull(error) ? new Refusal([fault('disk-full', 'The disk is full.')]) : undefined;
}

function logRefusal(books: Books, tool: Tool, raw: Json, caller: Caller, message: string): void {
  try {
    logCall(books, tool, raw, caller, message);
  } catch (error) {
    // What stopped the write, such as a full disk, can stop its log row too. The caller still needs the refusal.
    console.error('[saybooks]', error);
  }
}
