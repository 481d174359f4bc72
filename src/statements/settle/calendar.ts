// Puts printed dates on the calendar under one order of day and month: their years, and the period around them.
import { best, commonest, count, sum } from '../counting.ts';
import type { DateOrder, Question, ReadOptions } from '../statement.ts';
import {
  type Day,
  DAY_MS,
  dayNumber,
  dayUnder,
  isoOf,
  type PartOrder,
  type PrintedDate,
  yearOf,
} from '../values/printed-date.ts';
import type { Mentions, Range } from './period.ts';
import { caution, idAbout } from './questions.ts';

/** Days are counted from 1970. */
export interface Calendar {
  /** One for each date given. */
  days: number[];
  start: number | null;
  end: number | null;
  /** The rows lie inside the period, or in the weeks before the statement's date. */
  fits: boolean;
  /** Where another date of the document falls. */
  dayOf: (date: PrintedDate) => number;
  questions: Question[];
  /** Why the day or the month is first, where either could be. */
  why?: string;
  /** The order that the rows' own dates prove. */
  proven?: DateOrder;
}

/** A purchase may be dated this long before the period in which it is billed, and interest this long after. */
const [EARLY, LATE] = [45, 10];

/** A document's other dates lie at most this many days after its last row. */
const AFTER_LAST_ROW = 62;
/** Dates with no year that pause this long have come round to the start. */
const LONG_PAUSE = 100;
/** A period is the rows' if the first share lie in or near it and the second inside. With the third, it fits them. */
const SHARE = { near: 0.7, inside: 0.3, fitting: 0.9 };
/** The days before and after a period within which a row still fits it. */
const [JUST_BEFORE, JUST_AFTER] = [7, 3];
const LONGEST_PERIOD = 370;

const readAs = (date: PrintedDate, order: PartOrder) =>
  dayUnder(date, order) ?? dayUnder(date, 'dmy') ?? dayUnder(date, 'mdy') ?? dayUnder(date, 'ymd')!;

/** The day itself or, without a year, its last coming on or before `latest`. */
function placed(day: Day, latest: number): number {
  if (day.year) return dayNumber(day.year, day);
  const same = dayNumber(yearOf(latest), day);
  return same <= latest ? same : dayNumber(yearOf(latest) - 1, day);
}

/** The latest of days that have no year: the one before the longest pause, or the last printed in a full year. */
function lastOf(days: readonly Day[]): Day {
  const inYear = (day: Day) => dayNumber(2000, day);
  const sorted = [...new Map(days.map((day) => [inYear(day), day]))].sort(([a], [b]) => a - b);
  const pause = (index: number) =>
    ((sorted[(index + 1) % sorted.length]![0] - sorted[index]![0] + 365) % 366) + 1;
  const longest = best(sorted.keys(), pause)!;
  if (pause(longest) > LONG_PAUSE) return sorted[longest]![1];
  const forward = sum(days.keys(), (index) =>
    index ? Math.sign(inYear(days[index]!) - inYear(days[index - 1]!)) : 0,
  );
  return forward >= 0 ? days.at(-1)! : days[0]!;
}

/** The year of the last row where no period gives it, by the dates with a year that are printed near the rows' own. */
function lastYear(
  days: readonly Day[],
  mentions: Mentions,
  order: PartOrder,
): { year: number; sure: boolean } {
  const last = lastOf(days);
  const dated = (dates: readonly PrintedDate[]) =>
    dates.map((date) => readAs(date, order)).filter((day) => day.year);
  const ends = dated(mentions.ends);
  const full = [...dated(mentions.all), ...ends, ...ends, ...ends, ...days.filter((day) => day.year)];
  const length = days.reduce(
    (most, day) =>
      Math.max(most, dayNumber(2001, last) - placed({ ...day, year: undefined }, dayNumber(2001, last))),
    0,
  );
  const votes = (year: number) =>
    count(full, (day) => {
      const after = dayNumber(day.year!, day) - dayNumber(year, last);
      return after >= -length - EARLY && after <= AFTER_LAST_ROW;
    });
  const years = [...new Set(full.flatMap((day) => [day.year! - 1, day.year!, day.year! + 1]))];
  const [first, second] = years
    .map((year) => ({ year, votes: votes(year) }))
    .sort((a, b) => b.votes - a.votes);
  if (first?.votes) return { year: first.year, sure: first.votes >= 2 * second!.votes };

  const named = [...mentions.years, ...full.map((day) => day.year!)];
  const crosses = yearOf(dayNumber(2001, last) - length) < 2001;
  const today = Math.floor(Date.now() / DAY_MS);
  return {
    year: commonest(named) ?? yearOf(placed(last, today + LATE)),
    sure: new Set(named).size === 1 && !crosses,
  };
}

