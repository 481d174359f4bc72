import { contextBridge, ipcRenderer } from 'electron';
import { type Bridge, channels } from '../contract/bridge.ts';

const bridge: Bridge = {
  platform: process.platform,
  ask: (name, input) => ipcRenderer.invoke(channels.op, name, input),
  saveCopy: (file) => ipcRenderer.invoke(channels.saveCopy, file),
  chooseArchive: () => ipcRenderer.invoke(channels.chooseArchive),
  copyText: (text) => ipcRenderer.invoke(channels.copyText, text),
  nextOpenedFile: () => ipcRenderer.invoke(channels.nextOpenedFile),
  noteShown: (conversation) => ipcRenderer.invoke(channels.noteShown, conversation),
  popUpMenu: (conversation, at) => ipcRenderer.invoke(channels.popUpMenu, conversation, at),
  onEvent: (listener) => void ipcRenderer.on(channels.event, (_, event) => listener(event)),
  onCommand: (listener) =>
    void ipcRenderer.on(channels.command, (_, command, conversation) => listener(command, conversation)),
};

contextBridge.exposeInMainWorld('hostel', bridge);
