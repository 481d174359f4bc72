import { app, Menu, type MenuItemConstructorOptions, shell } from 'electron';
import type { Command } from '../contract/bridge.ts';
import { sendCommand } from './window.ts';

type Item = MenuItemConstructorOptions;

const line: Item = { type: 'separator' };
const only = (condition: boolean, ...items: Item[]) => (condition ? items : []);

const command = (id: Command, label: string, accelerator?: string): Item => ({
  id,
  label,
  accelerator,
  click: () => sendCommand(id),
});

export function installMenu(home: string) {
  const mac = process.platform === 'darwin';
  const settings = command('settings', 'Settings…', 'CmdOrCtrl+,');
  const about = command('about', 'About hostel');
  const template: Item[] = [
    ...only(mac, {
      label: app.name,
      submenu: [
        about,
        line,
        settings,
        line,
        { role: 'services' },
        line,
        { role: 'hide' },
        { role: 'hideOthers' },
        { role: 'unhide' },
        line,
        { role: 'quit' },
      ],
    }),
    {
      label: 'File',
      submenu: [
        command('new-conversation', 'New Conversation', 'CmdOrCtrl+N'),
        command('search', 'Search Conversations', 'CmdOrCtrl+F'),
        command('stop', 'Stop the Model', 'CmdOrCtrl+.'),
        line,
        { label: 'Show Data Folder', click: () => void shell.openPath(home) },
        ...only(!mac, settings, about),
        line,
        { role: mac ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: 'View',
      submenu: [
        command('toggle-books', 'Show or Hide the Books', 'CmdOrCtrl+B'),
        line,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        line,
        { role: 'togglefullscreen' },
        ...only(!app.isPackaged, line, { role: 'reload' }, { role: 'toggleDevTools' }),
      ],
    },
    { role: 'windowMenu' },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
