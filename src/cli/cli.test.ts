// The built command, as a program uses it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { cardText } from '../host/testing/card-statement.ts';
import { calls, tempHome } from '../host/testing/harness.ts';
import { scriptedOllama } from '../host/testing/scripted-ollama.ts';
import { commandIn, HOSTEL } from './testing/command.ts';

const IMPORT = calls('purch_import_statement', { text: '@card.csv' });
const lines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

async function setUp() {
  const home = tempHome();
  const ollama = await scriptedOllama();
  onTestFinished(() => ollama.close());
  const card = join(home, 'card.csv');
  writeFileSync(card, cardText());
  const notes = {
    command: process.execPath,
    args: [join(import.meta.dirname, '../host/testing/notes-server.ts')],
  };
  writeFileSync(join(home, 'servers.json'), JSON.stringify({ mcpServers: { notes } }));
  const env = { ...process.env, HOSTEL_HOME: home, OLLAMA_HOST: ollama.url };
  return { ollama, card, env, hostel: commandIn(env) };
}

test('ask imports by reference, continues without its first flags, and call reads the books', async () => {
  const { ollama, card, hostel } = await setUp();
  ollama.reply(IMPORT, { text: 'I imported 20 rows.' }, calls('purch_spend'), { text: 'That is all.' });
  const first = await hostel([
    'ask',
    'import this',
    '--attach',
    card,
    '--space',
    'acme',
    '--conversation',
    'c',
    '--json',
  ]);
  expect(lines(first.stdout).at(-1)).toMatchObject({
    type: 'turn',
    outcome: 'answered',
    text: 'I imported 20 rows.',
    writes: [{ tool: 'purch_import_statement', status: 'done' }],
    warnings: [],
  });
  expect((await hostel(['ask', 'total?', '--conversation', 'c'])).stdout).toMatch(
    /^That is all\.\n\n {2}read: .+\n {2}Nothing was written\.\n$/,
  );
  expect(
    JSON.parse((await hostel(['call', 'purch_transactions', '-', '--space', 'acme'], '{"limit":1}')).stdout)
      .count,
  ).toBe(20);
});

test('--yes approves a write but never its repeat, and without it nobody can', async () => {
  const { ollama, hostel } = await setUp();
  const add = calls('note_add', { body: 'milk' });
  const writes = async (...flags) => {
    ollama.reply(add, add, { text: 'That is all.' });
    return lines((await hostel(['ask', 'note it', '--server', 'notes', '--json', ...flags])).stdout)
      .at(-1)
      .writes.map(({ status }) => status);
  };
  expect(await writes('--yes')).toEqual(['done', 'blocked']);
  expect(await writes()).toEqual(['blocked', 'blocked']);
});

test.for([
  [['ask', 'hi', '--attach', 'absent.csv'], 'There is no such file'],
  [['ask', 'hi', '--server', 'absent'], 'no server "absent"'],
  [['ask', 'hi', '--model', 'absent:1b'], 'absent:1b is not installed'],
  [['call', 'purch_spend'], 'either --space or --server'],
  [['call', 'purch_spend', '[', '--space', 'acme'], 'must be a JSON object'],
  [['call', 'purch_import_statement', '--space', 'acme'], 'nothing was written'],
])('%j fails with a sentence', async ([args, sentence]) => {
  const { hostel } = await setUp();
  const { code, stderr } = await hostel(args);
  expect([code, stderr]).toEqual([1, expect.stringContaining(sentence)]);
  expect(stderr).not.toContain('    at ');
});

test('pipe takes ops in order, and outlives a bad line', async () => {
  const { ollama, card, hostel } = await setUp();
  ollama.reply(IMPORT, { text: 'Done.' });
  const ops = [
    { op: 'connect', space: 'acme' },
    'nonsense',
    { op: 'say', id: 7, text: 'import', attach: [card] },
  ];
  const events = lines((await hostel(['pipe'], ops.map((op) => JSON.stringify(op)).join('\n'))).stdout);
  expect(events.map(({ type }) => type)).toEqual(
    expect.arrayContaining(['ready', 'error', 'progress', 'call', 'turn']),
  );
  expect(events.find(({ type }) => type === 'reply')).toMatchObject({
    id: 7,
    value: { writes: [{ status: 'done' }] },
  });
});

test('pipe downloads a model, with progress', async () => {
  const { ollama, hostel } = await setUp();
  ollama.pull({ status: 'pulling', digest: 'a', total: 100, completed: 100 }, { status: 'success' });
  const events = lines((await hostel(['pipe'], '{"op":"pull","model":"new:8b","id":1}')).stdout);
  expect(events).toContainEqual({
    type: 'pull',
    model: 'new:8b',
    state: 'downloading',
    completed: 100,
    total: 100,
  });
  expect(events.at(-1)).toEqual({ type: 'reply', id: 1, value: 'done' });
});

test('books serves any MCP client', async () => {
  const { env } = await setUp();
  const client = new Client({ name: 'other', version: '1' });
  await client.connect(
    new StdioClientTransport({ command: HOSTEL, args: ['books', '--space', 'acme'], env }),
  );
  onTestFinished(() => client.close());
  const result = await client.callTool({ name: 'purch_import_statement', arguments: { text: cardText() } });
  expect(JSON.parse(result.content[0].text)).toMatchObject({ rows_in: 20, reconciled: true });
});

test('a conversation takes one turn at a time, and after a kill its write in flight is unknown', async () => {
  const { ollama, env, hostel } = await setUp();
  ollama.reply(calls('slow_write'));
  const killed = spawn(
    HOSTEL,
    ['ask', 'write', '--server', 'notes', '--conversation', 'c', '--yes', '--json'],
    { env },
  );
  let printed = '';
  killed.stdout.on('data', (data) => (printed += data));
  await vi.waitUntil(() => /"calling"[^]*"running"/.test(printed), 30_000);
  expect((await hostel(['ask', 'me too', '--conversation', 'c'])).stderr).toContain(
    'in the middle of a turn',
  );
  killed.kill('SIGKILL');
  await once(killed, 'exit');

  const { value } = lines((await hostel(['pipe'], '{"op":"connect","id":1,"conversation":"c"}')).stdout).at(
    -1,
  );
  expect(value.entries.at(-1)).toMatchObject({
    outcome: 'stopped',
    writes: [{ tool: 'slow_write', status: 'unknown' }],
  });
});
