import { expect, test } from 'vitest';
import { toModelInfo } from './ollama-model-info.ts';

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
