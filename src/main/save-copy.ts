import { copyFile, realpath, writeFile } from 'node:fs/promises';
import { basename, dirname, join, sep } from 'node:path';
import { app, dialog } from 'electron';
import type { FileView, TextFile } from '../contract/views.ts';
import { booksFolder } from '../host/spaces.ts';
import { showWindow } from './window.ts';

/** Several exports of one month belong together, so the dialog opens where the last went. */
let lastFolder: string | undefined;

export async function keptByBooks(home: string, { name, path }: FileView): Promise<string> {
  const source = await realpath(path).catch(() => undefined);
  if (!source?.startsWith((await realpath(booksFolder(home))) + sep))
    throw new Error(`${name} is not among the books’ files. Ask for it again.`);
  return source;
}

/** Copies a file that the books keep, or writes a text, to where the person chooses. False if they cancel. */
export async function saveCopy(home: string, file: FileView | TextFile): Promise<boolean> {
  const source = file.kind === 'text' ? file : await keptByBooks(home, file);
  const defaultPath = join(lastFolder ?? app.getPath('downloads'), basename(file.name));
  const { canceled, filePath } = await dialog.showSaveDialog(showWindow(), { defaultPath });
  if (canceled) return false;
  if (typeof source === 'string') await copyFile(source, filePath);
  else await writeFile(filePath, source.text, { mode: 0o600 });
  lastFolder = dirname(filePath);
  return true;
}
