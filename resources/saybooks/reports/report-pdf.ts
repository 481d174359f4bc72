// A report on paper: its table's head on every page, and figures that never wrap.
import { decimalsOf, plainAmount } from '../../../src/statements/money.ts';
import { refuse } from '../registry/refusal.ts';
import { counted, shortened, sum } from '../registry/wording.ts';
import { ACCENT, bytesOf, fontFile, INK, lackingLetters, MUTED, newDocument, RULE, TINT } from './paper.ts';
import type { Cell, Column, Line, Report } from './report.ts';

const MOST_LINES = 20_000;
const [LONGEST_CELL, LONGEST_OWNER] = [400, 160];
const INDENT = '\u00a0'.repeat(4);
export const MARGIN = 40;
const [FOOT, TITLE_HEIGHT, BETWEEN_REPORTS] = [24, 60, 26];
/** About how many letters a cell of words takes on one line. */
const WRAPS_AT = 60;
const [LEAST_WORDS_WIDTH, MOST_LABEL_WIDTH] = [96, 130];
/** Added to a column of figures, where there is room. */
const MOST_AIR = 36;

export type Doc = PDFKit.PDFDocument;
type Printed = { style: Line['style']; texts: string[] };
type Placed = Column & { index: number; width: number };
interface Type {
  size: number;
  /** Around a cell's text. */
  pad: number;
  /** Above and below a line's text, together. */
  air: number;
}

function printed(cell: Cell | undefined, currency: string): string {
  if (typeof cell !== 'number') return shortened((cell ?? '').replace(/\s+/g, ' '), LONGEST_CELL);
  const [whole = '', fraction] = plainAmount(cell, currency).split('.');
  return whole.replace(/\B(?=(\d{3})+$)/g, ',') + (decimalsOf(currency) ? `.${fraction}` : '');
}

/** Columns that do not fit one page's width go on further pages, each of which repeats the first. */
function placeColumns(doc: Doc, columns: Column[], lines: Printed[], { size, pad }: Type): Placed[][] {
  const room = doc.page.width - 2 * MARGIN;
  doc.font('bold').fontSize(size);
  const [first, ...rest] = columns.map((column, index): Placed => {
    if (column.kind === 'words') return { ...column, index, width: LEAST_WORDS_WIDTH };
    const texts = new Set(lines.flatMap(({ style, texts: own }) => (style === 'heading' ? [] : own[index]!)));
    const longest = [...texts].sort((a, b) => b.length - a.length).slice(0, 20);
    const width =
      Math.max(...[column.title, ...longest].map((text) => doc.widthOfString(text))) + 2 * pad + 1;
    return { ...column, index, width: column.kind === 'label' ? Math.min(width, MOST_LABEL_WIDTH) : width };
  }) as [Placed, ...Placed[]];
  const used = (part: Placed[]) => sum(part, ({ width }) => width);
  const parts = [[first]];
  for (const column of rest) {
    if (used(parts.at(-1)!) + column.width > room) parts.push([first]);
    parts.at(-1)!.push(column);
  }
  return parts.map((part) => {
    const wordy = part.filter(({ kind }) => kind === 'words').length;
    const spare = room - used(part);
    const air = Math.min(spare / 2 / part.length, MOST_AIR);
    const forWords = (spare - air * (part.length - wordy)) / wordy;
    return part.map((column) => ({
      ...column,
      width: column.width + (column.kind === 'words' ? forWords : air),
    }));
  });
}

