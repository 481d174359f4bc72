// The files that some paths stand for.
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { codeOf } from '../sentences.ts';

const MOST_FILES = 1000;

export interface Source {
  name: string;
  path: string;
  size: number;
  stamp?: string;
  /** Whether the person named this file, and not a folder that holds it. */
  named: boolean;
  problem?: string;
}

const isHidden = (name: string) => name.startsWith('.') || ['Thumbs.db', 'desktop.ini'].includes(name);
const inOrder = new Intl.Collator('en', { numeric: true }).compare;

export const whyUnopened = (error: unknown): string =>
  codeOf(error) === 'ENOENT' ? 'There is no such file or folder.' : `It cannot be opened (${codeOf(error)}).`;

export function refuseTooMany(count: number): void {
  if (count > MOST_FILES)
    throw new Error(`That is more than ${MOST_FILES.toLocaleString('en')} files. Add a smaller folder.`);
}

/** Links are followed, and a folder is entered once however many lead to it. */
async function* filesUnder(path: string, named: boolean, entered: Set<string>): AsyncGenerator<Source> {
  const source = { name: basename(path), path, size: 0, named };
  let inside: string[];
  try {
    const found = await stat(path);
    if (found.isFile()) return yield { ...source, size: found.size, stamp: `${found.size} ${found.mtimeMs}` };
    if (!found.isDirectory()) return yield { ...source, problem: 'It is not a file.' };
    const real = await realpath(path);
    if (entered.has(real)) return;
    entered.add(real);
    inside = await readdir(path);
  } catch (error) {
    if (named) throw new Error(`${path}: ${whyUnopened(error)}`, { cause: error });
    return yield { ...source, problem: whyUnopened(error) };
  }
  for (const name of inside.sort(inOrder))
    if (!isHidden(name)) yield* filesUnder(join(path, name), false, entered);
}

/** Fails if a path itself cannot be opened. A fault further down is that one file's `problem`. */
export async function sourcesAt(paths: string[]): Promise<Source[]> {
  const sources: Source[] = [];
  const entered = new Set<string>();
  for (const path of paths)
    for await (const source of filesUnder(resolve(path), true, entered)) refuseTooMany(sources.push(source));
  return sources;
}
