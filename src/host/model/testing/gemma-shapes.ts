// The attention layers of Gemma 4's sizes, as a verbose /api/show lists them.

function shape(layers: number, period: number, heads: [sliding: number, whole: number], more = {}) {
  const slides = Array.from({ length: layers }, (_, layer) => (layer + 1) % period > 0);
  const facts = {
    block_count: layers,
    'attention.head_count': 16,
    'attention.head_count_kv': slides.map((sliding) => heads[sliding ? 0 : 1]),
    'attention.key_length': 512,
    'attention.value_length': 512,
    'attention.key_length_swa': 256,
    'attention.value_length_swa': 256,
    'attention.sliding_window': 1024,
    'attention.sliding_window_pattern': slides,
    ...more,
  };
  return Object.fromEntries(Object.entries(facts).map(([name, fact]) => [`gemma4.${name}`, fact]));
}

export const GEMMA_SHAPES: Record<string, Record<string, unknown>> = {
  'gemma4:26b-a4b-it-qat': shape(30, 6, [8, 2]),
  'gemma4:12b-it-qat': shape(48, 6, [8, 1]),
  'gemma4:e4b-it-qat': shape(42, 6, [2, 2], { 'attention.shared_kv_layers': 18 }),
  'gemma4:e2b-it-qat': shape(35, 5, [1, 1], { 'attention.shared_kv_layers': 20 }),
};
