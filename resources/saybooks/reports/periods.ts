// A period's name, and the periods that it is compared with.
import { addDays, addMonths, daysBetween, longDate, monthEnd, monthStart } from '../ledger/dates.ts';
import type { Days } from './report.ts';

/** How many months it is, where it is whole months. */
export function monthsIn({ from, to }: Days): number | undefined {
  const count = (day: string) => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));
  return from === monthStart(from) && to === monthEnd(to) ? count(to) - count(from) + 1 : undefined;
}

export function monthsBack({ from, to }: Days, months: number): Days {
  const end = addMonths(to, -months);
  return { from: addMonths(from, -months), to: to === monthEnd(to) ? monthEnd(end) : end };
}

/** As long, and just before it. */
export function priorPeriod(days: Days): Days {
  const months = monthsIn(days);
  const to = addDays(days.from, -1);
  return months ? monthsBack(days, months) : { from: addDays(to, -daysBetween(days.from, days.to)), to };
}

/** "March 2026", "2026", "January–June 2026", or its two days. */
export function periodName(days: Days, month: 'long' | 'short' = 'long'): string {
  const { from, to } = days;
  const months = monthsIn(days);
  const named = (day: string, more: Intl.DateTimeFormatOptions = { year: 'numeric' }) =>
    new Date(day).toLocaleDateString('en-US', { month, timeZone: 'UTC', ...more });
  const inOneYear = from.slice(0, 4) === to.slice(0, 4);
  if (!months)
    return month === 'long'
      ? `${longDate(from)} to ${longDate(to)}`
      : `${named(from, { day: 'numeric' })}–${named(to, { day: 'numeric', year: 'numeric' })}`;
  if (months === 1) return named(from);
  if (!inOneYear) return `${named(from)}–${named(to)}`;
  return months === 12 ? from.slice(0, 4) : `${named(from, {})}–${named(to)}`;
}
