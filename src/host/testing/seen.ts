// Builders for the plain data that rules look at.
import type { Json } from '../../contract/meta.ts';
import { toHandover } from '../../statements/handover.ts';
import type { Statement } from '../../statements/statement.ts';
import type { SentFile } from '../files/sent-files.ts';
import type { Call, Reply, Seen } from '../rules/rule.ts';
import type { Attempt, Trace } from '../store/transcript.ts';
import { toPlainSchema } from '../tools/plain-schema.ts';
import type { Tool } from '../tools/toolbox.ts';
import { prepareCall } from '../turn/calls/prepare-call.ts';

export function aTool(
  name: string,
  properties: Json = {},
  rest: Partial<Tool> & { required?: string[] } = {},
): Tool {
  const schema = rest.schema ?? { type: 'object', properties, required: rest.required ?? [] };
  const names = { name, shownAs: name, title: name.replaceAll('_', ' '), description: '' };
  return {
    ...names,
    schema,
    plain: toPlainSchema(schema),
    write: true,
    destructive: false,
    personOnly: false,
    server: 'books',
    origin: 'books',
    listed: true,
    ...rest,
  };
}

export function aFile(reference: string, content: Statement | string, held?: string): SentFile {
  return {
    reference,
    held,
    attachment: reference,
    statement: () => (typeof content === 'string' ? undefined : content),
    content: () => (typeof content === 'string' ? content : toHandover(content)),
    stored: () => ({ name: reference, path: reference }),
  };
}

export const aCall = (tool: Tool, args: Json = {}, files: SentFile[] = []): Call =>
  prepareCall(tool, args, files);

let lastId = 0;

/** Each attempt is later than the one made before it, and in a hop of its own. */
export function tried(
  call: Call,
  status: Attempt['status'],
  rest: Partial<Omit<Attempt, 'trace'>> = {},
  trace: Partial<Trace> = {},
): Attempt {
  const { shownAs: tool, title, server, write } = call.tool;
  const files = call.references.map(({ file }) => file.reference);
  const id = ++lastId;
  const entry = { type: 'call', conversation: 'c', turn: 't', id } as const;
  return {
    ...entry,
    tool,
    title,
    server,
    write,
    arguments: call.arguments,
    status,
    ...rest,
    trace: { key: call.key, hop: id, files, ...trace },
  };
}

export const seeing = (seen: Partial<Seen> = {}): Seen => ({
  said: '',
  tools: [],
  files: [],
  waiting: [],
  turn: [],
  thread: seen.turn ?? [],
  earlier: [],
  ...seen,
});

export const aReply = (reply: Partial<Reply> = {}): Reply => ({
  text: '',
  thinking: '',
  raw: '',
  calls: [],
  finish: { reason: 'stop', read: 100, written: 10 },
  ...reply,
});
