// A conversation is two logs, both written as things happen: the entries that the person sees, and the very
// messages that the model was sent. Storing the second is what lets a restart extend the cached prompt.
import type { CallEntry, Entry } from '../../contract/events.ts';
import type { Figures, Remark, ToolCall } from '../../contract/meta.ts';
import type { Message } from '../model/runtime.ts';
import { parseStored, selectJson, type Database } from './database.ts';

/** What the rules need to know about a call, beyond what the person sees. */
export interface Trace {
  /** Equal for calls that are the same after substitution, `_reason` aside. */
  key: string;
  /** The hop of its turn that made it, from 1. */
  hop: number;
  /** The references that it used. */
  files: string[];
  /** The rule that blocked it. */
  rule?: string;
  /** It is on its way to the server. */
  sent?: boolean;
  /** No answer came, so the same call may well work another time. */
  lost?: boolean;
  /** Why it was refused, from a server that codes its faults. Their words are in the result. */
  faults?: Pick<Remark, 'code' | 'field' | 'mend'>[];
  /** The kinds of write that it made, from a server that declares them. */
  wrote?: string[];
  undo?: ToolCall;
  /** The tools that its server said may come next. */
  next?: string[];
  /** The books' own reply to the person. */
  answer?: string;
  /** Its server's name for what it put before the person. */
  shown?: string;
  figures?: Figures;
}

export type Attempt = CallEntry & { trace: Trace };

type Draft<Kind = Entry> = Kind extends Entry ? Omit<Kind, 'conversation' | 'id'> : never;

export interface Transcript {
  readonly entries: readonly Entry[];
  readonly messages: readonly Message[];
  add<New extends Draft>(draft: New, trace?: Trace): New & { conversation: string; id: number };
  update(attempt: Attempt): void;
  attempts(): Attempt[];
  /** Appends to the model's history, all or nothing, and gives the position of the first. */
  tell(...messages: Message[]): number;
  /** Fills in a tool result that no request has carried yet. */
  fill(position: number, content: string): void;
}

export function openTranscript(db: Database, conversation: string, emit: (entry: Entry) => void): Transcript {
  const rows = db
    .prepare<[string], { entry: string; trace: string | null }>(
      'SELECT entry, trace FROM entries WHERE conversation = ? ORDER BY id',
    )
    .all(conversation);
  const entries = rows.map((row) => parseStored(row.entry) as Entry);
  const traces = rows.map((row) => (row.trace ? (parseStored(row.trace) as Trace) : undefined));
  const messages = selectJson<Message>(
    db,
    'SELECT message FROM messages WHERE conversation = ? ORDER BY position',
    conversation,
  );
  const putEntry = db.prepare('INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?)');
  const putMessage = db.prepare('INSERT OR REPLACE INTO messages VALUES (?, ?, ?)');

  function store(entry: Entry, trace?: Trace): void {
    putEntry.run(conversation, entry.id, JSON.stringify(entry), trace ? JSON.stringify(trace) : null);
    entries[entry.id - 1] = entry;
    traces[entry.id - 1] = trace;
    emit(entry);
  }

  return {
    entries,
    messages,
    add(draft, trace) {
      const entry = { ...draft, conversation, id: entries.length + 1 };
      store(entry, trace);
      return entry;
    },
    update: ({ trace, ...entry }) => store(entry, trace),
    attempts: () =>
      entries.flatMap((entry, index) => {
        const trace = traces[index];
        return entry.type === 'call' && trace ? [{ ...entry, trace }] : [];
      }),
    tell(...added) {
      const first = messages.length;
      db.transaction(() => {
        added.forEach((message, index) =>
          putMessage.run(conversation, first + index, JSON.stringify(message)),
        );
      })();
      messages.push(...added);
      return first;
    },
    fill(position, content) {
      const waiting = messages[position];
      if (!waiting) throw new Error(`The history has no message at ${position}.`);
      messages[position] = { ...waiting, content };
      putMessage.run(conversation, position, JSON.stringify(messages[position]));
    },
  };
}
