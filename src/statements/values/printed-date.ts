// A date as it is printed, before the order of its parts and its year are known.
import { monthNamed } from '../vocabulary/months.ts';

export type PartOrder = 'dmy' | 'mdy' | 'ymd';

export interface PrintedDate {
  text: string;
  /** In printed order when `separator` is set; otherwise day, month and year beyond doubt. */
  parts: [number, number, number | undefined];
  separator?: string;
}

export interface Day {
  day: number;
  month: number;
  year: number | undefined;
}

const TIME =
  /(?:,?\s+(?:at |- )?|T)\d\d?[:.h]\d\d(?:[:.]\d\d(?:[.,]\d+)?)?\s*(?:[ap]\.?m\.?)?\s*(?:Z|[A-Z]{2,4})?\s*(?:[-+]\d\d:?(?:\d\d)?)?$/i;
const WEEKDAY =
  /^(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?,?\s+|\p{L}{2,}\.?,\s+(?=\d\d?\D))/iu;
const YEAR_FIRST = /^(\d{4})\s?[-/.年년]\s?(\d\d?)\s?[-/.月월]\s?(\d\d?)[日일.]?$/;
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)(?:T?\d{4}(?:\d\d)?(?:\.\d+)?\s?(?:\[.*\]|Z)?)?$/;
const NUMERIC = /^(\d\d?)([-/.]) ?(\d\d?)(?:(?:\2|') ?(\d{4}|\d\d|(?<=' ?)\d)|\.)?$/;
const SPACED = /^(\d\d)( )(\d\d) (\d{4})$/;
const YEAR = String.raw`(?:[-/., ]*(?:de )?['’]?(\d{4}|\d\d))?[-.,]?$`;
const DAY_FIRST = new RegExp(
  String.raw`^(\d\d?)(?:st|nd|rd|th|er|º)?[-/. ]*(?:de |of )?(\p{L}{3,12})${YEAR}`,
  'iu',
);
const MONTH_FIRST = new RegExp(String.raw`^(\p{L}{3,12})[-/. ]*(\d\d?)(?!\d)(?:st|nd|rd|th)?${YEAR}`, 'iu');
const YEAR_THEN_NAME = /^(\d{4})[-/ ](\p{L}{3,12})\.?[-/ ](\d\d?)$/u;
const MONTH_AND_DAY = /^(\d\d?)[月월] ?(\d\d?)[日일]$/;

const fullYear = (year: number) => (year >= 100 ? year : year + (year < 70 ? 2000 : 1900));

/** The day that the date means under an order of its parts, if the calendar has it. */
export function dayUnder({ parts: [a, b, c], separator }: PrintedDate, order: PartOrder): Day | undefined {
  let [day, month, year] = [a, b, c];
  if (separator && order === 'mdy') [day, month] = [b, a];
  if (separator && order === 'ymd') [day, year] = [c ?? 0, a];
  if (year !== undefined) year = fullYear(year);
  if (month < 1 || month > 12 || day < 1 || (year !== undefined && (year < 1950 || year > 2099)))
    return undefined;
  const length = day <= 28 ? 28 : new Date(Date.UTC(year ?? 2000, month, 0)).getUTCDate();
  return day <= length ? { day, month, year } : undefined;
}

function partsOf(text: string): Omit<PrintedDate, 'text'> | undefined {
  const known = (day?: string, month?: string | number, year?: string): Omit<PrintedDate, 'text'> => ({
    parts: [Number(day), Number(month ?? 0), year === undefined ? undefined : Number(year)],
  });
  let found;
  if ((found = YEAR_FIRST.exec(text) ?? COMPACT.exec(text))) return known(found[3], found[2], found[1]);
  if ((found = NUMERIC.exec(text) ?? SPACED.exec(text)))
    return { ...known(found[1], found[3], found[4]), separator: found[2] };
  if ((found = DAY_FIRST.exec(text))) return known(found[1], monthNamed(found[2]!), found[3]);
  if ((found = MONTH_FIRST.exec(text))) return known(found[2], monthNamed(found[1]!), found[3]);
  if ((found = YEAR_THEN_NAME.exec(text))) return known(found[3], monthNamed(found[2]!), found[1]);
  if ((found = MONTH_AND_DAY.exec(text))) return known(found[2], found[1]);
  return undefined;
}

/** Reads text that is one date, perhaps with a weekday or a time, and that is a real day under some order. */
export function parseDate(text: string): PrintedDate | undefined {
  if (text.length > 48 || text.length < 3 || !/[\d０-９]/.test(text)) return undefined;
  const found =
    partsOf(text) ??
    partsOf(
      text
        .normalize('NFKC')
        .replace(/\s+/g, ' ')
        .replace(/ as of .*/, '')
        .replace(TIME, '')
        .replace(WEEKDAY, ''),
    );
  if (!found) return undefined;
  const date = { text, ...found };
  return dayUnder(date, 'dmy') || dayUnder(date, 'mdy') || dayUnder(date, 'ymd') ? date : undefined;
}

export const DAY_MS = 86_400_000;

/** Days since 1970, in which distances are plain sums. */
export const dayNumber = (year: number, { month, day }: Day) => Date.UTC(year, month - 1, day) / DAY_MS;
export const isoOf = (days: number) => new Date(days * DAY_MS).toISOString().slice(0, 10);
export const yearOf = (days: number) => new Date(days * DAY_MS).getUTCFullYear();

/** YYYY-MM-DD for a date that leaves nothing open, as in the structured formats. */
export function plainDate(text: string | undefined): string | null {
  const date = parseDate(text ?? '');
  const day = date && !date.separator ? dayUnder(date, 'dmy') : undefined;
  return day?.year ? isoOf(dayNumber(day.year, day)) : null;
}
