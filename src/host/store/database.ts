import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { parseJson } from '../json.ts';
import { messageOf } from '../sentences.ts';

export type Database = Sqlite.Database;

/** Migration n takes format n - 1 to format n. Released ones never change. */
const MIGRATIONS = [
  `CREATE TABLE conversations (
     id TEXT PRIMARY KEY,
     details TEXT NOT NULL,
     state TEXT NOT NULL,
     running_pid INTEGER
   ) STRICT;
   CREATE TABLE entries (
     conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
     id INTEGER NOT NULL,
     entry TEXT NOT NULL,
     trace TEXT,
     PRIMARY KEY (conversation, id)
   ) STRICT;
   CREATE TABLE messages (
     conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
     position INTEGER NOT NULL,
     message TEXT NOT NULL,
     PRIMARY KEY (conversation, position)
   ) STRICT;
   CREATE TABLE attachments (
     id TEXT PRIMARY KEY,
     conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
     record TEXT NOT NULL,
     reading TEXT
   ) STRICT;
   CREATE INDEX attachments_by_conversation ON attachments (conversation);
   CREATE TABLE hand_changes (
     conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
     summary TEXT NOT NULL
   ) STRICT;
   CREATE TABLE answers (
     space TEXT NOT NULL,
     account TEXT NOT NULL COLLATE NOCASE,
     question TEXT NOT NULL,
     answer TEXT NOT NULL,
     PRIMARY KEY (space, account, question)
   ) STRICT;
   CREATE TABLE grants (
     server TEXT NOT NULL,
     tool TEXT NOT NULL,
     identity TEXT NOT NULL,
     PRIMARY KEY (server, tool)
   ) STRICT;
   CREATE TABLE endpoints (url TEXT PRIMARY KEY) STRICT;
   CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;`,
  `CREATE TABLE drafts (
     conversation TEXT PRIMARY KEY REFERENCES conversations ON DELETE CASCADE,
     text TEXT NOT NULL
   ) STRICT;`,
  'ALTER TABLE conversations DROP COLUMN running_pid',
  // The files that wait in trays join the queue. Nothing says which were half repaired, hence `reconciledOnly`.
  `CREATE TABLE intake (
     id TEXT PRIMARY KEY,
     tray TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
     stage TEXT NOT NULL,
     record TEXT NOT NULL
   ) STRICT;
   CREATE INDEX intake_by_stage ON intake (stage, record ->> 'size');
   CREATE TABLE account_marks (space TEXT PRIMARY KEY, stamp TEXT NOT NULL, marks TEXT NOT NULL) STRICT;
   INSERT INTO intake
     SELECT id, conversation, 'copied', json_object(
       'id', id, 'tray', conversation, 'stage', 'copied', 'batch', 1,
       'name', record ->> '$.card.name', 'size', record ->> '$.card.size',
       'reconciledOnly', json('true'), 'parts', json_object(), 'round', 0, 'changedAt', unixepoch() * 1000)
     FROM attachments WHERE instr(conversation, 'hostel-tray:') = 1 AND json_valid(record) ORDER BY rowid;`,
];

export const databaseFile = (home: string): string => join(home, 'conversations.sqlite');

const formatOf = (db: Database) => Number(db.pragma('user_version', { simple: true }));

function backUp(db: Database, file: string): void {
  if (existsSync(file)) rmSync(file);
  db.prepare('VACUUM INTO ?').run(file);
}

/** Opens the conversations' database at the current format. One from a newer hostel is left untouched. */
export function openDatabase(home: string, migrations = MIGRATIONS): Database {
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const file = databaseFile(home);
  const db = new Sqlite(file, { timeout: 15_000 });
  try {
    const format = formatOf(db);
    if (format > migrations.length) throw new Error('it was made by a newer hostel, so update the app');
    db.pragma('journal_mode = WAL');
    db.pragma('foreign_keys = ON');
    if (format === migrations.length) return db;
    if (format > 0) backUp(db, `${file}.format-${format}.backup`);
    db.transaction(() => {
      // Another process may have migrated since the format was read.
      for (const migration of migrations.slice(formatOf(db))) db.exec(migration);
      db.pragma(`user_version = ${migrations.length}`);
    }).immediate();
    return db;
  } catch (error) {
    db.close();
    throw new Error(`${file} cannot be opened: ${messageOf(error)}.`, { cause: error });
  }
}

/** JSON that this store wrote. SQLite keeps no checksum, so it does not notice damage inside a value. */
export const parseStored = (text: string): unknown => {
  const value = parseJson(text);
  if (value !== undefined) return value;
  throw new Error(
    'A saved part of this conversation is damaged. Your books are in other files, so start a new one.',
  );
};

/** The first column of each row, parsed. */
export const selectJson = <Value>(db: Database, sql: string, ...values: unknown[]): Value[] =>
  db
    .prepare<unknown[], string>(sql)
    .pluck()
    .all(...values)
    .map((text) => parseStored(text) as Value);
