import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openDatabase } from '../store/database.ts';
import { cardText } from '../testing/card-statement.ts';
import { calls, startHost } from '../testing/harness.ts';

test('a title costs no request, and search ignores case, accents and the order of words', async () => {
  const { host, say, attach, ollama, conversation } = await startHost();
  await attach('january.txt', cardText());
  await say('what is this?', { text: 'A statement from Café MÜLLER.' });
  const found = async (search: string) =>
    (await host.run('conversations', { search })).map(({ title }) => title);
  expect(await found('müller cafe')).toEqual(['Visa 4421, Jan 2026: what is this?']);
  expect(ollama.requests).toHaveLength(1);

  await host.run('rename', { conversation, title: ' The\ncard ' });
  await say('thanks', { text: 'You are welcome.' });
  expect(await found('JANUARY.txt')).toEqual(['The card']);
  expect(await found('müller %')).toEqual([]);
  await expect(host.run('rename', { conversation, title: ' ' })).rejects.toThrow('title');
});

test('a damaged value is a sentence in its conversation, and stops no list or search', async () => {
  const { host, home, say, attach, restart } = await startHost();
  await attach('letter.txt', 'A letter.');
  await say('hello', { text: 'Good morning.' });
  const db = openDatabase(home);
  db.exec(`UPDATE entries SET entry = '{cut' WHERE id = 1;
           UPDATE attachments SET record = '{cut';
           INSERT INTO conversations (id, details, state) VALUES ('other', '{cut', '{}')`);
  db.close();
  expect(await host.run('conversations', { search: 'morning' })).toHaveLength(1);
  await expect(restart()).rejects.toThrow('this conversation is damaged');
});

test('deleting stops the turn, and takes the files and the draft with it', async () => {
  const { host, home, say, attach, ollama, conversation } = await startHost();
  await attach('sent.txt', 'A letter.');
  const turn = say('read it', { hang: true });
  await vi.waitUntil(() => ollama.requests.length, 10_000);
  await attach('waiting.txt', 'Another.');
  await host.run('save-draft', { conversation, text: 'and' });
  await expect(host.run('delete-model', { model: 'scripted:26b' })).rejects.toThrow('is working on');

  await host.run('delete-conversation', { conversation });
  expect((await turn).outcome).toBe('stopped');
  expect(await host.run('conversations', {})).toEqual([]);
  expect(readdirSync(join(home, 'attachments'))).toEqual([]);
  expect(await host.run('draft', { conversation })).toBe('');
  expect((await host.run('connect', { conversation })).entries).toEqual([]);
});

test('an export holds the receipts or every call, and text stays text', async () => {
  const { host, say, conversation } = await startHost();
  await say('../note <b>it</b>\n# now', calls('note_add', { body: 'van' }), {
    text: '**Noted** ![a](https://example.com/a.png)\n<img src=x>',
  });
  const markdown = await host.run('export-conversation', { conversation, format: 'markdown' });
  expect(markdown.name).toBe('note b it b # now.md');
  expect(markdown.text).toContain('../note \\<b\\>it\\</b\\>  \n\\# now');
  expect(markdown.text).toContain('> **Noted** !\\[a](https://example.com/a.png)\n> &lt;img src=x>');
  expect(markdown.text).toContain('- Written: notes accepted');

  const json = await host.run('export-conversation', { conversation, format: 'json' });
  expect(JSON.parse(json.text).entries).toMatchObject([
    { type: 'message' },
    { type: 'call', tool: 'note_add', arguments: { body: 'van' }, result: '{"ok":true}', status: 'done' },
    { type: 'turn' },
  ]);
});
