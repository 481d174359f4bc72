import { copyFileSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { logCall } from '../core/audit.ts';
import { text } from '../registry/fields.ts';
import { refuse } from '../registry/refusal.ts';
import { defineTool, type Tool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { scratchFolder } from '../store/scratch.ts';
import { DATABASE, lostOriginals, unpackArchive } from './archive.ts';
import { backUp, backupsOf } from './backups.ts';
import { restoreFrom } from './restore.ts';

export const listBackups = defineTool({
  name: 'core_backups',
  title: 'List backups',
  module: 'gl',
  kind: 'read',
  personOnly: 'call',
  description: 'For the person only: the backups of these books, newest first.',
  input: {},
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
  run: (books) => ({ result: { id: backUp(books, 'manual') }, summary: 'Backed up the books.' }),
});

/** Lays the backup or the archive out in `folder`, and says which it was. */
export function unpack(books: Books, folder: string, backup?: string, archive?: string): string {
  if (archive && !backup) {
    unpackArchive(archive, folder);
    return basename(archive);
  }
  if (!backup || archive) refuse('Give either backup or archive.');
  const found = backupsOf(books).find(({ id }) => id === backup) ?? refuse(`There is no backup ${backup}.`);
  copyFileSync(found.path, join(folder, DATABASE));
  return `the backup of ${new Date(found.at).toLocaleString('en-US', { dateStyle: 'long', timeStyle: 'short' })}`;
}

export const restoreBooks: Tool = defineTool({
  name: 'core_restore',
  title: 'Restore the books',
  module: 'gl',
  kind: 'restore',
  personOnly: 'call',
  description:
    'For the person only: put a backup (by id) or an archive (by path) in place of these books. Their present state is backed up first.',
  input: { backup: text.optional(), archive: text.optional() },
  run(books, args, call) {
    const folder = scratchFolder(books);
    try {
      const summary = `Restored the books from ${unpack(books, folder, args.backup, args.archive)}.`;
      const saved = restoreFrom(books, folder, () =>
        books.update('audit', logCall(books, restoreBooks, args, call), { summary }),
      );
      return { result: { earlier_state: saved }, summary, flags: lostOriginals(books) };
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  },
});
