// What reading a file gives. Money is integer minor units from the holder's side: money out is negative and a
// card that owes has a negative balance, so opening + rows = closing. What a file does not say is null.
import type { Checked, FileKind, Identity } from './kinds/kind.ts';

/** Where a row stands in its document: a page from 1, and a box in fractions of the upright page. */
export interface Place {
  page: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Row {
  /** YYYY-MM-DD */
  date: string;
  amount: number;
  description: string;
  /** The running balance printed beside the row. */
  balance?: number;
  bankId?: string;
  checkNumber?: string;
  memo?: string;
  cardholder?: string;
  /** The file's own category for the row, or its merchant category code. */
  category?: string;
  place?: Place;
  /** For a text or spreadsheet file: the line of `Reading.text` on which the row starts, from 1. */
  line?: number;
}

export type AccountKind = 'bank' | 'card' | 'loan' | 'other';
export type Check = 'reconciled' | 'mismatch' | 'unchecked';
export type DateOrder = 'dmy' | 'mdy';

export interface Mismatch {
  /** closing - (opening + rows); 0 when only a running balance disagrees. */
  gap: number;
  /** The index of the first row at which the running balance breaks. */
  row: number | null;
}

export interface Statement {
  account: string | null;
  kind: AccountKind | null;
  currency: string | null;
  periodStart: string | null;
  periodEnd: string | null;
  opening: number | null;
  closing: number | null;
  /** A balance at the end of a day on which the statement does not close. */
  datedBalance?: { date: string; amount: number };
  check: Check;
  mismatch?: Mismatch;
  /** Some rows were recognised from pixels, so without balances nothing vouches for them. */
  scanned?: boolean;
  rows: Row[];
}

/** What the person has told the reader about a file. */
export interface ReadOptions {
  password?: string;
  /** What the file is, whatever it seems to be. */
  kind?: FileKind;
  dateOrder?: DateOrder;
  /** The order to offer first where the file leaves it open. It settles nothing. */
  likelyDateOrder?: DateOrder;
  account?: string;
  currency?: string;
  /** The chosen `value` for each question's `id`. */
  answers?: Record<string, string>;
  /** Fill `Reading.reasons`. */
  explain?: boolean;
}

/** Something that only the person can settle. While it is open, the import is held back. */
export interface Question {
  id: string;
  text: string;
  /** The likelier answer, under which the rows were read, comes first. */
  choices: { value: string; label: string }[];
}

export interface Reading {
  /** Empty for a document that is no statement. */
  statements: Statement[];
  questions: Question[];
  /** What the reader left out or set aside, in sentences. Unlike a question, a note holds nothing back. */
  notes?: string[];
  /** The order of day and month, where the rows' own dates prove it. */
  dateOrder?: DateOrder;
  /** Why this reading won, in sentences. */
  reasons?: string[];
  /** What kind of file it is. */
  identity?: Identity;
  /** What it holds, where it is of a kind with a reader of its own. */
  document?: Checked;
  /** The document as plain text. */
  text: string;
  /** How many pages can be drawn; 0 for a text or spreadsheet file. */
  pages: number;
}

/** A correction that the person makes to a statement as read. */
export type Edit =
  | { kind: 'set-row'; index: number; date: string; amount: number; description: string }
  | { kind: 'add-row'; index: number; date: string; amount: number; description: string }
  | { kind: 'remove-row'; index: number }
  | { kind: 'flip-signs' }
  | { kind: 'set-balances'; opening: number | null; closing: number | null }
  | { kind: 'set-account'; account: string };
