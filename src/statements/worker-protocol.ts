// What the host and the document worker say to each other. The worker has one request at a time.
import type { ReadErrorKind } from './read-error.ts';
import type { Reading, ReadOptions } from './statement.ts';

export type WorkerRequest =
  | { kind: 'read'; path: string; options: ReadOptions }
  | { kind: 'draw'; path: string; page: number; options: ReadOptions };

export interface WorkerResults {
  read: Reading;
  draw: Uint8Array;
}

export type WorkerReply =
  | { kind: 'progress'; done: number; total: number }
  | { kind: 'done'; result: WorkerResults[keyof WorkerResults] }
  | { kind: 'failed'; error: ReadErrorKind; message: string };

/** On the worker's stderr before it dies of memory. V8 says the same of its heap. */
export const OUT_OF_MEMORY = 'out of memory';
