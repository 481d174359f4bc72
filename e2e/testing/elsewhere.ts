// Running programs away from the checkout.
import { execFile, execFileSync, type ExecFileOptions } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { test as base } from './fixtures.ts';

export const test = base.extend<{ elsewhere: string }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async elsewhere({}, provide) {
    const folder = mkdtempSync(join(tmpdir(), 'hostel elsewhere '));
    await provide(folder);
    execFileSync('chmod', ['-R', 'u+w', folder]);
    rmSync(folder, { recursive: true });
  },
});

export const run = async (command: string, args: string[], options?: ExecFileOptions) =>
  (await promisify(execFile)(command, args, { ...options, encoding: 'utf8' })).stdout;

/** A PATH with what the command's launcher needs, and no Node. */
export function barePath(folder: string): string {
  const path = join(folder, 'path');
  mkdirSync(path);
  for (const name of ['dirname', 'readlink', 'uname']) symlinkSync(`/usr/bin/${name}`, join(path, name));
  return path;
}
