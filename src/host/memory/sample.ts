import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';

export type Pressure = 'normal' | 'warning' | 'critical';

export interface MemorySample {
  available: number;
  total: number;
  pressure: Pressure;
  /** macOS compresses and pages out other apps to make room, which `available` does not count. */
  mac?: true;
}

export const macPressure = (level: string): Pressure =>
  Number(level) >= 4 ? 'critical' : Number(level) >= 2 ? 'warning' : 'normal';

/** From /proc/pressure/memory. Loading a model stalls a healthy machine too, so a stall counts only when memory is low. */
export function linuxPressure(stalls: string, freeShare: number): Pressure {
  const stalled = (kind: string) =>
    Number(new RegExp(`^${kind} avg10=([\\d.]+)`, 'm').exec(stalls)?.[1] ?? 0);
  if (freeShare < 0.03 || (freeShare < 0.15 && stalled('full') >= 5)) return 'critical';
  return freeShare < 0.08 || (freeShare < 0.25 && stalled('some') >= 10) ? 'warning' : 'normal';
}

export async function sampleMemory(): Promise<MemorySample> {
  const { available, total } = await (await import('systeminformation')).mem();
  if (process.platform === 'darwin') {
    const { stdout } = await promisify(execFile)('/usr/sbin/sysctl', [
      '-n',
      'kern.memorystatus_vm_pressure_level',
    ]);
    return { available, total, pressure: macPressure(stdout), mac: true };
  }
  // Not every kernel reports stalls.
  const stalls = await readFile('/proc/pressure/memory', 'utf8').catch(() => '');
  return { available, total, pressure: linuxPressure(stalls, available / total) };
}
