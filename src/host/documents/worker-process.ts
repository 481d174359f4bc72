import { fork } from 'node:child_process';
import { MAX_WORKER_BYTES } from '../../statements/limits.ts';
import { ReadError } from '../../statements/read-error.ts';
import {
  OUT_OF_MEMORY,
  type WorkerReply,
  type WorkerRequest,
  type WorkerResults,
} from '../../statements/worker-protocol.ts';

export interface ReadHooks {
  signal?: AbortSignal;
  /** Pages finished, of those that need recognising. */
  onProgress?(done: number, total: number): void;
}

export interface WorkerProcess {
  alive(): boolean;
  /** One request at a time. Cancelling or a hang ends the process, the only sure way to stop a parser. */
  ask<R extends WorkerRequest>(request: R, hooks: ReadHooks): Promise<WorkerResults[R['kind']]>;
  end(): Promise<void>;
}

const refusal = (message: string) => new ReadError('refused', message);

export function startWorker(workerPath: string, silenceMs: number): WorkerProcess {
  const child = fork(workerPath, [], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    execArgv: [`--max-old-space-size=${MAX_WORKER_BYTES / 1024 / 1024}`],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let alive = true;
  let outOfMemory = false;
  let onGone: (() => void) | undefined;
  child.stderr?.on('data', (chunk: Buffer) => (outOfMemory ||= chunk.includes(OUT_OF_MEMORY)));
  const gone = new Promise<void>((resolve) => {
    const mourn = () => {
      alive = false;
      onGone?.();
      resolve();
    };
    child.on('close', mourn).on('error', mourn);
  });

  // An idle worker must not keep a command from exiting; a request's own timer holds the event loop.
  const handles = [child, child.channel, child.stderr as unknown as NodeJS.RefCounted | null];
  for (const handle of handles) handle?.unref();

  function end(): Promise<void> {
    alive = false;
    for (const handle of handles) handle?.ref();
    child.kill('SIGKILL');
    return gone;
  }

  function ask<R extends WorkerRequest>(request: R, hooks: ReadHooks): Promise<WorkerResults[R['kind']]> {
    const { promise, resolve, reject } = Promise.withResolvers<WorkerResults[R['kind']]>();
    const giveUp = (reason: unknown) => {
      reject(reason);
      void end();
    };
    const onAbort = () => giveUp(hooks.signal?.reason);
    const onHang = () =>
      giveUp(refusal(`Reading made no progress for ${silenceMs / 1000} seconds, and was stopped.`));
    const hang = setTimeout(onHang, silenceMs);
    const onReply = (reply: WorkerReply) => {
      hang.refresh();
      if (reply.kind === 'progress') hooks.onProgress?.(reply.done, reply.total);
      else if (reply.kind === 'done') resolve(reply.result as WorkerResults[R['kind']]);
      else reject(new ReadError(reply.error, reply.message));
    };
    onGone = () =>
      reject(
        refusal(
          outOfMemory
            ? 'Reading the file took more memory than it may have, and was stopped.'
            : 'The reader stopped unexpectedly on this file, which may be damaged.',
        ),
      );
    hooks.signal?.addEventListener('abort', onAbort);
    child.on('message', onReply).send(request);
    return promise.finally(() => {
      clearTimeout(hang);
      child.off('message', onReply);
      hooks.signal?.removeEventListener('abort', onAbort);
    });
  }

  return { alive: () => alive, ask, end };
}
