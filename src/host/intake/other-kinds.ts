// A model that is asked to import a file passes it as a statement, whatever it is. One of another kind goes through
// the queue instead, as if it had been dropped, and the model is told what it was.
import { readFile } from 'node:fs/promises';
import { kindOf } from '../../contract/attachment.ts';
import { KIND_NAMES } from '../../statements/kinds/kind.ts';
import type { SentFile } from '../files/sent-files.ts';
import type { CallResult } from '../mcp/calls.ts';
import { IMPORT } from './books.ts';
import type { Desk } from './desk.ts';
import { takerOf } from './documents.ts';
import { notImported, type Queue, stillQueued } from './folders.ts';
import { queuedFile } from './queue.ts';

export interface OtherKindCall {
  space: string;
  conversation: string;
  tool: string;
  file: SentFile;
  turn: string;
  signal: AbortSignal;
}

/** Undefined where the call is to be sent as it is. */
export async function importOtherKind(
  { services: { db, shelf } }: Desk,
  queue: Queue,
  { space, conversation, tool, file, turn, signal }: OtherKindCall,
): Promise<CallResult | undefined> {
  const card = shelf.card(conversation, file.attachment);
  if (tool !== IMPORT || !card || !takerOf(card)) return undefined;
  const files = [{ name: card.name, base64: await readFile(shelf.pathOf(card.id), 'base64') }];
  const options = shelf.optionsOf(conversation, card.id);
  const ids = await queue.add({ space, paths: [], files, options, openAccounts: true, turn });
  try {
    const [outcome] = await queue.finish(ids, signal);
    const { state, text, flags } = outcome!;
    const part = queuedFile(db, ids[0]!)?.parts[0];
    const what = `${card.name} is ${KIND_NAMES[kindOf(card)]}, not a statement.`;
    const summary = `${what} ${part?.state === 'imported' ? part.text : text}${state === 'waiting' ? ' It waits on the Import page.' : ''}`;
    return {
      status: state === 'imported' ? 'done' : 'refused',
      text: JSON.stringify({ kind: kindOf(card), state, note: summary }),
      meta:
        part?.state === 'imported'
          ? { summary, answer: summary, flags, wrote: ['import'], undo: part.undo }
          : { summary, ...notImported(summary, state === 'duplicate') },
    };
  } catch (error) {
    return stillQueued(error, signal);
  }
}
