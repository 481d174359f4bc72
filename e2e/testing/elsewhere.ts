// Running programs away from the checkout.
import { execFile, execFileSync, type ExecFileOptions } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { ChatBody } from '../../src/host/testing/scripted-ollama.ts';
import { test as base, expect } from './fixtures.ts';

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

/** `hostel eval` needs its scripts and its own servers, which nothing else does. */
export async function expectEvalToRun(hostel: (...args: string[]) => Promise<string>, requests: ChatBody[]) {
  const printed = await hostel('eval', 'two-servers', '--model', 'scripted:26b', '--json');
  expect(JSON.parse(printed)).toMatchObject({ script: 'two-servers', runs: [{ seed: 1 }] });
  expect(requests.at(-1)?.tools?.map((tool) => tool.function.name)).toContain('list_applications');
}
