// A worker that does what the name of the file asks: crash, hang, swell, or say which process it is.
import { basename } from 'node:path';
import type { WorkerRequest } from '../../../statements/worker-protocol.ts';

// The guard is the real one. Its path is worked out here because the host may not import the worker's code.
const { guardProcess } = (await import(new URL('../../../pdf/guard.ts', import.meta.url).href)) as {
  guardProcess: (cap: number) => void;
};
guardProcess(300 * 1024 * 1024);

process.on('message', ({ path }: WorkerRequest) => {
  const name = basename(path);
  if (name === 'crash') process.exit(1);
  if (name === 'hang') process.send?.({ kind: 'progress', done: process.pid, total: 0 });
  const held = name === 'swell' ? Buffer.alloc(400 * 1024 * 1024, 1) : undefined;
  if (name === 'hang' || held) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  process.send?.({ kind: 'done', result: { text: String(process.pid), held: held?.length } });
});
