// Tells the person what happened while they were in another app.
import { app, BrowserWindow, Menu, Notification, type MenuItemConstructorOptions } from 'electron';
import type { Event } from '../contract/events.ts';
import { newsOf } from './news.ts';
import { sendCommand, showWindow } from './window.ts';

const titles = new Map<string, string>();
/** The latest about each conversation or model. One that nothing holds is collected, and loses its click. */
const shown = new Map<string, Notification>();
/** The same, where the system refused to show it. */
const refused = new Map<string, MenuItemConstructorOptions>();

const listInDock = () => app.dock?.setMenu(Menu.buildFromTemplate([...refused.values()]));

/** A Mac shows no notification from an unsigned app. The icon bounces until the person returns, and its menu says why. */
function tellByDock(about: string, item: MenuItemConstructorOptions) {
  if (refused.size === 0) app.once('browser-window-focus', () => (refused.clear(), listInDock()));
  refused.set(about, item);
  listInDock();
  app.dock?.bounce('critical');
}

function notify(about: string, title: string, body: string, onClick: () => void) {
  const notification = new Notification({ title, body })
    .on('click', onClick)
    .on('failed', () => tellByDock(about, { label: `${title}: ${body}`, click: onClick }));
  shown.get(about)?.close();
  shown.set(about, notification);
  notification.show();
}

export function announce(event: Event) {
  // Every turn begins with this event.
  if (event.type === 'conversation') titles.set(event.details.id, event.details.title);
  const news = newsOf(event);
  if (!news || BrowserWindow.getFocusedWindow()) return;
  if (event.type === 'pull') notify(event.model, event.model, news, showWindow);
  else if ('conversation' in event) {
    const { conversation } = event;
    notify(conversation, titles.get(conversation) ?? 'hostel', news, () => sendCommand('show', conversation));
  }
}
