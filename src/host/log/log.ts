// The log of the window and the command. It is safe to send to a stranger because of what goes in, not because of
// what is filtered out: callers give it only the words of lines.ts and their own fixed ones.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import electronLog from 'electron-log/node.js';

const ROTATE_AT_BYTES = 2 ** 20;

// The command's output is for programs, so the library may not report its own troubles there.
electronLog.transports.console.writeFn = () => {};

type Log = (line: string | undefined) => void;

const fileIn = (home: string, age: '' | '.old') => join(home, 'logs', `hostel${age}.log`);

/** A line that cannot be written, as on a full disk, is dropped. */
export function openLog(home: string): Log {
  const logger = electronLog.create({ logId: home });
  const { transports } = logger;
  transports.console.level = false;
  transports.file.resolvePathFn = () => fileIn(home, '');
  transports.file.maxSize = ROTATE_AT_BYTES;
  transports.file.format = `{iso} ${process.pid} {text}`;
  return (line) => {
    if (line) logger.info(line);
  };
}

export const lastLines = (home: string, count: number): string[] =>
  [fileIn(home, '.old'), fileIn(home, '')]
    .filter(existsSync)
    .flatMap((file) => readFileSync(file, 'utf8').split('\n'))
    .filter(Boolean)
    .slice(-count);
