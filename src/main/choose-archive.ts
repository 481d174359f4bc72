import { dialog } from 'electron';
import { showWindow } from './window.ts';

export async function chooseArchive(): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(showWindow(), {
    properties: ['openFile'],
    filters: [{ name: 'Archives of books', extensions: ['tgz', 'gz', 'tar'] }],
  });
  return filePaths[0] ?? null;
}
