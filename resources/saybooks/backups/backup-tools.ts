import { copyFileSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { logCall } from '../core/audit.ts';
import { text } from '../registry/fields.ts';
import { refuse } from '../registry/refusal.ts';
import { int, objects, optional, string } from '../registry/shapes.ts';
import { type Call, defineTool, type Json } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { scratchFolder } from '../store/scratch.ts';
import { DATABASE, lostOriginals, unpackArchive } from './archive.ts';
import { backUp, backupsOf, OCCASIONS } from './backups.ts';
import { restoreFrom } from './restore.ts';

export const listBackups = defineTool({
  name: 'core_backups',
  title: 'List backups',
  module: 'gl',
  kind: 'read',
  personOnly: 'call',
  description: 'For the person only: the backups of these books, newest first.',
  input: {},
  output: {
    items: objects({ id: string, at: string, occasion: z.enum(OCCASIONS), path: string, bytes: int }),
  },
  run(books) {
    const items = backupsOf(books).map((backup) => ({ ...backup, bytes: statSync(backup.path).size }));
    return { result: { items }, summary: `Read ${counted(items.length, 'backup')}.` };
  },
});

export const backUpNow = defineTool({
  name: 'core_back_up',
  title: 'Back up now',
  module: 'gl',
  kind: 'read',
  personOnly: 'call',
  description: 'For the person only: keep a copy of the books as they are, beside the daily ones.',
  input: {},
  output: { id: string },
  run: (books) => ({ result: { id: backUp(books, 'manual') }, summary: 'Backed up the books.' }),
});

/** Lays the backup or the archive out in `folder`, and says which it was. */
export function unpack(books: Books, folder: string, backup?: string, archive?: string): string {
  if (archive && !backup) {
    unpackArchive(archive, folder);
    return basename(archive);
  }
  if (!backup || archive) refuse('invalid', 'Give either backup or archive.', { field: 'backup' });
  const found =
    backupsOf(books).find(({ id }) => id === backup) ??
    refuse('not-found', `There is no backup ${backup}.`, { field: 'backup' });
  copyFileSync(found.path, join(folder, DATABASE));
  return `the backup of ${new Date(found.at).toLocaleString('en-US', { dateStyle: 'long', timeStyle: 'short' })}`;
}

const logRestore = (books: Books, args: Json, call: Call): number => logCall(books, restoreBooks, args, call);

export const restoreBooks = defineTool({
  name: 'core_restore',
  title: 'Restore the books',
  module: 'gl',
  kind: 'restore',
  personOnly: 'call',
  description:
    'For the person only: put a backup (by id) or an archive (by path) in place of these books. Their present state is backed up first.',
  input: { backup: text.optional(), archive: text.optional() },
  output: optional({ earlier_state: string, damaged_file: string }),
  run(books, args, call) {
    const folder = scratchFolder(books);
    try {
      const summary = `Restored the books from ${unpack(books, folder, args.backup, args.archive)}.`;
      const saved = restoreFrom(books, folder, () =>
        books.update('audit', logRestore(books, args, call), { summary }),
      );
      return { result: { earlier_state: saved }, summary, flags: lostOriginals(books) };
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  },
});
