// The stored queue. Every step of a file is written before the next begins, so any process can take it up.
import type { FileKind, ReadOptions } from '../../contract/attachment.ts';
import type { AccountQuestion } from '../../contract/intake.ts';
import type { ToolCall } from '../../contract/meta.ts';
import { type Database, selectJson } from '../store/database.ts';

/**
 * `listed`: only its path is known. `copied`: it is an attachment of its tray. `read`: it is ready for the books.
 * `homeless`: the other clients must be asked about it, or it is no statement and waits for the rest of its drop.
 * `waiting`: it needs the person.
 */
export type Stage = 'listed' | 'copied' | 'read' | 'homeless' | 'waiting' | 'done';

export interface Destination {
  space: string;
  /** Without it, the books find the account or open it. */
  account?: string;
}

export type Unplaced = { state: 'unplaced'; unasked: string[] } & Pick<AccountQuestion, 'owners' | 'opening'>;

export interface Taken {
  state: 'imported' | 'duplicate';
  space: string;
  reference: string;
  text: string;
  flags: string[];
  /** Both only for a file that is no statement. */
  kind?: FileKind;
  undo?: ToolCall;
}

/** How far one statement of a file has got. Any other kind of file is one part, which is `asked` while it needs a go-ahead. */
export type Part =
  | ({ state: 'placed' } & Destination)
  | Unplaced
  | { state: 'refused'; text: string }
  | { state: 'asked'; text: string }
  | Taken
  | { state: 'left-out' };

export interface QueuedFile {
  /** Also that of its attachment. */
  id: string;
  tray: string;
  stage: Stage;
  /** The drop that it is counted with. */
  batch: number;
  name: string;
  path?: string;
  /** Its size and time on the disk, by which the same file is known when it is dropped again. */
  stamp?: string;
  size: number;
  /** What the person has said is this client's: the drop as a whole, or this very file. */
  vouched?: 'drop' | 'file';
  /** What the person said with the drop, until it has been read with that. */
  options?: ReadOptions;
  /** The turn in which a model asked for it. */
  turn?: string;
  /** The id of the file that it came in. */
  inside?: string;
  /** It may have been half repaired, so only its balances can speak for it. */
  reconciledOnly?: boolean;
  /** Why it never reached the tray. */
  problem?: string;
  /** By the statement's index. */
  parts: Record<number, Part>;
  /** Counts the times that it was queued again, so that work on an earlier time does not end this one. */
  round: number;
  changedAt: number;
}

const UNDER_WAY = `stage NOT IN ('waiting', 'done')`;
const KEPT_MS = 24 * 60 * 60 * 1000;

export const isUnderWay = ({ stage }: QueuedFile): boolean => stage !== 'waiting' && stage !== 'done';

const select = (db: Database, where: string, ...values: unknown[]) =>
  selectJson<QueuedFile>(db, `SELECT record FROM intake WHERE json_valid(record) AND ${where}`, ...values);

export const queuedFile = (db: Database, id: string): QueuedFile | undefined => select(db, 'id = ?', id)[0];

export const filesOfTray = (db: Database, tray: string) => select(db, 'tray = ? ORDER BY rowid', tray);

export const filesAt = (db: Database, stage: Stage) => select(db, 'stage = ? ORDER BY rowid', stage);

export const filesInside = (db: Database, ids: string[]) =>
  select(db, `record ->> 'inside' IN (SELECT value FROM json_each(?)) ORDER BY rowid`, JSON.stringify(ids));

export const filesUnderWay = (db: Database) => select(db, `${UNDER_WAY} ORDER BY rowid`);

/** Small files first, so that no scan holds up the rest. */
export const nextAt = (db: Database, stage: Stage): QueuedFile | undefined =>
  select(db, `stage = ? ORDER BY record ->> 'size', rowid LIMIT 1`, stage)[0];

export function saveFile(db: Database, file: Omit<QueuedFile, 'changedAt'>): void {
  db.prepare(
    `INSERT INTO intake VALUES (?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET stage = excluded.stage, record = excluded.record`,
  ).run(file.id, file.tray, file.stage, JSON.stringify({ ...file, changedAt: Date.now() }));
}

/** Changes a file as it now stands, since another process may have changed it too. */
export function changeFile(
  db: Database,
  id: string,
  change: (file: QueuedFile) => Partial<QueuedFile>,
): void {
  db.transaction(() => {
    const file = queuedFile(db, id);
    if (file) saveFile(db, { ...file, ...change(file) });
  }).immediate();
}

/** What is left to do of a file once its questions and refusals are forgotten. */
export const queuedAgain = ({ parts, round, stage }: QueuedFile) => ({
  stage: stage === 'listed' ? stage : ('copied' as const),
  round: round + 1,
  parts: Object.fromEntries(
    Object.entries(parts).filter(([, { state }]) => !['unplaced', 'refused', 'asked'].includes(state)),
  ),
});

/** After an account was opened, it may be the one that another statement waits for. Its question stands meanwhile. */
export function askAgain(db: Database): void {
  const lacksAccount = (part: Part) => part.state === 'unplaced' && part.opening.name && !part.owners[0];
  for (const { id, parts } of filesAt(db, 'waiting'))
    if (Object.values(parts).some(lacksAccount))
      changeFile(db, id, ({ stage }) => (stage === 'waiting' ? { stage: 'homeless' } : {}));
}

export const latestBatch = (files: QueuedFile[]): number => Math.max(0, ...files.map(({ batch }) => batch));

export const isRecent = ({ changedAt }: QueuedFile): boolean => Date.now() - changedAt < KEPT_MS;

export function forgetOldFiles(db: Database): void {
  const remove = db.prepare('DELETE FROM intake WHERE id = ?');
  for (const file of filesAt(db, 'done')) if (!isRecent(file)) remove.run(file.id);
  db.exec(`DELETE FROM intake WHERE stage = 'waiting' AND id NOT IN (SELECT id FROM attachments)`);
}
