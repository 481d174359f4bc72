// How a block as a whole sets its rows, which tells what a single line of it may be.
import { count, median } from '../counting.ts';
import type { Columns } from './columns.ts';
import type { Parted } from './parted.ts';

export interface Habits {
  /** Places on the page mean something. */
  positioned: boolean;
  /** Whether a line starts no further left than descriptions do. */
  indented: (line: Parted) => boolean;
  /** Each row's date stands on a line below its figures. */
  datesFollow: boolean;
  /** A row's figures stand on its last line. */
  figuresLast: boolean;
}

/** Figures come last where dates without figures outnumber by this much the rows whose text runs on below them. */
const DATES_PER_RUN_ON = 3;

/** `continued` is a block whose first row began on the page before. */
export function habitsOf(lines: readonly Parted[], { dates }: Columns, continued: boolean): Habits {
  const rows = lines.filter((line) => line.kind === 'figures' || line.kind === 'date');
  const textLeft = median(rows.flatMap((row) => row.words[0]?.x0 ?? [])) ?? 0;
  const indented = ({ line }: Parted) => line.tokens[0]!.x0 > Math.min(textLeft - line.size, dates?.x1 ?? 0);
  const datesFollow =
    rows.length % 2 === 0 &&
    !continued &&
    rows.every((row, index) => (index % 2 ? row.kind === 'date' : !row.date));
  const runsOn = count(
    lines.entries(),
    ([at, line]) =>
      line.kind === 'text' && lines[at - 1]?.kind === 'figures' && lines[at + 1]?.date && indented(line),
  );
  const figuresLast = !datesFollow && count(rows, (row) => row.kind === 'date') > runsOn * DATES_PER_RUN_ON;
  return { positioned: dates !== undefined, indented, datesFollow, figuresLast };
}
