// Every client's line. A line is kept with the state of the client's files and the day on which it was read, and is
// trusted only while both are the same. So it does not matter who writes to the books.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ClientLine, Standing } from '../../contract/practice.ts';
import { isObject, parseJson } from '../json.ts';
import { filesOf } from '../mcp/open-books.ts';
import { fileOfSpace, listSpaces } from '../spaces.ts';
import type { Database } from '../store/database.ts';
import { waitingInTrays } from '../store/trays.ts';
import { survey, type Surveyed } from './survey.ts';

/** What kept books from being read, such as a busy disk, may pass without a change to them. */
const RETRY_MS = 60_000;

type Kept = Surveyed<'gl_standing'> & { stamp: string; retryAt?: number };

function lineOf(space: string, waiting: number, { result, problem }: Partial<Kept> = {}): ClientLine {
  const own = waiting > 0 ? ({ step: 'files', count: waiting } as const) : (result?.next ?? null);
  return {
    space,
    closedThrough: result?.locked_through ?? null,
    unsettled: result?.unsettled ?? 0,
    unreviewed: result?.unreviewed ?? 0,
    doubts: result?.doubts ?? 0,
    questions: result?.questions ?? 0,
    missing: result?.missing ?? 0,
    due: result?.due ?? [],
    waiting,
    next: problem ? { step: 'mend' } : own,
    archived: result?.archived ?? false,
    ...(problem && { problem }),
  };
}

export type Board = ReturnType<typeof createBoard>;

export function createBoard(home: string, db: Database, program: string) {
  const file = join(home, 'board.json');
  // Another release may work a line out differently.
  const release = filesOf({ file: program });
  const closing = new AbortController();
  let kept: Map<string, Kept> | undefined;
  let reading: Promise<void> | undefined;

  function load(): Map<string, Kept> {
    try {
      const saved = parseJson(readFileSync(file, 'utf8'));
      if (isObject(saved) && saved.release === release) return new Map(saved.lines as [string, Kept][]);
    } catch {
      // The books can say it all again.
    }
    return new Map();
  }
  const lines = () => (kept ??= load());

  function save(): void {
    const spaces = new Set(listSpaces(home));
    const partial = `${file}.${process.pid}`;
    try {
      const saved = [...lines()].filter(([space, { result }]) => result && spaces.has(space));
      writeFileSync(partial, JSON.stringify({ release, lines: saved }), { mode: 0o600 });
      renameSync(partial, file);
    } catch {
      // A full disk costs only the time of reading them again.
    }
  }

  const stampOf = (space: string) =>
    `${new Date().toDateString()} ${filesOf({ file: fileOfSpace(home, space) })}`;

  function isStale(space: string): boolean {
    const line = lines().get(space);
    return line?.stamp !== stampOf(space) || (line.retryAt ?? Infinity) < Date.now();
  }

  /** The stamps come first, so that a write during the read leaves the line stale. */
  async function read(spaces: string[]): Promise<void> {
    const left = spaces.map((space) => ({ space, stamp: stampOf(space) }));
    const files = spaces.map((space) => fileOfSpace(home, space));
    for await (const answer of survey(
      program,
      { tool: 'gl_standing', arguments: {}, files },
      closing.signal,
    )) {
      const { space, stamp } = left.shift()!;
      lines().set(space, { ...answer, stamp, retryAt: answer.problem ? Date.now() + RETRY_MS : undefined });
    }
    save();
  }
  const startReading = (spaces: string[]) => (reading ??= read(spaces).finally(() => (reading = undefined)));

  function shown(spaces: string[]): ClientLine[] {
    const waiting = waitingInTrays(db);
    return spaces.map((space) => lineOf(space, waiting.get(space) ?? 0, lines().get(space)));
  }

  return {
    /** At once, with what was last read. Those that are out of date say so, and are read meanwhile. */
    early(): ClientLine[] {
      const spaces = listSpaces(home);
      const stale = new Set(spaces.filter(isStale));
      if (stale.size > 0) startReading([...stale]).catch(() => {});
      return shown(spaces).map((line) => (stale.has(line.space) ? { ...line, stale: true } : line));
    },

    /** Every line takes in all that was written before this call. */
    async current(): Promise<ClientLine[]> {
      while (reading) await reading;
      const spaces = listSpaces(home);
      const stale = spaces.filter(isStale);
      if (stale.length > 0) await startReading(stale);
      closing.signal.throwIfAborted();
      return shown(spaces);
    },

    /** For what a client's own books have just said. It is the best that is known, though it has no stamp. */
    note(space: string, result: Standing): ClientLine {
      if (isStale(space)) lines().set(space, { result, stamp: '' });
      return lineOf(space, waitingInTrays(db).get(space) ?? 0, { result });
    },

    isArchived: (space: string) => lines().get(space)?.result?.archived ?? false,

    async close(): Promise<void> {
      closing.abort(new Error('hostel is closing.'));
      await reading?.catch(() => {});
    },
  };
}
