import { join } from 'node:path';
import { BrowserWindow, nativeTheme, type WebFrameMain } from 'electron';
import { channels, type Command } from '../contract/bridge.ts';
import type { Event } from '../contract/events.ts';
import { offerContextMenu } from './context-menu.ts';
import { pageUrl } from './page.ts';
import { keepPlace, lastPlace } from './window-place.ts';

let window: BrowserWindow | undefined;

function createWindow() {
  const { maximized, ...bounds } = lastPlace();
  const created = new BrowserWindow({
    ...bounds,
    minWidth: 960,
    minHeight: 560,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1e1e20' : '#ffffff',
    ...(process.platform === 'darwin' && { titleBarStyle: 'hidden', trafficLightPosition: { x: 18, y: 18 } }),
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
    },
  });
  if (maximized) created.maximize();
  offerContextMenu(created);
  created.on('close', () => keepPlace(created));
  created.on('closed', () => (window = undefined));
  void created.loadURL(pageUrl);
  return created;
}

/** Brings the one window forward, making it if there is none. */
export function showWindow() {
  window ??= createWindow();
  if (window.isMinimized()) window.restore();
  window.show();
  return window;
}

export function sendEvent(event: Event) {
  if (window && !window.webContents.isDestroyed()) window.webContents.send(channels.event, event);
}

/** A Mac keeps its menu with no window open, so a command may have to wait for one. */
export function sendCommand(command: Command, conversation?: string) {
  const { webContents } = showWindow();
  const send = () => webContents.send(channels.command, command, conversation);
  if (webContents.isLoading()) webContents.once('did-finish-load', send);
  else send();
}

export const isOurPage = (frame: WebFrameMain | null) =>
  frame !== null && frame === window?.webContents.mainFrame && frame.url === pageUrl;
