// What goes wrong around the host ends in a sentence, and loses nothing.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createHost } from './host.ts';
import { messageOf } from './sentences.ts';
import { openDatabase } from './store/database.ts';
import { cardText } from './testing/card-statement.ts';
import { calls, hostOn, PROGRAMS, startHost, tempHome } from './testing/harness.ts';
import { scriptedOllama } from './testing/scripted-ollama.ts';

const IMPORT = calls('purch_import_statement', { text: '@card.csv' });

test('Ollama dies after a write; once it is back, the turn goes on and the write is not repeated', async () => {
  const app = await startHost({ connect: { space: 'Acme' } });
  const { host, conversation } = app;
  await app.attach('card.csv', cardText());
  const turn = app.say('import this', IMPORT, { text: 'I imported', hang: true });
  await vi.waitUntil(() => app.events.some(({ type }) => type === 'delta'), 30_000);
  await app.ollama.close();
  expect(await turn).toMatchObject({
    outcome: 'failed',
    text: expect.stringContaining('Ollama stopped in the middle of an answer'),
    writes: [{ status: 'done' }],
    offers: [{ kind: 'continue' }],
  });
  expect((await host.run('continue', { conversation })).text).toContain('Ollama is not answering');

  const restarted = await scriptedOllama({ port: Number(new URL(app.ollama.url).port) });
  onTestFinished(() => restarted.close());
  restarted.reply(IMPORT, { text: 'They are in.' });
  expect(await host.run('continue', { conversation })).toMatchObject({
    outcome: 'answered',
    writes: [{ status: 'blocked' }],
  });
  const { text } = await host.run('call', { space: 'Acme', tool: 'purch_transactions' });
  expect(JSON.parse(text).count).toBe(20);
});

test('a corrupt setting costs only itself, and a corrupt servers.json is never overwritten', async () => {
  const app = await startHost({ connect: {} });
  await app.host.run('configure', { model: 'scripted:26b', guide: 'off', thinking: 'off' });
  new Sqlite(join(app.home, 'conversations.sqlite'))
    .exec(
      `UPDATE settings SET value = '{"' WHERE name = 'guide'; UPDATE settings SET value = '7' WHERE name = 'model'`,
    )
    .close();
  const servers = join(app.home, 'servers.json');
  writeFileSync(servers, '{ "mcpServers": { "notes": \0\0');
  await app.restart();

  expect(await app.host.run('status', {})).toMatchObject({
    settings: { model: null, guide: 'auto', thinking: 'off' },
    settingsProblem: expect.stringContaining('could not be read'),
    serversProblem: expect.stringContaining('servers.json has a mistake'),
  });
  await app.host.run('configure', { model: null, guide: 'auto' });
  expect(await app.host.run('status', {})).not.toHaveProperty('settingsProblem');
  await expect(app.host.run('save-server', { server: 'other', entry: { command: 'other' } })).rejects.toThrow(
    'has a mistake',
  );
  expect(readFileSync(servers, 'utf8')).toBe('{ "mcpServers": { "notes": \0\0');
  expect(await app.say('hello', { text: 'Hello.' })).toMatchObject({ outcome: 'answered' });
});

test('damage deep in the file of conversations is named, and the books still answer', async () => {
  const home = tempHome();
  const db = openDatabase(home);
  const page = db.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'conversations'").pluck().get();
  const size = db.pragma('page_size', { simple: true });
  db.close();
  writeFileSync(db.name, readFileSync(db.name).fill(0xff, (page - 1) * size, page * size));
  const host = createHost({ home, programs: PROGRAMS, emit() {} });
  onTestFinished(() => host.close());
  expect(await host.run('conversations', {}).catch(messageOf)).toContain('conversations.sqlite is damaged');
  expect(await host.run('call', { space: 'Acme', tool: 'gl_chart' })).toMatchObject({ status: 'done' });
});

test('no name of a space, a conversation or a file leads out of the data folder', async () => {
  const around = tempHome();
  const home = join(around, 'a/b/c/home');
  mkdirSync(home, { recursive: true });
  const ollama = await scriptedOllama();
  const host = hostOn(home, ollama.url);
  onTestFinished(() => host.close().finally(() => ollama.close()));

  const names = ['..', '../../out', join(around, 'out'), '..\\..\\%2e%2e%2fout'];
  for (const name of names) {
    const conversation = name;
    await host.run('connect', { conversation, space: name.slice(0, 80) });
    const card = await host.run('attach', { conversation, name, base64: btoa(cardText()) });
    ollama.reply(calls('purch_import_statement', { text: `@${card.name}` }), { text: 'Done.' });
    expect((await host.run('say', { conversation, text: name })).writes).toMatchObject([{ status: 'done' }]);
    expect((await host.run('export-conversation', { conversation, format: 'json' })).name).toMatch(
      /^[^./\\]+\.json$/,
    );
    await host.run('delete-conversation', { conversation });
  }
  await expect(host.run('connect', { space: 'out\0' })).rejects.toThrow('control character');
  expect((await host.run('status', {})).spaces).toHaveLength(names.length);
  expect(readdirSync(around, { recursive: true }).filter((path) => !path.startsWith('a/b/c/home/'))).toEqual([
    'a',
    'a/b',
    'a/b/c',
    'a/b/c/home',
  ]);
  expect(readdirSync(home).filter((name) => !name.startsWith('conversations.sqlite'))).toEqual([
    'attachments',
    'books',
    'locks',
    'logs',
  ]);

  writeFileSync(join(around, 'private.txt'), 'Not the books’ own.');
  await expect(host.run('kept-text', { path: `${home}/books/../../../../../private.txt` })).rejects.toThrow(
    'not among the books’ files',
  );
});
