import type { InstalledModel } from '../../../contract/conversation.ts';
import { promptCacheBytes } from '../../memory/prompt-cache.ts';
import type { MemorySample } from '../../memory/sample.ts';
import type { LoadedModel, ModelInfo } from '../../model/runtime.ts';
import type { Ending } from '../rule.ts';

const RULE = 'memory';
/** For the runtime's working buffers. */
const BUFFERS = 0.5e9;
/** Metal gives a program between two thirds and three quarters of a Mac's memory. */
const MAC_SHARE = 0.7;
/** Elsewhere the system keeps the rest, whatever the person closes. */
const OTHER_SHARE = 0.8;

export const gigabytes = (bytes: number): string => `${(bytes / 1e9).toFixed(1)} GB`;

export interface Fit {
  needed: number;
  /** What a model can have now. */
  available: number;
  /** What it could have with every other app closed. */
  most: number;
}

/**
 * A Mac under normal pressure makes room, so there its size alone decides. Otherwise only free memory will do, and what
 * is loaded now counts as free, since Ollama unloads it.
 */
export function fitOf(
  model: ModelInfo,
  contextSize: number,
  { available, total, pressure, mac }: MemorySample,
  loaded: LoadedModel[],
): Fit {
  const cache = model.cacheBytesFixed + model.cacheBytesPerToken * contextSize;
  const needed = model.bytes + cache + BUFFERS + promptCacheBytes(total);
  const free = Math.min(total, available + loaded.reduce((sum, { bytes }) => sum + bytes, 0));
  if (!mac) return { needed, available: free, most: Math.max(free, total * OTHER_SHARE) };
  const most = total * MAC_SHARE;
  return { needed, available: pressure === 'normal' ? most : Math.min(free, most), most };
}

export function willNotFit(
  model: ModelInfo,
  { needed, available, most }: Fit,
  installed: InstalledModel[],
): Ending {
  const overhead = needed - model.bytes;
  const [smaller] = installed
    .filter(({ bytes, callsTools, host }) => callsTools && !host && bytes + overhead <= available)
    .sort((a, b) => b.bytes - a.bytes);
  const advice = smaller
    ? `use ${smaller.name}, which fits`
    : `download a model smaller than ${gigabytes(Math.max(available - overhead, 1e9))}`;
  const [lack, remedy] =
    needed > most
      ? [`this computer can give a model ${gigabytes(most)}`, `Please ${advice}`]
      : [`${gigabytes(available)} is free`, `Close other apps, or ${advice}`];
  return {
    outcome: 'no-room',
    text: `${model.name} needs about ${gigabytes(needed)} of memory and ${lack}, so I did not load it. ${remedy}.`,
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
