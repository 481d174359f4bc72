// Tells the person what happened while they were in another app.
import { BrowserWindow, Notification } from 'electron';
import type { Event } from '../contract/events.ts';
import { newsOf } from './news.ts';
import { sendCommand, showWindow } from './window.ts';

const titles = new Map<string, string>();
/** The latest about each conversation or model. One that nothing holds is collected, and loses its click. */
const shown = new Map<string, Notification>();

function notify(about: string, title: string, body: string, onClick: () => void) {
  const notification = new Notification({ title, body }).on('click', onClick);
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
