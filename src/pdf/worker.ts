// The document worker: a forked process that answers the host's requests, one at a time.
import { readFile } from 'node:fs/promises';
import { rowCount } from '../statements/counting.ts';
import { refuseRows } from '../statements/limits.ts';
import { ReadError } from '../statements/read-error.ts';
import type { WorkerReply, WorkerRequest } from '../statements/worker-protocol.ts';
import { drawDocument, readDocument } from './document.ts';
import { guardProcess } from './guard.ts';

const send = (reply: WorkerReply) => process.send?.(reply);

async function answer(request: WorkerRequest): Promise<WorkerReply> {
  try {
    const bytes = await readFile(request.path);
    if (request.kind === 'draw')
      return { kind: 'done', result: await drawDocument(bytes, request.page, request.options) };
    const reading = await readDocument(bytes, request.options, (done, total) =>
      send({ kind: 'progress', done, total }),
    );
    refuseRows(rowCount(reading.statements));
    return { kind: 'done', result: reading };
  } catch (error) {
    if (error instanceof ReadError) return { kind: 'failed', error: error.kind, message: error.message };
    const why = error instanceof Error ? error.message.replace(/\.$/, '') : String(error);
    return {
      kind: 'failed',
      error: 'refused',
      message: `The file could not be read, and may be damaged (${why}).`,
    };
  }
}

guardProcess();
process.on('message', (request: WorkerRequest) => void answer(request).then(send));
