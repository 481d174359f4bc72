// A space is one SQLite file under `books/`, named after it. Escaping keeps any name inside that folder.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const SUFFIX = '.sqlite';
const MAX_NAME_BYTES = 200;

const escape = (name: string) =>
  name.replace(/[^\p{L}\p{N}\p{M} _'&,()-]/gu, (sign) =>
    Buffer.from(sign).toString('hex').replace(/../g, '%$&'),
  );
const unescape = (name: string) =>
  name.replace(/(%[\da-f]{2})+/g, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString());

export const booksFolder = (home: string): string => join(home, 'books');

export function listSpaces(home: string): string[] {
  const folder = booksFolder(home);
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((file) => file.endsWith(SUFFIX) && !file.slice(0, -SUFFIX.length).includes('.'))
    .map((file) => unescape(file.slice(0, -SUFFIX.length)).normalize())
    .sort((a, b) => a.localeCompare(b));
}

/** The name as it is already spelled, since a Mac's disk takes "Acme" and "acme" for one file. */
export function spaceName(home: string, name: string): string {
  const wanted = name.trim().normalize();
  if (!wanted) throw new Error('The books need a name.');
  if (/\p{Cc}/u.test(wanted)) throw new Error('The name of the books cannot hold a control character.');
  if (Buffer.byteLength(escape(wanted)) > MAX_NAME_BYTES)
    throw new Error('That name for the books is too long.');
  return listSpaces(home).find((known) => known.toLowerCase() === wanted.toLowerCase()) ?? wanted;
}

/** For a name that is spelled as it is kept, which spares a look through the folder. */
export const fileOfSpace = (home: string, space: string): string =>
  join(booksFolder(home), escape(space) + SUFFIX);

export const spaceFile = (home: string, name: string): string => fileOfSpace(home, spaceName(home, name));

export const isNewSpace = (home: string, name: string): boolean => !existsSync(spaceFile(home, name));
