// Which model loads on which Mac, with four fifths of its memory in use.
import { expect, test } from 'vitest';
import { suggestModels } from '../../model/suggestions.ts';
import { GEMMA_SHAPES } from '../../model/testing/gemma-shapes.ts';
import { startHost } from '../../testing/harness.ts';

const GIB = 2 ** 30;
const MODELS = [...suggestModels(0).models.toReversed(), { name: 'huge:120b', bytes: 65e9 }];

/** A letter for each of E2B, E4B, 12B, 26B and a 120B model: it Loads, or is refused. */
const TABLE = [
  [8, 'L----', '-----'],
  [16, 'LLL--', '-----'],
  [24, 'LLL--', '-----'],
  [32, 'LLLL-', '-----'],
  [64, 'LLLL-', 'LL---'],
];

test.for(MODELS.entries().toArray())('model %i on each Mac, under each pressure', async ([at, model]) => {
  let sample;
  const app = await startHost({
    connect: { guide: 'off' },
    script: { models: [model.name], bytes: model.bytes, family: 'gemma4', facts: GEMMA_SHAPES[model.name] },
    sampleMemory: async () => sample,
  });
  for (const [size, normal, strained] of TABLE)
    for (const pressure of ['normal', 'warning', 'critical']) {
      sample = { total: size * GIB, available: size * GIB * 0.2, pressure, mac: true };
      await app.host.run('unload-model', { model: model.name });
      app.ollama.clear();
      const { outcome } = await app.say('hello', { text: 'Hello.' });
      const loads = (pressure === 'normal' ? normal : strained)[at] === 'L';
      expect(outcome, `${model.name}, ${size} GB, ${pressure}`).toBe(loads ? 'answered' : 'no-room');
    }
});

test.for(TABLE)('at normal pressure, a Mac of %i GB loads the model recommended for it', ([size, normal]) => {
  const { name } = suggestModels(size * GIB).models.find(({ fit }) => fit === 'recommended');
  expect(normal[MODELS.findIndex((model) => model.name === name)]).toBe('L');
});
