// Made-up statements as the files that a person would have: a PDF with text, a picture, a scanned PDF.
import { createRequire } from 'node:module';
import { degrees, PDFDocument, StandardFonts } from '@cantoo/pdf-lib';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import type { Ledger } from './ledger.ts';
import { PAGE, printPages, type Run } from './printed-pages.ts';
import type { Traits } from './traits.ts';

export interface Scanning {
  /** Clockwise. */
  degrees?: number;
  format?: 'png' | 'jpeg' | 'webp';
}

const DPI = 200;
const SHARE_LEFT = { left: 0, centre: 0.5, right: 1 };
GlobalFonts.registerFromPath(
  createRequire(import.meta.url).resolve('pdfjs-dist/standard_fonts/LiberationSans-Regular.ttf'),
  'Statement',
);

export function pictureOf(
  page: readonly Run[],
  { degrees: turn = 0, format = 'png' }: Scanning = {},
): Buffer {
  const scale = DPI / 72;
  const [width, height] = Math.round(turn / 90) % 2 ? [PAGE.height, PAGE.width] : [PAGE.width, PAGE.height];
  const canvas = createCanvas(Math.round(width * scale), Math.round(height * scale));
  const context = canvas.getContext('2d');
  context.fillStyle = '#f4f1ea';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(scale, scale);
  context.translate(width / 2, height / 2);
  context.rotate((turn * Math.PI) / 180);
  context.translate(-PAGE.width / 2, -PAGE.height / 2);
  context.fillStyle = '#1c1c1c';
  for (const { text, x, y, set, size } of page.filter((run) => !run.degrees)) {
    context.font = `${size}px Statement`;
    context.fillText(text, x - context.measureText(text).width * SHARE_LEFT[set], y);
  }
  return format === 'png' ? canvas.toBuffer('image/png') : canvas.toBuffer(`image/${format}`);
}

/** `scanned` says which pages, from 0, are pictures without text. */
export async function pdfOf(
  pages: readonly Run[][],
  options: { scanned?: (page: number) => Scanning | false; password?: string } = {},
): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  for (const [index, runs] of pages.entries()) {
    const page = pdf.addPage([PAGE.width, PAGE.height]);
    const scanning = options.scanned?.(index);
    if (scanning)
      page.drawImage(
        await pdf.embedJpg(new Uint8Array(pictureOf(runs, { ...scanning, format: 'jpeg' }))),
        PAGE,
      );
    else {
      page.setFont(font);
      for (const { text, x, y, set, size, degrees: turn = 0 } of runs)
        page.drawText(text, {
          x: x - font.widthOfTextAtSize(text, size) * SHARE_LEFT[set],
          y: PAGE.height - y,
          size,
          rotate: degrees(turn),
        });
    }
  }
  if (options.password)
    pdf.encrypt({ userPassword: options.password, ownerPassword: `${options.password}-owner` });
  return pdf.save();
}

/** A ledger as a PDF with a text layer. */
export const statementPdf = (ledger: Ledger, traits: Partial<Traits> = {}) =>
  pdfOf(printPages([ledger], traits));

/** The first page of a ledger as a picture, slightly askew. */
export const statementPicture = (
  ledger: Ledger,
  traits: Partial<Traits> = {},
  scanning: Scanning = { degrees: 0.8 },
) => pictureOf(printPages([ledger], traits)[0]!, scanning);
