// Ollama does not refuse a model that is too large for a Mac, so the host watches memory while a model works.
import type { MemorySample } from './sample.ts';

const SAMPLE_MS = 1000;

export interface Watchdog {
  /** Aborted on the first critical sample. */
  signal: AbortSignal;
  stop(): void;
}

export function watchMemory(sample: () => Promise<MemorySample>): Watchdog {
  const critical = new AbortController();
  const check = async () => {
    if ((await sample()).pressure === 'critical') critical.abort();
  };
  // A sample that fails says nothing about memory, and the next one is a second away.
  const timer = setInterval(() => void check().catch(() => {}), SAMPLE_MS);
  return { signal: critical.signal, stop: () => clearInterval(timer) };
}
