// What a grid or a page layout finds in a document. Nothing in it is settled: not the amount column, the signs,
// the order of day and month, nor whether each line is a row. Positions (`at`) count the document's lines.
import type { Question, Row } from './statement.ts';
import type { Figure } from './values/figure.ts';
import type { PrintedDate } from './values/printed-date.ts';
import type { Role } from './vocabulary/columns.ts';
import type { Side } from './vocabulary/wording.ts';

/** A word, date or figure, with its left and right edge. */
export interface Token {
  text: string;
  x0: number;
  x1: number;
  /** The space before it, in letter heights. */
  gap: number;
  date?: PrintedDate;
  figure?: Figure;
  /** Written as this document writes money. Any other number counts only in a column of money. */
  firm?: boolean;
}

export interface Line {
  at: number;
  page: number;
  /** The middle of its letters, and their height. */
  y: number;
  size: number;
  tokens: Token[];
  source: Pick<Row, 'place' | 'line'>;
  /** It stands inside a rule of dashes or the like, as a heading does. */
  ruled?: boolean;
}

/** A run of rows under one heading and one header. */
export interface Section {
  heading: string;
  header: string;
  /** Its place or heading says that these are not the account's rows. */
  aside: boolean;
}

/** A line that may be a row. */
export interface Entry {
  at: number;
  /** Null on a line with no date before it; then the statement's last day stands in. */
  date: PrintedDate | null;
  /** Set where the line has no date of its own: how likely it is to be a row all the same. */
  undated?: 'likely' | 'unlikely';
  /** What stands where its date should, and is none. */
  badDate?: string;
  description: string;
  /** By the table's columns. */
  figures: (Figure | undefined)[];
  /** From a column of marks such as "DR". */
  side?: Side;
  /** The text of a column that names the kind of transaction. */
  type?: string;
  /** A status or type which says that no money has moved, or not yet. Only a balance that counts it makes it a row. */
  unbooked?: string;
  section: Section;
  extras: Omit<Row, 'date' | 'amount' | 'description' | 'balance'>;
}

export interface Table {
  /** The columns that hold figures. */
  columns: { label: string; role: Role | null }[];
  entries: Entry[];
  /** It is cut from a larger table whose amounts have minus signs. */
  signed?: boolean;
  /** Its amounts are worked out from other columns, such as a price or a foreign amount. A fee is part of that sum. */
  worked?: boolean;
}

export interface Draft {
  tables: Table[];
  /** Every line that is not part of an entry. */
  prose: Line[];
  /** Lines that look like rows and could not be read as such, as the person would find them. */
  unread: string[];
  questions: Question[];
  notes: string[];
  /** How many lines are marked as not booked, and have no date. */
  unbooked?: number;
  /** Where the tables themselves say. */
  account?: string;
  currency?: string;
  /** A column gives the rows a card or its holder. */
  card?: 'number' | 'holder';
  /** The last four digits of the one card that a column names. */
  cardDigits?: string;
  scanned?: boolean;
}

/** A space wider than this parts two cells. */
export const CELL_GAP = 0.75;

export const textOf = (tokens: readonly Token[]) => tokens.map((token) => token.text).join(' ');

export function cellsOf(tokens: readonly Token[]): Token[][] {
  const cells: Token[][] = [];
  for (const token of tokens) {
    if (token.gap > CELL_GAP || !cells.length) cells.push([token]);
    else cells.at(-1)!.push(token);
  }
  return cells;
}

export interface Span {
  x0: number;
  x1: number;
}

export const spanOf = (tokens: readonly Span[]): Span => ({ x0: tokens[0]!.x0, x1: tokens.at(-1)!.x1 });

/** Negative for the distance between spans that do not meet. */
export const overlap = (a: Span, b: Span) => Math.min(a.x1, b.x1) - Math.max(a.x0, b.x0);
