import { expect, test } from 'vitest';
import { during } from '../mcp/testing/bare-host.ts';
import { scriptedOllama } from '../testing/scripted-ollama.ts';
import { toModelInfo } from './ollama-model-info.ts';
import { createOllama } from './ollama.ts';
import { GEMMA_SHAPES } from './testing/gemma-shapes.ts';

const info = (show) =>
  toModelInfo('m', 1, { capabilities: ['tools', 'thinking'], details: { family: 'llama' }, ...show });

test('the cache is sized from the layers, without those that slide', () => {
  const shape = {
    'llama.block_count': 36,
    'llama.embedding_length': 2048,
    'llama.attention.head_count': 16,
    'llama.attention.head_count_kv': 4,
  };
  expect(info({ model_info: shape }).cacheBytesPerToken).toBe(73_728);
  expect(
    info({ model_info: { ...shape, 'llama.attention.sliding_window_pattern': [true, false] } })
      .cacheBytesPerToken,
  ).toBe(36_864);
});

test.for([
  ['gemma4:26b-a4b-it-qat', 20_480, 209_715_200],
  ['gemma4:12b-it-qat', 16_384, 335_544_320],
  ['gemma4:e2b-it-qat', 6144, 12_582_912],
])(
  '%s is sized by the heads of each layer, which Ollama lists only when asked',
  async ([name, each, fixed]) => {
    const { url } = await during(
      scriptedOllama({ models: [name], family: 'gemma4', facts: GEMMA_SHAPES[name] }),
    );
    expect(await createOllama(url).describe(name)).toMatchObject({
      cacheBytesPerToken: each,
      cacheBytesFixed: fixed,
    });
  },
);

test('the size comes from the label where there is no count', () => {
  expect(info({ details: { parameter_size: '3.1B' } }).parameters).toBe(3.1e9);
});

test.for([
  [{ template: '{{ if .Think }}/think{{ end }}{{ range .Messages }}' }, 'top'],
  [{ template: '{{ .System }}{{ range $i, $m := .Messages }}{{ if $.Think }}' }, 'tail'],
  [{ modelfile: 'FROM x\nRENDERER gemma4\n' }, 'marker'],
  [{ template: '{{ .Prompt }}' }, 'top'],
  [{ capabilities: ['tools'] }, 'none'],
])('%o switches thinking at its %s', ([show, place]) => expect(info(show).thinkingSwitch).toBe(place));
