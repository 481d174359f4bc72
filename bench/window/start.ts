// One start of an Electron app, with no debugger attached: the time until it is ready to type, and its idle memory.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { APP_ARGUMENTS, ELECTRON } from '../../e2e/testing/app.ts';
import { megabytesUnder } from './family.ts';

const PATIENCE_MS = 60_000;

/** Memory is taken after `idleMs`, if that is given. */
export async function start(entry: string, env: NodeJS.ProcessEnv, idleMs?: number) {
  const began = performance.now();
  const probe = join(import.meta.dirname, 'say-ready.cjs');
  const child = spawn(ELECTRON, ['--require', probe, entry, ...APP_ARGUMENTS.slice(1)], {
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const gone = once(child, 'exit');
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!String(await once(child.stdout, 'data', { signal })).includes('ready'));
    const ms = performance.now() - began;
    return { ms, memory: idleMs ? await sleep(idleMs).then(() => megabytesUnder(child.pid!)) : undefined };
  } finally {
    child.kill();
    await gone;
  }
}
