import { copyFile, realpath } from 'node:fs/promises';
import { basename, dirname, join, sep } from 'node:path';
import { app, dialog } from 'electron';
import type { FileView } from '../contract/views.ts';
import { booksFolder } from '../host/spaces.ts';
import { showWindow } from './window.ts';

/** Several exports of one month belong together, so the dialog opens where the last went. */
let lastFolder: string | undefined;

/** Copies a file that the books keep to where the person chooses. False if they cancel. */
export async function saveCopy(home: string, { name, path }: FileView): Promise<boolean> {
  const source = await realpath(path).catch(() => undefined);
  if (!source?.startsWith((await realpath(booksFolder(home))) + sep))
    throw new Error(`${name} is not among the books’ files. Ask for it again.`);

  const defaultPath = join(lastFolder ?? app.getPath('downloads'), basename(name));
  const { canceled, filePath } = await dialog.showSaveDialog(showWindow(), { defaultPath });
  if (canceled) return false;
  await copyFile(source, filePath);
  lastFolder = dirname(filePath);
  return true;
}