function drawTable(doc: Doc, columns: Placed[], lines: Printed[], { size, pad, air }: Type): void {
  const room = doc.page.width - 2 * MARGIN;
  const rule = (colour: string) =>
    doc
      .moveTo(MARGIN, doc.y)
      .lineTo(MARGIN + room, doc.y)
      .lineWidth(0.6)
      .stroke(colour);
  // Laying text out is most of the work, so what is plainly short is not measured.
  const wraps = (text: string, width: number) =>
    text.length * size > width - 2 * pad && doc.widthOfString(text) > width - 2 * pad;
  const heightOf = (text: string, width: number) =>
    wraps(text, width) ? doc.heightOfString(text, { width: width - 2 * pad }) : doc.currentLineHeight();
  const drawRow = (cells: Placed[], texts: string[], height: number) => {
    const top = doc.y;
    let left = MARGIN;
    for (const { index, width, kind } of cells) {
      const text = texts[index];
      if (text && kind === 'money')
        doc.text(text, left + width - pad - doc.widthOfString(text), top + air / 2, { lineBreak: false });
      else if (text)
        doc.text(
          text,
          left + pad,
          top + air / 2,
          wraps(text, width) ? { width: width - 2 * pad } : { lineBreak: false },
        );
      left += width;
    }
    doc.y = top + height;
  };
  const drawHead = () => {
    const titles: string[] = [];
    for (const { index, title } of columns) titles[index] = title;
    doc.font('bold').fontSize(size).fillColor(MUTED);
    drawRow(columns, titles, size + air + 2);
    rule(INK);
  };

  drawHead();
  let section: string | undefined;
  const drawLine = ({ style, texts }: Printed) => {
    const cells: Placed[] =
      style === 'heading' ? [{ title: '', kind: 'words', index: 0, width: room }] : columns;
    const font = style === 'item' ? 'regular' : 'bold';
    doc.font(font);
    const height =
      Math.max(
        ...cells.map(({ index, width, kind }) => heightOf(kind === 'money' ? '' : texts[index]!, width)),
      ) + air;
    // A heading is never the last thing on its page.
    if (doc.y + height * (style === 'heading' ? 4 : 1) > doc.page.height - MARGIN - FOOT) {
      doc.addPage();
      drawHead();
      if (section && style !== 'heading') drawLine({ style: 'heading', texts: [`${section}, continued`] });
    }
    if (style === 'heading') doc.y += air;
    if (style === 'result') doc.rect(MARGIN, doc.y, room, height).fill(TINT);
    if (style === 'total' || style === 'result') rule(MUTED);
    doc.font(font).fillColor(style === 'heading' ? ACCENT : INK);
    drawRow(cells, texts, height);
    if (style === 'item' || style === 'subtotal') rule(RULE);
  };
  for (const line of lines) {
    if (line.style === 'heading') [section] = line.texts;
    drawLine(line);
  }
}

export function drawFeet(doc: Doc, words: string, firstPage = 0): void {
  const { count } = doc.bufferedPageRange();
  for (let page = firstPage; page < count; page++) {
    doc.switchToPage(page);
    const [top, width] = [doc.page.height - MARGIN - 10, doc.page.width - 2 * MARGIN];
    doc.font('regular').fontSize(7.5).fillColor(MUTED);
    doc.text(words, MARGIN, top, { width: width - 80, height: 10, ellipsis: true });
    doc.text(`Page ${page + 1} of ${count}`, MARGIN, top, { width, height: 10, align: 'right' });
  }
}

export function newPaper(title: string): Doc {
  const doc = newDocument({
    autoFirstPage: false,
    bufferPages: true,
    // Fonts go by their registered names alone: one also opened by its path is read again at every use.
    font: '',
    info: { Title: title },
  });
  return doc.registerFont('regular', fontFile('Regular')).registerFont('bold', fontFile('Bold'));
}

/** Starts a page. Those that follow it are of the same shape. */
export function startPage(doc: Doc, paper: string, layout: 'portrait' | 'landscape' = 'portrait'): void {
  Object.assign(doc.options, { size: paper, layout, margin: MARGIN });
  doc.addPage();
}

/** The owner is named once on a page, at its top. */
export function drawTitle(doc: Doc, owner: string, { title, about }: Pick<Report, 'title' | 'about'>): void {
  doc.font('bold').fontSize(11).fillColor(ACCENT);
  if (doc.y === MARGIN) doc.text(shortened(owner, LONGEST_OWNER), MARGIN).moveDown(0.2);
  doc.fontSize(19).fillColor(INK).text(title, MARGIN).moveDown(0.2);
  doc.font('regular').fontSize(9.5).fillColor(MUTED).text(about).moveDown(1.2);
}

