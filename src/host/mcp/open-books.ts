// Each space of books is a process, which holds memory that the model needs. Idle ones close, and reopen at their next use.
import { existsSync, statSync } from 'node:fs';
import type { Chart } from '../../contract/conversation.ts';
import { messageOf } from '../sentences.ts';
import { spaceFile, spaceName } from '../spaces.ts';
import type { Connection } from './connection.ts';

/** How long idle books stay open: those used last, and those used before them. Any others close at once. */
const IDLE_MS = [5 * 60_000, 5000];
const LOOK_MS = 1000;

/** It never goes stale: books that have closed or crashed are opened again. */
export type Books = Pick<Connection, 'call' | 'catalogue'>;

export interface OpenBooksOptions {
  home: string;
  start: (
    space: string,
    chart: Chart | undefined,
    hooks: { signal: AbortSignal; onCommit: () => void },
  ) => Promise<Connection>;
  onCommit: (space: string) => void;
  idleMs?: number[];
}

interface Space {
  name: string;
  file: string;
  /** The calls and turns that are under way. */
  users: number;
  usedAt: number;
  process?: { opening: Promise<Connection>; connection?: Connection; stop: AbortController };
  /** Present while a process is on its way out. */
  leaving?: Promise<void>;
  /** The state of its files when every commit had last been told. Absent until it has been open. */
  told?: string;
  dropped?: boolean;
}

function stateOf(path: string): string {
  try {
    const { size, mtimeMs } = statSync(path);
    return size ? `${size}@${mtimeMs}` : '';
  } catch {
    return '';
  }
}

/** A commit changes SQLite's log or its file. A reader makes an empty log, which counts as none. */
const logOf = ({ file }: Pick<Space, 'file'>) => stateOf(`${file}-wal`);
export const filesOf = (space: Pick<Space, 'file'>) => `${stateOf(space.file)} ${logOf(space)}`;

export function createOpenBooks({ home, start, onCommit, idleMs = IDLE_MS }: OpenBooksOptions) {
  const spaces = new Map<string, Space>();
  // Polled, since a Mac does not report writes to a file that is held open.
  const timer = setInterval(look, LOOK_MS).unref();
  let closed = false;

  function spaceFor(given: string): Space {
    const name = spaceName(home, given);
    const space = spaces.get(name.toLowerCase()) ?? {
      name,
      file: spaceFile(home, name),
      users: 0,
      usedAt: 0,
    };
    spaces.set(name.toLowerCase(), space);
    return space;
  }

  function tell(space: Space): void {
    space.told = filesOf(space);
    onCommit(space.name);
  }

  /** Does for books without a process what the process does: it tells of the commits of others. */
  function tellIfChanged(space: Space): void {
    if (space.told !== undefined && space.told !== filesOf(space) && existsSync(space.file)) tell(space);
  }

  function end(space: Space): Promise<void> {
    const { process, leaving: before } = space;
    space.process = undefined;
    process?.stop.abort();
    const ended = process?.opening.then((connection) => connection.close());
    const leaving = Promise.allSettled([before, ended]).then(() => {
      if (space.leaving !== leaving) return;
      space.leaving = undefined;
      // The last process to leave folds the log into the file, which is no commit.
      if (process?.connection && !logOf(space)) space.told = filesOf(space);
    });
    return (space.leaving = leaving);
  }

  function closeIdle(): void {
    const idle = [...spaces.values()].filter(({ process, users }) => process && !users);
    for (const [rank, space] of idle.sort((a, b) => b.usedAt - a.usedAt).entries()) {
      if (performance.now() - space.usedAt < (idleMs[rank] ?? 0)) continue;
      tellIfChanged(space);
      void end(space);
    }
  }

  function look(): void {
    closeIdle();
    for (const space of spaces.values()) if (!space.process && !space.leaving) tellIfChanged(space);
  }

  async function connectionOf(space: Space, chart?: Chart): Promise<Connection> {
    if (closed) throw new Error('hostel is closing.');
    if (space.dropped) throw new Error(`The books "${space.name}" were removed.`);
    if (space.process?.connection?.isOpen() === false) void end(space);
    if (space.process) return space.process.opening;
    const stop = new AbortController();
    const opening = Promise.resolve(space.leaving).then(() =>
      start(space.name, chart, { signal: stop.signal, onCommit: () => tell(space) }),
    );
    const process: Space['process'] = (space.process = { opening, stop });
    try {
      process.connection = await opening;
    } catch (error) {
      if (space.process === process) space.process = undefined;
      throw error;
    }
    tellIfChanged(space);
    return process.connection;
  }

  async function keeping<Value>(space: Space, work: () => Promise<Value>): Promise<Value> {
    space.users++;
    try {
      return await work();
    } finally {
      space.users--;
      space.usedAt = performance.now();
      // Not at once, since the next call often follows.
      setImmediate(closeIdle);
    }
  }

  return {
    async books(name: string, chart?: Chart): Promise<Books> {
      const space = spaceFor(name);
      const using = <Value>(work: (connection: Connection) => Promise<Value>) =>
        keeping(space, async () => {
          const value = await work(await connectionOf(space, chart));
          // The process tells of commits while it runs, so what it writes without telling is none.
          space.told = filesOf(space);
          return value;
        });
      await using(async () => {});
      return {
        catalogue: () => using((connection) => connection.catalogue()),
        call: (...request) =>
          using((connection) => connection.call(...request)).catch((error: unknown) => ({
            status: 'refused',
            text: messageOf(error),
            meta: {},
          })),
      };
    },

    keeping: <Value>(name: string | null | undefined, work: () => Promise<Value>) =>
      name ? keeping(spaceFor(name), work) : work(),

    /** For good, so that a call on its way cannot make removed books anew. */
    async drop(name: string): Promise<void> {
      const space = spaceFor(name);
      space.dropped = true;
      spaces.delete(space.name.toLowerCase());
      await end(space);
    },

    async close(): Promise<void> {
      closed = true;
      clearInterval(timer);
      await Promise.all([...spaces.values()].map(end));
    },
  };
}
