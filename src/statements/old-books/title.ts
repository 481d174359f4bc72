// A report's days: those that its title gives, and the order of day and month in its lines.
import type { GridRecord } from '../grid/cells.ts';
import type { DateOrder } from '../statement.ts';
import { dayNumber, dayUnder, isoOf, parseDate, type PrintedDate } from '../values/printed-date.ts';
import { monthNamed } from '../vocabulary/months.ts';

export const wordsOn = (records: GridRecord[]) =>
  records.map(({ cells }) => cells.filter(Boolean).join(' ')).join('\n');

const ORDERS = ['dmy', 'mdy'] as const;
const LEADS_TO_DAY = /\b(?:as (?:of|at)|end(?:ed|ing)|through|to|at)\b:?/gi;

/** The whole date with which these words begin. */
function dateAtStart(text: string): PrintedDate | undefined {
  const words = text.trim().split(/\s+/);
  return [3, 2, 1]
    .map((length) =>
      parseDate(
        words
          .slice(0, length)
          .join(' ')
          .replace(/[.,;)]+$/, ''),
      ),
    )
    .find((date) => date?.parts[2] !== undefined);
}

/** The day of a trial balance. A title may also have the day on which it was printed, which no word leads to. */
export function dayIn(title: string): PrintedDate | undefined {
  const lines = title.split('\n');
  const led = lines.flatMap((line) =>
    Array.from(
      line.matchAll(LEADS_TO_DAY),
      (found) => dateAtStart(line.slice(found.index + found[0].length)) ?? [],
    ).flat(),
  );
  return led[0] ?? lines.map(dateAtStart).findLast((date) => date && !date.separator);
}

/** Each day that a printed date can mean. */
export const readingsOf = (date: PrintedDate) =>
  ORDERS.flatMap((order) => {
    const day = dayUnder(date, order);
    return day?.year ? { order, day: isoOf(dayNumber(day.year, day)) } : [];
  });

/** The order of day and month under which all of these dates fall in the months that the title names, if only one does. */
export function orderByPeriod(title: string, dates: PrintedDate[]): DateOrder | undefined {
  const period =
    title.split('\n').findLast((line) => /\b(19|20)\d\d\b/.test(line) && !/\d:\d\d/.test(line)) ?? '';
  const [first, last = first] = (period.match(/\p{L}{3,}/gu) ?? []).flatMap((word) => monthNamed(word) ?? []);
  if (!first || !last || new Set(period.match(/\b\d{4}\b/g)).size > 1 || /\b(as|end\w+)\b/i.test(period))
    return undefined;
  const [only, other] = ORDERS.filter((order) =>
    dates.every((date) => {
      const month = dayUnder(date, order)?.month ?? 0;
      return month >= first && month <= last;
    }),
  );
  return other ? undefined : only;
}

/** Fewer dates than this may be in sequence by chance. */
const FEWEST_IN_SEQUENCE = 5;

/** A journal is listed by date, so if only one order puts all of its dates in sequence, that is the one. */
export function orderBySequence(dates: PrintedDate[]): DateOrder | undefined {
  const [only, other] = ORDERS.filter((order) =>
    dates
      .map((date) => readingsOf(date).find((one) => one.order === order)?.day)
      .every((day, at, days) => day !== undefined && day >= (days[at - 1] ?? day)),
  );
  return other || dates.length < FEWEST_IN_SEQUENCE ? undefined : only;
}
