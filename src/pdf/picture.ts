// Opens a PNG, JPEG, WebP or HEIC picture.
import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { imageSize } from 'image-size';
import { refusePixels } from '../statements/limits.ts';
import { ReadError } from '../statements/read-error.ts';
import { fitted, type Source } from './source.ts';

const damaged = () => new ReadError('refused', 'The picture is damaged.');
const MOST_ENLARGED = 3;

/** By the system's own converter: HEIC's decoder is not ours to ship. */
async function jpegOfHeic(bytes: Uint8Array): Promise<Uint8Array> {
  const folder = await mkdtemp(join(tmpdir(), 'hostel-'));
  const [from, to] = [join(folder, 'in.heic'), join(folder, 'out.jpg')];
  const [program, ...args] =
    process.platform === 'darwin'
      ? ['sips', '-s', 'format', 'jpeg', from, '--out', to]
      : ['heif-convert', from, to];
  try {
    await writeFile(from, bytes);
    await promisify(execFile)(program!, args, { timeout: 60_000 });
    return await readFile(to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw damaged();
    throw new ReadError(
      'refused',
      `A HEIC picture needs ${program}, which this computer lacks. Save it as JPEG.`,
    );
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function sizeOf(bytes: Uint8Array): { width: number; height: number } {
  try {
    return imageSize(bytes);
  } catch {
    throw damaged();
  }
}

export async function sourceOfPicture(bytes: Uint8Array, heic: boolean): Promise<Source> {
  const { width, height } = sizeOf(bytes);
  refusePixels(width, height);
  const image = await loadImage(heic ? await jpegOfHeic(bytes) : bytes).catch(() =>
    Promise.reject(damaged()),
  );
  return async (zoom) => {
    const scale = Math.min(fitted(image.width, image.height), MOST_ENLARGED) * zoom;
    const canvas = createCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
    const context = canvas.getContext('2d');
    context.fillStyle = 'white';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas;
  };
}
