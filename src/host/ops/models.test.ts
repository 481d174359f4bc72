import { expect, test, vi } from 'vitest';
import { findOllama } from '../model/ollama-program.ts';
import { createPullMeter } from '../model/pull-meter.ts';
import { suggestModels } from '../model/suggestions.ts';
import { PLENTY, startHost } from '../testing/harness.ts';

const layer = (digest: string, total: number, completed?: number) => ({
  status: 'pulling',
  digest,
  total,
  completed,
});

test.each([
  [64, 'gemma4:26b-a4b-it-qat'],
  [31.2, 'gemma4:26b-a4b-it-qat'],
  [24, 'gemma4:12b-it-qat'],
  [18, 'gemma4:e4b-it-qat'],
  [8, 'gemma4:e2b-it-qat'],
  [4, undefined],
])('with %d GB the recommended model is %s', (memory, name) => {
  expect(suggestModels(memory * 2 ** 30).models.find(({ fit }) => fit === 'recommended')?.name).toBe(name);
});

test('Ollama is found as the Mac app or as a program, and only for this computer', () => {
  const find = (url: string, ...paths: string[]) =>
    findOllama(url, { PATH: '/bin' }, (path) => paths.includes(path));
  const app = '/Applications/Ollama.app';
  const inside = `${app}/Contents/Resources/ollama`;
  const brewed = '/opt/homebrew/bin/ollama';
  expect(find('http://127.0.0.1:11434', app, brewed)?.args).toContain(app);
  expect(find('http://127.0.0.1:9000', app, inside)).toEqual({ command: inside, args: ['serve'] });
  expect(find('http://127.0.0.1:11434', brewed)?.command).toBe(brewed);
  expect(find('http://127.0.0.1:11434')).toBeUndefined();
  expect(find('http://studio.example:11434', app, brewed)).toBeUndefined();
});

test('a resumed download does not count what it already had as speed', () => {
  const measure = createPullMeter();
  measure(layer('a', 9000), 0);
  measure(layer('a', 9000, 8000), 100);
  measure(layer('a', 9000, 9000), 1000);
  expect(measure(layer('b', 500), 2000)).toEqual({ completed: 9000, total: 9500, bytesPerSecond: 500 });
});

test('a download can be cancelled, says why it failed, and is done only on success', async () => {
  const { host, ollama, events } = await startHost({ connect: {} });
  const pull = () => host.run('pull', { model: 'new:8b' });
  const last = () => events.findLast((event) => event.type === 'pull');

  ollama.pull(layer('a', 100, 40));
  const both = Promise.all([pull(), pull()]);
  await vi.waitUntil(() => last()?.completed === 40, 10_000);
  await host.run('cancel-pull', {});
  expect(await both).toEqual(['cancelled', 'cancelled']);

  for (const [error, sentence] of [
    ['pull model manifest: file does not exist', 'no model named new:8b'],
    ['pull model manifest: 412: The model requires a newer version', 'needs a newer Ollama'],
    ['write blobs/sha256-a-partial: no space left on device', 'disk has no room'],
    ['pull model manifest: dial tcp: no such host', 'Check the internet connection'],
  ]) {
    ollama.pull({ error });
    await expect(pull()).rejects.toThrow(sentence);
    expect(last()).toMatchObject({ state: 'failed', problem: expect.stringContaining(sentence) });
  }

  ollama.pull(layer('a', 100, 100), layer('b', 20, 20), { status: 'success' });
  expect(await pull()).toBe('done');
  expect(last()).toMatchObject({ state: 'done', completed: 120, total: 120 });

  ollama.pull(layer('c', 100, 1));
  const broken = expect(pull()).rejects.toThrow('in the middle of the download');
  await vi.waitUntil(() => last()?.completed === 1, 10_000);
  await ollama.close();
  await broken;
});

test('the list says what fits and what is loaded, and a model can be unloaded and deleted', async () => {
  const memory = { ...PLENTY, available: 30e9, total: 32e9 };
  const script = { models: ['tiny:4b'], parameters: 4e9, bytes: 10e9 };
  const { host, say } = await startHost({ connect: {}, script, sampleMemory: async () => memory });
  const listed = async () => (await host.run('models', {}))[0];
  await say('hello', { text: 'Hello.' });
  expect(await listed()).toMatchObject({
    bytes: 10e9,
    callsTools: true,
    small: true,
    loaded: true,
    fit: 'fits',
  });
  await host.run('unload-model', { model: 'tiny:4b' });
  memory.available = 5e9;
  expect(await listed()).toMatchObject({ loaded: false, fit: 'tight' });
  memory.total = 8e9;
  expect(await listed()).toMatchObject({ fit: 'too-large' });
  await host.run('delete-model', { model: 'tiny:4b' });
  expect(await listed()).toBeUndefined();
});
