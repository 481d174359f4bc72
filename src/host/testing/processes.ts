import { readFileSync } from 'node:fs';

/** A zombie is dead, though it may wait long for an init that is slow to collect it. */
export function isRunning(pid: number | string): boolean {
  try {
    process.kill(Number(pid), 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
