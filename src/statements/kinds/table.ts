// A table whose columns are known by their headers. What the headers leave open is asked, never guessed.
import { best, commonest, count } from '../counting.ts';
import type { GridRecord } from '../grid/cells.ts';
import { refuseRows } from '../limits.ts';
import { ReadError } from '../read-error.ts';
import { dateOrderQuestion } from '../settle/date-order.ts';
import { answerTo, excerpt } from '../settle/questions.ts';
import type { DateOrder, Question, ReadOptions } from '../statement.ts';
import { parseFigure, pointShownBy, signed, unitOf } from '../values/figure.ts';
import { dayNumber, dayUnder, isoOf, parseDate, type PrintedDate } from '../values/printed-date.ts';
import { fold } from '../vocabulary/fold.ts';
import type { Contents } from './kind.ts';

export interface Column {
  /** What it holds, to follow "Which column has". */
  label: string;
  /** For the whole header, folded. Of several patterns, the earlier has the first pick. */
  names: RegExp | RegExp[];
  /** The person is asked for it if no header has its name. */
  required?: true;
  /** It is asked for too once any other is, since an unknown layout may have it under an unknown name. `always` makes the layout unknown. */
  asked?: true | 'always';
}
export type Columns<Key extends string = string> = Record<Key, Column>;

export interface Header<Key extends string> {
  sheet: number;
  record: GridRecord;
  at: Partial<Record<Key, number>>;
  /** The required columns that it lacks. */
  missing: Key[];
}

const ORDERS = ['dmy', 'mdy'] as const;
const NONE = 'none';
const SAMPLE = 500;
const NUMERIC_DATE = /\b\d\d?[-/.]\d\d?[-/.]\d{2,4}\b/g;
const BLANK = /^[-–—]*$/;

