// Days are YYYY-MM-DD text, which sorts as dates do.
const DAY_MS = 86_400_000;

const FIRST_DAY = '0000-01-01';
export const LAST_DAY = '9999-12-31';

const dayAt = (time: number) => new Date(time).toISOString().slice(0, 10);

/** By the computer's own calendar, not UTC's, unless a measurement has fixed the day. */
export function today(): string {
  if (process.env.SAYBOOKS_TODAY) return process.env.SAYBOOKS_TODAY;
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export const addDays = (day: string, days: number) => dayAt(Date.parse(day) + days * DAY_MS);

/** Days since 1970, for code that compares very many. */
export const dayNumber = (day: string) => Date.parse(day) / DAY_MS;
export const dayAtNumber = (number: number) => dayAt(number * DAY_MS);

export const daysBetween = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / DAY_MS;

export const daysApart = (a: string, b: string) => Math.abs(daysBetween(a, b));

/** The same day of a later month, or that month's last. */
export function addMonths(day: string, months: number): string {
  const date = new Date(day);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + months];
  return dayAt(Math.min(Date.UTC(year, month, date.getUTCDate()), Date.UTC(year, month + 1, 0)));
}

export const latest = (day: string, other: string | null | undefined) => (other && other > day ? other : day);

export const earliest = (day: string, other: string) => (other < day ? other : day);

export interface Period {
  from?: string | undefined;
  to?: string | undefined;
}

/** A period with its open ends filled in, to bind as `@from` and `@to`. */
export const bounds = ({ from = FIRST_DAY, to = LAST_DAY }: Period) => ({ from, to });

export function periodWords({ from, to }: Period): string {
  if (from && to) return `from ${from} to ${to}`;
  return from ? `since ${from}` : to ? `up to ${to}` : 'over all dates';
}

export const monthStart = (day: string) => `${day.slice(0, 8)}01`;
export const monthEnd = (day: string) => addDays(addMonths(monthStart(day), 1), -1);

export const longDate = (day: string) =>
  new Date(day).toLocaleDateString('en-US', { dateStyle: 'long', timeZone: 'UTC' });

/** A sentence of the books, fit for a client to read. An account may be named after what is no day. */
export const withLongDates = (sentence: string) =>
  sentence.replace(/\b\d{4}-\d\d-\d\d\b/g, (day) => (Number.isNaN(Date.parse(day)) ? day : longDate(day)));
