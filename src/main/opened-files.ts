// Files that are dropped on the Dock icon or picked under File › Open. They wait here until the page takes them,
// so the page never names a path.
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { app, dialog } from 'electron';
import { refuseIfTooLarge } from '../contract/attachment.ts';
import type { OpenedFile } from '../contract/bridge.ts';
import { sendCommand, showWindow } from './window.ts';

const waiting: string[] = [];
let pageHasLooked = false;

/** Must run before the app is ready, since a drop may be what starts it. The page looks when it has loaded. */
export function listenForOpenedFiles() {
  app.on('open-file', (event, path) => {
    event.preventDefault();
    waiting.push(path);
    if (pageHasLooked) sendCommand('take-files');
  });
}

export async function pickFiles() {
  const { filePaths } = await dialog.showOpenDialog(showWindow(), {
    properties: ['openFile', 'multiSelections'],
  });
  waiting.push(...filePaths);
  sendCommand('take-files');
}

export async function nextOpenedFile(): Promise<OpenedFile | null> {
  pageHasLooked = true;
  const path = waiting.shift();
  if (path === undefined) return null;
  const name = basename(path);
  const unreadable = () => {
    throw new Error(`${name} could not be opened. Check that it is still there, and drop it on the window.`);
  };
  const found = await stat(path).catch(unreadable);
  if (!found.isFile())
    throw new Error(`${name} is not a file. Drop a folder on the Import page of the books.`);
  refuseIfTooLarge(name, found.size);
  return { name, bytes: await readFile(path).catch(unreadable) };
}
