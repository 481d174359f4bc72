// Room, memory and the cache, through whole turns.
import { expect, test, vi } from 'vitest';
import { cardText } from '../../testing/card-statement.ts';
import { calls, PLENTY, startHost } from '../../testing/harness.ts';

const TOO_LONG = { error: { status: 400, text: 'the input length exceeds the context length' } };
const sizes = ({ ollama }) => ollama.requests.map(({ options }) => options.num_ctx);

test('the context doubles before a hop would be cut, and stays so after a restart', async () => {
  const app = await startHost({ connect: {} });
  await app.say('one', { text: 'One.', promptTokens: 31_000 });
  await app.say('two', { text: 'Two.' });
  await app.restart();
  await app.say('three', { text: 'Three.' });
  expect(sizes(app)).toEqual([32_768, 65_536, 65_536]);
  expect(app.notices()).toEqual(['room']);
});

test("at the model's limit the turn ends in a sentence, with all of the history still sent", async () => {
  const app = await startHost({ connect: {}, script: { contextLimit: 65_536 } });
  await app.say('one', { text: 'One.' });
  const turn = await app.say('two', TOO_LONG, TOO_LONG);
  expect(sizes(app)).toEqual([32_768, 32_768, 65_536]);
  expect(app.ollama.requests.at(-1).messages).toHaveLength(4);
  expect(turn).toMatchObject({ outcome: 'no-room', offers: [{ kind: 'new-conversation' }] });
});

test('the context does not grow while memory is short', async () => {
  const app = await startHost({
    connect: {},
    sampleMemory: async () => ({ ...PLENTY, pressure: 'warning' }),
  });
  expect((await app.say('one', TOO_LONG)).outcome).toBe('no-room');
  expect(sizes(app)).toEqual([32_768]);
});

test('a model that will not fit is not loaded, unless the person overrides', async () => {
  const app = await startHost({
    connect: {},
    script: { bytes: 18e9 },
    sampleMemory: async () => ({ ...PLENTY, available: 6e9 }),
  });
  const turn = await app.say('hello', { text: 'Hello.' });
  expect(turn.text).toContain('needs about 21.2 GB of memory and 6.0 GB is free');
  expect(app.ollama.requests).toEqual([]);
  expect((await app.host.run('continue', { conversation: app.conversation, loadAnyway: true })).text).toBe(
    'Hello.',
  );
});

test('the first critical sample aborts the model, unloads it and says why', async () => {
  let critical = 0;
  const app = await startHost({
    connect: {},
    sampleMemory: async () =>
      app.ollama.requests.length ? (critical++, { ...PLENTY, pressure: 'critical' }) : PLENTY,
  });
  const turn = await app.say('hello', { text: 'Late.', delayMs: 3_600_000 });
  expect(turn.text).toContain('running out of memory');
  expect(critical).toBe(1);
  await vi.waitFor(() => expect(app.ollama.asides).toMatchObject([{ keep_alive: 0 }]), 30_000);
});

const gemma = { family: 'gemma4', capabilities: ['completion', 'tools', 'thinking'] };

test("Gemma's prefix is kept when a file hop turns thinking off", async () => {
  const app = await startHost({ script: gemma });
  await app.attach('card.csv', cardText());
  await app.say('import', calls('file_import', { text: '@card.csv' }), { text: 'Imported.' });
  const [fileHop, next] = app.ollama.requests;
  expect([fileHop.think, next.think]).toEqual([false, true]);
  expect(fileHop.messages[0].content).toBe(`<|think|>\n${next.messages[0].content}`);
});

test('the cache is warmed when a conversation opens, and after a turn that thought', async () => {
  const app = await startHost({ script: gemma, warm: true });
  await vi.waitUntil(() => app.ollama.asides.length === 1, 30_000);
  await app.say('one', { text: 'One.' });
  await app.say('two', { thinking: 'Hm.', text: 'Two.' });
  await vi.waitUntil(() => app.ollama.asides.length === 2, 30_000);
  const [opening, after] = app.ollama.asides;
  const [first] = app.ollama.requests;
  expect([opening.messages[0], opening.tools, opening.options.num_ctx]).toEqual([
    first.messages[0],
    first.tools,
    first.options.num_ctx,
  ]);
  expect(after.messages.at(-2).content).toBe('Two.');
});
