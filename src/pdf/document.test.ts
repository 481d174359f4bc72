import { degrees, PDFDocument } from '@cantoo/pdf-lib';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Place } from '../statements/statement.ts';
import { dice } from '../statements/testing/dice.ts';
import { pdfOf, pictureOf, statementPdf, statementPicture } from '../statements/testing/files.ts';
import { closingOf, ledgerOf } from '../statements/testing/ledger.ts';
import { outcomeOf } from '../statements/testing/outcome.ts';
import { PAGE, printPages } from '../statements/testing/printed-pages.ts';
import { traitsOf } from '../statements/testing/traits.ts';
import { drawDocument, readDocument } from './document.ts';

const SHORT = ledgerOf(dice(3), 'bank', 6);
const forSeeds = (numRuns: number, holds: (seed: number) => Promise<void>) =>
  fc.assert(fc.asyncProperty(fc.noShrink(fc.nat()), holds), { seed: 1, numRuns });

function made(seed: number, rows?: number) {
  const throws = dice(seed);
  const kind = throws.pick(['bank', 'bank', 'card']);
  return { throws, ledger: ledgerOf(throws, kind, rows), traits: traitsOf(throws, kind, 'pages') };
}

/** The share of dark pixels in a box of a drawn page, and in the strip just above it. */
async function inkAt(
  png: Uint8Array,
  { x, y, width, height }: Place,
): Promise<[inside: number, above: number]> {
  const image = await loadImage(png);
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const ink = (top: number, tall: number) => {
    const { data } = context.getImageData(x * image.width, top, width * image.width, tall);
    return data.filter((value, at) => at % 4 === 0 && value < 128).length / (data.length / 4);
  };
  return [ink(y * image.height, height * image.height), ink(y * image.height - 7, 4)];
}

describe('a PDF with text', () => {
  test('is read exactly in any layout, alone or combined with another account', async () => {
    await forSeeds(120, async (seed) => {
      const { throws, ledger, traits } = made(seed);
      const other = {
        ...ledger,
        number: '0007',
        opening: ledger.opening + 12_345,
        rows: ledger.rows.slice(0, 4).map((row) => ({ ...row, amount: row.amount * 3 })),
      };
      const ledgers =
        ledger.kind === 'bank' && traits.header !== 'none' && throws.chance(0.25)
          ? [ledger, other]
          : [ledger];
      const reading = await readDocument(await pdfOf(printPages(ledgers, traits)), {});
      expect(outcomeOf(reading, ledgers)).toBe('right');
      expect(reading.statements).toMatchObject(
        ledgers.map((each) => ({ check: 'reconciled', opening: each.opening, closing: closingOf(each) })),
      );
    });
  });

  test('is a mismatch in any layout when a page is missing', async () => {
    await forSeeds(25, async (seed) => {
      const { ledger, traits } = made(seed, 130);
      const reading = await readDocument(await pdfOf(printPages([ledger], traits).toSpliced(1, 1)), {});
      expect(reading.statements.map(({ check }) => check)).toContain('mismatch');
    });
  });

  test('that lies on its side is read and drawn upright', async () => {
    const pdf = await PDFDocument.load(await statementPdf(SHORT));
    pdf.getPage(0).setRotation(degrees(90));
    const bytes = await pdf.save();
    const reading = await readDocument(bytes, {});
    expect(outcomeOf(reading, [SHORT])).toBe('right');
    const [inside, above] = await inkAt(
      await drawDocument(bytes, 1, {}),
      reading.statements[0]!.rows[2]!.place!,
    );
    expect(inside).toBeGreaterThan(0.02);
    expect(above).toBe(0);
  });

  test('asks for its password', async () => {
    const bytes = await pdfOf(printPages([SHORT]), { password: 'heron' });
    await expect(readDocument(bytes, {})).rejects.toMatchObject({
      kind: 'password',
      message: 'This PDF needs a password.',
    });
    await expect(readDocument(bytes, { password: 'egret' })).rejects.toMatchObject({
      kind: 'password',
      message: 'That is not the password of this PDF.',
    });
    expect(outcomeOf(await readDocument(bytes, { password: 'heron' }), [SHORT])).toBe('right');
  });

  test('that is no statement gives its text', async () => {
    const letter = [
      { text: 'Dear Ada, you paid $12.40 on 4 March 2024.', x: 72, y: 90, set: 'left' as const, size: 11 },
    ];
    expect(await readDocument(await pdfOf([letter]), {})).toMatchObject({
      statements: [],
      pages: 1,
      text: letter[0]!.text,
    });
  });
});

