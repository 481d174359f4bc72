import { statfsSync } from 'node:fs';
import { DISK_FULL } from './sentences.ts';

/** Ample for a turn's record. */
const LEAST_ROOM = 2 ** 20;

/** Work that could not be recorded is better not begun. */
export function requireRoom(home: string): void {
  const { bavail, bsize, blocks } = statfsSync(home);
  // Some network drives report no size at all.
  if (blocks > 0 && bavail * bsize < LEAST_ROOM) throw new Error(DISK_FULL);
}