/** No label starts with a digit, but for the likes of "401(k)". */
export const isWords = ({ cells }: GridRecord) =>
  count(cells, Boolean) > 1 &&
  !cells.some((cell) => /^\W*\d/.test(cell) && !/^\d{3} ?\(?[a-z]\b/i.test(cell));

function headerAt<Key extends string>(sheet: number, record: GridRecord, columns: Columns<Key>): Header<Key> {
  const labels = record.cells.map((cell) => fold(cell.replace(/^[✓✔√]$/, 'x')));
  const keys = Object.keys(columns) as Key[];
  const at: Header<Key>['at'] = {};
  for (const key of keys) {
    const free = (pattern: RegExp) =>
      labels.findIndex((label, index) => pattern.test(label) && !Object.values(at).includes(index));
    const index = [columns[key].names]
      .flat()
      .map(free)
      .find((found) => found >= 0);
    if (index !== undefined) at[key] = index;
  }
  return { sheet, record, at, missing: keys.filter((key) => columns[key].required && at[key] === undefined) };
}

/** The line of words that names the most of these columns, and of equals the longest. */
export function findHeader<Key extends string>(
  top: Contents['top'],
  columns: Columns<Key>,
): Header<Key> | undefined {
  const all = top.flatMap((records, sheet) =>
    records.filter(isWords).map((one) => headerAt(sheet, one, columns)),
  );
  return best(all, ({ at, record }) => Object.keys(at).length * 1000 + count(record.cells, Boolean));
}

/** The header with the person's answers, which may also overrule a name, and the questions that are left. */
function withAnswers<Key extends string>(header: Header<Key>, columns: Columns<Key>, options: ReadOptions) {
  const { cells } = header.record;
  const at = { ...header.at };
  const keys = Object.keys(columns) as Key[];
  const told = (key: Key) => answerTo(options, `column-${key}`, [...cells.filter(Boolean), NONE]);
  for (const key of keys) {
    const label = told(key);
    if (!label) continue;
    for (const other of keys) if (at[other] === cells.indexOf(label) && !told(other)) delete at[other];
    at[key] = label === NONE ? undefined : cells.indexOf(label);
  }
  const free = cells.filter((label, index) => label && !Object.values(at).includes(index));
  const isUnknown = header.missing.length > 0 || keys.some((key) => columns[key].asked === 'always');
  const isOpen = (key: Key) =>
    at[key] === undefined &&
    (columns[key].required || (columns[key].asked && isUnknown && !told(key) && free.length > 0));
  const questions = keys.filter(isOpen).map((key): Question => {
    if (free.length === 0) throw new ReadError('refused', `No column is left to hold ${columns[key].label}.`);
    const choices = free.map((label) => ({ value: label, label }));
    return {
      id: `column-${key}`,
      text: `Which column has ${columns[key].label}?`,
      choices: columns[key].required ? choices : [...choices, { value: NONE, label: 'None of them' }],
    };
  });
  return { at, questions };
}

export type Table<Key extends string> = ReturnType<typeof readTable<Key>>;

export function readTable<Key extends string>(file: Contents, columns: Columns<Key>, options: ReadOptions) {
  const header = findHeader(file.top, columns);
  if (!header) throw new ReadError('refused', 'It has no line of column headers.');
  const { at, questions } = withAnswers(header, columns, options);
  const labels = header.record.cells;
  const records = file.sheets()[header.sheet]!.filter(({ cells }) => cells.some(Boolean));
  const repeatsHeader = ({ cells }: GridRecord) =>
    labels.every((label, index) => label === (cells[index] ?? ''));
  const rows = records.filter((record) => record.line > header.record.line && !repeatsHeader(record));
  refuseRows(rows.length);

  const indexOf = (key: Key | number) => (typeof key === 'number' ? key : (at[key] ?? -1));
  const text = ({ cells }: GridRecord, key: Key | number): string => cells[indexOf(key)] ?? '';
  function refuse(row: GridRecord, key: Key | number, why: string): never {
    throw new ReadError(
      'refused',
      `Line ${row.line}: "${excerpt(text(row, key))}" under ${labels[indexOf(key)]} ${why}.`,
    );
  }

  const shown = rows
    .slice(0, SAMPLE)
    .flatMap(({ cells }) => cells.filter((cell) => !cell.includes(':') && !/\d[-/.]\d+[-/.]\d/.test(cell)));
  const point = commonest(shown.flatMap((cell) => pointShownBy(cell) ?? [])) ?? '.';

  const above = records.filter(({ line }) => line < header.record.line);
  /** Dates elsewhere in the file, which may show the order where a column's own do not. */
  const otherDates = () => [
    ...above.flatMap(({ cells }) => cells.join(' ').match(NUMERIC_DATE) ?? []),
    ...rows.slice(0, SAMPLE).flatMap(({ cells }) => cells.filter((cell) => cell.search(NUMERIC_DATE) === 0)),
  ];

  function orderOf(printed: string[]): DateOrder {
    const openIn = (cells: string[]) =>
      [...new Set(cells)].flatMap((cell) => parseDate(cell) ?? []).filter(({ separator }) => separator);
    const fitting = (dates: PrintedDate[]) =>
      ORDERS.filter((order) => dates.every((date) => dayUnder(date, order)));
    const proven = (dates: PrintedDate[]) => (fitting(dates).length === 1 ? fitting(dates)[0] : undefined);
    const open = openIn(printed);
    const doubtful = open.find(({ parts }) => parts[0] !== parts[1]);
    const settled =
      proven(open) ??
      options.dateOrder ??
      answerTo(options, 'date-order', ORDERS) ??
      (doubtful?.separator === '.' ? 'dmy' : doubtful && proven(openIn(otherDates())));
    const order = settled ?? options.likelyDateOrder ?? 'mdy';
    if (!settled && doubtful) questions.push(dateOrderQuestion(doubtful, order, fitting(open).length === 0));
    return order;
  }
  const orders = new Map<Key, DateOrder>();
  function dayOf(cell: string, order: DateOrder): string | undefined {
    const printed = parseDate(cell);
    const day = printed && dayUnder(printed, order);
    return day?.year ? isoOf(dayNumber(day.year, day)) : undefined;
  }

  return {
    labels,
    /** The title lines. */
    above,
    /** Empty while a column is in question. */
    rows: questions.length > 0 ? [] : rows,
    /** The indexes of the labelled columns that are none of `columns`. */
    spare: [...labels.keys()].filter((index) => labels[index] && !Object.values(at).includes(index)),
    has: (key: Key) => at[key] !== undefined,
    /** A column's own header. */
    label: (key: Key): string => labels[at[key] ?? -1] ?? '',
    /** Call it once the cells are read, since a date may raise one. */
    questions: () => questions,
    text,

    /** In minor units, by its own sign. A blank is 0. */
    money(row: GridRecord, key: Key | number, currency: string | null): number {
      const cell = text(row, key).replace(/^=/, '');
      if (BLANK.test(cell)) return 0;
      const minor = signed(parseFigure(cell, point) ?? refuse(row, key, 'is no amount')) / unitOf(currency);
      return Number.isInteger(minor) ? minor : refuse(row, key, 'has more decimals than its currency');
    },

    /** YYYY-MM-DD, or undefined for a blank. */
    date(row: GridRecord, key: Key): string | undefined {
      if (BLANK.test(text(row, key))) return undefined;
      if (!orders.has(key)) orders.set(key, orderOf(rows.map((one) => text(one, key))));
      return dayOf(text(row, key), orders.get(key)!) ?? refuse(row, key, 'is no date');
    },

    /** For a date that stands in no column. */
    dateOf: (cell: string) => dayOf(cell, orderOf([cell])),
  };
}