describe('a scan', () => {
  test.each([
    ['png', 1.5],
    ['jpeg', 178],
    ['webp', 92],
    ['png', 267],
  ] as const)('as %s, turned by %d degrees, is read and drawn upright', async (format, turn) => {
    const bytes = statementPicture(SHORT, {}, { format, degrees: turn });
    const reading = await readDocument(bytes, {});
    expect(outcomeOf(reading, [SHORT])).toBe('right');
    expect(reading.statements).toMatchObject([{ check: 'reconciled', scanned: true }]);
    const [inside, above] = await inkAt(
      await drawDocument(bytes, 1, {}),
      reading.statements[0]!.rows[2]!.place!,
    );
    expect(inside).toBeGreaterThan(0.02);
    expect(above).toBe(0);
  });

  test('in any layout is right or loud', async () => {
    await forSeeds(4, async (seed) => {
      const { throws, ledger, traits } = made(seed, 8);
      const reading = await readDocument(
        pictureOf(printPages([ledger], traits)[0]!, { degrees: throws.int(-3, 3) }),
        {},
      );
      expect(outcomeOf(reading, [ledger])).not.toBe('silent');
    });
  });

  test('among pages of text joins their rows, and reports its progress', async () => {
    const ledger = ledgerOf(dice(5), 'bank', 48);
    const steps: string[] = [];
    const bytes = await pdfOf(printPages([ledger]), { scanned: (page) => page === 1 && { degrees: -1 } });
    const reading = await readDocument(bytes, {}, (done, total) => steps.push(`${done}/${total}`));
    expect(outcomeOf(reading, [ledger])).toBe('right');
    expect([...new Set(steps)]).toEqual(['0/1', '1/1']);
  });

  test('that is misprinted stays a mismatch at its row', async () => {
    const page = printPages([
      { ...SHORT, rows: SHORT.rows.with(3, { ...SHORT.rows[3]!, amount: -4321 }) },
    ])[0]!;
    const [statement] = (
      await readDocument(
        pictureOf(page.map((run) => (run.text === '43.21' ? { ...run, text: '48.21' } : run))),
        {},
      )
    ).statements;
    expect(statement!.mismatch).toEqual({ gap: 500, row: 3 });
  });
});

test('what is damaged or past a limit is refused by its cause', async () => {
  const long = await PDFDocument.create();
  for (let page = 0; page < 501; page++) long.addPage([PAGE.width, PAGE.height]);
  await expect(readDocument(await long.save(), {})).rejects.toThrow(
    'The file has 501 pages, and the limit is 500.',
  );
  await expect(readDocument(Buffer.from('%PDF-1.7\nnothing more'), {})).rejects.toThrow('The PDF is damaged');

  const picture = createCanvas(8, 8).toBuffer('image/png');
  await expect(readDocument(picture.subarray(0, 12), {})).rejects.toThrow('The picture is damaged.');
  for (const at of [16, 20]) picture.writeUInt32BE(30_000, at);
  await expect(readDocument(picture, {})).rejects.toThrow(
    'The picture is 30,000 by 30,000 pixels, and the limit is 64 megapixels.',
  );
  await expect(drawDocument(await statementPdf(SHORT), 2, {})).rejects.toThrow(
    'There is no page 2: the file has 1.',
  );
});
