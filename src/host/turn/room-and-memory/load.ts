// Keeps a model from locking up the computer: it must fit before it loads, and is watched while it works.
import { watchMemory } from '../../memory/watchdog.ts';
import { fitOf, outOfMemory, type Fit } from '../../rules/room-and-memory/memory.ts';
import { TurnEnded, type Sitting } from '../turn-state.ts';

export interface Load {
  /** It is in memory already, with this context. */
  loaded: boolean;
  /** Set when loading it would take more memory than there is. */
  short?: Fit;
  /** The system is already short of memory. */
  strained?: boolean;
}

export async function checkLoad(
  { services, model }: Pick<Sitting, 'services' | 'model'>,
  contextSize: number,
  signal: AbortSignal,
): Promise<Load> {
  const { runtime, sampleMemory } = services;
  const inMemory = await runtime.loaded(signal);
  const loaded = inMemory.some(
    (other) => other.name === model.name && [0, contextSize].includes(other.contextSize),
  );
  if (loaded || model.host) return { loaded };
  const memory = await sampleMemory();
  const fit = fitOf(model, contextSize, memory, inMemory);
  return {
    loaded,
    short: fit.needed > fit.available ? fit : undefined,
    strained: memory.pressure !== 'normal',
  };
}

/** Runs `work` under the watchdog, which aborts it and unloads the model on the first critical sample. */
export async function watched<Value>(
  { services, model }: Pick<Sitting, 'services' | 'model'>,
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  if (model.host) return work(signal);
  const watchdog = watchMemory(services.sampleMemory);
  try {
    return await work(AbortSignal.any([signal, watchdog.signal]));
  } catch (error) {
    if (!watchdog.signal.aborted) throw error;
    // The person hears why at once; on a thrashing machine the unload's reply can be slow, or never come.
    services.runtime.unload?.(model.name).catch(() => {});
    throw new TurnEnded(outOfMemory(model.name, 'unload' in services.runtime));
  } finally {
    watchdog.stop();
  }
}
