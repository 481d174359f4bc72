// Keeps the queue moving. The window and any number of commands may share it: one works, and the others watch,
// ready to take over if that one ends or is killed.
import { EventEmitter, once } from 'node:events';
import { type FSWatcher, mkdirSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../sentences.ts';
import { lock, unlock } from '../store/locks.ts';
import type { Desk } from './desk.ts';
import { filesUnderWay } from './queue.ts';
import { workThroughQueue } from './work.ts';

const LOOK_MS = 200;
const BELL = 'intake-bell';

export type Runner = ReturnType<typeof createRunner>;

export function createRunner(home: string, services: Desk['services']) {
  const { db, emit } = services;
  const locks = join(home, 'locks');
  const closing = new AbortController();
  const news = new EventEmitter().setMaxListeners(0);
  let running: Promise<void> | undefined;
  let telling: NodeJS.Timeout | undefined;
  let watcher: FSWatcher | undefined;
  let fault: string | undefined;

  function tell(): void {
    clearTimeout(telling);
    telling = undefined;
    emit({ type: 'intake' });
    news.emit('told');
  }
  function changed(): void {
    news.emit('change');
    if (!closing.signal.aborted) telling ??= setTimeout(tell, LOOK_MS);
  }
  const desk: Desk = { home, services, closing: closing.signal, changed };

  async function run(): Promise<void> {
    const file = join(locks, 'intake');
    while (filesUnderWay(db).length > 0) {
      if (lock(file, 0)) await workThroughQueue(desk, () => once(news, 'change')).finally(() => unlock(file));
      else await sleep(LOOK_MS, undefined, { signal: closing.signal }).then(changed);
    }
  }

  function start(): void {
    if (closing.signal.aborted) return;
    changed();
    if (running) return;
    fault = undefined;
    running = run()
      .catch((error: unknown) => void (fault = messageOf(error)))
      .then(() => {
        running = undefined;
        if (closing.signal.aborted) return;
        if (!fault && filesUnderWay(db).length > 0) start();
        else tell();
      });
  }

  return {
    desk,
    /** Why the work stopped short. It is tried again at the next drop, answer or start. */
    fault: () => fault,

    /** After a change to the queue: starts the work, and lets the other processes know. */
    ring(this: void): void {
      start();
      mkdirSync(locks, { recursive: true });
      writeFileSync(join(locks, BELL), String(process.pid));
    },

    /** Takes up what was left, and whatever another process queues from now on. */
    resume(this: void): void {
      mkdirSync(locks, { recursive: true });
      watcher = watch(locks, { persistent: false }, (_, name) => name === BELL && start());
      if (filesUnderWay(db).length > 0) start();
    },

    /** Works, or watches another process work, until `isOver`. */
    async until(isOver: () => boolean, signal?: AbortSignal): Promise<void> {
      if (!isOver()) start();
      while (!isOver()) {
        await once(news, 'told', { signal: AbortSignal.any([closing.signal, ...(signal ? [signal] : [])]) });
        if (fault) throw new Error(fault);
      }
    },

    /** Stops at the next step. Resolves once the reader and the books have let go. */
    stop(this: void): Promise<void> {
      closing.abort(new Error('hostel is closing.'));
      clearTimeout(telling);
      watcher?.close();
      return running ?? Promise.resolve();
    },
  };
}
