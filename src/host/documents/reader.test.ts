import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { MAX_BYTES } from '../../statements/limits.ts';
import { dice } from '../../statements/testing/dice.ts';
import { pdfOf } from '../../statements/testing/files.ts';
import { ledgerOf } from '../../statements/testing/ledger.ts';
import { outcomeOf } from '../../statements/testing/outcome.ts';
import { printPages } from '../../statements/testing/printed-pages.ts';
import { printCsv } from '../../statements/testing/printed-table.ts';
import { PROGRAMS } from '../testing/harness.ts';
import { isRunning } from '../testing/processes.ts';
import { createReader } from './reader.ts';

const UNRULY = join(import.meta.dirname, 'testing/unruly-worker.ts');
const folder = mkdtempSync(join(tmpdir(), 'hostel-reader-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, contents: string | Uint8Array = 'x'): string {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

function readerOn(worker: string, silenceMs?: number) {
  const reader = createReader(worker, silenceMs);
  onTestFinished(() => reader.close());
  return reader;
}

test('reads by contents, whatever the name, and answers each of several reads at once', async () => {
  const reader = readerOn(PROGRAMS.worker);
  const [first, second] = [ledgerOf(dice(1), 'bank'), ledgerOf(dice(2), 'card')];
  const locked = file('locked.csv', await pdfOf(printPages([first]), { password: 'heron' }));
  const [pdf, csv, refusal, png] = await Promise.all([
    reader.read(locked, { password: 'heron' }),
    reader.read(file('rows.pdf', printCsv(second)), {}),
    reader.read(locked, { name: 'March.pdf' }).catch((error: unknown) => error),
    reader.drawPage(locked, 1, { password: 'heron' }),
  ]);
  expect([outcomeOf(pdf, [first]), outcomeOf(csv, [second])]).toEqual(['right', 'right']);
  expect(refusal).toMatchObject({ kind: 'password', message: 'March.pdf: This PDF needs a password.' });
  expect(Buffer.from(png).toString('latin1', 1, 4)).toBe('PNG');
});

test('refuses what is missing, empty or too large without starting a worker', async () => {
  const reader = readerOn(join(folder, 'no-worker.js'));
  truncateSync(file('large'), MAX_BYTES + 1);
  await expect(reader.read(join(folder, 'large'), {})).rejects.toThrow(
    'large: The file is 51 MB, and the limit is 50 MB.',
  );
  await expect(reader.read(file('empty', ''), {})).rejects.toThrow('empty: The file is empty.');
  await expect(reader.read(join(folder, 'gone'), {})).rejects.toThrow('gone: There is no such file.');
  await expect(reader.read(folder, {})).rejects.toThrow('It is not a file.');
});

describe('a worker', () => {
  test.each([
    ['crash', 'stopped unexpectedly', undefined],
    ['swell', 'took more memory than it may have', undefined],
    ['hang', 'made no progress for 5 seconds', 5000],
  ])('is kept warm, and replaced after a %s', async (name, why, silenceMs) => {
    const reader = readerOn(UNRULY, silenceMs);
    const pid = async () => Number((await reader.read(file('calm'), {})).text);
    const first = await pid();
    expect(await pid()).toBe(first);
    await expect(reader.read(file(name), {})).rejects.toMatchObject({
      kind: 'refused',
      message: expect.stringContaining(why) as string,
    });
    expect(await pid()).not.toBe(first);
    await expect.poll(() => isRunning(first), { timeout: 20_000 }).toBe(false);
  });

  test('is stopped by a cancel, and a read that waits behind it can be cancelled alone', async () => {
    const reader = readerOn(UNRULY);
    const [running, waiting] = [new AbortController(), new AbortController()];
    const started = Promise.withResolvers<number>();
    const hung = reader.read(file('hang'), {}, { signal: running.signal, onProgress: started.resolve });
    await started.promise;
    const queued = reader.read(file('waits'), {}, { signal: waiting.signal });
    const last = reader.read(file('calm'), {});
    waiting.abort();
    await expect(queued).rejects.toMatchObject({ name: 'AbortError' });
    running.abort();
    await expect(hung).rejects.toMatchObject({ name: 'AbortError' });
    expect(Number((await last).text)).not.toBe(await started.promise);
  });

  test('does not outlive a parent that is killed, even while it is stuck', async () => {
    const script = `const { createReader } = await import(process.argv[1]);
      await createReader(process.argv[2]).read(process.argv[3], {}, { onProgress: (pid) => console.log(String(pid)) });`;
    const parent = spawn(process.execPath, [
      '--input-type=module',
      '-e',
      script,
      join(import.meta.dirname, 'reader.ts'),
      UNRULY,
      file('hang'),
    ]);
    const pid = Number(String(await once(parent.stdout, 'data')));
    expect(isRunning(pid)).toBe(true);
    parent.kill('SIGKILL');
    await expect.poll(() => isRunning(pid), { timeout: 20_000 }).toBe(false);
  });
});
