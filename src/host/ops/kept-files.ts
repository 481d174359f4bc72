// The originals that the books keep, for a row to be shown on its page.
import { realpath } from 'node:fs/promises';
import { sep } from 'node:path';
import { pngUrl, type Reader } from '../documents/reader.ts';
import { booksFolder } from '../spaces.ts';

async function keptFile(home: string, path: string): Promise<string> {
  const real = await realpath(path).catch(() => undefined);
  if (!real?.startsWith((await realpath(booksFolder(home))) + sep))
    throw new Error('The original is not among the books’ files.');
  return real;
}

export async function keptPage(home: string, reader: Reader, path: string, page: number): Promise<string> {
  return pngUrl(await reader.drawPage(await keptFile(home, path), page, {}));
}

export const keptText = async (home: string, reader: Reader, path: string): Promise<string> =>
  (await reader.read(await keptFile(home, path), { name: 'The original' })).text;
