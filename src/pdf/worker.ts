// The document worker: a forked process that answers the host's requests, one at a time.
import { readFile } from 'node:fs/promises';
import { ReadError } from '../statements/read-error.ts';
import { readText } from '../statements/read-text.ts';
import type { WorkerReply, WorkerRequest } from '../statements/worker-protocol.ts';
import { guardProcess } from './guard.ts';

const send = (reply: WorkerReply) => process.send?.(reply);

async function answer(request: WorkerRequest): Promise<void> {
  try {
    if (request.kind === 'draw') throw new ReadError('refused', 'This file has no pages to draw.');
    send({ kind: 'done', result: readText(await readFile(request.path, 'utf8'), request.options) });
  } catch (error) {
    if (error instanceof ReadError) send({ kind: 'failed', error: error.kind, message: error.message });
    else
      send({ kind: 'failed', error: 'refused', message: `The file could not be read (${String(error)}).` });
  }
}

guardProcess();
process.on('message', (request: WorkerRequest) => void answer(request));
