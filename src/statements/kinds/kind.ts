// What a file may be, and what the reader of each kind gives.
import type { GridRecord } from '../grid/cells.ts';
import type { Question, ReadOptions, Statement } from '../statement.ts';

/** Each kind, as a sentence calls it. */
export const KIND_NAMES = {
  statement: 'a statement',
  processor: 'a processor’s report',
  payroll: 'a payroll journal',
  loan: 'a loan statement',
  bill: 'a bill',
  receipt: 'a receipt',
  register: 'a check register',
  'old-books': 'another program’s books',
  export: 'an export from hostel',
  answers: 'a client’s answers',
  other: 'another document',
};

export type FileKind = keyof typeof KIND_NAMES;
export const FILE_KINDS = Object.keys(KIND_NAMES) as [FileKind, ...FileKind[]];

/** A file as every kind's reader sees it. */
export interface Contents {
  /** `cells` is a workbook, `text` is CSV or typed text, and `structured` is OFX and its like, which have no cells. */
  form: 'cells' | 'pages' | 'text' | 'structured';
  text: string;
  /** The first records of each sheet, which are cheap to look at. A page's lines are records too. */
  top: GridRecord[][];
  sheets(): GridRecord[][];
  /** What the reader of statements makes of it. */
  statements(): Statement[];
  /** What that reader would ask. */
  questions(): Question[];
}

export interface Evidence {
  /** Whether the file shows it. Anything less is a guess, and the person is asked. */
  sure: boolean;
  /** Such a file may reconcile as a statement too, so that does not speak against it. */
  addsUp?: true;
  /** Another kind that such a file may be taken as. */
  or?: FileKind;
  /** A sentence for the person. */
  why: string;
}

/** A file that is no statement, read and checked. While it has a question or a fault, no books take it. */
export interface Checked<Data = unknown> {
  /** Plain JSON for its books tool. Two copies of one file give the same. */
  data: Data;
  /** A line for its card. */
  summary: string;
  facts?: [label: string, value: string][];
  questions?: Question[];
  notes?: string[];
  /** What does not add up, or could not be read. */
  fault?: string;
}

export interface KindReader<Data = unknown> {
  recognise(file: Contents): Evidence | undefined;
  /** Also called for a file that it did not recognise, on the person's word. It may throw a `ReadError`. */
  read(file: Contents, options: ReadOptions): Checked<Data>;
  /** It lists an account's rows too, which a reading keeps in `statements`. */
  hasRows?: true;
}

export interface Identity {
  kind: FileKind;
  why?: string;
  /** Asked where the kind is a guess. */
  question?: Question;
  /** The same for all files with these column headers, so that answers about one hold for the next. */
  layout?: string;
}
