import { Settings } from '../../contract/conversation.ts';
import { parseJson } from '../json.ts';
import type { Database } from './database.ts';

const DEFAULTS: Settings = { model: null, guide: 'auto', thinking: 'auto', shareKinds: true };

const storedSettings = (db: Database) =>
  db.prepare<[], { name: string; value: string }>('SELECT name, value FROM settings').all();

const withStored = (settings: Settings, { name, value }: { name: string; value: string }) =>
  Settings.safeParse({ ...settings, [name]: parseJson(value) }).data;

export const hasUnreadableSetting = (db: Database): boolean =>
  storedSettings(db).some((stored) => !withStored(DEFAULTS, stored));

/** A value that cannot be read costs only itself: its default stands in until it is set again. */
export function loadSettings(db: Database): Settings {
  return storedSettings(db).reduce((settings, stored) => withStored(settings, stored) ?? settings, DEFAULTS);
}

export function saveSettings(db: Database, changes: Partial<Settings>): Settings {
  const put = db.prepare('INSERT OR REPLACE INTO settings VALUES (?, ?)');
  for (const [name, value] of Object.entries(changes))
    if (value !== undefined) put.run(name, JSON.stringify(value));
  return loadSettings(db);
}
