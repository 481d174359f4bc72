// The books keep their own copy of every file that they were given, in a folder beside the database.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { refuse } from '../registry/refusal.ts';
import type { Books } from './books.ts';

export const sha256 = (content: string | Buffer) => createHash('sha256').update(content).digest('hex');

export const keptPath = (books: Pick<Books, 'file'>, name: string) => join(`${books.file}.files`, name);

export function readGiven(path: string, name: string): Buffer {
  try {
    return readFileSync(path);
  } catch {
    return refuse('unreadable', `${name} can no longer be read. Ask the person to attach it again.`, {
      field: 'text',
    });
  }
}

/** A copy is named by its content, so it is never overwritten and two statements can share it. */
export function keptName(content: string | Buffer, fileName: string): string {
  return sha256(content) + (/^\.\w{1,8}$/.exec(extname(fileName).toLowerCase())?.[0] ?? '');
}

/** Writes the file whole or not at all, and returns its path. */
export function keep(books: Books, name: string, content: string | Buffer): string {
  const path = keptPath(books, name);
  if (existsSync(path)) return path;
  mkdirSync(keptPath(books, '.'), { recursive: true });
  const partial = `${path}.${process.pid}.partial`;
  writeFileSync(partial, content, { flush: true });
  renameSync(partial, path);
  return path;
}
