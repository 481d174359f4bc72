import { clipboard, ipcMain } from 'electron';
import { z } from 'zod';
import { type Answer, channels } from '../contract/bridge.ts';
import { ConversationId } from '../contract/conversation.ts';
import { FileView, TextFile } from '../contract/views.ts';
import type { Host } from '../host/host.ts';
import { messageOf } from '../host/sentences.ts';
import { chooseArchive } from './choose-archive.ts';
import { noteShown, popUpConversationMenu } from './conversation-menu.ts';
import { chooseImports, refusePaths } from './given-files.ts';
import { openFile } from './open-file.ts';
import { nextOpenedFile } from './opened-files.ts';
import { saveCopy } from './save-copy.ts';
import { isOurPage } from './window.ts';

const Point = z.object({ x: z.number(), y: z.number() });

/** Every request from a page comes through here, and only our own page is answered. */
function serve(channel: string, handle: (...input: unknown[]) => unknown) {
  ipcMain.handle(channel, async (event, ...input: unknown[]): Promise<Answer<unknown>> => {
    if (!isOurPage(event.senderFrame)) return { problem: 'Only hostel’s own window may ask this.' };
    try {
      return { reply: await handle(...input) };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  });
}

export function serveWindow(host: Host, home: string) {
  // The host checks each name and input against the contract.
  serve(channels.op, (name, input) => (refusePaths(input), host.handle(name, input)));
  serve(channels.queueFiles, (space, paths, files) => host.handle('import-files', { space, paths, files }));
  serve(channels.chooseImports, (space, what) => chooseImports(host, space, what));
  serve(channels.attachFolder, (conversation, path) =>
    host.handle('attach-folders', { conversation, paths: [path] }),
  );
  serve(channels.saveCopy, (file) => saveCopy(home, FileView.or(TextFile).parse(file)));
  serve(channels.openFile, (file) => openFile(home, FileView.parse(file)));
  serve(channels.chooseArchive, chooseArchive);
  serve(channels.copyText, async (text) => clipboard.writeText(z.string().parse(text)));
  serve(channels.nextOpenedFile, nextOpenedFile);
  serve(channels.noteShown, (id) => noteShown(ConversationId.nullable().parse(id)));
  serve(channels.popUpMenu, (id, at) =>
    popUpConversationMenu(host, ConversationId.parse(id), Point.parse(at)),
  );
}
