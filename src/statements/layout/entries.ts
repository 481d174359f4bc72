// Walks down a block and gathers its lines into entries: a date, figures, and a description of one line or more.
import { cellsOf, type Entry, type Line, overlap, type Section, textOf, type Token } from '../draft.ts';
import type { Place } from '../statement.ts';
import { sideOfMark } from '../vocabulary/wording.ts';
import type { Block } from './blocks.ts';
import type { Columns } from './columns.ts';
import { habitsOf } from './habits.ts';
import { type Parted, partedLines } from './parted.ts';
import { abandon, type Gathered, TRAITS, type Walk } from './traits.ts';

/**
 * Gives each line of figures its date, which may stand on an earlier line, and the text that goes with it.
 * `begun` and `waiting` are the lines of a row that a page break cut off from its figures.
 */
export function gather(
  block: Block,
  columns: Columns,
  begun: Parted[],
  closings: ReadonlySet<number>,
): { gathered: Gathered[]; unread: Line[]; waiting: Parted[] } {
  const lines = partedLines(block, columns, closings);
  const walk: Walk = {
    habits: habitsOf(lines, columns, begun.length > 0),
    gathered: [],
    unread: [],
    open: undefined,
    waiting: begun,
    heading: undefined,
    detached: false,
  };
  for (const [index, line] of lines.entries()) {
    const next = lines[index + 1];
    TRAITS.find((trait) => trait.fits(line, walk, next))!.take(line, walk, next);
  }
  const waiting = walk.waiting[0]?.kind === 'date' ? walk.waiting : [];
  // A garbled amount among its words shows that no figures will come.
  if (waiting.some(({ words }) => words.some(({ text }) => /\d[.,]\w\w\b/.test(text)))) abandon(walk);
  return { gathered: walk.gathered, unread: walk.unread, waiting };
}

function placeOf({ main, lines }: Gathered): Place | undefined {
  const page = main.line.source.place?.page;
  const places = lines.flatMap(({ line }) =>
    page && line.source.place?.page === page ? [line.source.place] : [],
  );
  if (!page) return undefined;
  const x = Math.min(...places.map((place) => place.x));
  const y = Math.min(...places.map((place) => place.y));
  const round = (value: number) => Math.round(value * 1e4) / 1e4;
  return {
    page,
    x: round(x),
    y: round(y),
    width: round(Math.max(...places.map((place) => place.x + place.width)) - x),
    height: round(Math.max(...places.map((place) => place.y + place.height)) - y),
  };
}

/** The entry that gathered lines make. Its date is its own, or null. */
export function entryOf(found: Gathered, block: Block, columns: Columns, section: Section): Entry {
  const { main, lines, date } = found;
  const checks = block.header.find(
    (cell) => cell.role === 'check' || /^(number|no\.?|#)$/i.test(textOf(cell.words)),
  );
  const check =
    checks && main.words.find((word) => /^\d{2,10}\W?$/.test(word.text) && overlap(word, checks) > 0);
  const marks = cellsOf(main.words).filter((cell) => cell.length === 1 && sideOfMark(cell[0]!.text));
  const mark = marks
    .flat()
    .findLast((word) =>
      block.header.some(
        (cell) => (cell.role === 'type' || cell.role === 'amount') && overlap(cell, word) > 0,
      ),
    );
  const text = textOf(lines.flatMap((line) => line.words).filter((word) => word !== check && word !== mark));
  const checkNumber = check?.text.replace(/\D/g, '');
  const inDatePlace = (word: Token) =>
    columns.dates
      ? overlap(word, columns.dates) > 0
      : word === main.line.tokens[0] && /\d[-/.]/.test(word.text);
  const stray = !date && main.words.find((word) => inDatePlace(word) && /\d/.test(word.text));
  const place = placeOf(found);
  return {
    at: main.line.at,
    date: date?.date ?? null,
    ...(stray && { badDate: stray.text }),
    description: checkNumber && !/\p{L}/u.test(text) ? `Check ${checkNumber}` : text,
    figures: main.figures.map((token) => token?.figure),
    ...(mark && { side: sideOfMark(mark.text) }),
    section,
    extras: {
      ...(checkNumber && { checkNumber }),
      ...(place ? { place } : { line: lines[0]!.line.source.line }),
    },
  };
}
