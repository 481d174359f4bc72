// Reads a PDF: by its text layer where a page has a usable one, and by recognition where it has none.
import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { Page } from '../statements/layout/page.ts';
import { type PagesRead, readPages } from '../statements/layout/read-layout.ts';
import { ReadError } from '../statements/read-error.ts';
import { isConfirmed } from '../statements/settle/settle.ts';
import type { ReadOptions } from '../statements/statement.ts';
import { hasLargePicture, sourceOfPage } from './pdf-document.ts';
import type { OnProgress } from './scan.ts';
import { isLegible, type TextLayer, textLayerOf } from './text-layer.ts';

/** So few words on a picture are a stamp or a page number added to a scan. */
const SPARSE = 40;
/** A text layer that does not add up may itself be a poor recognition. A short document is worth a fresh one. */
const MOST_RESCANNED = 12;

/** `layered` is a picture of a page with a full text layer over it. */
async function natureOf(page: PDFPageProxy, layer: TextLayer): Promise<'text' | 'scan' | 'layered'> {
  if (!isLegible(layer)) return 'scan';
  if (!(await hasLargePicture(page))) return 'text';
  return layer.words.length < SPARSE && !layer.words.some(({ text }) => /\d[.,]\d\d$/.test(text))
    ? 'scan'
    : 'layered';
}

export async function readPdf(
  pdf: PDFDocumentProxy,
  options: ReadOptions,
  onProgress: OnProgress,
): Promise<PagesRead> {
  const pages = await Promise.all(Array.from({ length: pdf.numPages }, (_, index) => pdf.getPage(index + 1)));
  const layers = await Promise.all(pages.map(textLayerOf));
  const byText = readPages(layers, options);
  if (isConfirmed(byText) && layers.every(isLegible)) return byText;

  const natures: Awaited<ReturnType<typeof natureOf>>[] = [];
  for (const [index, layer] of layers.entries()) {
    const settled = isLegible(layer)
      ? isConfirmed(byText) || (layer.words.length >= SPARSE && layers.length > MOST_RESCANNED)
      : isConfirmed(byText) && !layer.words.length && !(await hasLargePicture(pages[index]!));
    natures.push(settled ? 'text' : await natureOf(pages[index]!, layer));
  }
  if (natures.every((nature) => nature === 'text')) return byText;

  const [{ inParallel, scanPage }, { readWithSecondLook }] = await Promise.all([
    import('./scan.ts'),
    import('./second-look.ts'),
  ]);
  const read: Page[] = [...layers];
  const scanAll = async (nature: 'scan' | 'layered') => {
    const indexes = [...natures.keys()].filter((index) => natures[index] === nature);
    const scan = (index: number) =>
      nature === 'scan'
        ? scanPage(sourceOfPage(pages[index]!))
        : scanPage(sourceOfPage(pages[index]!, layers[index]!.turn), true);
    await inParallel(indexes, async (index) => (read[index] = await scan(index)), onProgress);
    return indexes.length ? readWithSecondLook(read, options, onProgress) : byText;
  };
  const first = await scanAll('scan');
  if (!natures.includes('layered') || !first.statements.some(({ check }) => check === 'mismatch'))
    return first;
  const fresh = await scanAll('layered');
  return isConfirmed(fresh) ? fresh : first;
}

/** A page's source for showing, and whether it is a scan that still has to be turned upright. */
export async function pageToDraw(pdf: PDFDocumentProxy, number: number) {
  if (!Number.isInteger(number) || number < 1 || number > pdf.numPages)
    throw new ReadError('refused', `There is no page ${number}: the file has ${pdf.numPages}.`);
  const page = await pdf.getPage(number);
  const layer = await textLayerOf(page);
  const scanned =
    (layer.words.length < SPARSE || !isLegible(layer)) && (await natureOf(page, layer)) === 'scan';
  return { source: sourceOfPage(page, scanned ? 0 : layer.turn), scanned };
}
