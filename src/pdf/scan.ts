// Recognises pages, several at a time.
import type { Page } from '../statements/layout/page.ts';
import { evened, greyOf, unruled } from './grey.ts';
import { pose } from './pose.ts';
import { recognise, RECOGNISERS } from './recogniser.ts';
import type { Source } from './source.ts';

export interface Scan extends Page {
  source: Source;
  /** The turn under which its words were measured. */
  degrees: number;
}

export type OnProgress = (done: number, total: number) => void;

/** `upright` is for a page whose own text has shown how it lies. */
export async function scanPage(source: Source, upright = false): Promise<Scan> {
  const canvas = await source(1);
  const { degrees, grey } = upright
    ? { degrees: 0, grey: unruled(evened(greyOf(canvas))) }
    : await pose(canvas);
  const { width, height } = grey ?? canvas;
  return { width, height, words: grey ? await recognise(grey, 'block') : [], scanned: true, source, degrees };
}

/** One more runs than there are recognisers, so that a page is drawn while the others are read. */
export async function inParallel<T, R>(
  items: readonly T[],
  work: (item: T) => Promise<R>,
  onProgress: OnProgress,
): Promise<R[]> {
  const results: R[] = [];
  let [next, done] = [0, 0];
  if (items.length) onProgress(0, items.length);
  const lane = async () => {
    while (next < items.length) {
      const index = next++;
      results[index] = await work(items[index]!);
      onProgress(++done, items.length);
    }
  };
  await Promise.all(Array.from({ length: RECOGNISERS + 1 }, lane));
  return results;
}
