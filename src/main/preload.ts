import { contextBridge, ipcRenderer } from 'electron';
import { type Bridge, channels } from '../contract/bridge.ts';

const bridge: Bridge = {
  platform: process.platform,
  ask: (name, input) => ipcRenderer.invoke(channels.op, name, input),
  saveCopy: (file) => ipcRenderer.invoke(channels.saveCopy, file),
  chooseArchive: () => ipcRenderer.invoke(channels.chooseArchive),
  copyText: (text) => ipcRenderer.invoke(channels.copyText, text),
  onEvent: (listener) => void ipcRenderer.on(channels.event, (_, event) => listener(event)),
  onCommand: (listener) => void ipcRenderer.on(channels.command, (_, command) => listener(command)),
};

contextBridge.exposeInMainWorld('hostel', bridge);
