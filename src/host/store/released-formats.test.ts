import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { ops } from '../../contract/ops.ts';
import { createHost } from '../host.ts';
import { PLENTY, PROGRAMS, tempHome } from '../testing/harness.ts';
import { scriptedOllama } from '../testing/scripted-ollama.ts';

async function openFormat(format: number) {
  const home = tempHome();
  const dump = readFileSync(join(import.meta.dirname, `../testing/format-${format}.sql`), 'utf8');
  new Sqlite(join(home, 'conversations.sqlite')).exec(dump).close();
  const ollama = await scriptedOllama();
  const host = createHost({
    home,
    programs: PROGRAMS,
    emit() {},
    ollama: ollama.url,
    warm: false,
    sampleMemory: async () => PLENTY,
  });
  onTestFinished(() => host.close().finally(() => ollama.close()));
  return { host, ollama };
}

test('format 1 opens whole, and its conversation goes on', async () => {
  const { host, ollama } = await openFormat(1);
  const conversation = 'kept';
  const { details, entries, attachments } = ops.connect.reply.parse(
    await host.run('connect', { conversation }),
  );
  expect(details).toMatchObject({ title: 'import this', space: 'Acme', thinking: 'off' });
  expect(entries).toMatchObject([
    { type: 'message', attachments: [attachments[0].id] },
    { type: 'call', status: 'done', undo: 'done' },
    { type: 'thought', text: 'It worked.' },
    { type: 'notice', rule: 'figures' },
    { type: 'turn', warnings: [{ kind: 'unbacked-figure' }] },
  ]);
  expect(await host.run('rows', { conversation, attachment: attachments[0].id, statement: 0 })).toHaveLength(
    3,
  );
  expect((await host.run('status', {})).settings.thinking).toBe('off');

  ollama.reply({ text: 'Hello.' });
  await host.run('say', { conversation, text: 'hello' });
  const { messages } = ollama.requests[0];
  expect(messages.map(({ role }) => role)).toEqual([
    'system',
    'user',
    'assistant',
    'tool',
    'assistant',
    'user',
    'user',
  ]);
  expect(messages.at(-1).content).toContain('Changed by hand');
});

test('format 2 keeps its draft, and its last turn can be tried again', async () => {
  const { host, ollama } = await openFormat(2);
  const conversation = 'kept';
  expect(await host.run('draft', { conversation })).toBe('half a thought');
  ollama.reply({ text: 'A statement.' });
  await host.run('retry', { conversation });
  const { entries } = ops.connect.reply.parse(await host.run('connect', { conversation }));
  expect(entries.slice(5)).toMatchObject([
    { type: 'message', text: 'what is this?', retries: 1 },
    { type: 'notice', rule: 'tried-again' },
    { type: 'turn', text: 'A statement.' },
  ]);
});
