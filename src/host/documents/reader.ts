import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { MAX_SILENCE_MS, refuseSize } from '../../statements/limits.ts';
import { ReadError } from '../../statements/read-error.ts';
import type { Reading, ReadOptions } from '../../statements/statement.ts';
import type { WorkerRequest, WorkerResults } from '../../statements/worker-protocol.ts';
import { type ReadHooks, startWorker, type WorkerProcess } from './worker-process.ts';

export interface Reader {
  /** Fails with a `ReadError`, or with the signal's reason. `name` is what its sentence calls the file. */
  read(path: string, options: ReadOptions & { name?: string }, hooks?: ReadHooks): Promise<Reading>;
  /** A page, from 1, as a PNG: upright and straightened, as `Row.place` measures it. */
  drawPage(path: string, page: number, options: ReadOptions): Promise<Uint8Array>;
  close(): Promise<void>;
}

async function refuseUnfit(path: string): Promise<void> {
  const file = await stat(path).catch((error: NodeJS.ErrnoException) => {
    const why = error.code === 'ENOENT' ? 'There is no such file.' : `It cannot be opened (${error.code}).`;
    throw new ReadError('refused', why);
  });
  if (!file.isFile()) throw new ReadError('refused', 'It is not a file.');
  refuseSize(file.size);
}

/** Reads documents in one worker process, started at first use, kept warm, and replaced when it dies. */
export function createReader(workerPath: string, silenceMs = MAX_SILENCE_MS): Reader {
  let worker: WorkerProcess | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let closed = false;

  async function inTurn<R extends WorkerRequest>(
    request: R,
    hooks: ReadHooks,
  ): Promise<WorkerResults[R['kind']]> {
    await refuseUnfit(request.path);
    const { signal } = hooks;
    signal?.throwIfAborted();
    const turn = queue.then(() => {
      signal?.throwIfAborted();
      if (closed) throw new ReadError('refused', 'The reader is closed.');
      if (!worker?.alive()) worker = startWorker(workerPath, silenceMs);
      return worker.ask(request, hooks);
    });
    queue = turn.catch(() => {});

    // A read that is cancelled while it waits does not wait on.
    const cancelled = Promise.withResolvers<never>();
    const cancel = () => cancelled.reject(signal?.reason);
    signal?.addEventListener('abort', cancel);
    return Promise.race([turn, cancelled.promise]).finally(() =>
      signal?.removeEventListener('abort', cancel),
    );
  }

  return {
    read: (path, { name = basename(path), ...options }, hooks = {}) =>
      inTurn({ kind: 'read', path: resolve(path), options }, hooks).catch((error: unknown) => {
        throw error instanceof ReadError ? new ReadError(error.kind, `${name}: ${error.message}`) : error;
      }),
    drawPage: (path, page, options) => inTurn({ kind: 'draw', path: resolve(path), page, options }, {}),
    async close() {
      closed = true;
      await worker?.end();
    },
  };
}

export const pngUrl = (png: Uint8Array) => `data:image/png;base64,${Buffer.from(png).toString('base64')}`;
