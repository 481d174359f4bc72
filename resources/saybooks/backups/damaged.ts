// Books whose file is damaged still answer, so that the person can put a backup in its place.
import { existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import Database from 'better-sqlite3';
import { logCall } from '../core/audit.ts';
import { type Answer, callTool } from '../registry/call.ts';
import { refuse } from '../registry/refusal.ts';
import { flag } from '../registry/remark.ts';
import type { Caller, Json, Tool } from '../registry/tool.ts';
import { type Books, booksOn } from '../store/books.ts';
import { keptPath } from '../store/originals.ts';
import { scratchFolder } from '../store/scratch.ts';
import { DATABASE } from './archive.ts';
import { listBackups, restoreBooks, unpack } from './backup-tools.ts';
import { backupsOf } from './backups.ts';
import { keepOriginalsIn, openCopy } from './restore.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    damaged: undefined;
    'damaged-file-kept': undefined;
  }
}

const DAMAGED = 'The file of these books is damaged. Restore a backup, under Export and backups.';
const DAMAGED_WITHOUT_BACKUP =
  'The file of these books is damaged, and they have no backup. Open an archive of them, under Export and backups, or import their statements into new books.';

interface Damaged {
  /** The books, once this process or another has restored them. */
  reopen(): Books | undefined;
  call(tool: Tool, args: Json, caller: Caller): Answer;
}

const isDamage = (error: unknown) =>
  error instanceof Database.SqliteError && /^SQLITE_(NOTADB|CORRUPT)/.test(error.code);

/** Asks on a connection of its own. Undefined if the file is too damaged to answer. */
function probe(file: string, ask: (db: Database.Database) => unknown): unknown {
  const db = new Database(file, { timeout: 1000 });
  try {
    return ask(db);
  } catch (error) {
    if (!isDamage(error)) throw error;
    return undefined;
  } finally {
    db.close();
  }
}

/** SQLite takes a file that is gone or empty for a new one. What lies beside it shows that it held books. */
const isLost = (file: string) =>
  !statSync(file, { throwIfNoEntry: false })?.size &&
  (backupsOf({ file }).length > 0 || existsSync(keptPath({ file }, '.')));

const isSound = (file: string) =>
  !isLost(file) && probe(file, (db) => db.pragma('integrity_check(1)', { simple: true })) === 'ok';

/** Throws as busy while another process has the file open, since it would go on writing to the old one. */
const requireUnused = (file: string) =>
  probe(file, (db) => db.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK'));

/** A damaged file cannot be written to, so here a restore is a swap of files. The damaged one is kept. */
const swapIn: Tool['run'] = (standIn, args: { backup?: string; archive?: string }, call) => {
  const folder = scratchFolder(standIn);
  try {
    const summary = `Restored the books from ${unpack(standIn, folder, args.backup, args.archive)}.`;
    const copy = openCopy(join(folder, DATABASE));
    copy.update('audit', logCall(copy, restoreBooks, args, call), { summary });
    copy.db.close();
    keepOriginalsIn(standIn, folder);

    const { file } = standIn;
    requireUnused(file);
    const kept = `${file}.damaged-${new Date().toISOString().replaceAll(':', '_')}`;
    for (const part of ['-wal', '-shm', ''])
      if (existsSync(file + part)) renameSync(file + part, kept + part);
    renameSync(join(folder, DATABASE), file);
    return {
      result: { damaged_file: kept },
      summary,
      flags: [
        flag('damaged-file-kept', `The damaged file is kept as ${basename(kept)}.`, { mend: 'nobody' }),
      ],
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
};

function damaged(file: string, open: () => Books): Damaged {
  const standIn = booksOn(new Database(':memory:'), file);
  const tell = () =>
    refuse('damaged', backupsOf(standIn).length > 0 ? DAMAGED : DAMAGED_WITHOUT_BACKUP, { mend: 'person' });
  return {
    reopen: () => (isSound(file) ? open() : undefined),
    call(tool, args, caller) {
      if (tool === listBackups) return callTool(standIn, tool, args, caller);
      // As a read, since there is no audit log to write to.
      const run = tool === restoreBooks ? swapIn : tell;
      return callTool(standIn, { ...tool, kind: 'read', run }, args, caller);
    },
  };
}

/** The books in a file, whatever state it is in or comes to be in. */
export interface BooksFile {
  /** The open books, unless they are damaged. */
  books(): Books | undefined;
  call(tool: Tool, args: Json, caller: Caller): Answer;
}

/** Throws as `open` does, unless the file is damaged. */
export function openBooksFile(file: string, open: () => Books): BooksFile {
  let state: Books | Damaged;
  try {
    state = isLost(file) ? damaged(file, open) : open();
  } catch (error) {
    if (!isDamage(error)) throw error;
    state = damaged(file, open);
  }
  return {
    books: () => ('db' in state ? state : undefined),
    call(tool, args, caller) {
      if ('reopen' in state) state = state.reopen() ?? state;
      if ('db' in state) {
        const answer = callTool(state, tool, args, caller);
        if (!answer.unexplained || isSound(file)) return answer;
        state.db.close();
        state = damaged(file, open);
      }
      return state.call(tool, args, caller);
    },
  };
}
