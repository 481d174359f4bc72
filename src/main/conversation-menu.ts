// What can be done to a conversation: in the menu bar for the one that is shown, and in a pop-up for any.
import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { Command, Point } from '../contract/bridge.ts';
import type { Host } from '../host/host.ts';
import { saveConversation } from './save-conversation.ts';
import { sendCommand, showWindow } from './window.ts';

type Deed = Pick<Item, 'id' | 'label' | 'accelerator' | 'type'> & { act?: (conversation: string) => void };

const line: Deed = { type: 'separator' };
const command = (id: Command, label: string, accelerator?: string): Deed => ({
  id,
  label,
  accelerator,
  act: (conversation) => sendCommand(id, conversation),
});

const ON_THE_PAGE = [
  command('stop', 'Stop the Model', 'CmdOrCtrl+.'),
  command('try-again', 'Try Again', 'CmdOrCtrl+R'),
  command('edit-last', 'Edit Last Message', 'CmdOrCtrl+E'),
  command('copy-answer', 'Copy Last Answer', 'CmdOrCtrl+Shift+C'),
  line,
  command('toggle-books', 'Show or Hide the Books', 'CmdOrCtrl+B'),
];

function onTheWhole(host: Host): Deed[] {
  const exportAs = (format: 'markdown' | 'json', label: string): Deed => ({
    id: `export-${format}`,
    label,
    act: (conversation) => void saveConversation(host, { conversation, format }),
  });
  return [
    command('rename', 'Rename…'),
    exportAs('markdown', 'Export as Markdown…'),
    exportAs('json', 'Export as JSON, with Every Call…'),
    line,
    command('delete', 'Delete…'),
  ];
}

let shown: string | null = null;
export const shownConversation = () => shown;

export const conversationMenu = (host: Host): Item => ({
  id: 'conversation',
  label: 'Conversation',
  submenu: [...ON_THE_PAGE, line, ...onTheWhole(host)].map(({ act, ...item }) => ({
    ...item,
    enabled: false,
    click: () => shown && act?.(shown),
  })),
});

export function noteShown(conversation: string | null) {
  shown = conversation;
  for (const item of Menu.getApplicationMenu()?.getMenuItemById('conversation')?.submenu?.items ?? [])
    item.enabled = shown !== null;
}

/** `at` is in the page's pixels, which zooming makes other than the window's. */
export function popUpConversationMenu(host: Host, conversation: string, at: Point) {
  const window = showWindow();
  const zoom = window.webContents.getZoomFactor();
  const items = onTheWhole(host).map(({ act, ...item }) => ({ ...item, click: () => act?.(conversation) }));
  Menu.buildFromTemplate(items).popup({ window, x: Math.round(at.x * zoom), y: Math.round(at.y * zoom) });
}
