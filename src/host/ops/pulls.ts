// Downloads of models. They go on whatever page the window shows.
import type { PullEvent } from '../../contract/model-ops.ts';
import type { OllamaRuntime } from '../model/ollama.ts';
import { createPullMeter } from '../model/pull-meter.ts';
import { messageOf } from '../sentences.ts';

const REPORT_MS = 250;

type Ended = 'done' | 'cancelled';

export function createPulls(runtime: OllamaRuntime, emit: (event: PullEvent) => void) {
  const underWay = new Map<string, { cancel: AbortController; ended: Promise<Ended> }>();

  async function download(model: string, signal: AbortSignal): Promise<Ended> {
    const measure = createPullMeter();
    let latest: PullEvent = { type: 'pull', model, state: 'downloading', completed: 0, total: 0 };
    let reportedAt = 0;
    const end = (state: PullEvent['state'], problem?: string) =>
      emit({ ...latest, state, problem, bytesPerSecond: undefined });
    emit(latest);
    try {
      for await (const line of runtime.pull(model, signal)) {
        const now = Date.now();
        const before: PullEvent = latest;
        const state = line.digest || before.total === 0 ? 'downloading' : 'verifying';
        latest = { ...before, state, ...measure(line, now) };
        if (state === before.state && latest.total === before.total && now - reportedAt < REPORT_MS) continue;
        reportedAt = now;
        emit(latest);
      }
    } catch (error) {
      if (signal.aborted) return (end('cancelled'), 'cancelled');
      end('failed', messageOf(error));
      throw error;
    }
    end('done');
    return 'done';
  }

  return {
    /** Asking again for a model that is on its way joins that download. */
    start(model: string): Promise<Ended> {
      const known = underWay.get(model);
      if (known) return known.ended;
      const cancel = new AbortController();
      const ended = download(model, cancel.signal).finally(() => underWay.delete(model));
      underWay.set(model, { cancel, ended });
      return ended;
    },

    cancel(model?: string): void {
      for (const [name, { cancel }] of underWay) if (name === (model ?? name)) cancel.abort();
    },
  };
}
