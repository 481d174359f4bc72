// Reads a laid-out document in each way that it may be meant, until the arithmetic confirms one.
import { count, plural, rowCount } from '../counting.ts';
import { type Line, overlap, type Token } from '../draft.ts';
import type { GridRecord } from '../grid/cells.ts';
import { because, isConfirmed, settle, type Settled } from '../settle/settle.ts';
import type { Reading, ReadOptions } from '../statement.ts';
import { isDateRole, isMoneyRole } from '../vocabulary/columns.ts';
import { fold } from '../vocabulary/fold.ts';
import { type Block, blocksOf } from './blocks.ts';
import { type Columns, columnsByOrder, columnsByPosition } from './columns.ts';
import { draftLayout } from './draft-layout.ts';
import { linesOfPages, linesOfText, plainText, recordsOfLines } from './lines.ts';
import { withFittedHeaders } from './loose-header.ts';
import type { Page } from './page.ts';
import { type NumberStyle, numberStyles, tokenize } from './tokens.ts';

const NOTHING: Settled = { statements: [], questions: [], notes: [] };

/** Whether typed text keeps its figures in columns: apart from the words, and under each other or their labels. */
function keepsColumns(lines: readonly Line[], blocks: readonly Block[]): boolean {
  const figures = lines.flatMap(({ tokens }) =>
    tokens[0]!.date ? tokens.filter((token) => token.firm) : [],
  );
  const edges = (edge: 'x0' | 'x1') => new Set(figures.map((token) => token[edge])).size;
  const few = Math.min(edges('x0'), edges('x1')) <= Math.min(4, figures.length * 0.6);
  const labels = blocks.flatMap(({ header }) => header.filter((cell) => isMoneyRole(cell.role))).slice(0, 50);
  const most = (test: (token: Token) => boolean) => count(figures, test) >= figures.length * 0.8;
  return (
    most((token) => token.gap > 0.5) &&
    (few || most((token) => labels.some((cell) => overlap(cell, token) > 0)))
  );
}

/** A letter or a receipt has dates and sums too. A statement has balances, a header, or little but rows. */
function isStatement({ statements }: Settled, lines: readonly Line[], blocks: readonly Block[]): boolean {
  const rows = rowCount(statements);
  if (statements.some(({ opening, closing }) => opening !== null && closing !== null)) return true;
  const title = fold(plainText(lines.slice(0, 15)).replace(/^.*\d[.,]\d\d.*$/gm, ''));
  if (
    /\b(invoice|receipt|rechnung|facture|factura|quote|payslip)\b/.test(title) &&
    !/statement|auszug|releve/.test(title)
  )
    return false;
  const headed = blocks.some((block) => block.header.some((cell) => isDateRole(cell.role)));
  return rows >= 3 || (rows > 0 && (headed || rows * 2 >= lines.length));
}

const rowsOf = (settled: Settled) => rowCount(settled.statements);

const styleInWords = ({ point, places }: NumberStyle) =>
  places ? `${places} decimals after a ${point === '.' ? 'point' : 'comma'}` : 'no decimals';

const afterOthers = (settled: Settled, tried: number, options: ReadOptions) =>
  tried
    ? because(settled, `${plural(tried, 'likelier layout')} did not add up, and this one does.`, options)
    : settled;

function readLines(
  words: readonly Line[],
  options: ReadOptions,
  form: 'typed' | 'printed' | 'scanned',
): Settled {
  const readings: Settled[] = [];
  for (const style of numberStyles(
    words.map((line) => line.tokens),
    form === 'scanned',
  )) {
    const lines = words.map((line) => ({ ...line, tokens: tokenize(line.tokens, style) }));
    const blocks = withFittedHeaders(blocksOf(lines));
    const ways: [how: string, way: (block: Block) => Columns][] = [
      ['by their places on the page', (block) => columnsByPosition(block, style.places === 0)],
      ['by the order of each line’s figures', columnsByOrder],
    ];
    if (form === 'typed' && !keepsColumns(lines, blocks)) ways.reverse();
    for (const [how, way] of ways) {
      const settled = settle({ ...draftLayout(lines, blocks, way), scanned: form === 'scanned' }, options);
      if (!isStatement(settled, lines, blocks)) continue;
      const named = because(settled, `Columns were found ${how}, with ${styleInWords(style)}.`, options);
      // Sums that hold only with doubts, and with fewer rows than were found before, hold by chance.
      const thin =
        settled.questions.length > 0 && readings.some((before) => rowsOf(before) > rowsOf(settled));
      if (isConfirmed(settled) && !thin) return afterOthers(named, readings.length, options);
      readings.push(named);
    }
  }
  // Short of the arithmetic's word, a later way must find far more rows to displace the likeliest.
  const most = Math.max(0, ...readings.map(rowsOf));
  return readings.find((settled) => rowsOf(settled) * 2 >= most) ?? NOTHING;
}

/** With the pages' cells, for the readers of other kinds of file. */
export type PagesRead = Reading & { records: GridRecord[] };

/** Reads the words of a PDF or a picture. */
export function readPages(pages: readonly Page[], options: ReadOptions): PagesRead {
  const lines = linesOfPages(pages);
  const form = pages.some((page) => page.scanned && page.words.length) ? 'scanned' : 'printed';
  const settled = readLines(lines, options, form);
  const statements = settled.statements.map((statement) =>
    statement.rows.some((row) => row.place && pages[row.place.page - 1]!.scanned)
      ? { ...statement, scanned: true }
      : statement,
  );
  return {
    ...settled,
    statements,
    text: plainText(lines),
    pages: pages.length,
    records: recordsOfLines(lines),
  };
}

/** Reads text in which only spaces part the fields. */
export const readTyped = (text: string, options: ReadOptions): Settled =>
  readLines(linesOfText(text), options, 'typed');
