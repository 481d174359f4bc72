// The values that a document prints under a name: after it, in the next cell, or in the line below.
import { commonest } from '../counting.ts';
import type { GridRecord } from '../grid/cells.ts';
import { dateOrderQuestion } from '../settle/date-order.ts';
import { answerTo } from '../settle/questions.ts';
import type { DateOrder, Question, ReadOptions } from '../statement.ts';
import { currencyIn, currencyOf } from '../values/currency.ts';
import { parseFigure, pointShownBy, signed, unitOf } from '../values/figure.ts';
import { dayNumber, dayUnder, isoOf, parseDate, type PrintedDate } from '../values/printed-date.ts';
import { fold } from '../vocabulary/fold.ts';

const LONGEST_CELL = 200;
const MOST_LABEL_WORDS = 6;
const MOST_VALUE_WORDS = 4;
/** What may stand between a name and its value: "Tax (8.25%)", "Balance as of June 30". */
const ASIDE = /^(?:[(@\d]|(?:as of|as at|at|on|by)\b)/i;

export interface Found<T> {
  value: T;
  /** The index of its name's line. */
  at: number;
  /** The words between the name and the value. */
  aside: string;
  isBelow: boolean;
}

interface Label {
  label: string;
  rest: string[];
  at: number;
  column: number;
}

/** Every run of words that could be a name, the longer first. One starts a cell, or follows a value in it. */
function labelsIn(cell: string, at: number, column: number): Label[][] {
  const words = cell
    .slice(0, LONGEST_CELL)
    .replace(/(?<=[\p{L}#] ?:|#|\bno\.)(?=\S)/giu, ' ')
    .split(/\s+/);
  const starts = [...words.keys()].filter((start) => start === 0 || /\d/.test(words[start - 1]!));
  return starts.map((start) => {
    const some = words.slice(start, start + MOST_LABEL_WORDS);
    const length = some.findIndex((word, index) => /\d/.test(word) || some[index - 1]?.endsWith(':'));
    return Array.from({ length: length < 0 ? some.length : length }, (_, last) => ({
      label: fold(
        some
          .slice(0, last + 1)
          .filter((word) => !currencyOf(word.replace(/[():]/g, '')))
          .join(' '),
      ),
      rest: words.slice(start + last + 1),
      at,
      column,
    })).reverse();
  });
}

/** Matches a whole name, folded. Each term is a regular expression, and commas part them. */
export const named = (terms: string) =>
  new RegExp(
    `^(?:${terms
      .trim()
      .split(/\s*,\s*/)
      .join('|')})$`,
  );

export function labelled(records: GridRecord[], options: ReadOptions) {
  const lines = records.map(({ cells }) => cells).filter((cells) => cells.some(Boolean));
  const cells = lines.flat().filter((cell) => cell && cell.length <= LONGEST_CELL);
  const labels = lines.flatMap((own, at) =>
    own.flatMap((cell, column) => (cell ? labelsIn(cell, at, column) : [])),
  );
  const point =
    commonest(cells.flatMap((cell) => (parseDate(cell) ? [] : (pointShownBy(cell) ?? [])))) ?? '.';
  const currency =
    options.currency ??
    commonest(cells.flatMap((cell) => parseFigure(cell, point)?.currency ?? [])) ??
    currencyIn(cells.filter((cell) => /total|amount|balance|currency|^[A-Z]{3}$/i.test(cell)).join(' ')) ??
    null;

  /** A page has no empty cells, so a line of another length is lined up from the right. */
  function below({ at, column }: Label): string | undefined {
    const [own, next = []] = [lines[at]!, lines[at + 1]];
    return next[column === 0 ? 0 : column + next.length - own.length];
  }

  function all<T>(
    name: RegExp,
    parse: (text: string) => T | undefined,
    mostWords = MOST_VALUE_WORDS,
  ): Found<T>[] {
    return labels.flatMap((runs): Found<T>[] => {
      const run = runs.find(({ label }) => name.test(label));
      if (!run) return [];
      const { rest, at, column } = run;
      const words = rest.join(' ');
      const tried: [text: string | undefined, aside: string, isBelow?: true][] = rest
        .slice(0, mostWords)
        .map((_, last): [string, string] => [rest.slice(0, last + 1).join(' '), ''])
        .reverse();
      if (!words || ASIDE.test(words)) {
        const next = lines[at]!.slice(column + 1).find(Boolean);
        // "15" in "as of 15 June" is no amount.
        tried[next && words ? 'unshift' : 'push']([next, words]);
        tried.push([rest.at(-1), rest.slice(0, -1).join(' ')], [below(run), words, true]);
      }
      for (const [text, aside, isBelow = false] of tried) {
        const value = text ? parse(text) : undefined;
        if (value !== undefined) return [{ value, at, aside, isBelow }];
      }
      return [];
    });
  }

  /** In minor units, by its own sign. */
  function money(text: string): number | undefined {
    const figure = parseFigure(text.replace(/^=/, ''), point);
    const minor = figure && signed(figure) / unitOf(currency);
    return Number.isInteger(minor) ? minor : undefined;
  }

  return {
    lines,
    currency,
    all,
    money,
    /** By the earliest of these names that the document has. */
    first: <T>(names: RegExp | RegExp[], parse: (text: string) => T | undefined, mostWords?: number) =>
      [names].flat().flatMap((name) => all(name, parse, mostWords))[0],
  };
}

export type Labelled = ReturnType<typeof labelled>;

/** A date with its year. */
export function fullDate(text: string): PrintedDate | undefined {
  const date = parseDate(text);
  return date?.parts[2] === undefined || /^\d+$/.test(text) ? undefined : date;
}

/** The dates among running words, as in "from 04/01/2026 to 06/30/2026". */
export const datesAmong = (text: string): PrintedDate[] =>
  text
    .split(/ (?:[-–—]|to|through|thru) |^(?:as of|as at|at|on|by|from) /i)
    .flatMap((part) => fullDate(part.trim()) ?? []);

/**
 * Reads a document's dates in one order of day and month. Its own dates may prove the order, or `holds` may, such as
 * by terms of 30 days. Otherwise the person is asked.
 */
export function calendarOf(
  dates: (PrintedDate | undefined)[],
  options: ReadOptions,
  holds: (dayOf: (date: PrintedDate) => number) => boolean = () => true,
) {
  const dayIn = (order: DateOrder) => (date: PrintedDate) => {
    const day =
      dayUnder(date, order) ?? dayUnder(date, order === 'dmy' ? 'mdy' : 'dmy') ?? dayUnder(date, 'ymd')!;
    return dayNumber(day.year!, day);
  };
  const open = dates.flatMap((date) => (date?.separator ? [date] : []));
  const possible = (['dmy', 'mdy'] as const).filter((order) => open.every((date) => dayUnder(date, order)));
  const only = (orders: DateOrder[]) => (orders.length === 1 ? orders[0] : undefined);
  const doubtful = open.find(({ parts }) => parts[0] !== parts[1]);
  const settled =
    only(possible) ??
    options.dateOrder ??
    answerTo(options, 'date-order', ['dmy', 'mdy'] as const) ??
    only(possible.filter((order) => holds(dayIn(order)))) ??
    (doubtful?.separator === '.' ? 'dmy' : undefined);
  const order = settled ?? options.likelyDateOrder ?? 'mdy';
  const questions: Question[] =
    !settled && doubtful ? [dateOrderQuestion(doubtful, order, possible.length === 0)] : [];
  return { questions, iso: (date: PrintedDate, later = 0) => isoOf(dayIn(order)(date) + later) };
}

const TITLE_WORDS =
  /\b(?:(?:tax|vat|sales|commercial|business|monthly|annual|term|auto|equipment|mortgage|loan|billing|account|your) )*(?:invoice|bill|statement|loan(?= #?\d)|credit (?:note|memo)|(?:amorti[sz]ation|payment) (?:schedule|history))\b.*$/i;

const NO_NAME =
  /[:#=`]|\d{3}|^(?:page|date|due|terms|number|loan|account|(?:bill(?:ed)?|sold|ship) to)\b|\b(?:balance|principal|interest|payments?|period|amount|total)\b/i;
const LETTERHEAD_LINES = 8;

/** Whose letterhead it is: the first words that are neither the document's title nor the name of a value. */
export function letterhead({ lines }: Labelled): string | undefined {
  for (const cells of lines.slice(0, LETTERHEAD_LINES).map((own) => own.filter(Boolean))) {
    if (cells.length > 3 || /^(?:bill(?:ed)?|sold|ship)? ?to\b/i.test(cells[0]!)) return undefined;
    const name = cells
      .map((cell) => cell.replace(TITLE_WORDS, '').replace(/[\s,:|–—-]+$/, ''))
      .find((words) => /\p{L}{2}/u.test(words) && !NO_NAME.test(words));
    if (name) return name.slice(0, 120);
  }
  return undefined;
}
