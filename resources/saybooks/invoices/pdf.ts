// An invoice on paper. The same invoice and payments always give the same bytes.
import { longDate } from '../ledger/dates.ts';
import { money, sum } from '../registry/wording.ts';
import {
  ACCENT,
  bytesOf,
  fontFile,
  INK,
  lackingLetters,
  MUTED,
  newDocument,
  paperSize,
  RULE,
  TINT,
} from '../reports/paper.ts';
import { type Invoice, linesOf, type Parties } from './invoice.ts';
import { percent } from './tax.ts';

const MARGIN = 54;

interface Style {
  size?: number;
  bold?: boolean;
  colour?: string;
  align?: 'left' | 'right';
}

export interface Settlement {
  kind: 'Paid' | 'Credited';
  date: string;
  amount: number;
}

type Cell = [text: string, x: number, width: number, style?: Style];

const joined = (...parts: (string | null | false)[]) => parts.filter(Boolean).join('\n');

export function isPicture(dataUrl: string): boolean {
  if (!/^data:image\/(png|jpeg);base64,/.test(dataUrl)) return false;
  try {
    newDocument({}).image(dataUrl);
    return true;
  } catch {
    return false;
  }
}

/** A page that rows of text flow down, on to further pages. */
function sheet(doc: PDFKit.PDFDocument) {
  const lacking = lackingLetters();
  const missing = new Set<string>();
  const [left, right] = [MARGIN, doc.page.width - MARGIN];
  const styled = ({ size = 10, bold, colour = INK }: Style = {}) =>
    doc
      .font(fontFile(bold ? 'Bold' : 'Regular'))
      .fontSize(size)
      .fillColor(colour);
  const heightOf = (cells: Cell[]) =>
    Math.max(
      ...cells.map(([text, , width, style]) => styled(style).heightOfString(text, { width, lineGap: 2 })),
    );
  return {
    left,
    right,
    missing,
    lacking,
    heightOf,
    /** Starts a new page unless `height` fits on this one, and says whether it did. */
    turnFor(height: number): boolean {
      const full = doc.y + height > doc.page.height - MARGIN;
      if (full) doc.addPage();
      return full;
    },
    row: (cells: Cell[], gap: number) => {
      const [top, height, page] = [doc.y, heightOf(cells), doc.page];
      for (const [text, x, width, style] of cells) {
        for (const letter of lacking(text)) missing.add(letter);
        styled(style).text(text, x, top, { width, align: style?.align, lineGap: 2 });
      }
      doc.y = (doc.page === page ? top + height : doc.y) + gap;
    },
    rule: (colour: string, gap: number) => {
      doc.moveTo(left, doc.y).lineTo(right, doc.y).lineWidth(0.75).stroke(colour);
      doc.y += gap;
    },
  };
}

type Sheet = ReturnType<typeof sheet>;
const LABEL: Style = { size: 8, bold: true, colour: MUTED };

function heading(
  doc: PDFKit.PDFDocument,
  { left, right, row }: Sheet,
  invoice: Invoice,
  { seller, buyer }: Parties,
): void {
  const half = (right - left) / 2;
  if (seller.logo) {
    doc.image(seller.logo, left, MARGIN, { fit: [140, 48] });
    doc.y = MARGIN + 60;
  }
  const title = { draft: 'DRAFT', issued: 'INVOICE', void: 'VOID' }[invoice.state];
  row(
    [
      [seller.name, left, half + 40, { size: 17, bold: true }],
      [
        title,
        right - 180,
        180,
        { size: 20, bold: true, colour: invoice.state === 'issued' ? ACCENT : '#b3402f', align: 'right' },
      ],
    ],
    2,
  );
  const taxId = (id: string | null) => id && `${seller.tax_id_label ?? 'Tax ID'}: ${id}`;
  row(
    [
      [joined(seller.address, taxId(seller.tax_id)), left, half, { colour: MUTED }],
      [invoice.number ?? 'Not issued', right - 180, 180, { size: 11, colour: MUTED, align: 'right' }],
    ],
    34,
  );

  const dates = (issued: string, due: string, style: Style): Cell[] => [
    [issued, right - 230, 110, { ...style, align: 'right' }],
    [due, right - 110, 110, { ...style, align: 'right' }],
  ];
  row([['BILL TO', left, half, LABEL], ...dates('ISSUED', 'DUE', LABEL)], 3);
  const due = invoice.due_on ? longDate(invoice.due_on) : `In ${invoice.due_in_days} days`;
  row(
    [
      [buyer.name, left, half, { size: 11, bold: true }],
      ...dates(invoice.issued_on ? longDate(invoice.issued_on) : '–', due, {}),
    ],
    1,
  );
  row([[joined(buyer.address, buyer.email, taxId(buyer.tax_id)), left, half, { colour: MUTED }]], 30);
  if (invoice.subject) row([[invoice.subject, left, right - left, { size: 12, bold: true }]], 14);
}

