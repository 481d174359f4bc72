// Whole turns against stand-ins for runtimes that each fall short in one way.
import { expect, test } from 'vitest';
import { during } from '../mcp/testing/bare-host.ts';
import { scriptedEndpoint } from '../model/testing/scripted-endpoint.ts';
import { cardText } from '../testing/card-statement.ts';
import { calls, startHost } from '../testing/harness.ts';

const SMALL = { parameters: 3e9 };
const json = (value) => ({ text: JSON.stringify(value), verbatim: true });
const FOUND = [{ name: 'note_find', arguments: { reply: 'milk' } }];
const find = calls('note_find', { reply: 'milk' });

test('a runtime that refuses logprobs with tools is asked without them, until its version changes', async () => {
  const script = { refusesLogprobs: true, version: '0.33.0' };
  const app = await startHost({ script });
  expect(await app.say('look', find, { text: 'Milk.' })).toMatchObject({
    outcome: 'answered',
    text: 'Milk.',
  });
  await app.restart();
  await app.say('again', { text: 'Yes.' });
  expect([app.ollama.refused.length, app.received(), app.notices()]).toEqual([1, FOUND, []]);

  Object.assign(script, { refusesLogprobs: false, version: '0.34.0' });
  await app.say('and now', { text: 'Yes.' });
  expect(app.ollama.requests.map(({ logprobs }) => logprobs)).toEqual([
    undefined,
    undefined,
    undefined,
    true,
  ]);
});

test('a request that is refused either way teaches nothing', async () => {
  const app = await startHost();
  const refusal = { error: { status: 400, text: 'invalid tool' } };
  expect((await app.say('look', refusal, refusal)).text).toBe('Ollama reported a fault: invalid tool');
  await app.say('again', { text: 'Yes.' });
  expect(app.ollama.requests.at(-1).logprobs).toBe(true);
});

test('logprobs are not asked for where no call can come, nor of a slow engine until the model slips', async () => {
  const guided = await startHost({ script: SMALL });
  await guided.say('look', find, { text: 'Milk.' });
  expect(guided.ollama.requests.filter(({ logprobs }) => logprobs)).toEqual([]);

  const slow = await startHost({
    script: { format: 'safetensors' },
    connect: { servers: ['notes'], guide: 'off' },
  });
  await slow.say('look', { text: '' }, { text: 'Nothing.' });
  await slow.say('again', { text: 'Nothing.' });
  expect(slow.ollama.requests.map(({ logprobs }) => logprobs)).toEqual([undefined, true, undefined]);
});

test.for([
  ['refuses', []],
  ['ignores', [{ text: 'Let me have a look for you.' }]],
])('a runtime that %s schemas is asked in words, and the person is told once', async ([schema, first]) => {
  const app = await startHost({ script: { ...SMALL, schema } });
  const inWords = [
    { text: 'Sure:\n```json\n{"it_is": "note find"}\n```' },
    json({ reply: 'milk' }),
    json({ it_is: 'they only asked to look, so tell them' }),
    { text: 'Milk.' },
  ];
  expect(await app.say('find a note', ...[first, inWords].flat())).toMatchObject({ text: 'Milk.' });
  await app.restart();
  const before = app.ollama.requests.length;
  expect(await app.say('find a note', ...inWords)).toMatchObject({ text: 'Milk.' });
  expect(app.received()).toEqual([...FOUND, ...FOUND]);
  expect(app.notices()).toEqual(['no-grammar']);
  const later = app.ollama.requests.slice(before);
  expect(later.map(({ format }) => format)).toEqual(Array(4).fill(undefined));
  expect(later.flatMap(({ tools }) => tools)).toEqual([]);
  expect(later[1].messages.at(-1).content).toContain('in this form: {"reply": "<text>"');
});

test('with no grammar, a call in place of the JSON counts, and JSON of another form runs nothing', async () => {
  const app = await startHost({ script: { ...SMALL, schema: 'refuses' } });
  await app.say('find a note', find, find, json({ it_is: 'answer' }), { text: 'Milk.' });
  const wrong = [json({ it_is: 'note add' }), json({ body: 7 })];
  expect(await app.say('add a note', ...wrong, ...wrong)).toMatchObject({ outcome: 'stuck', writes: [] });
  expect(app.received()).toEqual(FOUND);
});

test('a grammar that trails off in white space is followed by the same request in words', async () => {
  const app = await startHost({ script: SMALL });
  const trailing = { text: `{"it_is":${' \n'.repeat(500)}`, verbatim: true, hang: true };
  const turn = await app.say('hello', trailing, json({ it_is: 'answer' }), { text: 'Hello.' });
  expect([turn.text, app.notices()]).toEqual(['Hello.', []]);
  await app.say('hello', { text: 'Hello.' });
  expect(app.ollama.requests.at(-2).format).toBeDefined();
});

test('JSON that a parser swallows is read from the logprobs, which are then asked for at once', async () => {
  const app = await startHost({ connect: { servers: ['notes'], guide: 'always' } });
  const swallowed = { raw: '{"name":"answer"}', verbatim: true };
  await app.say('hello', swallowed, swallowed, { text: 'Hello.' });
  expect((await app.say('hello', swallowed, { text: 'Hello.' })).text).toBe('Hello.');
  expect(app.notices()).toEqual([]);
});

test('a runtime that sorts a schema’s keys gets a statement into the books', async () => {
  const app = await startHost({ script: { ...SMALL, sortsKeys: true }, connect: { space: 'shop' } });
  await app.attach('card.csv', cardText());
  const turn = await app.say('import this', calls('purch_import_statement', { text: '@card.csv' }));
  expect(turn.writes).toEqual([{ tool: 'purch_import_statement', status: 'done' }]);
});

test('a server that thinks unasked, and writes its JSON there, gets room for that', async () => {
  const endpoint = await during(scriptedEndpoint({ model: 'tiny-3b' }));
  const app = await startHost({ connect: { servers: ['notes'], model: endpoint.model } });
  endpoint.reply(
    { thinking: 'The person greets me, so', reason: 'length' },
    { thinking: '{"it_is": "answer"}' },
    { text: 'Hello.' },
  );
  expect([(await app.say('hello')).text, app.notices()]).toEqual(['Hello.', []]);
  expect(endpoint.requests.map(({ max_tokens }) => max_tokens)).toEqual([160, 5160, 8000]);
});

test('an endpoint that refuses schemas is asked in words too', async () => {
  const endpoint = await during(scriptedEndpoint({ model: 'tiny-3b' }));
  const app = await startHost({ connect: { servers: ['notes'], model: endpoint.model } });
  const refusal = { error: { status: 400, message: 'This response_format type is unavailable' } };
  endpoint.reply(refusal, refusal, json({ it_is: 'answer' }), { text: 'Hello.' });
  expect([(await app.say('hello')).text, app.notices()]).toEqual(['Hello.', ['no-grammar']]);
  expect(endpoint.requests[2].response_format).toBeUndefined();
});

test.for([
  [{ type: 'application/x-ndjson', body: '' }, 'cut off'],
  [{ type: 'text/html', body: '<html>Sign in</html>' }, 'could not be understood'],
])('a passing fault, %j, teaches nothing', async ([page, words]) => {
  const script = { ...SMALL, page };
  const app = await startHost({ script });
  expect((await app.say('hello')).text).toContain(words);
  script.page = undefined;
  await app.say('hello', { text: 'Hello.' });
  expect(app.ollama.requests[0].format).toBeDefined();
  expect(app.notices()).not.toContain('no-grammar');
});
