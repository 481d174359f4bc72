// Files on their way out or in. They can be far larger than a message, so they wait on disk beside the books.
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Books } from './books.ts';

const KEPT_MS = 6 * 3_600_000;

/** A new, empty folder. Making one clears away those that have had their time. */
export function scratchFolder(books: Books): string {
  const parent = `${books.file}.scratch`;
  mkdirSync(parent, { recursive: true });
  for (const path of readdirSync(parent).map((name) => join(parent, name))) {
    const made = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - made > KEPT_MS) rmSync(path, { recursive: true, force: true });
  }
  return mkdtempSync(join(parent, 'file-'));
}
