// A database of conversations that cannot be read must not keep the person from their books.
import { existsSync, renameSync } from 'node:fs';
import { databaseFile } from './database.ts';

/** Keeps the file under another name, for whoever may recover it. The next start makes a new one. */
export function setAside(home: string): void {
  const file = databaseFile(home);
  const kept = `${file}.damaged-${new Date().toISOString().replaceAll(':', '_')}`;
  for (const part of ['-wal', '-shm', '']) if (existsSync(file + part)) renameSync(file + part, kept + part);
}
