import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { calls, startHost, tempHome } from '../testing/harness.ts';
import { isRunning } from '../testing/processes.ts';
import { bareHost } from './testing/bare-host.ts';
import { dying, GATEWAY, MISSING, odd } from './testing/entries.ts';

const expectGone = (pids: string) =>
  expect.poll(() => pids.split(' ').filter(isRunning), { timeout: 30_000 }).toEqual([]);

test('a crash is explained, and the server is started again for the next call', async () => {
  const { call } = bareHost({ odd: odd() });
  const before = await call('odd', 'pid');
  expect(await call('odd', 'crash')).toMatchObject({
    status: 'unknown',
    text: expect.stringMatching(/code 3.*\nThe disk is full/),
  });
  const after = await call('odd', 'pid');
  expect(after.status).toBe('done');
  expect(after.text).not.toBe(before.text);
});

test('switching a server off ends it and its children, however they dig in', async () => {
  const { call, host } = bareHost({ odd: odd() });
  const { text: pids } = await call('odd', 'dig_in');
  expect(pids.split(' ').filter(isRunning)).toHaveLength(2);
  await host.run('save-server', { server: 'odd', entry: { ...odd(), disabled: true }, replace: true });
  await expectGone(pids);
  await expect(call('odd', 'pid')).rejects.toThrow('is switched off');
});

test('no server outlives a hostel that is killed', async () => {
  const script = `
    const { connect } = await import(${JSON.stringify(import.meta.dirname + '/connection.ts')});
    const connection = await connect('It', ${JSON.stringify(odd())});
    process.stdout.write((await connection.call('dig_in', {}, { actor: 'person' })).text);`;
  const hostel = spawn(process.execPath, ['--input-type=module', '-e', script]);
  const pids = String((await once(hostel.stdout, 'data'))[0]);
  expect(pids.split(' ').filter(isRunning)).toHaveLength(2);
  hostel.kill('SIGKILL');
  await expectGone(pids);
});

test('a command is found on the login shell’s PATH, whatever the profile prints', async () => {
  const folder = tempHome();
  symlinkSync(process.execPath, join(folder, 'node-of-the-profile'));
  const shell = join(folder, 'shell');
  writeFileSync(shell, `#!/bin/sh\nprintf 'Welcome'\nexport PATH="${folder}:$PATH"\nexec /bin/sh -c "$4"\n`, {
    mode: 0o755,
  });
  vi.stubEnv('SHELL', shell);

  const { call } = bareHost({ odd: { ...odd(), command: 'node-of-the-profile' } });
  expect((await call('odd', 'pid')).status).toBe('done');
});

test('servers that are dead or hung block no other', async () => {
  const app = await startHost({
    servers: {
      dead: dying('Out of luck'),
      missing: MISSING,
      hung: { ...odd('initialize'), timeoutSeconds: 3600 },
    },
    connect: { space: 'Acme', servers: ['dead', 'missing', 'hung'] },
    patience: { startMs: 200 },
  });
  const turn = await app.say('What came in?', calls('purch_spend'), { text: 'Nothing yet.' });
  expect(turn).toMatchObject({ outcome: 'answered', receipt: [{ status: 'read' }] });
  expect(app.notices()).toEqual(['server-down', 'server-down', 'server-down']);
  expect(app.events.find(({ type }) => type === 'ready').servers.at(-1)).toMatchObject({
    name: 'hung',
    diagnosis: 'timed-out',
  });
});

const connectTo = (server: string) => calls('connect', { server });
const toolsOf = (request) => request.tools.map((tool) => tool.function.name);

test('the model reaches a tool that did not exist when the turn began', async () => {
  const app = await startHost({ servers: { gateway: GATEWAY }, connect: { servers: ['gateway'] } });
  const turn = await app.say(
    'Add 20 and 22.',
    calls('discover'),
    ...['abacus', 'tally', 'everything'].map(connectTo),
    calls('get-sum', { a: 20, b: 22 }),
    { text: 'It is 42.' },
  );
  expect(app.ollama.requests.map((request) => toolsOf(request).includes('get-sum'))).toEqual([
    false,
    false,
    false,
    false,
    true,
    true,
  ]);
  expect(turn.outcome).toBe('answered');
  expect(app.lastTold()).toContain('The sum of 20 and 22 is 42');
});

test('raised caps carry a turn past four dead servers, and Continue keeps the thread', async () => {
  const app = await startHost({
    servers: { gateway: GATEWAY },
    connect: { servers: ['gateway'], maxRefusals: 5 },
  });
  const look = (page: number) => calls('discover', { page });
  const hunt = ['abacus', 'tally', 'ledger', 'sums'].flatMap((name, at) => [look(at), connectTo(name)]);
  const paused = await app.say('Add 20 and 22.', ...hunt, look(5), look(6));
  expect(paused).toMatchObject({ outcome: 'step-cap', usage: { hops: 10 }, offers: [{ kind: 'continue' }] });

  await app.host.run('connect', { conversation: app.conversation, maxHops: 20 });
  app.ollama.reply(...hunt, look(5), look(6), connectTo('everything'), calls('get-sum', { a: 20, b: 22 }), {
    text: 'It is 42.',
  });
  expect(await app.host.run('continue', { conversation: app.conversation })).toMatchObject({
    outcome: 'answered',
    usage: { hops: 13 },
  });
  const { messages } = app.ollama.requests.at(-1);
  expect(messages[1].content).toContain('Add 20 and 22.');
  expect(messages.filter(({ role }) => role === 'tool')).toHaveLength(22);
});

test('Stop does not wait for a server that hangs on starting again', async () => {
  const entry = { ...odd('initialize'), timeoutSeconds: 3600 };
  const app = await startHost({
    connect: { servers: ['notes'] },
    allow: () => (void app.host.run('save-server', { server: 'notes', entry, replace: true }), true),
  });
  const turn = app.say('Note it.', calls('note_add', { body: 'rent' }));
  await expect
    .poll(() => app.events.some(({ phase }) => phase === 'calling'), { timeout: 30_000 })
    .toBe(true);
  await app.host.run('stop', { conversation: app.conversation });
  expect(await turn).toMatchObject({ outcome: 'stopped', writes: [{ status: 'refused' }] });
});
