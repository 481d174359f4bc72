import { Settings } from '../../contract/conversation.ts';
import { parseJson } from '../json.ts';
import type { Database } from './database.ts';

const DEFAULTS: Settings = { model: null, guide: 'auto', thinking: 'auto' };

/** A value that cannot be read costs only itself: its default stands in until it is set again. */
export function loadSettings(db: Database): Settings {
  const rows = db.prepare<[], { name: string; value: string }>('SELECT name, value FROM settings').all();
  return rows.reduce(
    (settings, { name, value }) =>
      Settings.safeParse({ ...settings, [name]: parseJson(value) }).data ?? settings,
    DEFAULTS,
  );
}

export function saveSettings(db: Database, changes: Partial<Settings>): Settings {
  const put = db.prepare('INSERT OR REPLACE INTO settings VALUES (?, ?)');
  for (const [name, value] of Object.entries(changes))
    if (value !== undefined) put.run(name, JSON.stringify(value));
  return loadSettings(db);
}
