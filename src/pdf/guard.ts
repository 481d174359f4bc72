import { Worker } from 'node:worker_threads';
import { MAX_WORKER_BYTES } from '../statements/limits.ts';
import { OUT_OF_MEMORY } from '../statements/worker-protocol.ts';

// It has a thread of its own, since the main one may be stuck in a parser.
const WATCH = `
  const { parent, cap, lastWords } = process.getBuiltinModule('node:worker_threads').workerData;
  const orphaned = () => {
    try {
      return process.ppid !== parent || !process.kill(parent, 0);
    } catch {
      return true;
    }
  };
  setInterval(() => {
    const swollen = process.memoryUsage.rss() > cap;
    if (swollen) process.getBuiltinModule('node:fs').writeSync(2, lastWords);
    if (swollen || orphaned()) process.kill(process.pid, 'SIGKILL');
  }, 200);
`;

/** Ends this process when its parent is gone or when it outgrows `cap` bytes. */
export function guardProcess(cap = MAX_WORKER_BYTES): void {
  process.on('disconnect', () => process.exit());
  const workerData = { parent: process.ppid, cap, lastWords: OUT_OF_MEMORY };
  new Worker(WATCH, { eval: true, workerData }).unref();
}
