import { ask } from '../bridge/ask.ts';
import { useLoaded } from '../bridge/use-loaded.ts';

export const SMALL_MODEL = 'A model under about 8B, as this one is, is slower to get things right.';

const load = () => ask('models', {});

/** What the person should know before they choose this model, if anything. */
export function useCaveat(model: string): string | undefined {
  const listed = useLoaded(load, model).value?.find(({ name }) => name === model);
  if (listed?.fit === 'too-large') return 'This one is too large for this computer’s memory.';
  return listed?.small ? SMALL_MODEL : undefined;
}
