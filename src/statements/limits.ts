import { ReadError } from './read-error.ts';

export const MAX_BYTES = 50 * 1024 * 1024;
const MAX_PAGES = 500;
export const MAX_ROWS = 200_000;
/** Of one picture or drawn page. A 48-megapixel phone photo fits. */
export const MAX_PIXELS = 64_000_000;
/** Of the whole worker process, with its recognisers. */
export const MAX_WORKER_BYTES = 3 * 1024 * 1024 * 1024;
/** How long the worker may go without finishing a page. */
export const MAX_SILENCE_MS = 120_000;

const count = (value: number) => value.toLocaleString('en-US');

export function refuseSize(bytes: number): void {
  if (bytes === 0) throw new ReadError('refused', 'The file is empty.');
  if (bytes <= MAX_BYTES) return;
  const megabytes = (size: number) => count(Math.ceil(size / 1024 / 1024));
  throw new ReadError(
    'refused',
    `The file is ${megabytes(bytes)} MB, and the limit is ${megabytes(MAX_BYTES)} MB.`,
  );
}

export function refusePages(pages: number): void {
  if (pages > MAX_PAGES)
    throw new ReadError('refused', `The file has ${count(pages)} pages, and the limit is ${MAX_PAGES}.`);
}

export function refuseRows(rows: number): void {
  if (rows > MAX_ROWS)
    throw new ReadError(
      'refused',
      `The file has more than ${count(MAX_ROWS)} rows, which is the limit. Export a shorter period.`,
    );
}

export function refusePixels(width: number, height: number): void {
  if (width * height > MAX_PIXELS)
    throw new ReadError(
      'refused',
      `The picture is ${count(width)} by ${count(height)} pixels, and the limit is ${MAX_PIXELS / 1e6} megapixels.`,
    );
}
