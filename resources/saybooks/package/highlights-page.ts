// The highlights on paper: four figures, the sentences, and two charts.
import { decimalsOf } from '../../../src/statements/money.ts';
import { money } from '../registry/wording.ts';
import { ACCENT, INK, MUTED, RULE, TINT } from '../reports/paper.ts';
import { type Doc, MARGIN } from '../reports/report-pdf.ts';
import type { Highlights } from './highlights.ts';

const SPENT = '#d9963f';
const [GAP, TILE_HEIGHT, CHART_HEIGHT, AXIS_WIDTH, BAR_ROW] = [10, 62, 140, 40, 21];

const roomOf = (doc: Doc) => doc.page.width - 2 * MARGIN;

/** One line, cut short where it would pass `width`. */
const label = (doc: Doc, text: string, x: number, y: number, width: number, align?: 'center' | 'right') =>
  doc.text(text, x, y, { width, height: doc.currentLineHeight(), ellipsis: true, ...(align && { align }) });

function drawFigures(doc: Doc, { figures, currency }: Highlights): void {
  const [top, width] = [doc.y, (roomOf(doc) - GAP * (figures.length - 1)) / figures.length];
  const texts = figures.map(({ amount }) => money(amount, currency));
  doc.font('bold').fontSize(1);
  const size = Math.min(17, ...texts.map((text) => (width - 26) / doc.widthOfString(text)));
  for (const [index, { title }] of figures.entries()) {
    const left = MARGIN + index * (width + GAP);
    doc.roundedRect(left, top, width, TILE_HEIGHT, 5).fill(TINT);
    label(doc.font('regular').fontSize(9).fillColor(MUTED), title, left + 12, top + 12, width - 24);
    label(doc.font('bold').fontSize(size).fillColor(INK), texts[index]!, left + 12, top + 30, width - 24);
  }
  doc.y = top + TILE_HEIGHT + 20;
}

function drawSentences(doc: Doc, { sentences }: Highlights): void {
  doc.font('regular').fontSize(10.5);
  for (const sentence of sentences) {
    doc.circle(MARGIN + 3, doc.y + 5.5, 1.7).fill(ACCENT);
    doc.fillColor(INK).text(sentence, MARGIN + 14, doc.y, { width: roomOf(doc) - 14, lineGap: 1.5 });
    doc.y += 4;
  }
}

function drawSubtitle(doc: Doc, words: string): number {
  const top = doc.y + 18;
  doc.font('bold').fontSize(11).fillColor(ACCENT).text(words, MARGIN, top);
  return top;
}

/** Round figures that take in zero and all of `amounts`, in about four steps. */
function ticksFor(amounts: number[], least: number): number[] {
  const [low, high] = [Math.min(0, ...amounts), Math.max(least, ...amounts)];
  const power = 10 ** Math.floor(Math.log10((high - low) / 4));
  const step = [1, 2, 5, 10].map((times) => times * power).find((size) => (high - low) / size <= 5)!;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

function drawMonths(doc: Doc, { months, currency }: Highlights): void {
  const subtitle = drawSubtitle(doc, 'Income and expenses by month');
  const right = MARGIN + roomOf(doc);
  const series = [
    ['income', 'Income', ACCENT],
    ['expenses', 'Expenses', SPENT],
  ] as const;
  doc.font('regular').fontSize(8);
  for (const [index, [, name, colour]] of series.entries()) {
    const left = right - 104 + index * 54;
    doc.rect(left, subtitle + 3, 7, 7).fill(colour);
    doc.fillColor(MUTED).text(name, left + 11, subtitle + 2.5, { lineBreak: false });
  }

  const unit = 10 ** decimalsOf(currency);
  const ticks = ticksFor(
    months.flatMap(({ income, expenses }) => [income, expenses]),
    4 * unit,
  );
  const [top, left] = [subtitle + 28, MARGIN + AXIS_WIDTH];
  const yOf = (amount: number) =>
    top + (CHART_HEIGHT * (ticks.at(-1)! - amount)) / (ticks.at(-1)! - ticks[0]!);
  const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 1 });
  const slot = (right - left) / months.length;
  const bar = Math.min(slot * 0.3, 28);
  const isMixed = months.some(({ inPeriod }) => !inPeriod);
  for (const [index, { inPeriod }] of months.entries())
    if (isMixed && inPeriod) doc.rect(left + index * slot, top, slot, CHART_HEIGHT + 28).fill(TINT);
  for (const tick of ticks) {
    doc
      .moveTo(left, yOf(tick))
      .lineTo(right, yOf(tick))
      .lineWidth(0.6)
      .stroke(tick === 0 ? MUTED : RULE);
    label(doc.fillColor(MUTED), compact.format(tick / unit), MARGIN, yOf(tick) - 4, AXIS_WIDTH - 6, 'right');
  }
  for (const [index, month] of months.entries()) {
    const start = left + index * slot;
    for (const [place, [key, , colour]] of series.entries())
      doc
        .rect(start + slot / 2 - bar - 0.5 + place * (bar + 1), yOf(0), bar, yOf(month[key]) - yOf(0))
        .fill(colour);
    const [name = '', year = ''] = month.title.split(' ');
    label(doc.fillColor(INK), name, start, top + CHART_HEIGHT + 6, slot, 'center');
    if (!months[index - 1]?.title.endsWith(year))
      label(doc.fillColor(MUTED), year, start, top + CHART_HEIGHT + 16, slot, 'center');
  }
  doc.y = top + CHART_HEIGHT + 28;
}

function drawLargest(doc: Doc, { largest, currency }: Highlights): void {
  if (largest.length === 0) return;
  const top = drawSubtitle(doc, 'Largest expenses') + 24;
  const [names, figures] = [180, 100];
  const span = roomOf(doc) - names - figures;
  doc.font('regular').fontSize(9.5);
  for (const [index, { name, amount }] of largest.entries()) {
    const y = top + index * BAR_ROW;
    doc.rect(MARGIN + names, y - 0.5, Math.max((span * amount) / largest[0]!.amount, 1), 11).fill(SPENT);
    label(doc.fillColor(INK), name, MARGIN, y, names - GAP);
    label(doc, money(amount, currency), MARGIN + names + span, y, figures, 'right');
  }
}

export function drawHighlights(doc: Doc, highlights: Highlights): void {
  for (const draw of [drawFigures, drawSentences, drawMonths, drawLargest]) draw(doc, highlights);
}
