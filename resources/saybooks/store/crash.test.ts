import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as fc from 'fast-check';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { space, temporaryFolder } from '../testing/space.ts';
import { recordOf } from '../testing/state.ts';
import { takeStep } from '../testing/writer.ts';
import type { Books } from './books.ts';
import { openBooks } from './open.ts';

const KILLS = 200;
const AT_ONCE = 4;

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** One bundled file starts several times faster than the sources, which counts when it starts 200 times. */
async function bundledWriter(folder: string): Promise<string> {
  await build({
    configFile: false,
    logLevel: 'silent',
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: {
      ssr: here('../testing/writer.ts'),
      outDir: folder,
      rolldownOptions: { output: { entryFileNames: 'writer.mjs' } },
    },
  });
  symlinkSync(here('../../../node_modules'), join(folder, 'node_modules'));
  writeFileSync(
    join(folder, 'main.mjs'),
    "import { takeSteps } from './writer.mjs'; takeSteps(process.argv[2], Number(process.argv[3]));",
  );
  return join(folder, 'main.mjs');
}

const start = (program: string, file: string, steps: number) =>
  spawn(process.execPath, [program, file, String(steps)], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { NODE_COMPILE_CACHE: `${program}.cache` },
  });

/** Kills the writer `wait` ms after it has finished `steps`, and returns how many it had reported. */
async function kill(program: string, file: string, steps: number, wait: number): Promise<number> {
  const child = start(program, file, 400);
  let printed = '';
  let timer: NodeJS.Timeout | undefined;
  child.stdout.on('data', (chunk: Buffer) => {
    printed += chunk.toString();
    if (printed.length > steps) timer ??= setTimeout(() => child.kill('SIGKILL'), wait);
  });
  expect(await once(child, 'close')).toEqual([null, 'SIGKILL']);
  return printed.length - 1;
}

const stateOf = (books: Books) => JSON.stringify([recordOf(books), books.all('SELECT * FROM proposal_line')]);

test(
  `killed at ${KILLS} random moments, the books hold the state before or after the write`,
  { timeout: 300_000 },
  async () => {
    const folder = temporaryFolder();
    const program = await bundledWriter(folder);
    // Only a process that ends by itself leaves its compiled code for the next.
    await once(start(program, join(folder, 'first.db'), 4), 'exit');
    const empty = join(folder, 'empty.db');
    const first = openBooks(empty, 'business');
    const { mark } = first.get('SELECT mark FROM books_mark');
    first.db.close();

    const unharmed = space().books;
    // All new books get a random mark, and these stand for the same ones.
    unharmed.run('UPDATE books_mark SET mark = ?', mark);
    const states = [stateOf(unharmed)];
    const stateAfter = (steps: number) => {
      while (states.length <= steps) {
        takeStep(unharmed, states.length - 1);
        states.push(stateOf(unharmed));
      }
      return states[steps];
    };

    const moments = (
      await fc.sample(fc.noBias(fc.tuple(fc.nat(3), fc.nat(15))), { seed: 200, numRuns: KILLS })
    ).entries();
    const stoppedIn = new Set<number>();
    const lane = async () => {
      for (const [index, [steps, wait]] of moments) {
        const file = join(folder, `${index}.db`);
        copyFileSync(empty, file);
        const reported = await kill(program, file, steps, wait);
        const books = openBooks(file, 'business');
        const logged = books.number('SELECT count(*) FROM audit');
        expect(books.db.pragma('integrity_check', { simple: true })).toBe('ok');
        expect([reported, reported + 1]).toContain(logged);
        expect(stateOf(books) === stateAfter(logged), `the state after ${logged} steps`).toBe(true);
        stoppedIn.add(logged % 4);
        books.db.close();
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, lane));
    expect(stoppedIn.size).toBe(4);
  },
);
