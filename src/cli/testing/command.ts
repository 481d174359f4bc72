// The built command, as a program runs it.
import { type ChildProcess, execFile } from 'node:child_process';
import { join } from 'node:path';

export const HOSTEL = join(import.meta.dirname, '../../../bin/hostel');

export const commandIn =
  (env: NodeJS.ProcessEnv, onStart?: (child: ChildProcess) => void) =>
  (args: string[], input = '') =>
    new Promise((resolve) => {
      const child = execFile(HOSTEL, args, { env }, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr }),
      );
      child.stdin?.end(input);
      onStart?.(child);
    });
