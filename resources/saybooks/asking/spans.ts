// Stretches of days, and what they are called. `periods.ts` reads every such name back.
import {
  addDays,
  addMonths,
  daysBetween,
  longDate,
  monthEnd,
  monthStart,
  type Period,
} from '../ledger/dates.ts';
import { ENGLISH_MONTHS } from './calendar-words.ts';

export interface Span {
  from: string;
  to: string;
}

export const monthsFrom = (from: string, count: number): Span => ({
  from,
  to: addDays(addMonths(from, count), -1),
});

export const monthOf = (day: string) => monthsFrom(monthStart(day), 1);

const monthNumber = (day: string) => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) - 1;

/** The quarter, half or year that a day is in, where years begin with `startMonth`. */
export const blockOf = (day: string, months: number, startMonth: number) =>
  monthsFrom(addMonths(monthStart(day), -((monthNumber(day) - startMonth + 1) % months)), months);

/** How many months it is, if it is whole months. */
const wholeMonths = ({ from, to }: Span) =>
  from === monthStart(from) && to === monthEnd(to) ? monthNumber(to) - monthNumber(from) + 1 : undefined;

/** The span of the same length just before (-1) or after (1). */
export function beside(span: Span, way: -1 | 1): Span {
  const months = wholeMonths(span);
  if (months) return monthsFrom(addMonths(span.from, way * months), months);
  const days = way * (daysBetween(span.from, span.to) + 1);
  return { from: addDays(span.from, days), to: addDays(span.to, days) };
}

export function yearBefore({ from, to }: Span): Span {
  const end = addMonths(to, -12);
  return { from: addMonths(from, -12), to: to === monthEnd(to) ? monthEnd(end) : end };
}

/** Each month, or each quarter, that a span touches, cut to the span. */
export function stepsIn(span: Span, months: number, startMonth: number): Span[] {
  const steps = [];
  for (let from = span.from; from <= span.to;) {
    const { to } = blockOf(from, months, startMonth);
    steps.push({ from, to: to < span.to ? to : span.to });
    from = addDays(to, 1);
  }
  return steps;
}

export const isSpan = (period: Period): period is Span => Boolean(period.from && period.to);

export function periodTitle({ from, to }: Period): string {
  if (!from || !to) return from ? `Since ${longDate(from)}` : to ? `Up to ${longDate(to)}` : 'All dates';
  if (from === to) return longDate(from);
  const months = wholeMonths({ from, to });
  const name = (day: string) =>
    months ? `${ENGLISH_MONTHS[Number(day.slice(5, 7)) - 1]} ${day.slice(0, 4)}` : longDate(day);
  if (months === 1) return name(from);
  if (from.slice(0, 4) !== to.slice(0, 4)) return `${name(from)} to ${name(to)}`;
  return months === 12 ? from.slice(0, 4) : `${name(from).replace(/,? \d+$/, '')} to ${name(to)}`;
}

/** The period as the end of a sentence: "in August 2026". */
export function periodPhrase(period: Period): string {
  const title = periodTitle(period);
  if (!period.from && !period.to) return 'in all';
  if (!isSpan(period)) return title.charAt(0).toLowerCase() + title.slice(1);
  return `${period.from === period.to ? 'on' : title.includes(' to ') ? 'from' : 'in'} ${title}`;
}
