// Files and folders that the person drops or picks. Their paths come from the preload or from the system's dialog,
// so the page never names one.
import { dialog } from 'electron';
import type { Host } from '../host/host.ts';
import { isObject } from '../host/json.ts';
import { showWindow } from './window.ts';

export function refusePaths(input: unknown): void {
  if (isObject(input) && 'paths' in input) throw new Error('The page may not name files by their paths.');
}

export async function chooseImports(host: Host, space: unknown, what: unknown): Promise<void> {
  const { filePaths: paths } = await dialog.showOpenDialog(showWindow(), {
    properties: [what === 'folders' ? 'openDirectory' : 'openFile', 'multiSelections'],
  });
  if (paths.length > 0) await host.handle('import-files', { space, paths });
}
