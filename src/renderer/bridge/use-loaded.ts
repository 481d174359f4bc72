import { useEffect, useState } from 'react';
import { sentenceOf } from './ask.ts';

export interface Loaded<Value> {
  value?: Value;
  problem?: string;
}

/**
 * Loads again whenever `load` (memoise it) or `revision` changes. The last value stays meanwhile, so that a
 * live table does not blink, and a reply that was overtaken is dropped.
 */
export function useLoaded<Value>(load: () => Promise<Value>, revision?: unknown): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});

  useEffect(() => {
    let current = true;
    load().then(
      (value) => current && setLoaded({ value }),
      (error: unknown) => current && setLoaded({ problem: sentenceOf(error) }),
    );
    return () => {
      current = false;
    };
  }, [load, revision]);

  return loaded;
}
