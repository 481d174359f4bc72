import { copyFile } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { shell } from 'electron';
import { type FileView, opensElsewhere } from '../contract/views.ts';
import { keptByBooks } from './save-copy.ts';

/** Opens a document that the books made, in the person's own app for its kind. */
export async function openFile(home: string, file: FileView): Promise<void> {
  if (!opensElsewhere(file)) throw new Error(`${file.name} can only be saved.`);
  const source = await keptByBooks(home, file);
  // An export is kept with no ending, which is what the system chooses an app by.
  const path = extname(source) === extname(file.name) ? source : join(dirname(source), basename(file.name));
  if (path !== source) await copyFile(source, path);
  const problem = await shell.openPath(path);
  if (problem) throw new Error(`${file.name} could not be opened: ${problem}`);
}
