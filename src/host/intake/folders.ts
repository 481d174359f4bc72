// A folder in a conversation. The model passes it as it would one statement, and the queue does the rest.
import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import type { Attachment } from '../../contract/attachment.ts';
import type { CallProgress } from '../../contract/events.ts';
import type { FileOutcome } from '../../contract/intake.ts';
import type { Shelf } from '../files/shelf.ts';
import type { CallResult } from '../mcp/calls.ts';
import { clipped, counted, messageOf } from '../sentences.ts';
import { IMPORT } from './books.ts';
import type { Drop } from './drop.ts';
import { sourcesAt } from './sources.ts';

const WAITING_NAMED = 3;

export async function attachFolders(shelf: Shelf, conversation: string, paths: string[]) {
  const cards: Attachment[] = [];
  for (const path of paths.map((given) => resolve(given))) {
    const names = (await sourcesAt([path])).map(({ name }) => name);
    if (!(await stat(path)).isDirectory()) throw new Error(`${basename(path)} could not be opened.`);
    if (names.length === 0) throw new Error(`The folder ${basename(path)} holds no files.`);
    cards.push(shelf.attachFolder(conversation, path, names));
  }
  return cards;
}

export interface FolderCall {
  path: string;
  tool: string;
  /** Null where the tool is not the books'. */
  space: string | null;
  turn: string;
  signal: AbortSignal;
  onProgress?: (progress: CallProgress) => void;
}

export interface Queue {
  add(drop: Drop): Promise<string[]>;
  finish(ids: string[], signal: AbortSignal, onStep?: (done: number) => void): Promise<FileOutcome[]>;
}

export const notImported = (text: string, isThere: boolean): CallResult['meta'] => ({
  faults: [{ code: isThere ? 'already-imported' : 'nothing-imported', text, mend: 'person' }],
});

/**
 * A few lines however large the folder, so that it costs the prompt less than one statement does. Why files wait
 * may name another client, so only the receipt has it.
 */
function resultOf(outcomes: FileOutcome[]): CallResult {
  const { imported = [], duplicate = [], waiting = [] } = Object.groupBy(outcomes, ({ state }) => state);
  const summary = [
    `Imported ${imported.length} of ${counted(outcomes.length, 'file')}.`,
    duplicate.length > 0 && `In the books already: ${duplicate.length}.`,
    waiting.length > 0 && `Waiting for you on the Import page: ${waiting.length}.`,
  ]
    .filter(Boolean)
    .join(' ');
  const why = waiting.slice(0, WAITING_NAMED).map(({ name, text }) => clipped(`${name}: ${text}`, 160));
  const counts = { imported: imported.length, duplicates: duplicate.length, waiting: waiting.length };
  return {
    status: imported.length > 0 ? 'done' : 'refused',
    text: JSON.stringify({ ...counts, note: summary }),
    meta: {
      summary,
      answer: summary,
      flags: [...why, ...new Set(imported.flatMap(({ flags }) => flags))],
      ...(imported.length > 0 ? { wrote: ['import'] } : notImported(summary, duplicate.length > 0)),
    },
  };
}

export async function importFolder(queue: Queue, call: FolderCall): Promise<CallResult> {
  const { path, tool, space, turn, signal, onProgress } = call;
  const refused = (text: string): CallResult => ({ status: 'refused', text, meta: {} });
  if (space === null || tool !== IMPORT) return refused(`Not sent: only ${IMPORT} takes a folder.`);
  const ids = await queue.add({ space, paths: [path], files: [], openAccounts: true, turn }).catch(messageOf);
  if (typeof ids === 'string') return refused(ids);
  try {
    return resultOf(await queue.finish(ids, signal, (done) => onProgress?.({ done, total: ids.length })));
  } catch (error) {
    return stillQueued(error, signal);
  }
}

export function stillQueued(error: unknown, signal: AbortSignal): CallResult {
  const why = signal.aborted ? '' : `${messageOf(error)} `;
  return { status: 'unknown', text: `${why}The files stay queued: see the Import page.`, meta: {} };
}
