// The ways in which lines make up rows. Each trait says which lines it is for, and what it does with one.
// To add one, write it here and put it in `TRAITS`, above any that would take its lines first.
import { type Line, textOf, type Token } from '../draft.ts';
import { anchorKindOf } from '../vocabulary/balances.ts';
import type { Habits } from './habits.ts';
import { distance, headingOn, MOST_LINES, type Parted } from './parted.ts';

/** The lines of one entry; `main` has its figures. */
export interface Gathered {
  main: Parted;
  lines: Parted[];
  date: Token | undefined;
  heading: string | undefined;
  /** Something other than rows stands between it and the entry before. */
  detached: boolean;
}

/** Where the walk down a block has come to. */
export interface Walk {
  habits: Habits;
  gathered: Gathered[];
  /** Dated lines that never got their figures. */
  unread: Line[];
  /** The entry that further lines may go on with. */
  open: Gathered | undefined;
  /** Lines that wait for their figures. */
  waiting: Parted[];
  /** What the next entry takes with it. */
  heading: string | undefined;
  detached: boolean;
}

interface Trait {
  fits(line: Parted, walk: Walk, next: Parted | undefined): unknown;
  take(line: Parted, walk: Walk, next: Parted | undefined): void;
}

/** How far apart two lines of one row may be, in letter heights. */
const REACH = {
  /** A description's next line. A heading stands further off. */
  wrap: 1.9,
  /** Text above its figures, and the same where figures come last. */
  lead: 1.8,
  leadOfLastLine: 2.5,
  /** Text between two rows goes with the lower if it is this near, and nearer than to the upper by this factor. */
  nearNext: 1.5,
  nearerFactor: 0.75,
};
/** More words than these make a paragraph, not a line of a description nor a dated line that lacks its figures. */
const [WRAP_WORDS, ROW_WORDS] = [25, 16];

/** Gives up the waiting lines. If they looked like a row, the person is told. */
export function abandon(walk: Walk): void {
  const [first] = walk.waiting;
  if (first?.kind === 'date' && first.words.length > 0 && first.words.length < ROW_WORDS)
    walk.unread.push(first.line);
  walk.waiting = [];
}

const awaitsFigures = ({ waiting }: Walk) => waiting[0]?.date !== undefined;
const gapAbove = (line: Parted, { open }: Walk) => (open ? distance(open.lines.at(-1)!, line) : Infinity);
const mayWrap = (line: Parted, { habits }: Walk) =>
  (!habits.positioned || habits.indented(line)) && line.line.tokens.length < WRAP_WORDS;

function leadsNext(line: Parted, walk: Walk, next: Parted | undefined): boolean {
  if (next?.kind !== 'figures') return false;
  const nearer = Math.min(gapAbove(line, walk) * REACH.nearerFactor, REACH.nearNext);
  return distance(line, next) < (walk.habits.figuresLast && !next.date ? REACH.leadOfLastLine : nearer);
}

/** Figures make an entry, with the date and the text that wait just above them. */
const figuresMakeAnEntry: Trait = {
  fits: ({ kind }) => kind === 'figures',
  take(line, walk) {
    if (line.date && awaitsFigures(walk)) abandon(walk);
    const { waiting, heading, detached, habits } = walk;
    const reach = habits.figuresLast ? REACH.leadOfLastLine : REACH.lead;
    const lead =
      awaitsFigures(walk) || (waiting.length && distance(waiting.at(-1)!, line) < reach) ? waiting : [];
    walk.open = { main: line, lines: [...lead, line], date: line.date ?? lead[0]?.date, heading, detached };
    walk.gathered.push(walk.open);
    [walk.waiting, walk.heading, walk.detached] = [[], undefined, false];
  },
};

const dateBelowItsFigures: Trait = {
  fits: ({ kind }, { habits, open }) => kind === 'date' && habits.datesFollow && open,
  take(line, { open }) {
    open!.date = line.date;
    open!.lines.push(line);
  },
};

const dateAboveItsFigures: Trait = {
  fits: ({ kind }) => kind === 'date',
  take(line, walk) {
    abandon(walk);
    [walk.waiting, walk.open] = [[line], undefined];
  },
};

/** A balance or a total ends a run of rows. The date of an opening line goes for the rows below it. */
const summaryEndsTheRows: Trait = {
  fits: ({ kind }) => kind === 'summary',
  take(line, walk) {
    if (line.date && !walk.gathered.length) walk.waiting = [{ ...line, words: [] }];
    if (anchorKindOf(textOf(line.words)) === 'opening' && walk.gathered.length) walk.heading = '';
    [walk.open, walk.detached] = [undefined, true];
  },
};

/** A heading stands apart from the row above: by space, by its margin, or inside a rule. */
const headingOverRows: Trait = {
  fits: (line, walk) =>
    headingOn(line.line) &&
    (line.line.ruled ||
      (!awaitsFigures(walk) &&
        (gapAbove(line, walk) > REACH.wrap || !mayWrap(line, walk) || !walk.habits.positioned))),
  take(line, walk) {
    abandon(walk);
    [walk.heading, walk.open, walk.detached] = [headingOn(line.line), undefined, true];
  },
};

const textBetweenDateAndFigures: Trait = {
  fits: (_, walk) => awaitsFigures(walk),
  take(line, walk) {
    if (mayWrap(line, walk) && walk.waiting.length < MOST_LINES) walk.waiting.push(line);
  },
};

const descriptionRunsOn: Trait = {
  fits: (line, walk, next) =>
    walk.open &&
    !line.line.ruled &&
    mayWrap(line, walk) &&
    !leadsNext(line, walk, next) &&
    gapAbove(line, walk) < REACH.wrap &&
    walk.open.lines.length < MOST_LINES &&
    (walk.habits.positioned || next?.date),
  take: (line, { open }) => void open!.lines.push(line),
};

/** Any other text ends the open entry, and may begin the next one's description. */
const textBetweenRows: Trait = {
  fits: () => true,
  take(line, walk, next) {
    const wraps = mayWrap(line, walk) && !line.line.ruled;
    if (!wraps && !leadsNext(line, walk, next)) walk.detached = true;
    [walk.open, walk.waiting] = [undefined, wraps && walk.habits.positioned ? [line] : []];
  },
};

/** A line goes to the first that fits it. */
export const TRAITS = [
  figuresMakeAnEntry,
  dateBelowItsFigures,
  dateAboveItsFigures,
  summaryEndsTheRows,
  headingOverRows,
  textBetweenDateAndFigures,
  descriptionRunsOn,
  textBetweenRows,
];
