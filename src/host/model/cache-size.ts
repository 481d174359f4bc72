// The memory that a model's attention cache takes, added up layer by layer from the facts in its file.
import type { ModelInfo } from './runtime.ts';

const BYTES_PER_VALUE = 2;
/** Assumed where a file gives a window and no pattern, as Gemma 3's does: every sixth layer keeps all tokens. */
const USUAL_PERIOD = 6;
const MOST_LAYERS = 1000;

export function cacheSize(
  fact: (name: string) => unknown,
): Pick<ModelInfo, 'cacheBytesPerToken' | 'cacheBytesFixed'> {
  /** A fact is one figure for all layers, or a list with one for each. */
  function at(layer: number, name: string): number | undefined {
    const given = fact(name);
    const value: unknown = Array.isArray(given) ? given[layer % given.length] : given;
    return typeof value === 'number' || typeof value === 'boolean' ? Number(value) : undefined;
  }
  const window = at(0, 'attention.sliding_window') ?? 0;
  const pattern = fact('attention.sliding_window_pattern');
  const slides = (layer: number) =>
    Array.isArray(pattern) && pattern.length > 0
      ? Boolean(pattern[layer % pattern.length])
      : window > 0 && (layer + 1) % (Number(pattern) || USUAL_PERIOD) > 0;

  function bytesPerToken(layer: number): number {
    // The layers of a hybrid model that lie between its attention layers keep no tokens.
    if ((layer + 1) % (at(0, 'full_attention_interval') || 1) > 0) return 0;
    const heads = at(layer, 'attention.head_count') ?? 0;
    const width = (part: string) =>
      (slides(layer) ? at(layer, `attention.${part}_length_swa`) : undefined) ??
      at(layer, `attention.${part}_length`);
    const key = width('key') ?? (heads && (at(layer, 'embedding_length') ?? 0) / heads);
    const kept = at(layer, 'attention.head_count_kv') ?? Math.min(heads, 8);
    return kept * (key + (width('value') ?? key)) * BYTES_PER_VALUE;
  }

  // The last layers may read an earlier layer's cache, and have none of their own.
  const own = (at(0, 'block_count') ?? 0) - (at(0, 'attention.shared_kv_layers') ?? 0);
  const layers = Array.from({ length: Math.min(own, MOST_LAYERS) }, (_, layer) => layer);
  const total = (some: number[]) => some.reduce((sum, layer) => sum + bytesPerToken(layer), 0);
  return {
    cacheBytesPerToken: total(layers.filter((layer) => !slides(layer))),
    cacheBytesFixed: total(layers.filter(slides)) * window,
  };
}
