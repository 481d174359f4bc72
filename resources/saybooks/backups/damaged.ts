// Books whose file will not open still answer, so that the person can put a backup in its place.
import { existsSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import Database from 'better-sqlite3';
import { logCall } from '../core/audit.ts';
import { type Answer, callTool } from '../registry/call.ts';
import { refuse } from '../registry/refusal.ts';
import type { Caller, Json, Tool } from '../registry/tool.ts';
import { type Books, booksOn } from '../store/books.ts';
import { scratchFolder } from '../store/scratch.ts';
import { DATABASE } from './archive.ts';
import { listBackups, restoreBooks, unpack } from './backup-tools.ts';
import { backupsOf } from './backups.ts';
import { keepOriginalsIn, openCopy } from './restore.ts';

const DAMAGED = 'The file of these books is damaged. Restore a backup, under Export and backups.';

export interface Damaged {
  /** The books, once this process or another has restored them. */
  reopen(): Books | undefined;
  call(tool: Tool, args: Json, caller: Caller): Answer;
}

const isDamage = (error: unknown) =>
  error instanceof Database.SqliteError && /^SQLITE_(NOTADB|CORRUPT)/.test(error.code);

/** No process can have the file open, so here a restore is a swap of files. The damaged one is kept. */
const swapIn: Tool['run'] = (standIn, args: { backup?: string; archive?: string }, call) => {
  const folder = scratchFolder(standIn);
  try {
    const summary = `Restored the books from ${unpack(standIn, folder, args.backup, args.archive)}.`;
    const copy = openCopy(join(folder, DATABASE));
    copy.update('audit', logCall(copy, restoreBooks, args, call), { summary });
    copy.db.close();
    keepOriginalsIn(standIn, folder);

    const { file } = standIn;
    const kept = `${file}.damaged-${new Date().toISOString().replaceAll(':', '_')}`;
    for (const part of ['-wal', '-shm', ''])
      if (existsSync(file + part)) renameSync(file + part, kept + part);
    renameSync(join(folder, DATABASE), file);
    return {
      result: { damaged_file: kept },
      summary,
      flags: [`The damaged file is kept as ${basename(kept)}.`],
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
};

/** Throws as `open` does, unless the file is damaged and has a backup. */
export function openOrDamaged(file: string, open: () => Books): Books | Damaged {
  const standIn = booksOn(new Database(':memory:'), file);
  function reopen() {
    try {
      return open();
    } catch (error) {
      if (!isDamage(error) || backupsOf(standIn).length === 0) throw error;
      return undefined;
    }
  }
  function call(tool: Tool, args: Json, caller: Caller) {
    if (tool === listBackups) return callTool(standIn, tool, args, caller);
    const run = tool === restoreBooks ? swapIn : () => refuse(DAMAGED);
    // As a read, since there is no audit log to write to.
    return callTool(standIn, { ...tool, kind: 'read', run }, args, caller);
  }
  return reopen() ?? { reopen, call };
}