function table(
  doc: PDFKit.PDFDocument,
  page: Sheet,
  invoice: Invoice,
  { seller }: Parties,
  settled: Settlement[],
): void {
  const { left, right, row, rule } = page;
  // Where the font lacks a currency's sign, its code stands in.
  const figure = (amount: number) => {
    const shown = money(amount, invoice.currency);
    return page.lacking(shown).length > 0 ? shown.replace(/[^\d.,-]+/, `${invoice.currency} `) : shown;
  };
  const columns = (
    [description, qty, rate, amount]: [string, string, string, string],
    style: Style = {},
  ): Cell[] => [
    [description, left, right - left - 250, style],
    [qty, right - 245, 50, { ...style, align: 'right' }],
    [rate, right - 190, 90, { ...style, align: 'right' }],
    [amount, right - 95, 95, { ...style, align: 'right' }],
  ];
  const header = () => {
    row(columns(['DESCRIPTION', 'QTY', 'RATE', 'AMOUNT'], LABEL), 4);
    rule(INK, 9);
  };
  header();
  const lines = linesOf(invoice);
  for (const line of lines) {
    const cells = columns([
      joined(line.description, line.ref ? `Ref. ${line.ref}` : null),
      String(line.qty),
      figure(line.rate),
      figure(line.amount),
    ]);
    if (page.turnFor(page.heightOf(cells) + 16)) header();
    row(cells, 6);
    rule(RULE, 9);
  }

  page.turnFor(90);
  const total = (label: string, amount: number, style: Style, gap: number) =>
    row(
      [
        [label, right - 230, 150, style],
        [figure(amount), right - 135, 135, { ...style, align: 'right' }],
      ],
      gap,
    );
  total('Subtotal', invoice.subtotal, { colour: MUTED }, 5);
  const rates = new Set(lines.map(({ tax_rate_bp }) => tax_rate_bp));
  if (invoice.tax_total > 0)
    total(
      `${seller.tax_label ?? 'Tax'}${rates.size === 1 ? ` ${percent(lines[0]!.tax_rate_bp)}` : ''}`,
      invoice.tax_total,
      { colour: MUTED },
      5,
    );
  if (settled.length > 0) total('Total', invoice.total, { bold: true }, 5);
  for (const { kind, date, amount } of settled) {
    page.turnFor(70);
    total(`${kind} ${longDate(date)}`, -amount, { colour: MUTED }, 5);
  }
  doc.roundedRect(right - 240, doc.y + 1, 250, 30, 4).fill(TINT);
  doc.y += 10;
  total(
    `${settled.length > 0 ? 'Balance due' : 'Total'} ${invoice.currency}`,
    invoice.total - sum(settled, ({ amount }) => amount),
    { size: 12, bold: true, colour: ACCENT },
    40,
  );
}

/** `missing` holds the letters that the font could not draw. */
export function invoicePdf(
  invoice: Invoice,
  parties: Parties,
  settled: Settlement[],
): { pdf: Buffer; missing: string[] } {
  const { seller } = parties;
  const doc = newDocument({
    size: paperSize(seller.country),
    margin: MARGIN,
    font: fontFile('Regular'),
    info: {
      Title: `Invoice ${invoice.number ?? 'draft'}`,
      Author: seller.name,
      CreationDate: new Date(invoice.issued_on ?? 0),
    },
  });
  const page = sheet(doc);
  heading(doc, page, invoice, parties);
  table(doc, page, invoice, parties, settled);
  const closing = { 'HOW TO PAY': seller.payment_instructions, NOTES: invoice.notes, '': seller.footer_note };
  for (const [label, words] of Object.entries(closing)) {
    if (!words) continue;
    const body: Cell[] = [[words, page.left, page.right - page.left, { colour: label ? INK : MUTED }]];
    page.turnFor(page.heightOf(body) + 16);
    if (label) page.row([[label, page.left, 200, LABEL]], 3);
    page.row(body, 16);
  }
  return { pdf: bytesOf(doc), missing: [...page.missing] };
}
