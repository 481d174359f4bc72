import type { PullEvent } from '../../contract/model-ops.ts';

const SPEED_WINDOW_MS = 5000;
const LEAST_SPAN_MS = 500;

/** One line of Ollama's report on a download. */
export interface PullLine {
  digest?: string;
  total?: number;
  completed?: number;
}

type Measure = Pick<PullEvent, 'completed' | 'total' | 'bytesPerSecond'>;

/** Sums a download's layers. What a layer already had from an earlier try counts as done, but not as speed. */
export function createPullMeter(): (line: PullLine, now: number) => Measure {
  const layers = new Map<string, { total: number; completed?: number }>();
  let fetched = 0;
  let samples: { at: number; fetched: number }[] = [];

  return ({ digest, total = 0, completed }, now) => {
    if (digest) {
      const before = layers.get(digest)?.completed;
      if (before !== undefined && completed !== undefined) fetched += Math.max(0, completed - before);
      layers.set(digest, { total, completed: completed ?? before });
      samples = [...samples.filter(({ at }) => now - at <= SPEED_WINDOW_MS), { at: now, fetched }];
    }
    const [oldest] = samples;
    const sum = (part: 'total' | 'completed') =>
      layers.values().reduce((bytes, layer) => bytes + (layer[part] ?? 0), 0);
    return {
      completed: sum('completed'),
      total: sum('total'),
      bytesPerSecond:
        oldest && now - oldest.at >= LEAST_SPAN_MS
          ? Math.round(((fetched - oldest.fetched) * 1000) / (now - oldest.at))
          : undefined,
    };
  };
}
