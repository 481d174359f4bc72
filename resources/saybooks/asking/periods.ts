// Periods from words such as "last quarter", by the books' today and fiscal year.
import { distance } from 'fastest-levenshtein';
import { clientOf } from '../client/client.ts';
import { addDays, addMonths, earliest, type Period, today } from '../ledger/dates.ts';
import { folded } from '../registry/names.ts';
import type { Books } from '../store/books.ts';
import { calendarWords, ENGLISH_MONTHS, type Unit, UNITS } from './calendar-words.ts';
import { excepting } from './excepting.ts';
import { beside, blockOf, isSpan, monthOf, monthsFrom, type Span, yearBefore } from './spans.ts';

export interface Calendar {
  today: string;
  startMonth: number;
  dayFirst: boolean;
}

export function calendarOf(books: Books): Calendar {
  const { country, fiscal_year_start_month } = clientOf(books);
  return { today: today(), startMonth: fiscal_year_start_month, dayFirst: (country ?? 'US') !== 'US' };
}

const MONTHS_IN = { month: 1, quarter: 3, half: 6, year: 12 };
const SEASONS: Record<string, number> = { spring: 3, summer: 6, fall: 9, autumn: 9, winter: 12 };
const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const ORDINALS = ['first', 'second', 'third', 'fourth'];
const UNIT = `(${UNITS.join('|')})`;
const YEAR = /\b(?:19|20|21)\d\d\b/;
const NO_PERIOD =
  /^(all( times?| dates)?|any ?(time|day|month|year)?|ever(ything)?|always|total|overall|so far|to date|(right )?now|current(ly)?|none|from now( on)?|going forward|future|)$/;

const two = (number: number | string) => String(number).padStart(2, '0');

function dayOn(year: number | string, month: number | string, day: number | string): Span | undefined {
  const date = `${year}-${two(month)}-${two(day)}`;
  return !Number.isNaN(Date.parse(date)) && addDays(date, 0) === date ? { from: date, to: date } : undefined;
}

