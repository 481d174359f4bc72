import { mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Pool } from '../mcp/pool.ts';
import type { Services } from '../services.ts';
import { booksFolder, listSpaces, spaceFile, spaceName } from '../spaces.ts';
import { listConversations } from '../store/conversations.ts';
import { openTray } from '../store/trays.ts';
import type { Turns } from '../turn/running-turns.ts';
import { removeConversation } from './conversations.ts';

/** The files are set aside, not deleted, since real work may have gone into any books. */
export async function removeBooks(home: string, services: Services, turns: Turns, space: string) {
  const { db, pool } = services;
  if (!listSpaces(home).includes(space)) throw new Error(`There are no books named "${space}".`);
  const ids = listConversations(db).flatMap((details) => (details.space === space ? [details.id] : []));
  for (const id of [...ids, openTray(db, space)]) await removeConversation(services, turns, id);
  await pool.dropBooks(space);

  const name = basename(spaceFile(home, space));
  const aside = join(home, 'removed', new Date().toISOString().replaceAll(':', '_'));
  mkdirSync(aside, { recursive: true, mode: 0o700 });
  // A space's name has no dot, so these are its database, log, originals and backups, and no other's.
  for (const part of readdirSync(booksFolder(home)))
    if (part.startsWith(name)) renameSync(join(booksFolder(home), part), join(aside, part));
  return null;
}

/** For books that a refused call has just made. Any backups and originals under that name were there before, and stay. */
export async function discardNewBooks(home: string, pool: Pool, space: string): Promise<void> {
  await pool.dropBooks(spaceName(home, space));
  const file = spaceFile(home, space);
  for (const part of ['', '-wal', '-shm', '.scratch']) rmSync(file + part, { recursive: true, force: true });
}
