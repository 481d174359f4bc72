// What every PDF of the books is made with.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type * as Fontkit from 'fontkit';
import type PDFKit from 'pdfkit';
import { flag } from '../registry/remark.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'letters-lacking': undefined;
  }
}

// Loaded on first use: most runs of the books draw nothing.
// Not named `require`: the bundler declares that name itself.
const load = createRequire(import.meta.url);

export const newDocument = (options: PDFKit.PDFDocumentOptions) =>
  new (load('pdfkit') as typeof PDFKit)(options);
export const fontFile = (weight: 'Regular' | 'Bold') =>
  load.resolve(`pdfjs-dist/standard_fonts/LiberationSans-${weight}.ttf`);

export const [INK, MUTED, RULE, ACCENT, TINT] = ['#1c2230', '#687083', '#dde1e8', '#24527a', '#f1f5f9'];

export const paperSize = (country: string | null | undefined) =>
  ['US', 'CA', 'MX'].includes(country ?? '') ? 'LETTER' : 'A4';

/** Returns a function that gives the letters of a text that the font cannot draw. */
export function lackingLetters(): (text: string) => string[] {
  const font = (load('fontkit') as typeof Fontkit).create(readFileSync(fontFile('Regular'))) as Fontkit.Font;
  return (text) =>
    Array.from(text).filter(
      (letter) => /\S/.test(letter) && !font.hasGlyphForCodePoint(letter.codePointAt(0)!),
    );
}

export const fontFlags = (missing: string[]) =>
  missing.length > 0
    ? [
        flag(
          'letters-lacking',
          `The PDF's font lacks these letters, which print as boxes: ${missing.slice(0, 20).join(' ')}`,
        ),
      ]
    : [];

export function bytesOf(doc: PDFKit.PDFDocument): Buffer {
  doc.end();
  const chunks: Buffer[] = [];
  for (let chunk = doc.read(); chunk; chunk = doc.read()) chunks.push(chunk as Buffer);
  return Buffer.concat(chunks);
}
