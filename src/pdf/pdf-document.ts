// Opens a PDF with pdf.js, and draws its pages.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { getDocument, OPS, type PDFDocumentProxy, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { MAX_PIXELS, refusePages } from '../statements/limits.ts';
import { ReadError } from '../statements/read-error.ts';
import { fitted, type Source } from './source.ts';

const HOME = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));
const folder = (name: string) => `${join(HOME, name)}/`;
const SCAN_DPI = 200;
/** A picture of this many pixels is no logo. */
const SCAN_PIXELS = 300_000;

function refusal(error: unknown, password: string | undefined): ReadError {
  if (error instanceof ReadError) return error;
  if (error instanceof Error && error.name === 'PasswordException')
    return new ReadError(
      'password',
      password ? 'That is not the password of this PDF.' : 'This PDF needs a password.',
    );
  return new ReadError(
    'refused',
    `The PDF is damaged (${error instanceof Error ? error.message.replace(/\.$/, '') : String(error)}).`,
  );
}

export async function withPdf<T>(
  bytes: Uint8Array,
  password: string | undefined,
  work: (pdf: PDFDocumentProxy) => Promise<T>,
): Promise<T> {
  const task = getDocument({
    data: new Uint8Array(bytes),
    password,
    verbosity: 0,
    maxImageSize: MAX_PIXELS,
    cMapUrl: folder('cmaps'),
    standardFontDataUrl: folder('standard_fonts'),
    wasmUrl: folder('wasm'),
  });
  try {
    const pdf = await task.promise.catch((error: unknown) => Promise.reject(refusal(error, password)));
    refusePages(pdf.numPages);
    return await work(pdf);
  } finally {
    await task.destroy();
  }
}

/** The page on white, turned by `turn` degrees, at 200 dpi times the zoom. */
export function sourceOfPage(page: PDFPageProxy, turn = 0): Source {
  const rotation = (page.rotate + turn) % 360;
  const { width, height } = page.getViewport({ scale: 1, rotation });
  // A photo saved as a PDF may claim a page of any size.
  const paper = Math.min(width, height) > 400 && Math.min(width, height) < 900;
  return async (zoom) => {
    const scale = fitted(width, height, paper ? SCAN_DPI / 72 : undefined) * zoom;
    const viewport = page.getViewport({ scale, rotation });
    const canvas = createCanvas(Math.ceil(viewport.width), Math.ceil(viewport.height));
    await page.render({ canvas: canvas as never, viewport, background: 'white' }).promise;
    page.cleanup();
    return canvas;
  };
}

export async function hasLargePicture(page: PDFPageProxy): Promise<boolean> {
  const { fnArray, argsArray } = await page.getOperatorList();
  page.cleanup();
  return fnArray.some((op, index) => {
    const args = argsArray[index] as [{ width: number; height: number }, number, number];
    if (op === OPS.paintImageXObject) return args[1] * args[2] > SCAN_PIXELS;
    return op === OPS.paintImageMaskXObject && args[0].width * args[0].height > SCAN_PIXELS;
  });
}
