// One read of many clients' books, by one process that opens each in turn.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { ToolInput, ToolName, ToolOutput } from '../../contract/books.ts';

export interface Request<Name extends ToolName> {
  tool: Name;
  arguments: ToolInput<Name>;
  files: string[];
}

export type Surveyed<Name extends ToolName> = { result?: ToolOutput<Name>; problem?: string };

/** Yields one answer for each file, in their order. If the process ends early, the file that it was at has failed. */
export async function* survey<Name extends ToolName>(
  program: string,
  request: Request<Name>,
  signal: AbortSignal,
): AsyncGenerator<Surveyed<Name>> {
  let { files } = request;
  while (files.length > 0 && !signal.aborted) {
    const child = spawn(process.execPath, [program, '--survey'], {
      env: { ELECTRON_RUN_AS_NODE: '1', TZ: process.env.TZ },
      stdio: ['pipe', 'pipe', 'ignore'],
      signal,
    });
    // Whatever goes wrong shows as answers that never come.
    const ended = new Promise((resolve) => child.on('error', () => {}).once('close', resolve));
    child.stdin.on('error', () => {}).end(JSON.stringify({ ...request, files }));
    let answered = 0;
    for await (const line of createInterface({ input: child.stdout })) {
      if (signal.aborted) break;
      answered++;
      yield JSON.parse(line) as Surveyed<Name>;
    }
    child.stdout.resume();
    await ended;
    if (answered === files.length || signal.aborted) return;
    // With no answer at all it may be the program that fails, and then it would fail for each.
    const failed = answered === 0 ? files.length : 1;
    for (let left = failed; left > 0; left--) yield { problem: 'These books could not be read.' };
    files = files.slice(answered + failed);
  }
}
