import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { extract } from 'tar';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { ops } from '../../contract/ops.ts';
import { booksContents, callBooks, CONVERSATION, folderContents, FROZEN } from '../testing/frozen-folder.ts';
import { hostOn, tempHome } from '../testing/harness.ts';
import { scriptedOllama } from '../testing/scripted-ollama.ts';

async function openHome(home: string) {
  const ollama = await scriptedOllama();
  const host = hostOn(home, ollama.url);
  onTestFinished(() => host.close().finally(() => ollama.close()));
  return { host, ollama };
}

function openFormat(format: number) {
  const home = tempHome();
  const dump = readFileSync(join(import.meta.dirname, `../testing/format-${format}.sql`), 'utf8');
  new Sqlite(join(home, 'conversations.sqlite')).exec(dump).close();
  return openHome(home);
}

test('this version has a frozen data folder', () => {
  expect(readdirSync(FROZEN), 'Run "npm run freeze".').toContain(`${manifest.version}.tgz`);
});

test.for(readdirSync(FROZEN))('the data folder in %s opens whole', async (name) => {
  const home = tempHome();
  await extract({ file: join(FROZEN, name), cwd: home });
  const frozen = JSON.parse(readFileSync(join(home, 'contents.json'), 'utf8'));
  const { host, ollama } = await openHome(home);
  expect(await folderContents(host, home)).toMatchObject(frozen);

  await callBooks(host, 'core_restore', { archive: join(home, 'books.tgz') }, 'Moved');
  expect(await booksContents(host, 'Moved')).toEqual(frozen.books);
  const backup = (await callBooks(host, 'core_backups')).items.find(({ occasion }) => occasion === 'manual');
  await callBooks(host, 'purch_review_transaction', { transaction_id: 'T-3', category: 'Meals' });
  await callBooks(host, 'core_restore', { backup: backup.id });
  expect(await booksContents(host)).toEqual(frozen.books);

  const again = { conversation: CONVERSATION, attachment: frozen.attachments[0].id, options: {} };
  expect(await host.run('reread', again)).toMatchObject({ statements: [{ check: 'reconciled' }] });
  ollama.reply({ text: 'Hello.' });
  await host.run('say', { conversation: CONVERSATION, text: 'hello' });
  expect(JSON.stringify(ollama.requests[0].messages)).toMatch(/import this.*purch_import_statement.*hello/);
});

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
