// The same month as its bank prints it: a PDF with a text layer, or a picture of the page.
import { buffer } from 'node:stream/consumers';
import { createCanvas } from '@napi-rs/canvas';
import PDFDocument from 'pdfkit';
import { CLOSING, figure, OPENING, ROWS } from './statement.ts';

const [WIDTH, HEIGHT, FONT_SIZE] = [612, 792, 11];
const COLUMNS = [50, 130, 470, 560];
const FIRST_FIGURE_COLUMN = 2;

interface Printing {
  rows?: typeof ROWS;
  balances?: boolean;
  /** Figures that have worn away to look like others. */
  worn?: Record<string, string>;
}

function linesOf({ rows = ROWS, balances = true, worn = {} }: Printing): string[][] {
  const only = <Part>(...parts: Part[]) => (balances ? parts : []);
  let owed = -OPENING;
  return [
    ['Fernbank Credit Card Statement'],
    ['Account number: XXXX XXXX XXXX 4421'],
    ['Statement period: August 24, 2026 to September 23, 2026'],
    ...only([`Previous balance: $${figure(-OPENING)}`], [`New balance: $${figure(-CLOSING)}`]),
    [],
    ['Date', 'Description', 'Amount', ...only('Balance')],
    ...rows.map(({ date, description, amount }) => [
      `${date.slice(5).replace('-', '/')}/${date.slice(0, 4)}`,
      description,
      worn[figure(-amount)] ?? figure(-amount),
      ...only(figure((owed -= amount))),
    ]),
  ];
}

function print(
  lines: string[][],
  widthOf: (text: string) => number,
  put: (text: string, x: number, y: number) => void,
) {
  for (const [line, cells] of lines.entries())
    for (const [column, text] of cells.entries())
      put(text, COLUMNS[column]! - (column >= FIRST_FIGURE_COLUMN ? widthOf(text) : 0), 60 + line * 22);
}

export const statementPdf = (password?: string) => pdfOf(linesOf({}), password);
export const statementScan = (printing: Printing) => scanOf(linesOf(printing));

export function pdfOf(lines: string[][], password?: string) {
  const pdf = new PDFDocument({ size: [WIDTH, HEIGHT], userPassword: password }).fontSize(FONT_SIZE);
  print(
    lines,
    (text) => pdf.widthOfString(text),
    (text, x, y) => pdf.text(text, x, y, { lineBreak: false }),
  );
  pdf.end();
  return buffer(pdf);
}

export function scanOf(lines: string[][]) {
  const scale = 200 / 72;
  const canvas = createCanvas(WIDTH * scale, HEIGHT * scale);
  const pen = canvas.getContext('2d');
  pen.scale(scale, scale);
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.fillStyle = 'black';
  pen.font = `${FONT_SIZE}px "Liberation Sans", Arial`;
  print(
    lines,
    (text) => pen.measureText(text).width,
    (text, x, y) => pen.fillText(text, x, y),
  );
  return canvas.encode('png');
}

/** A PDF with no text layer, long enough that its reading can be watched. */
export async function longScan(pages: number) {
  const picture = `data:image/png;base64,${(await statementScan({})).toString('base64')}`;
  const pdf = new PDFDocument({ autoFirstPage: false });
  for (let page = 0; page < pages; page++)
    pdf.addPage({ size: [WIDTH, HEIGHT] }).image(picture, 0, 0, { width: WIDTH });
  pdf.end();
  return buffer(pdf);
}
