import { expect, test } from 'vitest';
import { during } from '../mcp/testing/bare-host.ts';
import { PLENTY, startHost } from '../testing/harness.ts';
import { scriptedEndpoint } from './testing/scripted-endpoint.ts';

const FIND = { call: { name: 'note_find', text: '{"reply":"Found it."}' } };
const DONE = { text: 'There is one.' };

async function setUp({ model, servers = ['notes'], ...options } = {}) {
  const endpoint = await during(scriptedEndpoint({ model }));
  const app = await startHost({ connect: { servers, model: endpoint.model }, ...options });
  return { app, endpoint, say: (...replies) => (endpoint.reply(...replies), app.say('Look for a note.')) };
}

test('a call that comes in pieces runs, and goes back with its result', async () => {
  const { app, endpoint, say } = await setUp();
  expect(await say(FIND, DONE)).toMatchObject({
    outcome: 'answered',
    text: DONE.text,
    usage: { read: 1000, written: 20 },
  });
  const [call, result] = endpoint.requests[1].messages.slice(-2);
  expect(call.tool_calls).toMatchObject([
    { type: 'function', function: { name: 'note_find', arguments: FIND.call.text } },
  ]);
  expect(result).toEqual({ role: 'tool', content: 'Found it.', tool_call_id: call.tool_calls[0].id });
  expect(app.events.findLast(({ type }) => type === 'context').size).toBe(16_384);
  expect([app.notices(), app.ollama.requests]).toEqual([[], []]);
});

test('a small model is guided by a schema, on messages that alternate', async () => {
  const { app, endpoint, say } = await setUp({ model: 'tiny-3b' });
  await say(
    { text: JSON.stringify({ it_is: 'note find: note_find' }) },
    { text: FIND.call.text },
    { text: JSON.stringify({ it_is: 'answer' }) },
    DONE,
  );
  expect(app.received()).toEqual([{ name: 'note_find', arguments: { reply: 'Found it.' } }]);
  const [{ response_format, tools, messages }] = endpoint.requests;
  expect([response_format.type, tools]).toEqual(['json_schema', undefined]);
  expect(messages.map(({ role }) => role)).toEqual(['system', 'user']);
});

test('a call that is cut off or garbled does not run', async () => {
  const { app, say } = await setUp();
  const garbled = { call: { name: 'note_find', text: '{"reply":' } };
  await say(
    { ...FIND, reason: 'length' },
    garbled,
    { text: JSON.stringify({ it_is: 'they only thank you, chat, or ask what if: answer' }) },
    DONE,
  );
  expect(app.received()).toEqual([]);
  expect(app.notices()).toEqual(expect.arrayContaining(['cut-off', 'dropped-call']));
});

test('prose and no call says, once, that tool calling may be off; so does the server’s own refusal', async () => {
  const { app, say } = await setUp();
  await say({ text: 'I cannot look.' });
  await say({ text: 'I still cannot.' });
  const flags = /--enable-auto-tool-choice and --tool-call-parser/;
  expect(app.events.filter(({ type }) => type === 'notice')).toMatchObject([
    { rule: 'calling-off', text: expect.stringMatching(flags) },
  ]);
  const refused = await say({
    error: { status: 400, message: '"auto" tool choice requires --enable-auto-tool-choice' },
  });
  expect(refused).toMatchObject({ outcome: 'failed', text: expect.stringMatching(flags) });
});

test('the memory watchdog stops a local endpoint, and does not claim to have unloaded it', async () => {
  const { say } = await setUp({
    servers: [],
    sampleMemory: async () => ({ ...PLENTY, pressure: 'critical' }),
  });
  expect(await say({ text: 'Let me', hang: true })).toMatchObject({
    outcome: 'no-room',
    text: expect.stringContaining('Unload it in the program'),
  });
});

test('an endpoint is checked before it is kept, and its key is never shown', async () => {
  const key = 'key-0123456789';
  const endpoint = await during(scriptedEndpoint({ key }));
  const { host } = await startHost({ connect: {} });
  await expect(host.run('set-endpoint', { url: endpoint.url })).rejects.toThrow('needs a key');
  expect((await host.run('status', {})).endpoint).toBeUndefined();

  await host.run('set-endpoint', { url: new URL(endpoint.url).origin, key });
  const status = await host.run('status', {});
  expect(status).toMatchObject({
    endpoint: { url: endpoint.url, local: true },
    models: [{}, { name: endpoint.model, host: undefined }],
  });
  expect(JSON.stringify(status)).not.toContain(key);
  await endpoint.close();
  expect((await host.run('status', {})).endpoint.problem).toContain('No model server is answering');
  await host.run('set-endpoint', { url: null });
  expect((await host.run('status', {})).endpoint).toBeUndefined();
});
