import type { ShowResponse } from 'ollama';
import { isObject } from '../json.ts';
import { type ModelInfo, UNKNOWN_CONTEXT_LIMIT } from './runtime.ts';

const CACHE_BYTES_PER_VALUE = 2;

function parameterCount(size = ''): number | null {
  const [, figure, unit = ''] = /^([\d.]+)\s*([KMBT])$/i.exec(size) ?? [];
  return figure ? Number(figure) * 1000 ** ('KMBT'.indexOf(unit.toUpperCase()) + 1) : null;
}

/** Layers with a sliding window keep a cache of fixed size, so only the others grow with the context. */
function cacheBytesPerToken(fact: (name: string) => unknown): number {
  const number = (name: string) => Math.max(0, ...[fact(name)].flat().map((value) => Number(value) || 0));
  const heads = number('attention.head_count');
  const width = number('attention.key_length') || (heads && number('embedding_length') / heads);
  const pattern = fact('attention.sliding_window_pattern');
  const growing =
    Array.isArray(pattern) && pattern.length
      ? pattern.filter((slides) => !slides).length / pattern.length
      : number('attention.sliding_window')
        ? 1 / 6
        : 1;
  const layers = number('block_count') * growing;
  return (
    layers * (number('attention.head_count_kv') || Math.min(heads, 8)) * width * 2 * CACHE_BYTES_PER_VALUE
  );
}

function thinkingSwitch(show: ShowResponse, renderer: string): ModelInfo['thinkingSwitch'] {
  if (!show.capabilities?.includes('thinking')) return 'none';
  if (renderer.startsWith('gemma4')) return 'marker';
  if (/^qwen3\.?5/.test(renderer)) return 'tail';
  const [top = '', rest] = (show.template ?? '').split(/range[^}]*\.Messages/, 2);
  return rest !== undefined && !/\.(IsThinkSet|Think)/.test(top) ? 'tail' : 'top';
}

export function toModelInfo(name: string, bytes: number, show: ShowResponse): ModelInfo {
  // The package types this as a Map, but it is the JSON object from the wire.
  const given: unknown = show.model_info;
  const facts = isObject(given) ? given : {};
  const family = show.details?.family ?? '';
  const architecture = facts['general.architecture'];
  const fact = (key: string) => facts[`${typeof architecture === 'string' ? architecture : family}.${key}`];
  const renderer = /^RENDERER (\S+)/m.exec(show.modelfile ?? '')?.[1] ?? family;
  return {
    name,
    bytes,
    callsTools: show.capabilities?.includes('tools') ?? true,
    parameters: Number(facts['general.parameter_count']) || parameterCount(show.details?.parameter_size),
    contextLimit: Number(fact('context_length')) || UNKNOWN_CONTEXT_LIMIT,
    cacheBytesPerToken: cacheBytesPerToken(fact),
    thinkingSwitch: thinkingSwitch(show, renderer),
    hidesNames: renderer.includes('gemma'),
  };
}
