import type { Settings } from '../../contract/conversation.ts';
import { selectJson, type Database } from './database.ts';

const DEFAULTS: Settings = { model: null, guide: 'auto', thinking: 'auto' };

export const loadSettings = (db: Database): Settings => ({
  ...DEFAULTS,
  ...selectJson<Partial<Settings>>(db, 'SELECT json_group_object(name, json(value)) FROM settings')[0],
});

export function saveSettings(db: Database, changes: Partial<Settings>): Settings {
  const put = db.prepare('INSERT OR REPLACE INTO settings VALUES (?, ?)');
  for (const [name, value] of Object.entries(changes))
    if (value !== undefined) put.run(name, JSON.stringify(value));
  return loadSettings(db);
}