function yearQuestion(id: string, year: number, last: string): Question {
  return {
    id,
    text: `The rows give no year, and the file does not settle it. In which year is ${last}?`,
    choices: [0, -1, -2, -3, -4, -5, 1].map((step) => ({
      value: String(year + step),
      label: String(year + step),
    })),
  };
}

export function calendarUnder(
  order: PartOrder,
  dates: readonly PrintedDate[],
  mentions: Mentions,
  options: ReadOptions,
): Calendar {
  let days = dates.map((date) => readAs(date, order));
  const yearless = count(days, (day) => !day.year);
  // Where few rows have a year, a number after a month's name opens the description.
  if (yearless * 2 > days.length)
    days = days.map((day, index) =>
      /\p{L}.* \d+$/u.test(dates[index]!.text) ? { ...day, year: undefined } : day,
    );

  const share = (numbers: number[], start: number, end: number) =>
    count(numbers, (day) => day >= start && day <= end) / (numbers.length || 1);
  const bounds = ({ start, end }: Range, latest: number) => {
    const last = placed(readAs(end, order), latest);
    return [placed(readAs(start, order), last), last] as const;
  };
  const latestIn = (start: number, end: number) => Math.min(end + LATE * 3, Math.max(end, start + 364));
  const holds = (numbers: number[], [start, end]: readonly [number, number]) =>
    start <= end &&
    (!numbers.length ||
      (share(numbers, start - EARLY, end + LATE) >= SHARE.near &&
        share(numbers, start, end) >= SHARE.inside));

  const questions: Question[] = [];
  let latest =
    days.reduce((most, day) => (day.year ? Math.max(most, dayNumber(day.year, day)) : most), 0) +
    AFTER_LAST_ROW;
  if (yearless) {
    const id = idAbout('year', dates.map((date) => date.text).join());
    const told = Number(/^(19|20)\d\d$/.exec(options.answers?.[id] ?? '')?.[0]);
    const period = mentions.ranges
      .filter((range) => readAs(range.end, order).year)
      .map((range) => bounds(range, 0))
      .find(
        (span) =>
          span[1] - span[0] <= LONGEST_PERIOD &&
          holds(
            days.map((day) => placed(day, latestIn(...span))),
            span,
          ),
      );
    if (period && !told) latest = latestIn(...period);
    else {
      const { year, sure } = told ? { year: told, sure: true } : lastYear(days, mentions, order);
      const last = lastOf(days);
      latest = dayNumber(year, last);
      if (!sure) questions.push(yearQuestion(id, year, `"${dates[days.indexOf(last)]!.text}"`));
    }
  }

  const numbers = days.map((day) => placed(day, latest));
  const lastRow = numbers.reduce((most, day) => Math.max(most, day), 0);
  const dayOf = (date: PrintedDate) => placed(readAs(date, order), lastRow + AFTER_LAST_ROW);
  const spans = mentions.ranges.map((range) => ({
    span: bounds(range, lastRow + AFTER_LAST_ROW),
    labelled: range.labelled,
  }));
  const period = spans.find(({ span }) => holds(numbers, span))?.span;
  const closing = mentions.ends.map(dayOf).find((day) => day >= lastRow && day <= lastRow + AFTER_LAST_ROW);
  const stated = spans.find(({ span, labelled }) => labelled && span[0] <= span[1])?.span;
  if (stated && !period)
    questions.push(
      caution(
        'period',
        `The rows' dates lie outside the statement's period, ${isoOf(stated[0])} to ${isoOf(stated[1])}. Are they right?`,
      ),
    );
  const [start, end] = period ?? stated ?? [null, closing ?? null];
  const fits = period
    ? share(numbers, period[0] - JUST_BEFORE, period[1] + JUST_AFTER) >= SHARE.fitting
    : closing !== undefined && share(numbers, closing - EARLY, closing) === 1;
  return { days: numbers, start, end, fits, dayOf, questions };
}
