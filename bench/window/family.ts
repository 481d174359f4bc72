// What a process and all its descendants use.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { processes } from 'systeminformation';
import { sum } from '../../src/statements/counting.ts';

const LINUX = process.platform === 'linux';
const TICKS_A_SECOND = 100;

/** Linux can divide a shared page among its processes. Elsewhere each process counts all that it has resident. */
export const MEMORY_MEASURE = LINUX ? 'proportional set size' : 'resident set size';

async function familyOf(root: number) {
  const { list } = await processes();
  const family = list.filter(({ pid }) => pid === root);
  for (const parent of family) family.push(...list.filter(({ parentPid }) => parentPid === parent.pid));
  return family.filter(({ pid }) => !LINUX || existsSync(`/proc/${pid}`));
}

export async function megabytesUnder(root: number) {
  const family = await familyOf(root);
  const kilobytes = family.map(({ pid, memRss }) =>
    LINUX
      ? Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1] ?? 0)
      : memRss,
  );
  return { megabytes: sum(kilobytes, Number) / 1024, processes: family.length };
}

/** With the time of its children that have ended. */
function cpuSecondsOf(pid: number): number {
  if (LINUX) {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ');
    return sum(fields.slice(11, 15), Number) / TICKS_A_SECOND;
  }
  const clock = execFileSync('ps', ['-S', '-o', 'time=', '-p', String(pid)], { encoding: 'utf8' });
  return clock.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0);
}

export const cpuSecondsUnder = async (root: number) =>
  sum(await familyOf(root), ({ pid }) => cpuSecondsOf(pid));