/** Lower-case words, with dates in figures spelled out, and without the words that only join. */
function plain(typed: string, { dayFirst }: Calendar): string {
  const month = (number: string) => ENGLISH_MONTHS[Number(number) - 1] ?? `${number}th month`;
  const spelled = typed
    .replace(/\b(\d{4})[-/](\d\d?)(?:[-/](\d\d?))?\b/g, (_, y, m, d = '') => `${month(m)} ${d} ${y}`)
    .replace(/\b(\d\d?)[/.](\d{4})\b(?<![/.]\d\d?[/.]\d{4})/g, (_, m, y) => `${month(m)} ${y}`)
    .replace(/\b(\d\d?)([/.])(\d\d?)(?:\2(\d{4}|\d\d))?\b/g, (_, a, mark, b, y = '') => {
      const [m, d] = Number(a) > 12 || (Number(b) <= 12 && (dayFirst || mark === '.')) ? [b, a] : [a, b];
      return `${month(m)} ${d} ${y.length === 2 ? `20${y}` : y}`;
    })
    .replace(/\b(\d{4})-(?=[qh]\d)/gi, '$1 ')
    .replace(/['’](\d\d)\b/g, ' 20$1')
    .replace(/(?<=[a-z]), (?!and )(?=[a-z])/gi, ' and ')
    .replace(/\.\.+|[–—]|(?<!\bto)-(?!to\b)/g, ' to ');
  return folded(spelled)
    .split(' ')
    .map((word) => String(NUMBERS.indexOf(word) + 1 || ORDINALS.indexOf(word) + 1 || word))
    .join(' ')
    .replace(/(\d)(st|nd|rd|th)\b/g, '$1')
    .replace(
      /\b(the|in|during|for|of|on|over|whole|entire|full|fiscal|financial)\b|\ball\b(?= (of|this|last))/g,
      '',
    )
    .replace(/\s+/g, ' ')
    .trim();
}

function unitAt(unit: Unit, by: number, { today: now, startMonth }: Calendar): Span {
  if (unit === 'day') return { from: addDays(now, by), to: addDays(now, by) };
  if (unit !== 'week') return blockOf(addMonths(now, by * MONTHS_IN[unit]), MONTHS_IN[unit], startMonth);
  const monday = addDays(now, by * 7 - ((new Date(now).getUTCDay() + 6) % 7));
  return { from: monday, to: addDays(monday, 6) };
}

/** What is counted from today. */
function relative(words: string, calendar: Calendar): Span | undefined {
  const at = (unit: string, by: number) => unitAt(unit as Unit, by, calendar);
  const match = (pattern: string) =>
    new RegExp(`^(?:${pattern})$`).exec(words)?.slice(1) as string[] | undefined;
  if (words === 'today' || words === 'yesterday') return at('day', words === 'today' ? 0 : -1);
  let found = match(`(?:this |current )?${UNIT} (?:to date|so far)|so far this ${UNIT}|([mqy])td`);
  if (found) {
    const initial = found.find(Boolean)!.charAt(0);
    return {
      from: at(
        UNITS.find((unit) => unit.startsWith(initial))!,
        0,
      ).from,
      to: calendar.today,
    };
  }
  if ((found = match(`(?:(this|current)|(last|previous|prior)|(next))? ?${UNIT}`)))
    return at(found[3]!, found[1] ? -1 : found[2] ? 1 : 0);
  if ((found = match(`(?:(\\d{1,3})|a) ${UNIT}s? ago`))) return at(found[1]!, -Number(found[0] ?? 1));
  if ((found = match(`${UNIT} before last`))) return at(found[0]!, -2);
  if ((found = match(`(?:last|past|previous|prior|trailing) (?:([1-9]\\d{0,2}) )?${UNIT}s?`))) {
    const [count, unit] = [Number(found[0] ?? 1), found[1]!];
    if (found[0] && (unit === 'month' || unit === 'quarter'))
      return { from: at(unit, -count).from, to: at(unit, -1).to };
    const start =
      unit === 'day' || unit === 'week'
        ? addDays(calendar.today, -count * (unit === 'day' ? 1 : 7))
        : addMonths(calendar.today, -count * MONTHS_IN[unit as 'year']);
    return { from: addDays(start, 1), to: calendar.today };
  }
  return undefined;
}

const englishMonth = (word: string) =>
  ENGLISH_MONTHS.map(folded).findIndex(
    (name) =>
      (word.length > 2 && name.startsWith(word)) ||
      (word.length > 4 && distance(word, name) <= (name.length > 6 ? 2 : 1) && word[0] === name[0]),
  ) + 1;

/** What comes round each year, as it falls in a given one. A fiscal year goes by the year in which it ends. */
function yearly(words: string, { startMonth }: Calendar): ((year: number) => Span | undefined) | undefined {
  const fiscal = (year: number) => blockOf(`${year}-01-01`, 12, startMonth).from;
  const part = (index: number, months: number) => (year: number) =>
    monthsFrom(addMonths(fiscal(year), index * months), months);
  const [, quarter] =
    /^(?:[qt] ?|quarter )([1-4])$/.exec(words) ?? /^([1-4]) ?(?:q|quarter|qtr)$/.exec(words) ?? [];
  if (quarter) return part(Number(quarter) - 1, 3);
  const [, half] = /^h([12])$/.exec(words) ?? /^([12]) half( year)?$/.exec(words) ?? [];
  if (half) return part(Number(half) - 1, 6);
  const [, firstMonths] = /^1 (\d) months( year)?$/.exec(words) ?? [];
  if (firstMonths) return part(0, Number(firstMonths));
  if (words === 'fy') return part(0, 12);
  if (Object.hasOwn(SEASONS, words)) return (year) => monthsFrom(`${year}-${two(SEASONS[words]!)}-01`, 3);

  const [, which, before, name = '', after] =
    /^(?:([12]) half |(\d\d?) )?(?:month )?([a-z]+)(?: (\d\d?))?$/.exec(words) ?? [];
  const month = englishMonth(name);
  if (!month) return undefined;
  return (year) => {
    const whole = monthOf(`${year}-${two(month)}-01`);
    const day = before ?? after;
    if (day) return dayOn(year, month, day);
    if (!which) return whole;
    return which === '1'
      ? { ...whole, to: addDays(whole.from, 14) }
      : { ...whole, from: addDays(whole.from, 15) };
  };
}

/** One month, quarter, day or the like. With no year it is the latest that has begun by `anchor`. */
function single(given: string, calendar: Calendar, anchor: string): Span | undefined {
  const words = given
    .replace(/^end /, '')
    .replace(/ end$/, '')
    .replace(/\bfy ?(\d\d)\b/, 'fy 20$1')
    .replace(/\bfy(?=\d)/, 'fy ');
  const [, begun] = /^(?:start|beginning) (.+)/.exec(words) ?? [];
  if (begun) {
    const from = single(begun, calendar, anchor)?.from;
    return from ? { from, to: from } : undefined;
  }
  const counted = relative(words, calendar);
  if (counted) return counted;

  const [, rest = words, whichYear] = /^(.*?) ?(this|last|next) (?:calendar |tax )?year$/.exec(words) ?? [];
  const thisYear = Number(calendar.today.slice(0, 4));
  const year = whichYear
    ? thisYear + ['last', 'this', 'next'].indexOf(whichYear) - 1
    : Number(YEAR.exec(rest)?.[0]);
  const bare = rest.replace(YEAR, '').replace(/\s+/g, ' ').trim();
  if (year && /^((calendar|tax) )?(year)?$/.test(bare)) return monthsFrom(`${year}-01-01`, 12);
  const inYear = yearly(bare.replace(/^(this past|this|last|next) /, '').replace(/^fy | fy$/, ''), calendar);
  if (!inYear) return undefined;
  if (year) return inYear(year);
  const spans = [-2, -1, 0, 1, 2, 3].map((back) => inYear(Number(anchor.slice(0, 4)) - back));
  if (bare.startsWith('next ')) return spans.findLast((span) => span && span.from > anchor);
  return spans.find((span) => span && (bare.startsWith('last ') ? span.to < anchor : span.from <= anchor));
}

/** In "August 1 to 15" and "1 to 15 August", one end lends the other its month. */
const lent = (end: string, other: string) =>
  /^\d\d?( \d{4})?$/.test(end) ? `${/[a-z]+/.exec(other)?.[0]} ${end}` : end;

function range(first: string, last: string, calendar: Calendar, anchor: string): Span | undefined {
  const [start, end] = [
    lent(first, last),
    NO_PERIOD.test(last) || last === 'date' ? 'today' : lent(last, first),
  ];
  let from = single(start, calendar, anchor)?.from;
  const to = from && single(end, calendar, addDays(addMonths(from, 12), -1))?.to;
  if (!from || !to) return undefined;
  if (YEAR.test(end) || from > to) from = single(start, calendar, to)?.from;
  return from && from <= to ? { from, to } : undefined;
}

/** A list is one period only if it has no gap. "May and September" is either month, or all from one to the other. */
function list(words: string, calendar: Calendar, anchor: string): Span[] | undefined {
  const items = words.split(/ (?:and|or) /);
  if (items.length < 2) return undefined;
  const month = items.join(' ');
  const readings = [items, items.toReversed()].flatMap((some) => {
    const whole = range(some[0]!, some.at(-1)!, calendar, anchor);
    const parts = some.flatMap((item) => (whole && single(lent(item, month), calendar, whole.to)) ?? []);
    return whole && parts.length === some.length ? { whole, parts } : [];
  });
  const joined = readings.find(({ parts }) =>
    parts.slice(1).every(({ from }, at) => from === addDays(parts[at]!.to, 1)),
  );
  return joined ? [joined.whole] : readings[0] && [readings[0].whole, ...readings[0].parts];
}

function english(words: string, calendar: Calendar, anchor: string): Period | undefined {
  if (NO_PERIOD.test(words)) return {};
  const one = single(words, calendar, anchor);
  if (one) return one;
  const [, unit, side, other] = new RegExp(`^${UNIT} (before|after) (.+)$`).exec(words) ?? [];
  const next = other && english(other, calendar, anchor);
  if (next && isSpan(next))
    return unitAt(unit as Unit, side === 'after' ? 1 : -1, {
      ...calendar,
      today: side === 'after' ? next.to : next.from,
    });
  const [, first, last] =
    /^(?:from |between |since )?(.+?) (?:to|through|thru|until|till|and)(?: .+ and)? (.+)$/.exec(words) ?? [];
  const both = first && last && range(first, last, calendar, anchor);
  if (both) return both;
  const [, start] =
    /^(?:from |since |starting )?(.+) (?:onwards?|forwards?|and (?:later|after|since))$/.exec(words) ?? [];
  if (start) return english(`from ${start}`, calendar, anchor);
  const [, edge, rest = ''] =
    /^(since|from|starting|after|before|up to|to|until|till|through|as at|as|at|by) (.+)$/.exec(words) ?? [];
  if (edge && NO_PERIOD.test(rest)) return {};
  const span = single(rest, calendar, anchor);
  if (!span) return undefined;
  if (edge === 'since' || edge === 'from' || edge === 'starting') return { from: span.from };
  if (edge === 'after') return { from: addDays(span.to, 1) };
  return { to: edge === 'before' ? addDays(span.from, -1) : span.to };
}

/** By the names of months, and the numbers beside them. Other words are passed over. */
function foreign(typed: string, calendar: Calendar, anchor: string): Period[] {
  const { months, relative: phrases } = calendarWords();
  const text = folded(typed.replace(/(?<=[年月日])/g, ' ').replace(/[年日]/g, ''));
  const words = text.split(' ');
  const monthsIn = (word: string) =>
    englishMonth(word) ? [englishMonth(word)] : [...(months.get(word) ?? [])];
  const names = words.filter((word) => monthsIn(word).length > 0);
  // An article may be left off, as in "mes pasado", or joined to the word before, as in "del año pasado".
  const whole = folded(typed);
  const [, said] =
    [...phrases].find(([phrase]) => phrase === whole) ??
    [...phrases].find(
      ([phrase]) =>
        phrase.includes(' ') &&
        (`${whole} `.includes(`${phrase} `) || (words.length > 1 && phrase.endsWith(` ${whole}`))),
    ) ??
    [];
  if (names.length === 0) return said ? [unitAt(said.unit, said.by, calendar)] : [];
  const year = said?.unit === 'year' ? ` ${Number(calendar.today.slice(0, 4)) + said.by}` : '';
  // One name may be two months, in two languages.
  return monthsIn(names[0]!).flatMap((_, reading) => {
    const kept = words.flatMap((word) => {
      if (/^\d+$/.test(word)) return word;
      const month = monthsIn(word)[reading] ?? monthsIn(word)[0];
      return month ? folded(ENGLISH_MONTHS[month - 1]!) : [];
    });
    const cuts = kept.slice(1).map((_word, at) => kept.toSpliced(at + 1, 0, 'to'));
    const readings = [kept, ...cuts].map((some) => english(some.join(' ') + year, calendar, anchor));
    return readings.find(Boolean) ?? [];
  });
}

export interface Reading {
  /** None where the words name no period, and several where they may name either. */
  periods: Period[];
  /** Some of the words may have been passed over. */
  loose: boolean;
}

export function readPeriod(typed: string, calendar: Calendar, anchor = calendar.today): Reading {
  if (excepting(typed)) return { periods: [], loose: false };
  const words = plain(typed, calendar);
  const period = english(words, calendar, anchor);
  const periods = list(words, calendar, anchor) ?? (period && [period]);
  if (periods) return { periods, loose: false };
  return { periods: foreign(typed, calendar, anchor), loose: folded(typed).includes(' ') };
}

const PREVIOUS = new RegExp(
  `^((previous|prior|preceding)( period| ${UNIT})?|((period|${UNIT}) )?before( that)?)$`,
);
const YEAR_BEFORE = /^(same \w+ )?((last|previous|prior) year|(a |1 )?year (ago|earlier|before))$/;

export const meansPrevious = (typed: string) => PREVIOUS.test(folded(typed).replace(/^the /, ''));

/** The period that another is set against. */
export function readVersus(typed: string, during: Period, calendar: Calendar): Reading {
  if (!during.to) return readPeriod(typed, calendar);
  // What has only an end, as a balance has, moves by its last month.
  const moved = (move: (span: Span) => Span): Reading => ({
    periods: [isSpan(during) ? move(during) : { to: move(monthOf(during.to!)).to }],
    loose: false,
  });
  if (YEAR_BEFORE.test(plain(typed, calendar))) return moved(yearBefore);
  const previous = moved((span) => beside(span, -1));
  if (meansPrevious(typed)) return previous;
  const reading = readPeriod(typed, calendar, earliest(calendar.today, `${during.to.slice(0, 4)}-12-31`));
  const [only] = reading.periods;
  return only && only.from === during.from && only.to === during.to ? previous : reading;
}
