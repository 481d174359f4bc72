import type { Canvas } from '@napi-rs/canvas';

/** Draws a page or picture on white. At zoom 1 it is about as large as a sheet of paper at 200 dpi. */
export type Source = (zoom: number) => Promise<Canvas>;

const SHEET_WIDTH = 1700;
const MOST_DRAWN = 14_000_000;

/** The scale that brings a size to a sheet's width, or `wanted`, held to a number of pixels that draws quickly. */
export function fitted(
  width: number,
  height: number,
  wanted = SHEET_WIDTH / Math.min(width, height),
): number {
  return Math.min(wanted, Math.sqrt(MOST_DRAWN / (width * height)), 16_000 / Math.max(width, height));
}
