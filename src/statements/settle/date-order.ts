// Day or month first: settled by what the file shows, or else asked.
import { count } from '../counting.ts';
import type { DateOrder, Question, ReadOptions } from '../statement.ts';
import { dayUnder, type PrintedDate } from '../values/printed-date.ts';
import { type Calendar, calendarUnder } from './calendar.ts';
import type { Mentions } from './period.ts';
import { answerTo } from './questions.ts';

const ORDERS = ['dmy', 'mdy'] as const;
/** Fewer dates than this may be in order by chance. */
const FEWEST_IN_ORDER = 3;
/** Rows are strewn over more days than this, and this many times more than with the year first. */
const [STREWN_DAYS, STREWN_TIMES] = [1000, 8];
const other = (order: DateOrder) => (order === 'dmy' ? 'mdy' : 'dmy');

/** The order that alone passes a test. */
function onlyOrder(test: (order: DateOrder) => boolean): DateOrder | undefined {
  const passing = ORDERS.filter(test);
  return passing.length === 1 ? passing[0] : undefined;
}

const lengthOf = ({ days }: Calendar) =>
  days.reduce((a, b) => Math.max(a, b), -Infinity) - days.reduce((a, b) => Math.min(a, b), Infinity);

const isSorted = ({ days }: Calendar) =>
  [1, -1].some((way) => days.every((day, index) => !index || (day - days[index - 1]!) * way >= 0));

export function dateOrderQuestion(date: PrintedDate, likelier: DateOrder, conflict: boolean): Question {
  const label = (order: DateOrder) => {
    const day = dayUnder(date, order);
    const name = day && new Date(2000, day.month - 1).toLocaleString('en', { month: 'long' });
    return `${order === 'dmy' ? 'Day' : 'Month'} first${day ? ` (${day.day} ${name})` : ''}`;
  };
  return {
    id: 'date-order',
    text: conflict
      ? `Some dates have the day first and some the month, such as ${date.text}. Which comes first where either could?`
      : `Is the day or the month first in dates such as ${date.text}?`,
    choices: ([likelier, other(likelier)] as const).map((value) => ({ value, label: label(value) })),
  };
}

/** `custom` is the order of the country that the file seems to be from. It only ranks the choices. */
export function settleDates(
  dates: readonly PrintedDate[],
  mentions: Mentions,
  custom: DateOrder | undefined,
  options: ReadOptions,
): Calendar {
  const calendars: Partial<Record<DateOrder, Calendar>> = {};
  const under = (order: DateOrder) => (calendars[order] ??= calendarUnder(order, dates, mentions, options));
  const open = [...new Set(dates)].filter((date) => date.separator);
  const fitsAll = (list: readonly PrintedDate[]) => (order: DateOrder) =>
    list.every((date) => dayUnder(date, order));

  const told = options.dateOrder ?? answerTo(options, 'date-order', ORDERS);
  if (open.length && open.every((date) => dayUnder(date, 'ymd'))) {
    // "25-03-14" has its year first if the rows would otherwise be strewn over many years.
    const yearFirst = calendarUnder('ymd', dates, mentions, options);
    const strewn = (order: DateOrder) =>
      !fitsAll(open)(order) ||
      lengthOf(under(order)) > Math.max(STREWN_DAYS, lengthOf(yearFirst) * STREWN_TIMES);
    if (ORDERS.every(strewn) || (yearFirst.fits && !ORDERS.some((order) => under(order).fits)))
      return yearFirst;
  }
  if (!ORDERS.some(fitsAll(open))) {
    const likelier =
      count(open, (date) => dayUnder(date, 'dmy')) >= count(open, (date) => dayUnder(date, 'mdy'))
        ? 'dmy'
        : 'mdy';
    if (told) return under(told);
    const odd = open.find((date) => !dayUnder(date, likelier))!;
    return {
      ...under(likelier),
      questions: [dateOrderQuestion(odd, likelier, true), ...under(likelier).questions],
    };
  }

  const doubtful = open.find(({ parts }) => parts[0] !== parts[1]);
  const alike = mentions.all.filter(
    (date) => date.separator === open[0]?.separator && date.parts[2] !== undefined,
  );
  const proven = onlyOrder(fitsAll(open));
  if (!doubtful && !proven) return under(told ?? onlyOrder(fitsAll(alike)) ?? 'dmy');
  const grounds: [why: string, order: () => DateOrder | undefined][] = [
    ['a row has a day past 12', () => proven],
    ['that answer was given', () => told],
    ['other dates in the file show it', () => onlyOrder(fitsAll(alike))],
    ['only so do the rows lie in the period', () => onlyOrder((order) => under(order).fits)],
    [
      'no country that writes dates with dots puts the month first',
      () => (doubtful?.separator === '.' ? 'dmy' : undefined),
    ],
    [
      'only so are the rows in order',
      () =>
        new Set(open.map((date) => date.text)).size >= FEWEST_IN_ORDER
          ? onlyOrder(
              (order) =>
                isSorted(under(order)) &&
                !isSorted(under(other(order))) &&
                lengthOf(under(order)) < lengthOf(under(other(order))),
            )
          : undefined,
    ],
  ];
  for (const [why, find] of grounds) {
    const order = find();
    if (order)
      return {
        ...under(order),
        proven,
        why: `The ${order === 'dmy' ? 'day' : 'month'} comes first: ${why}.`,
      };
  }

  const likelier =
    options.likelyDateOrder ?? custom ?? (lengthOf(under('dmy')) < lengthOf(under('mdy')) ? 'dmy' : 'mdy');
  return {
    ...under(likelier),
    questions: [dateOrderQuestion(doubtful!, likelier, false), ...under(likelier).questions],
  };
}
