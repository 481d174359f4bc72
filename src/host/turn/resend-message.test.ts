import { expect, test } from 'vitest';
import { cardText } from '../testing/card-statement.ts';
import { calls, startHost } from '../testing/harness.ts';
import type { ScriptedReply } from '../testing/scripted-ollama.ts';

async function start(...setup: Parameters<typeof startHost>) {
  const started = await startHost(...setup);
  const { conversation, ollama } = started;
  return Object.assign(started, {
    retry(this: void, text: string | undefined, ...replies: ScriptedReply[]) {
      ollama.reply(...replies);
      return started.host.run('retry', { conversation, text });
    },
    texts: async () =>
      (await started.restart()).entries.flatMap((entry) =>
        entry.type === 'message' || entry.type === 'turn' ? entry.text : [],
      ),
  });
}

test('a turn that wrote nothing is replaced, for the person and the model', async () => {
  const { say, retry, texts, restart, ollama } = await start();
  await expect(retry(undefined)).rejects.toThrow('no message to send again');
  await say('hello', { text: 'Hello.' });
  await say('find the van', calls('note_find'), { text: 'No van.' });
  await restart();
  await retry(undefined, { text: 'Still no van.' });
  expect(ollama.requests[3].messages).toEqual(ollama.requests[1].messages);
  await retry('find the car', { text: 'No car.' });
  expect(JSON.stringify(ollama.requests[4].messages)).not.toContain('van');
  expect(await texts()).toEqual(['hello', 'Hello.', 'find the car', 'No car.']);
});

test('an edit keeps the files, the date and the changes by hand, and leaves waiting files alone', async () => {
  const { say, retry, attach, host, conversation, lastTold } = await start({ connect: { space: 'Acme' } });
  await say('hello', { text: 'Hello.' });
  await retry('good day', { text: 'Good day.' });
  expect(lastTold()).toContain('Today is');
  expect((await host.run('conversations', {}))[0].title).toBe('good day');

  await host.run('call', { space: 'Acme', tool: 'purch_import_statement', arguments: { text: cardText(2) } });
  await attach('first.txt', 'A letter.');
  await say('what is it?', { text: 'A letter.' });
  const told = lastTold();
  expect(told).toMatch(/Changed by hand[^]*first\.txt/);
  await attach('second.txt', 'Another.');
  await retry('who wrote it?', { text: 'It does not say.' });
  expect(lastTold()).toBe(told.replace('what is it?', 'who wrote it?'));
  expect((await host.run('connect', { conversation })).attachments.map(({ sent }) => sent)).toEqual([
    true,
    false,
  ]);
});

test('a turn that wrote stays, and no later try repeats the write unasked, however it is worded', async () => {
  let twice = false;
  const { say, retry, texts, received } = await start({ allow: (reason) => reason !== 'repeat' || twice });
  const add = (body: string) => [calls('note_add', { body }), { text: 'That is all.' }];
  await say('note the van', ...add('van'));
  for (const body of ['the van', 'a van'])
    expect((await retry(undefined, ...add(body))).writes).toEqual([{ tool: 'note_add', status: 'blocked' }]);
  expect(received()).toHaveLength(1);

  twice = true;
  await retry('note the car', ...add('car'));
  twice = false;
  await say('and the bike', ...add('bike'));
  expect(received().map((call) => call.arguments.body)).toEqual(['van', 'car', 'bike']);
  expect((await texts()).filter((text) => text !== 'That is all.')).toEqual([
    'note the van',
    'note the car',
    'and the bike',
  ]);
});

test('a write with no known outcome stays too', async () => {
  const { say, retry, restart, received } = await start();
  await say('write it', calls('crashing_write'), { text: 'Please check.' });
  await retry(undefined, calls('crashing_write'), { text: 'Please check.' });
  expect(received()).toHaveLength(1);
  const { entries } = await restart();
  expect(entries.flatMap((entry) => (entry.type === 'call' ? entry.status : []))).toEqual([
    'unknown',
    'blocked',
  ]);
});
