// Reads doubtful lines of a scan again at a higher resolution, and keeps what brings the balances closer to holding.
import { count, sum } from '../statements/counting.ts';
import type { Page, Word } from '../statements/layout/page.ts';
import { readPages } from '../statements/layout/read-layout.ts';
import { caution, stillOpen } from '../statements/settle/questions.ts';
import type { Reading, ReadOptions, Row, Statement } from '../statements/statement.ts';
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
const MOST_LINES = 40;
/** A word with digits that the recogniser trusts less than this is worth a second look. */
const TRUSTED = 85;
const DOUBTED = 60;

const isScan = (page: Page): page is Scan => 'source' in page;
const trust = (words: readonly Word[]) =>
  Math.min(
    100,
    ...words
      .filter(({ text }) => /\d[\d.,/]|^\d+$/.test(text) && text.length < 14)
      .map((word) => word.confidence!),
  );

/** The rows at which the running balance breaks, each with the rows since the balance before. */
function rowsAtBreaks({ opening, rows }: Statement): Row[] {
  let running = opening;
  let since = 0;
  return rows.flatMap((row, index) => {
    if (running !== null) running += row.amount;
    if (row.balance === undefined) return [];
    const stretch =
      running === null || running === row.balance ? [] : rows.slice(Math.max(0, since - 1), index + 1);
    [running, since] = [row.balance, index + 1];
    return stretch;
  });
}

/** How far a reading is from standing up by itself; 0 when it does. */
const faultsOf = ({ statements, questions }: Reading) =>
  statements.length
    ? questions.length +
      sum(
        statements,
        (each) =>
          rowsAtBreaks(each).length +
          { reconciled: 0, unchecked: 3, mismatch: 1 }[each.check] +
          (each.mismatch?.gap ? 2 : 0),
      )
    : Infinity;

function holds({ place }: Row, { page, words }: ScanLine, pages: readonly Page[]): boolean {
  const y = words[0]!.line!.y / pages[page]!.height;
  return place?.page === page + 1 && y >= place.y && y <= place.y + place.height;
}

function doubtfulLines(pages: readonly Page[], reading: Reading): ScanLine[] {
  const lines = pages.flatMap((page, index) =>
    isScan(page)
      ? Array.from(Map.groupBy(page.words, (word) => word.line!.y).values(), (words) => ({
          page: index,
          words,
        }))
      : [],
  );
  const rows = reading.statements.flatMap((statement) => statement.rows);
  const broken = reading.statements.flatMap(rowsAtBreaks);
  const mismatch = reading.statements.some(({ check }) => check === 'mismatch');
  const doubt = (line: ScanLine) => {
    const sums = line.words.some(({ text }) => /\d[.,]\d/.test(text));
    if (broken.some((row) => holds(row, line, pages))) return 200 - trust(line.words);
    const counts = rows.some((row) => holds(row, line, pages)) || (sums && faultsOf(reading) > 0);
    return counts ? (mismatch && !broken.length ? 101 : TRUSTED) - trust(line.words) : 0;
  };
  return lines
    .map((line) => ({ line, doubt: doubt(line) }))
    .filter((each) => each.doubt > 0)
    .sort((a, b) => b.doubt - a.doubt)
    .slice(0, MOST_LINES)
    .map(({ line }) => line);
}

async function readAgain(scan: Scan, lines: readonly ScanLine[]): Promise<void> {
  const grey = unruled(evened(greyOf(turned(await scan.source(ZOOM), scan.degrees)), ZOOM), ZOOM);
  const reads = lines.map(async (line) => {
    const margin = line.words[0]!.line!.size * 0.25;
    const top = Math.max(0, Math.min(...line.words.map((word) => word.y)) - margin);
    const bottom = Math.max(...line.words.map((word) => word.y + word.height)) + margin;
    const words = await recognise(rowsOf(grey, top * ZOOM, bottom * ZOOM), 'line');
    if (words.length)
      line.again = words.map((word) => ({
        ...word,
        x: word.x / ZOOM,
        y: top + word.y / ZOOM,
        width: word.width / ZOOM,
        height: word.height / ZOOM,
        line: line.words[0]!.line,
      }));
  });
  await Promise.all(reads);
}

function replaced(pages: readonly Page[], { page, words, again }: ScanLine): Page[] {
  return pages.with(page, {
    ...pages[page]!,
    words: [...pages[page]!.words.filter((word) => !words.includes(word)), ...again!],
  });
}

/** Reads pages of which some are scans. No figure is ever altered: each is one that the recogniser saw. */
export async function readWithSecondLook(
  first: readonly Page[],
  options: ReadOptions,
  onProgress: OnProgress,
): Promise<Reading> {
  let pages = first;
  let reading = readPages(pages, options);
  const lines = reading.statements.length ? doubtfulLines(pages, reading) : [];
  // What the balances confirm leaves only its dates in doubt.
  const worth = faultsOf(reading) ? lines : lines.filter(({ words }) => trust(words.slice(0, 2)) < TRUSTED);
  await inParallel(
    [...Map.groupBy(worth, (line) => line.page)],
    ([page, own]) => readAgain(pages[page] as Scan, own),
    () => onProgress(pages.length, pages.length),
  );

  const unsure: ScanLine[] = [];
  for (const line of worth) {
    const candidate = line.again ? replaced(pages, line) : pages;
    const second = candidate === pages ? reading : readPages(candidate, options);
    const gain = faultsOf(reading) - faultsOf(second);
    const rowsOfReading = (each: Reading) =>
      each.statements.flatMap(({ rows }) => rows.map((row) => `${row.date} ${row.amount}`));
    const differs = rowsOfReading(second).join() !== rowsOfReading(reading).join();
    const trusts = [trust(line.words), trust(line.again ?? line.words)] as const;
    if (
      gain === 0 &&
      (differs ? Math.max(...trusts) < TRUSTED : Math.max(...trusts) < DOUBTED && faultsOf(reading) > 0)
    )
      unsure.push(line);
    if (
      gain > 0 ||
      (gain === 0 &&
        trusts[1] > trusts[0] &&
        count(rowsOfReading(second), Boolean) >= count(rowsOfReading(reading), Boolean))
    )
      [pages, reading] = [candidate, second];
    onProgress(pages.length, pages.length);
  }

  const row = reading.statements
    .filter(({ check }) => check !== 'mismatch')
    .flatMap(({ rows }) => rows)
    .find((each) => unsure.some((line) => holds(each, line, pages)));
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
