// Reads doubtful lines of a scan again at a higher resolution, and keeps what brings the balances closer to holding.
import type { Page, Word } from '../statements/layout/page.ts';
import { type PagesRead, readPages } from '../statements/layout/read-layout.ts';
import { caution, stillOpen } from '../statements/settle/questions.ts';
import type { Reading, ReadOptions, Row } from '../statements/statement.ts';
import { faultsOf, rowsAtBreaks, rowsOutOfTurn } from './faults.ts';
import { evened, greyOf, rowsOf, unruled } from './grey.ts';
import { turned } from './pose.ts';
import { recognise } from './recogniser.ts';
import { inParallel, type OnProgress, type Scan } from './scan.ts';

interface ScanLine {
  page: number;
  words: Word[];
  again?: Word[];
}

const ZOOM = 1.6;
const SURROUND = 70;
const MOST_LINES = 40;
/** The recogniser's confidence in a word with digits: below the first it is read again, below the second asked about. */
const [TRUSTED, DOUBTED] = [85, 60];

const isScan = (page: Page): page is Scan => 'source' in page;
const trust = (words: readonly Word[]) =>
  Math.min(
    100,
    ...words
      .filter(({ text }) => /\d[\d.,/]|^\d+$/.test(text) && text.length < 14)
      .map((word) => word.confidence!),
  );
const trustInDate = (words: readonly Word[]) => trust(words.slice(0, 2));
const rowsIn = ({ statements }: Reading) => statements.flatMap(({ rows }) => rows);
const figuresIn = (reading: Reading) =>
  rowsIn(reading)
    .map(({ date, amount }) => `${date} ${amount}`)
    .join();
const isUnchecked = ({ statements }: Reading) => statements.some(({ check }) => check === 'unchecked');

function rowOn({ page, words }: ScanLine, rows: readonly Row[], pages: readonly Page[]): Row | undefined {
  const y = words[0]!.line!.y / pages[page]!.height;
  return rows.find(({ place }) => place?.page === page + 1 && y >= place.y && y <= place.y + place.height);
}

/** The lines most in need of a second look. What the balances confirm leaves only its dates in doubt. */
function doubtfulLines(pages: readonly Page[], reading: Reading): ScanLine[] {
  const rows = rowsIn(reading);
  const broken = reading.statements.flatMap(rowsAtBreaks);
  const suspects = [...broken, ...reading.statements.flatMap(rowsOutOfTurn)];
  const stands = faultsOf(reading) < 1;
  const unlocated = !broken.length && reading.statements.some(({ check }) => check === 'mismatch');
  const doubt = (line: ScanLine) => {
    if (rowOn(line, suspects, pages)) return 200 - trust(line.words);
    if (stands) return rowOn(line, rows, pages) ? TRUSTED - trustInDate(line.words) : 0;
    const counts = rowOn(line, rows, pages) ?? line.words.some(({ text }) => /\d[.,]\d/.test(text));
    return counts ? (unlocated ? 101 : TRUSTED) - trust(line.words) : 0;
  };
  return pages
    .flatMap((page, index) =>
      isScan(page)
        ? Array.from(Map.groupBy(page.words, (word) => word.line!.y).values(), (words) => ({
            page: index,
            words,
          }))
        : [],
    )
    .map((line) => ({ line, doubt: doubt(line) }))
    .filter((each) => each.doubt > 0)
    .sort((a, b) => b.doubt - a.doubt)
    .slice(0, MOST_LINES)
    .map(({ line }) => line);
}

async function readAgain(scan: Scan, lines: readonly ScanLine[]): Promise<void> {
  const page = greyOf(turned(await scan.source(ZOOM), scan.degrees));
  const reads = lines.map(async (line) => {
    const { line: level } = line.words[0]!;
    const margin = level!.size * 0.25;
    const top = Math.max(0, Math.min(...line.words.map((word) => word.y)) - margin);
    const bottom = Math.max(...line.words.map((word) => word.y + word.height)) + margin;
    // Cleaning needs some of the page around the line, but is too slow to spend on all of it.
    const from = Math.max(0, Math.round(top * ZOOM) - SURROUND);
    const strip = rowsOf(page, from, bottom * ZOOM + SURROUND);
    const clean = unruled(evened({ ...strip, pixels: strip.pixels.slice() }, ZOOM), ZOOM);
    const words = await recognise(rowsOf(clean, top * ZOOM - from, bottom * ZOOM - from), 'line');
    if (words.length)
      line.again = words.map((word) => ({
        ...word,
        x: word.x / ZOOM,
        y: top + word.y / ZOOM,
        width: word.width / ZOOM,
        height: word.height / ZOOM,
        line: level,
      }));
  });
  await Promise.all(reads);
}

function replaced(pages: readonly Page[], { page, words, again = words }: ScanLine): Page[] {
  return pages.with(page, {
    ...pages[page]!,
    words: [...pages[page]!.words.filter((word) => !words.includes(word)), ...again],
  });
}

/** Reads pages of which some are scans. No digit is ever altered: each is one that the recogniser saw. */
export async function readWithSecondLook(
  first: readonly Page[],
  options: ReadOptions,
  onProgress: OnProgress,
): Promise<PagesRead> {
  let pages = first;
  let reading = readPages(pages, options);
  const lines = reading.statements.length ? doubtfulLines(pages, reading) : [];
  // The count stays where it is, and tells the host that the worker has not hung.
  const scans = pages.filter(isScan).length;
  const stillAtWork = () => onProgress(scans, scans);
  await inParallel(
    [...Map.groupBy(lines, (line) => line.page)],
    ([page, own]) => readAgain(pages[page] as Scan, own),
    stillAtWork,
  );

  const unsure: ScanLine[] = [];
  for (const line of lines) {
    const { words, again = words } = line;
    const candidate = replaced(pages, line);
    const second = readPages(candidate, options);
    const gain = faultsOf(reading) - faultsOf(second);
    const better = Math.max(trust(words), trust(again));
    const differs = figuresIn(second) !== figuresIn(reading);
    if (gain === 0 && (differs ? better < TRUSTED : better < DOUBTED && isUnchecked(reading)))
      unsure.push(line);
    if (
      gain > 0 ||
      (gain === 0 && trust(again) > trust(words) && rowsIn(second).length >= rowsIn(reading).length)
    )
      [pages, reading] = [candidate, second];
    if (differs && rowOn(line, reading.statements.flatMap(rowsOutOfTurn), pages)) unsure.push(line);
    stillAtWork();
  }

  const passing = reading.statements.filter(({ check }) => check !== 'mismatch').flatMap(({ rows }) => rows);
  const row = unsure.map((line) => rowOn(line, passing, pages)).find(Boolean);
  const asked = row
    ? [
        caution(
          'hard-to-read',
          `The line of "${row.description}" on ${row.date} is hard to make out. Is it read right?`,
        ),
      ]
    : [];
  return { ...reading, questions: stillOpen([...reading.questions, ...asked], options) };
}
