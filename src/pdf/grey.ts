// Readies a drawn page for the recogniser: dark text on even white, without shading or ruled lines.
import type { Canvas } from '@napi-rs/canvas';

export interface Grey {
  width: number;
  height: number;
  pixels: Uint8Array;
}

export const INK = 150;

export function greyOf(canvas: Canvas): Grey {
  const { width, height } = canvas;
  const rgba = canvas.data();
  const pixels = new Uint8Array(width * height);
  for (let at = 0, from = 0; at < pixels.length; at++, from += 4)
    pixels[at] = (rgba[from]! + 2 * rgba[from + 1]! + rgba[from + 2]!) >> 2;
  return { width, height, pixels };
}

/** Calls `visit` with each run of pixels darker than `limit` that is at least `length` long, along rows or down columns. */
function eachRun(
  { width, height, pixels }: Grey,
  down: boolean,
  limit: number,
  length: number,
  visit: (start: number, end: number, step: number) => void,
): void {
  const [lines, span, lineStep, step] = down ? [width, height, 1, width] : [height, width, width, 1];
  for (let line = 0; line < lines; line++) {
    const [first, last] = [line * lineStep, line * lineStep + (span - 1) * step];
    // A run that long covers one of every `length` pixels, so only those are looked at.
    for (let at = first; at <= last; at += length * step) {
      if (pixels[at]! >= limit) continue;
      let start = at;
      while (start > first && pixels[start - step]! < limit) start -= step;
      while (at < last && pixels[at + step]! < limit) at += step;
      if (at - start >= length * step) visit(start, at, step);
    }
  }
}

/** Turns light text on a dark band, as in many table headers, into dark on light. */
function invertDarkBands(grey: Grey, zoom: number): void {
  const { width, pixels } = grey;
  const sample = Uint8Array.from({ length: pixels.length / 997 }, (_, at) => pixels[at * 997]!).sort();
  if (sample[Math.floor(sample.length * 0.8)]! < 90)
    return pixels.forEach((value, at) => (pixels[at] = 255 - value));

  const dark = sample[Math.floor(sample.length * 0.8)]! * 0.58;
  const band: Grey = { ...grey, pixels: new Uint8Array(pixels.length).fill(255) };
  eachRun(grey, false, dark, Math.round(100 * zoom), (start, end) => band.pixels.fill(0, start, end + 1));
  let above = -1;
  eachRun(band, true, 1, Math.round(4 * zoom), (start, end) => {
    const bridges = above >= 0 && (start - above) % width === 0 && start - above < 70 * zoom * width;
    for (let at = bridges ? above + width : start; at <= end; at += width)
      pixels[at] = Math.min(255, 300 - pixels[at]!);
    above = end;
  });
}

/** The paper's own shade under each pixel: the picture with every dark stroke thinner than the window closed over. */
function paperOf({ width, pixels }: Grey, zoom: number): Uint8Array {
  const paper = pixels.slice();
  const steps = [1, 2, 4, 8, ...(zoom > 1.2 ? [8] : [])].flatMap((step) => [step, step * width]);
  for (const step of steps)
    for (let at = 0, end = paper.length - step; at < end; at++) {
      const difference = paper[at]! - paper[at + step]!;
      paper[at]! -= difference & (difference >> 31);
    }
  for (const step of steps)
    for (let at = paper.length - 1; at >= step; at--) {
      const difference = paper[at - step]! - paper[at]!;
      paper[at]! += difference & (difference >> 31);
    }
  return paper;
}

/** Evens out shading and light, in place. `zoom` is relative to 200 dpi. */
export function evened(grey: Grey, zoom = 1): Grey {
  invertDarkBands(grey, zoom);
  const { pixels } = grey;
  const paper = paperOf(grey, zoom);
  // Whatever is nearly as light as the paper is its grain.
  for (let at = 0; at < pixels.length; at++)
    pixels[at] = Math.min(255, ((pixels[at]! + 1) * 285) / (paper[at]! + 1));
  return grey;
}

/** Erases ruled lines from a straight page, in place: the recogniser takes them for letters. */
export function unruled(grey: Grey, zoom = 1): Grey {
  const runs: [number, number, number][] = [];
  for (const down of [false, true])
    eachRun(grey, down, 215, Math.round((down ? 55 : 80) * zoom), (...run) => runs.push(run));
  for (const [start, end, step] of runs) for (let at = start; at <= end; at += step) grey.pixels[at] = 255;
  return grey;
}

export function rowsOf({ width, height, pixels }: Grey, top: number, bottom: number): Grey {
  const [from, to] = [Math.max(0, Math.round(top)), Math.min(height, Math.round(bottom))];
  return { width, height: to - from, pixels: pixels.subarray(from * width, to * width) };
}

/** As a binary PGM file, which costs nothing to write or to decode. */
export const pgmOf = ({ width, height, pixels }: Grey) =>
  Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), pixels]);
