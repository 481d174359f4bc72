// The built command on a disk that really fills up: a small one in memory, which only that process has mounted.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, openSync, readdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { DISK_FULL } from '../host/sentences.ts';
import { cardText } from '../host/testing/card-statement.ts';
import { calls, tempHome } from '../host/testing/harness.ts';
import { scriptedOllama } from '../host/testing/scripted-ollama.ts';
import { HOSTEL } from './testing/command.ts';

const DISK_BYTES = 8 * 2 ** 20;

const onSmallDisk = (folder, ...command) => [
  '--map-root-user',
  '--mount',
  'sh',
  '-c',
  `mount -t tmpfs -o size=${DISK_BYTES} tmpfs "$0" && exec "$@"`,
  folder,
  ...command,
];
const canMount = spawnSync('unshare', onSmallDisk(tmpdir(), 'true')).status === 0;

async function startPipe() {
  const home = tempHome();
  const ollama = await scriptedOllama();
  const child = spawn('unshare', onSmallDisk(home, HOSTEL, 'pipe'), {
    env: { ...process.env, HOSTEL_HOME: home, OLLAMA_HOST: ollama.url },
  });
  onTestFinished(async () => {
    child.stdin.end();
    await Promise.all([once(child, 'exit'), ollama.close()]);
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function next(...types) {
    for (;;) {
      const line = JSON.parse((await lines.next()).value);
      if (types.includes(line.type)) return line;
    }
  }
  const send = (op, fields) => child.stdin.write(`${JSON.stringify({ op, id: 1, ...fields })}\n`);
  const answer = () => next('reply', 'error').then((line) => line.value ?? line.text);
  const disk = `/proc/${child.pid}/root${home}`;
  return {
    ollama,
    disk,
    next,
    send,
    answer,
    ask: (op, fields) => (send(op, fields), answer()),
    fill: () => expect(() => writeFileSync(join(disk, 'filler'), Buffer.alloc(DISK_BYTES))).toThrow('ENOSPC'),
    free: () => rmSync(join(disk, 'filler')),
  };
}

test.runIf(canMount)('a full disk ends in a sentence, and loses nothing', async () => {
  const { ollama, disk, next, send, answer, ask, fill, free } = await startPipe();
  const connect = () => ask('connect', { conversation: 'c', space: 'Acme' });
  const books = (tool, args) => ask('call', { space: 'Acme', tool, arguments: args });
  const rows = async () => JSON.parse((await books('purch_transactions')).text).count;
  await connect();
  await books('purch_import_statement', { text: cardText(1) });
  const attach = (bytes) => ask('attach', { name: 'card.csv', base64: bytes.toString('base64') });

  expect(await attach(Buffer.alloc(DISK_BYTES))).toBe(DISK_FULL);
  expect(readdirSync(join(disk, 'attachments'))).toEqual([]);
  await attach(Buffer.from(cardText(2)));

  // Before a turn. Everything can still be read.
  fill();
  expect(await ask('say', { text: 'import this' })).toBe(DISK_FULL);
  expect((await books('purch_import_statement', { text: cardText(2) })).text).toBe(
    'REFUSED, nothing was written: The disk is full.',
  );
  expect(await connect()).toMatchObject({ entries: [], attachments: [{ sent: false }] });
  expect(await rows()).toBe(20);
  expect(await ask('call', { space: 'Other', tool: 'gl_chart' })).toContain('the disk is full');
  free();

  // In the middle of one, while it waits for the person.
  const importing = calls('purch_import_statement', { text: '@card.csv' });
  ollama.reply(importing, importing);
  send('say', { text: 'import this' });
  const { approval } = await next('approval');
  fill();
  send('decide', { approval, allow: false, id: undefined });
  expect(await answer()).toBe(DISK_FULL);
  free();

  const { entries } = await connect();
  expect(entries[0]).toMatchObject({ type: 'message', text: 'import this' });
  expect(entries.at(-1)).toMatchObject({ type: 'turn', writes: [{ status: 'done' }, { status: 'blocked' }] });
  expect(await rows()).toBe(40);
  ollama.reply({ text: 'They are in.' });
  expect(await ask('continue')).toMatchObject({ outcome: 'answered' });
});

test.runIf(existsSync('/dev/full'))('output that cannot be written is an error', () => {
  const { status, stderr } = spawnSync(HOSTEL, ['call', 'purch_transactions', '--space', 'acme'], {
    env: { ...process.env, HOSTEL_HOME: tempHome() },
    stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
    encoding: 'utf8',
  });
  expect([status, stderr.trim()]).toEqual([1, DISK_FULL]);
});

test.runIf(canMount)('a restore that finds no room blames the disk, and not the archive', async () => {
  const { disk, ask } = await startPipe();
  const books = (tool, args) => ask('call', { space: 'Acme', tool, arguments: args });
  await books('purch_import_statement', { text: cardText(1) });
  const archive = JSON.parse((await books('gl_export', { format: 'archive' })).text).path;

  // Each step of a restore needs a little more room than the last.
  const answers = [];
  for (let room = 0; answers.at(-1)?.status !== 'done' && room < DISK_BYTES / 2; room += 2 ** 15) {
    rmSync(join(disk, 'filler'), { force: true });
    const { bavail, bsize } = statfsSync(disk);
    writeFileSync(join(disk, 'filler'), Buffer.alloc(bavail * bsize - room));
    answers.push(await books('core_restore', { archive }));
  }
  expect(answers.pop().status).toBe('done');
  expect(new Set(answers.map(({ summary }) => summary))).toEqual(new Set(['The disk is full.']));
});
