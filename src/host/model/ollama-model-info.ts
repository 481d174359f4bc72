import { z } from 'zod';
import { Json } from '../../contract/meta.ts';
import { cacheSize } from './cache-size.ts';
import { type ModelInfo, UNKNOWN_CONTEXT_LIMIT } from './runtime.ts';

const Text = z.string().optional().catch(undefined);

/** The reply of /api/show. What it lacks or garbles is unknown, and does not keep the model from use. */
export const Show = z.object({
  capabilities: z.array(z.string()).optional().catch(undefined),
  template: Text,
  modelfile: Text,
  details: z.object({ family: Text, format: Text, parameter_size: Text }).optional().catch(undefined),
  model_info: Json.optional().catch(undefined),
});
export type Show = z.infer<typeof Show>;

/** Unless it is asked to be verbose, which adds megabytes of vocabulary, Ollama leaves every list of facts empty. */
export const hidesLayers = ({ model_info: facts = {} }: Show): boolean =>
  Object.entries(facts).some(
    ([name, fact]) =>
      name.includes('.attention.') && (fact === null || (Array.isArray(fact) && !fact.length)),
  );

function parameterCount(size = ''): number | null {
  const [, figure, unit = ''] = /^([\d.]+)\s*([KMBT])$/i.exec(size) ?? [];
  return figure ? Number(figure) * 1000 ** ('KMBT'.indexOf(unit.toUpperCase()) + 1) : null;
}

function thinkingSwitch(show: Show, renderer: string): ModelInfo['thinkingSwitch'] {
  if (!show.capabilities?.includes('thinking')) return 'none';
  if (renderer.startsWith('gemma4')) return 'marker';
  if (/^qwen3\.?5/.test(renderer)) return 'tail';
  const [top = '', rest] = (show.template ?? '').split(/range[^}]*\.Messages/, 2);
  return rest !== undefined && !/\.(IsThinkSet|Think)/.test(top) ? 'tail' : 'top';
}

export function toModelInfo(name: string, bytes: number, show: Show): ModelInfo {
  const facts = show.model_info ?? {};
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
    ...cacheSize(fact),
    thinkingSwitch: thinkingSwitch(show, renderer),
    hidesNames: renderer.includes('gemma'),
    // Such weights run on MLX, where logprobs turn speculative decoding off.
    logprobs: show.details?.format === 'safetensors' ? 'slow' : 'cheap',
  };
}
