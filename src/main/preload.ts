import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { type Bridge, channels } from '../contract/bridge.ts';

/** A file that is not on the disk goes as its bytes. */
async function queueFiles(space: string | undefined, given: File[]) {
  const paths = given.flatMap((file) => webUtils.getPathForFile(file) || []);
  const files = given
    .filter((file) => !webUtils.getPathForFile(file))
    .map(async (file) => ({ name: file.name, base64: Buffer.from(await file.bytes()).toString('base64') }));
  return ipcRenderer.invoke(channels.queueFiles, space, paths, await Promise.all(files));
}

const bridge: Bridge = {
  platform: process.platform,
  ask: (name, input) => ipcRenderer.invoke(channels.op, name, input),
  saveCopy: (file) => ipcRenderer.invoke(channels.saveCopy, file),
  openFile: (file) => ipcRenderer.invoke(channels.openFile, file),
  chooseArchive: () => ipcRenderer.invoke(channels.chooseArchive),
  queueFiles,
  chooseImports: (space, what) => ipcRenderer.invoke(channels.chooseImports, space, what),
  attachFolder: (conversation, folder) =>
    ipcRenderer.invoke(channels.attachFolder, conversation, webUtils.getPathForFile(folder)),
  copyText: (text) => ipcRenderer.invoke(channels.copyText, text),
  nextOpenedFile: () => ipcRenderer.invoke(channels.nextOpenedFile),
  noteShown: (conversation) => ipcRenderer.invoke(channels.noteShown, conversation),
  popUpMenu: (conversation, at) => ipcRenderer.invoke(channels.popUpMenu, conversation, at),
  onEvent: (listener) => void ipcRenderer.on(channels.event, (_, event) => listener(event)),
  onCommand: (listener) =>
    void ipcRenderer.on(channels.command, (_, command, conversation) => listener(command, conversation)),
};

contextBridge.exposeInMainWorld('hostel', bridge);
