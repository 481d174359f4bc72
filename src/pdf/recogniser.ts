// tesseract.js, offline, on a small pool of threads that stay warm.
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { createWorker, type Line, OEM, PSM, type Worker } from 'tesseract.js';
import type { Word } from '../statements/layout/page.ts';
import { type Grey, pgmOf } from './grey.ts';

/** Each takes about 150 MB, and a model may be running beside them. */
export const RECOGNISERS = Math.min(4, availableParallelism());
const IDLE_MS = 60_000;
const LANGUAGE = join(
  dirname(createRequire(import.meta.url).resolve('@tesseract.js-data/eng')),
  '4.0.0_best_int',
);

const idle: Worker[] = [];
const waiting: ((worker: Worker) => void)[] = [];
let started = 0;
let retire: NodeJS.Timeout | undefined;

async function start(): Promise<Worker> {
  const worker = await createWorker('eng', OEM.LSTM_ONLY, { langPath: LANGUAGE, cacheMethod: 'none' });
  // Dark bands are inverted beforehand; trying each doubtful line inverted as well only costs time.
  await worker.setParameters({ tessedit_do_invert: '0', user_defined_dpi: '200' });
  return worker;
}

function borrow(): Promise<Worker> {
  clearTimeout(retire);
  if (idle.length) return Promise.resolve(idle.pop()!);
  if (started === RECOGNISERS) return new Promise((resolve) => waiting.push(resolve));
  started++;
  return start();
}

function giveBack(worker: Worker): void {
  const next = waiting.shift();
  if (next) return next(worker);
  idle.push(worker);
  clearTimeout(retire);
  retire = setTimeout(() => {
    started -= idle.length;
    for (const each of idle.splice(0)) void each.terminate();
  }, IDLE_MS).unref();
}

function wordsOf({ words, baseline, bbox }: Line): Word[] {
  const heights = words.map((word) => word.bbox.y1 - word.bbox.y0).sort((a, b) => a - b);
  // Capitals and digits are about three quarters of the type's size.
  const size = (heights[Math.floor(heights.length * 0.6)] ?? 0) / 0.73;
  // The boxes hug the ink, where type has a little room on each side.
  const room = size * 0.1;
  const foot = baseline.y0 || baseline.y1 ? (baseline.y0 + baseline.y1) / 2 : bbox.y1;
  return words.flatMap(({ text, confidence, bbox: { x0, y0, x1, y1 } }) => {
    // One dollar sign is often seen twice, once as a letter, which would name another currency.
    const bare = text
      .replace('S$', '$')
      .replace(/^[|_‘“]+|[|_]+$/g, '')
      .replace(/^[~=](?=\W?\d)/, '-');
    return bare
      ? [
          {
            text: bare,
            x: x0 - room,
            y: y0,
            width: x1 - x0 + 2 * room,
            height: y1 - y0,
            confidence,
            line: { y: foot - size * 0.3, size },
          },
        ]
      : [];
  });
}

/** The words in a picture. As one block, a table's row stays one line however far apart its cells are. */
export async function recognise(grey: Grey, shape: 'block' | 'line'): Promise<Word[]> {
  const worker = await borrow();
  try {
    await worker.setParameters({
      tessedit_pageseg_mode: shape === 'line' ? PSM.SINGLE_LINE : PSM.SINGLE_BLOCK,
    });
    const { data } = await worker.recognize(pgmOf(grey), {}, { text: false, blocks: true });
    return (data.blocks ?? [])
      .flatMap((block) => block.paragraphs)
      .flatMap((paragraph) => paragraph.lines)
      .flatMap(wordsOf);
  } finally {
    giveBack(worker);
  }
}