/** About how tall a table and its notes are. Only a line that wraps is a guess. */
function heightIn({ size, air }: Type, lines: Printed[], notes: string[]): number {
  const line = size * 1.15;
  const own = ({ style, texts }: Printed) =>
    line * Math.ceil(Math.max(...texts.map(({ length }) => length), 1) / WRAPS_AT) +
    air * (style === 'heading' ? 2 : 1);
  return sum(lines, own) + line + air + sum(notes, ({ length }) => 16 + 10 * Math.floor(length / 120));
}

/** From the roomiest to the tightest. A table takes the first that keeps it to one page, if any does. */
function typesFor(columns: number): Type[] {
  const sizes = columns > 8 ? [7] : columns > 3 ? [9, 8.5] : [10, 9, 8.5];
  const pad = columns > 8 ? 3 : 6;
  return [
    ...sizes.map((size) => ({ size, pad, air: 7 })),
    ...[5.5, 4].map((air) => ({ size: sizes.at(-1)!, pad, air })),
  ];
}

/** Below what is drawn already if all of it fits there, and else from a new page. `onStart` is called where it begins. */
export function drawReport(
  doc: Doc,
  report: Report,
  owner: string,
  paper: string,
  onStart?: () => void,
): void {
  const { columns, notes } = report;
  if (report.lines.length > MOST_LINES) {
    refuse(
      'too-large',
      `This report has ${counted(report.lines.length, 'line')}, and a PDF takes at most ${counted(MOST_LINES, 'line')}. Choose a shorter period, or the CSV.`,
      { field: 'from' },
    );
  }
  const lines = report.lines.map(({ style, cells, depth = 0, currency = report.currency }) => ({
    style,
    texts: columns.map(
      (_, index) => INDENT.repeat(index === 0 ? depth : 0) + printed(cells[index], currency),
    ),
  }));
  const types = typesFor(columns.length);
  const fits = (type: Type, above = 0) =>
    doc.y + above + heightIn(type, lines, notes) < doc.page.height - MARGIN - FOOT;
  const isWide = columns.length > 7 || columns.filter(({ kind }) => kind === 'words').length > 1;
  const layout = isWide ? 'landscape' : 'portrait';
  if (doc.options.layout === layout && fits(types[0]!, BETWEEN_REPORTS + TITLE_HEIGHT))
    doc.y += BETWEEN_REPORTS;
  else startPage(doc, paper, layout);
  onStart?.();
  drawTitle(doc, owner, report);
  const type = types.find((one) => fits(one)) ?? types[0]!;
  for (const [index, part] of placeColumns(doc, columns, lines, type).entries()) {
    if (index > 0) doc.addPage();
    drawTable(doc, part, lines, type);
  }
  doc.font('regular').fontSize(8.5).fillColor(MUTED).moveDown(1);
  doc.x = MARGIN;
  for (const note of notes) {
    if (doc.y + doc.heightOfString(note) > doc.page.height - MARGIN - FOOT) doc.addPage().fillColor(MUTED);
    doc.text(note, { paragraphGap: 3 });
  }
}

/** `missing` holds the letters of the reports that the font could not draw. */
export function finishedPaper(
  doc: Doc,
  owner: string,
  reports: Report[],
): { pdf: Buffer; missing: string[] } {
  const texts = reports.flatMap(({ title, notes, lines }) => [
    title,
    ...notes,
    ...lines.flatMap(({ cells }) => cells),
  ]);
  return { pdf: bytesOf(doc), missing: lackingLetters()([...new Set(owner + texts.join(''))].join('')) };
}

export function reportPdf(report: Report, owner: string, paper: string) {
  const doc = newPaper(`${owner}: ${report.title}`);
  drawReport(doc, report, owner, paper);
  drawFeet(doc, `${shortened(owner, 60)} · ${report.title} · ${report.about}`);
  return finishedPaper(doc, owner, [report]);
}
