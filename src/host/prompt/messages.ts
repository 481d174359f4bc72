// How the person's words and the host's notices enter the model's history.
import type { Message } from '../model/runtime.ts';
import { defuse } from '../rules/shown-to-model/defuse.ts';

const CHANGES_NAMED = 8;

export const noticeLine = (sentence: string): string => `[hostel: ${sentence}]`;

/** As `user`, not `system`: some templates move every system message to the top, which breaks the cache. */
export const hostMessage = (sentence: string): Message => ({
  role: 'user',
  content: defuse(noticeLine(sentence)),
});

/** Intl's first date costs 20 ms. */
const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

export function today(now = new Date()): string {
  const weekday = WEEKDAYS[now.getDay()];
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return `${weekday} ${local.toISOString().slice(0, 10)}`;
}

export interface Said {
  text: string;
  /** Given when the model has not been told this date yet. */
  date?: string;
  /** What the person changed by hand since their last message. */
  changes: string[];
  /** A description of each attachment. */
  attachments: string[];
}

export function personMessage({ text, date, changes, attachments }: Said): Message {
  const earlier =
    changes.length > CHANGES_NAMED ? ` And ${changes.length - CHANGES_NAMED} earlier changes.` : '';
  const parts = [
    date && noticeLine(`Today is ${date}.`),
    changes.length > 0 &&
      noticeLine(
        `Changed by hand since the last message: ${changes.slice(-CHANGES_NAMED).join(' ')}${earlier}`,
      ),
    ...attachments.map((description) => `Attached: ${description}`),
    text,
  ];
  return { role: 'user', content: defuse(parts.filter(Boolean).join('\n')) };
}
