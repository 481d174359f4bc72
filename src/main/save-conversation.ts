import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, dialog } from 'electron';
import type { OpInput } from '../contract/ops.ts';
import type { Host } from '../host/host.ts';
import { messageOf } from '../host/sentences.ts';
import { showWindow } from './window.ts';

/** Exports a conversation to where the person chooses. */
export async function saveConversation(host: Host, asked: OpInput<'export-conversation'>) {
  try {
    const { name, text } = await host.run('export-conversation', asked);
    const defaultPath = join(app.getPath('downloads'), name);
    const { canceled, filePath } = await dialog.showSaveDialog(showWindow(), { defaultPath });
    if (!canceled) await writeFile(filePath, text);
  } catch (error) {
    await dialog.showMessageBox(showWindow(), {
      type: 'warning',
      message: 'The conversation was not exported',
      detail: `Try another folder, or free some space on the disk. The cause: ${messageOf(error)}`,
    });
  }
}
