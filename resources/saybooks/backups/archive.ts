// One gzipped tar file: `books.sqlite`, and the statements and receipts under `originals/`.
import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import type * as Tar from 'tar';
import { refuse } from '../registry/refusal.ts';
import { flag, type Remark } from '../registry/remark.ts';
import { counted } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { isDiskFull } from '../store/open.ts';
import { keptPath } from '../store/originals.ts';
import { scratchFolder } from '../store/scratch.ts';
import { snapshot } from './backups.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'originals-lost': undefined;
  }
}

export const [DATABASE, ORIGINALS] = ['books.sqlite', 'originals'];

const MEMBER = /^(books\.sqlite|originals\/\w[\w.-]*)$/;

// Loaded on first use: most runs of the books make no archive.
export const tar = () => createRequire(import.meta.url)('tar') as typeof Tar;

/** The names of the kept files that statements and receipts refer to. */
export const originalsOf = (books: Books) =>
  books
    .all<{ name: string }>(
      `SELECT name FROM (SELECT original AS name FROM statement UNION SELECT reading FROM statement
         UNION SELECT original FROM receipt UNION SELECT original FROM document
         UNION SELECT original FROM client_file) WHERE name IS NOT NULL`,
    )
    .map(({ name }) => name);

export const isPlainName = (name: string) => name === basename(name) && MEMBER.test(`${ORIGINALS}/${name}`);

export function lostOriginals(books: Books): Remark[] {
  const lost = originalsOf(books).filter((name) => !existsSync(keptPath(books, name))).length;
  return lost > 0
    ? [
        flag(
          'originals-lost',
          `The books refer to ${counted(lost, 'original file')} that could not be found.`,
        ),
      ]
    : [];
}

/** Every kept file goes in, since an undo can bring back a statement that was discarded. Returns warnings. */
export function writeArchive(books: Books, file: string): Remark[] {
  const cwd = scratchFolder(books);
  try {
    snapshot(books, join(cwd, DATABASE));
    mkdirSync(keptPath(books, '.'), { recursive: true });
    symlinkSync(keptPath(books, '.'), join(cwd, ORIGINALS));
    const filter = (path: string) => !path.endsWith('.partial');
    tar().createSync({ file, cwd, filter, gzip: true, follow: true, portable: true, strict: true }, [
      DATABASE,
      ORIGINALS,
    ]);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
  return lostOriginals(books);
}

/** Takes out only the plain files that an archive of ours has. */
export function unpackArchive(file: string, cwd: string): void {
  if (!existsSync(file)) refuse('not-found', `There is no file ${file}.`, { field: 'archive' });
  try {
    tar().extractSync({
      file,
      cwd,
      strict: true,
      filter: (path, entry) => MEMBER.test(path) && 'type' in entry && entry.type === 'File',
    });
  } catch (error) {
    if (isDiskFull(error)) throw error;
    refuse(
      'unreadable',
      `${basename(file)} is damaged, or is not an archive of books (${(error as Error).message}).`,
      { field: 'archive' },
    );
  }
  if (!existsSync(join(cwd, DATABASE)))
    refuse('unreadable', `${basename(file)} holds no books.`, { field: 'archive' });
}
