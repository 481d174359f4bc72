// How a scanned page lies: the angle that makes its lines level and its letters upright.
import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { best } from '../statements/counting.ts';
import { evened, type Grey, greyOf, INK, rowsOf, unruled } from './grey.ts';
import { recognise } from './recogniser.ts';

const MOST_SKEW = 12;
const PROBE_HEIGHT = 110;
/** A recogniser's mean confidence in upright text is above this, and in upside-down text well below. */
const UPRIGHT = 72;

/** The canvas turned clockwise about its middle. Quarter turns swap its sides; a skew keeps them. */
export function turned(canvas: Canvas, degrees: number): Canvas {
  if (!degrees) return canvas;
  const swaps = Math.round(degrees / 90) % 2 !== 0;
  const result = swaps
    ? createCanvas(canvas.height, canvas.width)
    : createCanvas(canvas.width, canvas.height);
  const context = result.getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, result.width, result.height);
  context.translate(result.width / 2, result.height / 2);
  context.rotate((degrees * Math.PI) / 180);
  context.imageSmoothingQuality = 'high';
  context.drawImage(canvas, -canvas.width / 2, -canvas.height / 2);
  return result;
}

function inkOf({ width, height, pixels }: Grey): { xs: number[]; ys: number[] } {
  const [xs, ys]: [number[], number[]] = [[], []];
  for (let at = 0; at < width * height; at += 7) {
    if (pixels[at]! >= INK) continue;
    xs.push(at % width);
    ys.push(Math.floor(at / width));
  }
  return { xs, ys };
}

/** The turn that stacks the ink most sharply into lines along `along`, and how sharply. */
function skewOf(
  along: readonly number[],
  across: readonly number[],
  size: number,
): { degrees: number; sharpness: number } {
  const sharpness = (degrees: number, bin: number) => {
    const slope = Math.tan((degrees * Math.PI) / 180);
    const bins = new Int32Array(Math.ceil((size * 2) / bin));
    for (let at = 0; at < along.length; at++)
      bins[((across[at]! + along[at]! * slope + size / 2) / bin) | 0]!++;
    return bins.reduce((total, ink, at) => total + (ink - (bins[at - 2] ?? 0)) ** 2, 0);
  };
  const around = (middle: number, reach: number, step: number) =>
    Array.from(
      { length: (reach / step) * 2 + 1 },
      (_, index) => middle + Math.ceil(index / 2) * step * (index % 2 ? 1 : -1),
    );
  const rough = best(around(0, MOST_SKEW, 0.5), (degrees) => sharpness(degrees, 6))!;
  const degrees = best(around(rough, 0.5, 0.0625), (each) => sharpness(each, 2))!;
  return { degrees: Math.abs(degrees) < 0.1 ? 0 : degrees, sharpness: sharpness(degrees, 6) };
}

/** The few lines with the most ink. */
function probeOf(grey: Grey): Grey {
  const bands = new Int32Array(Math.ceil(grey.height / PROBE_HEIGHT));
  for (const y of inkOf(grey).ys) bands[Math.floor(y / PROBE_HEIGHT)]!++;
  const inked = [...bands.keys()].filter((band) => bands[band]).sort((a, b) => bands[b]! - bands[a]!);
  // The very darkest is often a logo or a barcode.
  const top = (inked[Math.floor(inked.length / 4)] ?? 0) * PROBE_HEIGHT;
  return rowsOf(grey, top, top + PROBE_HEIGHT);
}

async function legibility(grey: Grey): Promise<number> {
  const words = (await recognise(grey, 'block')).filter((word) => word.text.length > 2);
  return words.reduce((total, word) => total + word.confidence!, 0) / (words.length + 0.25);
}

export interface Posed {
  degrees: number;
  /** The page so turned and ready to be recognised; null if it is blank. */
  grey: Grey | null;
}

export async function pose(canvas: Canvas): Promise<Posed> {
  const plain = evened(greyOf(canvas));
  const { xs, ys } = inkOf(plain);
  if (xs.length < 40) return { degrees: 0, grey: null };
  const size = Math.max(plain.width, plain.height);
  const [level, sideways] = [skewOf(xs, ys, size), skewOf(ys, xs, size)];
  const turns = [level.degrees, 90 - sideways.degrees];
  if (sideways.sharpness > level.sharpness * 1.5) turns.reverse();

  const tried: (Posed & { confidence: number })[] = [];
  for (const degrees of turns.flatMap((turn) => [turn, turn + 180])) {
    const grey = unruled(degrees ? evened(greyOf(turned(canvas, degrees))) : plain);
    const confidence = await legibility(probeOf(grey));
    if (confidence > UPRIGHT) return { degrees, grey };
    // Most pages come upright, so another turn must read clearly better.
    tried.push({ degrees, grey, confidence: confidence + (degrees === level.degrees ? 8 : 0) });
  }
  return best(tried, ({ confidence }) => confidence)!;
}
