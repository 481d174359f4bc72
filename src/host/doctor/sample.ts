// A short statement of an invented business.
import { buffer } from 'node:stream/consumers';

const OPENING = 250_000;

const SAMPLE_ROWS = [
  { date: '2026-03-04', description: 'PAPER AND PINE STATIONERS', amount: -6315 },
  { date: '2026-03-17', description: 'INKWELL PRINT SHOP', amount: -12_840 },
  { date: '2026-03-25', description: 'CORNER OFFICE SUPPLY', amount: -2799 },
];

const SPENT = -SAMPLE_ROWS.reduce((sum, { amount }) => sum + amount, 0);
const figure = (cents: number) => (cents / 100).toFixed(2);

export const SAMPLE_SPENT = figure(SPENT);

type Figures = { date: string; amount: number }[];
const figuresOf = (rows: Figures) =>
  rows
    .map(({ date, amount }) => `${date} ${amount}`)
    .sort()
    .join();

export const isSample = (rows: Figures): boolean => figuresOf(rows) === figuresOf(SAMPLE_ROWS);

const TABLE = [
  ['Date', 'Description', 'Amount'],
  ...SAMPLE_ROWS.map(({ date, description, amount }) => [date, description, figure(amount)]),
];

export const SAMPLE_CSV = TABLE.join('\n');

const LINES = [
  ['Fernbank checking statement'],
  ['Account number: XXXX 7730'],
  ['Statement period: March 1, 2026 to March 31, 2026'],
  [`Opening balance: $${figure(OPENING)}`],
  [`Closing balance: $${figure(OPENING - SPENT)}`],
  [],
  ...TABLE,
];

const COLUMNS = [
  { left: 50, width: 500, align: 'left' },
  { left: 150, width: 300, align: 'left' },
  { left: 460, width: 100, align: 'right' },
] as const;

export async function samplePdf(): Promise<string> {
  const { default: PDFDocument } = await import('pdfkit');
  const pdf = new PDFDocument({ size: [612, 396], margin: 0 }).fontSize(12);
  for (const [line, cells] of LINES.entries())
    for (const [column, { left, ...box }] of COLUMNS.entries())
      pdf.text(cells[column] ?? '', left, 60 + line * 24, box);
  pdf.end();
  return (await buffer(pdf)).toString('base64');
}
