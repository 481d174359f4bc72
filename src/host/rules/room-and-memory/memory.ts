import type { InstalledModel } from '../../../contract/conversation.ts';
import type { MemorySample } from '../../memory/sample.ts';
import type { LoadedModel, ModelInfo } from '../../model/runtime.ts';
import type { Ending } from '../rule.ts';

const RULE = 'memory';
/** For the runtime's working buffers, and for the rest of the computer to breathe. */
const MARGIN = 1e9;

const gigabytes = (bytes: number) => `${(bytes / 1e9).toFixed(1)} GB`;

export interface Fit {
  needed: number;
  available: number;
}

/** What is loaded now counts as available, since Ollama unloads it to make room. */
export const fitOf = (
  model: ModelInfo,
  contextSize: number,
  memory: MemorySample,
  loaded: LoadedModel[],
): Fit => ({
  needed: model.bytes + model.cacheBytesPerToken * contextSize + MARGIN,
  available: Math.min(memory.total, memory.available + loaded.reduce((sum, { bytes }) => sum + bytes, 0)),
});

export function willNotFit(
  model: ModelInfo,
  { needed, available }: Fit,
  installed: InstalledModel[],
): Ending {
  const overhead = needed - model.bytes;
  const [smaller] = installed
    .filter(({ bytes, callsTools, host }) => callsTools && !host && bytes + overhead <= available)
    .sort((a, b) => b.bytes - a.bytes);
  const advice = smaller
    ? `use ${smaller.name}, which fits`
    : `download a model smaller than ${gigabytes(Math.max(available - overhead, 1e9))}`;
  const text = `${model.name} needs about ${gigabytes(needed)} of memory and ${gigabytes(available)} is free, so I did not load it. Close other apps, or ${advice}.`;
  return {
    outcome: 'no-room',
    text,
    notice: { rule: RULE, text: 'The model was not loaded, since it may not fit in memory.' },
    offers: [{ kind: 'load-anyway' }],
  };
}

export const outOfMemory = (model: string, unloaded = true): Ending => ({
  outcome: 'no-room',
  text: `This computer was running out of memory, so I stopped ${model}${unloaded ? ' and unloaded it' : '. Unload it in the program that runs it'}. Close other apps and continue, or use a smaller model.`,
  notice: { rule: RULE, text: 'Memory became critically low, so the model was stopped.' },
  offers: [{ kind: 'continue' }],
});
