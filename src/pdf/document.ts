// The worker's two jobs. Each heavy library loads only when a file needs it.
import { identify } from '../statements/kinds/identify.ts';
import type { PagesRead } from '../statements/layout/read-layout.ts';
import { type Container, containerOf, readBytes } from '../statements/read-bytes.ts';
import { ReadError } from '../statements/read-error.ts';
import type { Reading, ReadOptions } from '../statements/statement.ts';
import { withAccount } from '../statements/with-account.ts';
import type { OnProgress } from './scan.ts';
import type { Source } from './source.ts';

export async function readDocument(
  bytes: Uint8Array,
  options: ReadOptions,
  onProgress: OnProgress = () => {},
): Promise<Reading> {
  const container = containerOf(bytes);
  if (container === 'text' || container === 'workbook') return readBytes(bytes, options);
  const { records, ...read } = await readPrinted(bytes, container, options, onProgress);
  const reading = withAccount(read, options);
  const { text, pages } = reading;
  return identify({ form: 'pages', text, pages, sheets: [records], asStatement: () => reading }, options);
}

async function readPrinted(
  bytes: Uint8Array,
  container: Container,
  options: ReadOptions,
  onProgress: OnProgress,
): Promise<PagesRead> {
  if (container === 'pdf') {
    const [{ withPdf }, { readPdf }] = await Promise.all([
      import('./pdf-document.ts'),
      import('./read-pdf.ts'),
    ]);
    return withPdf(bytes, options.password, (pdf) => readPdf(pdf, options, onProgress));
  }
  const source = await (await import('./picture.ts')).sourceOfPicture(bytes, container === 'heic');
  const [{ inParallel, scanPage }, { readWithSecondLook }] = await Promise.all([
    import('./scan.ts'),
    import('./second-look.ts'),
  ]);
  return readWithSecondLook(await inParallel([source], scanPage, onProgress), options, onProgress);
}

async function pngOf(source: Source, scanned: boolean): Promise<Uint8Array> {
  const canvas = await source(1);
  if (!scanned) return canvas.encode('png');
  const { pose, turned } = await import('./pose.ts');
  return turned(canvas, (await pose(canvas)).degrees).encode('png');
}

/** A page as a PNG, turned as it was when its rows' places were measured. */
export async function drawDocument(
  bytes: Uint8Array,
  page: number,
  options: ReadOptions,
): Promise<Uint8Array> {
  const container = containerOf(bytes);
  if (container === 'text' || container === 'workbook')
    throw new ReadError('refused', 'This file has no pages to draw.');
  if (container === 'pdf') {
    const [{ withPdf }, { pageToDraw }] = await Promise.all([
      import('./pdf-document.ts'),
      import('./read-pdf.ts'),
    ]);
    return withPdf(bytes, options.password, async (pdf) => {
      const { source, scanned } = await pageToDraw(pdf, page);
      return pngOf(source, scanned);
    });
  }
  if (page !== 1) throw new ReadError('refused', `There is no page ${page}: a picture has one.`);
  return pngOf(await (await import('./picture.ts')).sourceOfPicture(bytes, container === 'heic'), true);
}
