import { app, clipboard, Menu, type MenuItemConstructorOptions, shell } from 'electron';
import type { Command } from '../contract/bridge.ts';
import type { Host } from '../host/host.ts';
import { conversationMenu } from './conversation-menu.ts';
import { pickFiles } from './opened-files.ts';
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

export function installMenu(host: Host, home: string) {
  const mac = process.platform === 'darwin';
  const settings = command('settings', 'Settings…', 'CmdOrCtrl+,');
  const about = command('about', 'About hostel');
  const copyDiagnostics = async () => clipboard.writeText(await host.run('diagnostics', {}));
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
        command('add-client', 'Add a Client…', 'CmdOrCtrl+Shift+N'),
        command('new-conversation', 'New Conversation', 'CmdOrCtrl+N'),
        { label: 'Open Statements…', accelerator: 'CmdOrCtrl+O', click: () => void pickFiles() },
        line,
        { label: 'Show Data Folder', click: () => void shell.openPath(home) },
        ...only(!mac, settings),
        line,
        { role: mac ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: 'View',
      submenu: [
        command('search', 'Search…', 'CmdOrCtrl+K'),
        command('board', 'All Clients', 'CmdOrCtrl+1'),
        command('next-step', 'Next Step', 'CmdOrCtrl+]'),
        line,
        command('toggle-conversation', 'Show or Hide the Conversation', 'CmdOrCtrl+J'),
        command('next', 'Next Conversation', 'Ctrl+Tab'),
        command('previous', 'Previous Conversation', 'Ctrl+Shift+Tab'),
        line,
        command('models', 'Models', 'CmdOrCtrl+Shift+M'),
        line,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        line,
        { role: 'togglefullscreen' },
        ...only(!app.isPackaged, line, { role: 'forceReload' }, { role: 'toggleDevTools' }),
      ],
    },
    conversationMenu(host),
    { role: 'windowMenu' },
    {
      role: 'help',
      submenu: [
        command('welcome', 'Getting Started'),
        command('doctor', 'Check This Computer…'),
        { id: 'diagnostics', label: 'Copy Diagnostics', click: () => void copyDiagnostics() },
        ...only(!mac, about),
      ],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
