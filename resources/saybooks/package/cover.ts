import { shortened } from '../registry/wording.ts';
import { ACCENT, INK, MUTED, RULE } from '../reports/paper.ts';
import type { Doc } from '../reports/report-pdf.ts';

const [SIDE, BAND, ENTRY] = [64, 320, 24];
const PALE = '#c9dbec';

export interface Cover {
  owner: string;
  title: string;
  period: string;
  /** The first says whether the figures are final. */
  facts: [string, ...string[]];
  contents: { title: string; page: number }[];
}

export function drawCover(
  doc: Doc,
  { owner, title, period, facts: [standing, ...facts], contents }: Cover,
): void {
  const width = doc.page.width - 2 * SIDE;
  doc.rect(0, 0, doc.page.width, BAND).fill(ACCENT);
  const name = shortened(owner, 160);
  doc.font('bold').fontSize(name.length > 60 ? 22 : 30);
  const top = BAND - 88 - doc.heightOfString(name, { width });
  doc.fillColor('white').text(name, SIDE, top, { width });
  doc
    .font('regular')
    .fontSize(12)
    .fillColor(PALE)
    .text(title.toUpperCase(), SIDE, top - 28, { characterSpacing: 1.5 });
  doc.fontSize(20).text(period, SIDE, BAND - 76, { width });

  doc
    .font('bold')
    .fontSize(11)
    .fillColor(ACCENT)
    .text('Contents', SIDE, BAND + 40);
  doc.font('regular').fillColor(INK);
  for (const [index, entry] of contents.entries()) {
    const y = BAND + 66 + index * ENTRY;
    doc.text(entry.title, SIDE, y, { width }).text(String(entry.page), SIDE, y, { width, align: 'right' });
    doc
      .moveTo(SIDE, y + 17)
      .lineTo(SIDE + width, y + 17)
      .lineWidth(0.6)
      .stroke(RULE);
    doc.goTo(SIDE, y - 5, width, ENTRY, entry.title);
  }
  doc
    .font('bold')
    .fontSize(9.5)
    .text(standing, SIDE, doc.page.height - 96, { width, lineGap: 3 });
  doc.font('regular').fillColor(MUTED);
  for (const fact of facts) doc.text(fact, { width, lineGap: 3 });
}
