// One connection for each server and each space of books in use, opened when first needed and again after a crash.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Chart } from '../../contract/conversation.ts';
import type { ServerEntry } from '../../contract/servers.ts';
import type { SignIns } from '../sign-in/sign-ins.ts';
import { booksLaunch } from './books-launch.ts';
import type { CallResult } from './calls.ts';
import { connect, type Connection } from './connection.ts';
import { diagnosisOf, ServerFault, Trouble } from './diagnosis.ts';
import { rateLimit } from './http.ts';
import { loginPath } from './login-path.ts';
import { createOpenBooks, type Books } from './open-books.ts';
import { underPolicy } from './policy.ts';
import { presetFacts } from './presets.ts';
import { serverEntry } from './servers-file.ts';

const HURRY_MS = 15_000;

export interface Pool {
  books(space: string, chart?: Chart): Promise<Books>;
  /** Keeps a space's books from closing as idle while `work` runs. */
  keeping<Value>(space: string | null | undefined, work: () => Promise<Value>): Promise<Value>;
  /** `hurry`: others are waiting, so a slow start fails early. It goes on, for the next time that it is asked for. */
  server(name: string, hurry?: boolean): Promise<Connection>;
  /** A connection of the caller's own, to an entry that need not be saved. */
  trial(name: string, entry: ServerEntry): Promise<Connection>;
  /** Closes a server, so that its next use starts it afresh. */
  drop(name: string): Promise<void>;
  dropBooks(space: string): Promise<void>;
  close(): Promise<void>;
}

export interface PoolOptions {
  home: string;
  booksProgram: string;
  onCommit: (space: string) => void;
  onBooksStderr?: (text: string) => void;
  signIns?: SignIns;
  timeoutMs?: number;
  hurryMs?: number;
}

interface Slot {
  /** What it was started from. */
  launch: string;
  opening: Promise<Connection>;
  /** Absent while it starts. */
  outcome?: Connection | 'failed' | 'timed-out';
  /** When those in a hurry stop waiting. */
  due: number;
  stop: AbortController;
}

const labelOf = (name: string) => `The server "${name}"`;

/** Picking other tools needs no restart. */
const launchOf = ({ onlyTools: _only, hiddenTools: _hidden, ...launch }: ServerEntry) =>
  JSON.stringify(launch);

/** A service may report its rate limit as a tool's error. */
function withAdvice(result: CallResult, entry: ServerEntry): CallResult {
  const limited =
    result.status === 'refused' &&
    !result.trouble &&
    /rate.?limit|too many requests|\b429\b/i.test(result.text);
  return limited && 'url' in entry && presetFacts(entry)?.rateLimitAdvice
    ? {
        ...result,
        text: `The server ${rateLimit(entry)}`,
        trouble: new Trouble('rate-limited', rateLimit(entry)),
      }
    : result;
}

export function createPool({
  home,
  booksProgram,
  onCommit,
  onBooksStderr,
  signIns,
  timeoutMs,
  hurryMs = HURRY_MS,
}: PoolOptions): Pool {
  const slots = new Map<string, Slot>();
  const leaving = new Set<Promise<void>>();
  const closing = new AbortController();
  let path: Promise<string> | undefined;
  const openBooks = createOpenBooks({
    home,
    onCommit,
    start: (space, chart, hooks) =>
      connect(`The books "${space}"`, booksLaunch(home, booksProgram, { space, chart, modules: 'all' }), {
        ...hooks,
        timeoutMs,
        onStderr: onBooksStderr,
      }),
  });

  function end(key: string): Promise<void> {
    const slot = slots.get(key);
    slots.delete(key);
    slot?.stop.abort();
    const ended = Promise.resolve(slot?.opening.then((connection) => connection.close())).catch(() => {});
    leaving.add(ended);
    return ended.finally(() => leaving.delete(ended));
  }

  function slotFor(key: string, launch: string, start: (signal: AbortSignal) => Promise<Connection>): Slot {
    if (closing.signal.aborted) throw new Error('hostel is closing.');
    const earlier = slots.get(key);
    const { outcome } = earlier ?? {};
    if (earlier?.launch === launch && (!outcome || (typeof outcome === 'object' && outcome.isOpen())))
      return earlier;
    void end(key);
    const stop = new AbortController();
    const hung = earlier?.launch === launch && outcome === 'timed-out';
    const slot: Slot = {
      launch,
      stop,
      opening: start(stop.signal),
      due: performance.now() + (hung ? 0 : hurryMs),
    };
    slot.opening.then(
      (connection) => (slot.outcome = connection),
      (error: unknown) => (slot.outcome = diagnosisOf(error).kind === 'timed-out' ? 'timed-out' : 'failed'),
    );
    slots.set(key, slot);
    return slot;
  }

  async function start(name: string, entry: ServerEntry, signal: AbortSignal): Promise<Connection> {
    const options = { timeoutMs, signal };
    if ('url' in entry)
      return connect(labelOf(name), entry, { ...options, credentials: signIns?.credentials(name, entry) });
    const env = { PATH: await (path ??= loginPath()), ...entry.env };
    return connect(labelOf(name), { ...entry, env }, options);
  }

  async function tooSlow(name: string, { due }: Slot): Promise<never> {
    await sleep(Math.max(0, due - performance.now()), undefined, { ref: false });
    const text = `${labelOf(name)} is still starting, so hostel went on without it.`;
    throw new ServerFault({ kind: 'timed-out', step: 'start', text });
  }

  async function server(name: string, hurry = false): Promise<Connection> {
    const entry = serverEntry(home, name);
    if (entry.disabled) {
      void end(name);
      throw new ServerFault({
        kind: 'switched-off',
        step: 'start',
        text: `${labelOf(name)} is switched off.`,
      });
    }
    const current = () => slotFor(name, launchOf(entry), (signal) => start(name, entry, signal));
    const slot = current();
    const connection = await (hurry && !slot.outcome
      ? Promise.race([slot.opening, tooSlow(name, slot)])
      : slot.opening);
    return {
      ...connection,
      async catalogue() {
        const catalogue = await connection.catalogue().catch(async (error: unknown) => {
          if (connection.isOpen()) throw error;
          return (await current().opening).catalogue();
        });
        return underPolicy(catalogue, entry);
      },
      async call(...request) {
        const result = await connection.call(...request);
        // A server that has forgotten its session turned the call away unread, so it is safe to send again.
        const again = result.trouble?.unsent && result.trouble.status && !connection.isOpen();
        return withAdvice(again ? await (await current().opening).call(...request) : result, entry);
      },
    };
  }

  return {
    server,
    books: (space, chart) => openBooks.books(space, chart),
    keeping: openBooks.keeping,
    trial: (name, entry) => start(name, entry, closing.signal),
    drop: end,
    dropBooks: (space) => openBooks.drop(space),
    async close() {
      closing.abort();
      await Promise.all([openBooks.close(), ...leaving, ...[...slots.keys()].map(end)]);
    },
  };
}
