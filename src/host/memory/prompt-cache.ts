// Beside the model's own cache, Ollama keeps earlier prompts in memory: up to 8 GiB, on a computer of any size.

const SHARE = 1 / 12;
const MOST = 8 * 2 ** 30;

/** The bytes that a load sets aside for earlier prompts, and to which an Ollama that is started here is held. */
export const promptCacheBytes = (totalMemory: number): number => Math.min(totalMemory * SHARE, MOST);
