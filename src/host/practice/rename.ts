// A client's name is that of their files, and stands in the conversations' database too.
import { existsSync, readdirSync, renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { booksName } from '../../contract/books-name.ts';
import { filesUnderWay } from '../intake/queue.ts';
import { codeOf } from '../sentences.ts';
import type { Services } from '../services.ts';
import { forgetKinds } from '../sharing/merchant-kinds.ts';
import { booksFolder, fileOfSpace, spaceName } from '../spaces.ts';
import { deleteConversation, listConversations, saveConversation } from '../store/conversations.ts';
import type { Database } from '../store/database.ts';
import { openTray } from '../store/trays.ts';
import type { Turns } from '../turn/running-turns.ts';

/** Another program would go on writing under the old name. Closing also folds SQLite's log into the file. */
function requireUnused(home: string, space: string): void {
  const db = new Sqlite(fileOfSpace(home, space), { timeout: 2000 });
  try {
    db.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK');
  } catch (error) {
    if (codeOf(error) !== 'SQLITE_BUSY') throw error;
    throw new Error(`Another program has ${booksName(space)} open. Close it, and rename them then.`, {
      cause: error,
    });
  } finally {
    db.close();
  }
}

/** All or none. The database goes last, so a rename that was cut short is finished by doing it again. */
function moveFiles(home: string, from: string, to: string): void {
  const [old, name] = [from, to].map((space) => basename(fileOfSpace(home, space))) as [string, string];
  const moves = readdirSync(booksFolder(home))
    .filter((part) => part.normalize().startsWith(old))
    .sort((a, b) => b.length - a.length)
    .map((part) =>
      [part, name + part.normalize().slice(old.length)].map((one) => join(booksFolder(home), one)),
    );
  if (old.toLowerCase() !== name.toLowerCase() && moves.some(([, target]) => existsSync(target!)))
    throw new Error(
      `Files of earlier books named "${to}" are still in the data folder. Choose another name.`,
    );
  const done: string[][] = [];
  try {
    for (const move of moves) {
      renameSync(move[0]!, move[1]!);
      done.unshift(move);
    }
  } catch (error) {
    for (const [source, target] of done) renameSync(target!, source!);
    throw error;
  }
}

function moveRecords(db: Database, from: string, to: string): void {
  const [old, tray] = [openTray(db, from), openTray(db, to)];
  db.prepare('UPDATE attachments SET conversation = ? WHERE conversation = ?').run(tray, old);
  db.prepare('UPDATE intake SET tray = ? WHERE tray = ?').run(tray, old);
  // A queued file names its tray, and at any depth the clients that it went to or may go to.
  const renameField = db.prepare('UPDATE intake SET record = replace(record, ?, ?)');
  const field = (key: string, value: string) => `"${key}":${JSON.stringify(value)}`;
  renameField.run(field('tray', old), field('tray', tray));
  renameField.run(field('space', from), field('space', to));
  db.prepare('UPDATE OR REPLACE answers SET space = ? WHERE space = ?').run(to, from);
  db.prepare('DELETE FROM account_marks WHERE space = ?').run(from);
  deleteConversation(db, old);
}

export async function renameClient(
  home: string,
  { db, pool, emit }: Services,
  turns: Turns,
  from: string,
  wanted: string,
): Promise<string> {
  const to = wanted.trim().normalize();
  const known = spaceName(home, to);
  if (to === from) return to;
  if (known !== from && existsSync(fileOfSpace(home, known)))
    throw new Error(`There is already a client named ${known}.`);
  const theirs = () => listConversations(db).filter(({ space }) => space === from);
  if (theirs().some(({ id }) => turns.isRunning(id)))
    throw new Error(`The model is working on ${booksName(from)}. Rename them when it has finished.`);
  if (filesUnderWay(db).length > 0)
    throw new Error('Files are being imported. Rename the client afterwards.');

  await pool.dropBooks(from);
  requireUnused(home, from);
  forgetKinds(home, from);
  const renamed = theirs().map((details) => ({ ...details, space: to }));
  db.transaction(() => {
    for (const details of renamed) saveConversation(db, details);
    moveRecords(db, from, to);
    moveFiles(home, from, to);
  }).immediate();
  for (const details of renamed) emit({ type: 'conversation', details });
  return to;
}
