// The parts of payments, on a lender's statement that has no column for them.
import { sum } from '../counting.ts';
import type { PrintedDate } from '../values/printed-date.ts';
import { anyOf, fold } from '../vocabulary/fold.ts';
import { fullDate, type Labelled, named } from './labelled.ts';
import { PARTS, type Parts } from './loan-activity.ts';

const BREAKDOWN = Object.entries({
  principal: 'principal',
  interest: 'interest',
  escrow: 'escrow(?: .*)?',
  fees: '(?:late |total )?(?:fees?|charges?)(?: charged)?',
}).map(
  ([part, words]) =>
    [part as keyof Parts, named(`(?:applied to |to )?${words}(?: due| paid| portion| amount)?`)] as const,
);
const PAST = anyOf('past payments?, last payment, paid, received, applied, since');
const COMING = anyOf('due, next, upcoming');
const YEARLY = anyOf('year to date, ytd, this year');
const HEADING_LINES = 4;

/** Principal and interest under one another, and whether the words over them speak of a payment made or to come. */
export function breakdowns(page: Labelled): { parts: Parts; isPast: boolean }[] {
  const found = BREAKDOWN.map(([part, name]) => [part, page.all(name, page.money)] as const);
  return found[0]![1].flatMap(({ at }) => {
    const near = found.map(
      ([part, all]) =>
        [part, all.find((one) => one.at >= at - 1 && one.at <= at + PARTS.length - 1)?.value] as const,
    );
    const heading = page.lines
      .slice(Math.max(at - HEADING_LINES, 0), at + 1)
      .map((cells) => fold(cells.join(' ')))
      .findLast((words) => [PAST, COMING, YEARLY].some((one) => one.test(words)));
    if (near[1]![1] === undefined || !heading || (YEARLY.test(heading) && !/last|month/.test(heading)))
      return [];
    const parts = Object.fromEntries(
      near.map(([part, value = 0]) => [part, Math.abs(value)]),
    ) as unknown as Parts;
    return [{ parts, isPast: PAST.test(heading) }];
  });
}

/** The lines that start with a date, each with its words and its first figure. */
const datedLines = (page: Labelled) =>
  page.lines.flatMap(([first = '', ...rest]) => {
    const date = fullDate(first);
    const amount = rest
      .filter((cell) => /[.,]\d\d\b/.test(cell))
      .map(page.money)
      .find(Boolean);
    return date && amount ? [{ date, amount: Math.abs(amount), words: fold(rest.join(' ')) }] : [];
  });

/** The day of the line that lists the whole of this payment. */
export const listedOn = (page: Labelled, parts: Parts) =>
  datedLines(page).findLast(({ amount }) => amount === sum(PARTS, (part) => parts[part]))?.date;

const NOT_PAID = anyOf('balance, due, charged, accrued, assessed, rate');

/** Payments whose principal and interest each have a line of their own, on one day. */
export function partedByLine(page: Labelled): { date: PrintedDate; parts: Parts }[] {
  const lines = datedLines(page).filter(({ words }) => !NOT_PAID.test(words));
  return [...Map.groupBy(lines, ({ date }) => date.text).values()].flatMap((own) => {
    const paid = (part: string) =>
      sum(own, ({ words, amount }) =>
        PARTS.filter((one) => words.includes(one.replace(/s$/, ''))).join() === part ? amount : 0,
      );
    const parts = Object.fromEntries(PARTS.map((part) => [part, paid(part)])) as Parts;
    return parts.principal > 0 ? [{ date: own[0]!.date, parts }] : [];
  });
}
