// Finds the Ollama that is installed on this computer, and starts it.
import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir, totalmem } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isLoopback } from '../loopback.ts';
import { promptCacheBytes } from '../memory/prompt-cache.ts';
import { ollamaUrl } from './ollama-url.ts';
import type { Runtime } from './runtime.ts';

const START_MS = 45_000;
const LOOK_MS = 250;
/** An app opened from the Dock has neither on its PATH. */
const PROGRAM_FOLDERS = ['/opt/homebrew/bin', '/usr/local/bin'];

interface Launch {
  command: string;
  args: string[];
}

/** How to get an Ollama listening at `url`, if there is one to start. HOSTEL_OLLAMA names its program outright. */
export function findOllama(
  url: string,
  env = process.env,
  exists: (path: string) => boolean = existsSync,
): Launch | undefined {
  if (!isLoopback(url)) return undefined;
  const serve = (paths: string[]) => {
    const command = paths.find(exists);
    return command ? { command, args: ['serve'] } : undefined;
  };
  if (env.HOSTEL_OLLAMA) return serve([env.HOSTEL_OLLAMA]);

  const app = ['/', homedir()].map((root) => join(root, 'Applications/Ollama.app')).find(exists);
  // The Mac app keeps itself up to date, but cannot be told where to listen.
  if (app && url === ollamaUrl()) return { command: '/usr/bin/open', args: ['-g', '-j', '-a', app] };
  const folders = [...(env.PATH ?? '').split(delimiter).filter(Boolean), ...PROGRAM_FOLDERS];
  if (app) folders.push(join(app, 'Contents/Resources'));
  return serve(folders.map((folder) => join(folder, 'ollama')));
}

export function createOllamaProgram(runtime: Runtime) {
  let child: ChildProcess | undefined;
  let starting: Promise<void> | undefined;
  const answers = () => runtime.version().then(Boolean, () => false);

  async function start(): Promise<void> {
    if (await answers()) return;
    const launch = findOllama(runtime.url);
    if (!launch) throw new Error('Ollama is not installed here. Get it from ollama.com/download.');
    let fault: string | undefined;
    child?.kill();
    child = spawn(launch.command, launch.args, {
      // In MiB. The person's own setting stands, and `open` hands the environment on to the Mac app.
      env: {
        LLAMA_ARG_CACHE_RAM: String(Math.floor(promptCacheBytes(totalmem()) / 2 ** 20)),
        ...process.env,
        OLLAMA_HOST: runtime.url,
      },
      stdio: 'ignore',
    })
      .on('error', ({ message }) => (fault = message))
      .on('exit', (code, signal) => code !== 0 && (fault = `it ended with ${signal ?? `code ${code}`}`));

    const deadline = Date.now() + START_MS;
    while (!(await answers())) {
      if (Date.now() > deadline) fault = 'it does not answer';
      if (fault) throw new Error(`Ollama did not start: ${fault}. Open it yourself, or install it again.`);
      await sleep(LOOK_MS);
    }
  }

  return {
    start: () => (starting ??= start().finally(() => (starting = undefined))),
    /** Ends a server that was started here. The Mac app goes on by itself. */
    close: () => void child?.kill(),
  };
}
