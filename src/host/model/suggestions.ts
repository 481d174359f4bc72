import type { Suggestion } from '../../contract/model-ops.ts';

/** All Gemma, whose cache hardly grows with the context, so that each leaves room for the person's other apps. */
const MODELS = [
  { name: 'gemma4:26b-a4b-it-qat', title: 'Gemma 4 26B', bytes: 15e9, memory: 32, small: false },
  { name: 'gemma4:12b-it-qat', title: 'Gemma 4 12B', bytes: 7.2e9, memory: 24, small: false },
  { name: 'gemma4:e4b-it-qat', title: 'Gemma 4 E4B', bytes: 6.1e9, memory: 16, small: false },
  { name: 'gemma4:e2b-it-qat', title: 'Gemma 4 E2B', bytes: 4.3e9, memory: 8, small: true },
];
/** Linux reports a little less memory than is fitted. */
const REPORTED_SHARE = 0.9;

export function suggestModels(totalBytes: number): { memory: number; models: Suggestion[] } {
  const memory = totalBytes / 2 ** 30;
  const fitting = MODELS.filter((model) => memory >= model.memory * REPORTED_SHARE);
  return {
    memory: Math.round(memory),
    models: MODELS.map((model) => ({
      ...model,
      fit: model === fitting[0] ? 'recommended' : fitting.includes(model) ? 'fits' : 'too-large',
    })),
  };
}
